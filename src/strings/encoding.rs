//! Bytes as text.

use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{DecodeError, Engine, alphabet};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub fn encode_base64(bytes: &[u8]) -> String {
    BASE64.encode(bytes)
}

/// Reads up to the first `=`, and skips whatever is not in the alphabet, such as the line breaks in an XML file.
pub fn decode_base64(text: &[u8]) -> Result<Vec<u8>, DecodeError> {
    let before_padding = text.iter().copied().take_while(|&byte| byte != b'=');
    let digits: Vec<u8> = before_padding.filter(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte)).collect();
    BASE64.decode(digits)
}

/// In lower case. As in 3.x, no bytes give no digest.
pub fn md5_hex(bytes: &[u8]) -> String {
    if bytes.is_empty() { String::new() } else { format!("{:x}", md5::compute(bytes)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn base64_survives_wrapping_and_a_tail() {
        assert_eq!(encode_base64(b"cocos"), "Y29jb3M=");
        assert_eq!(decode_base64(b"\r\n  Y29j\r\n  b3M= ignored").unwrap(), b"cocos");
    }

    #[test]
    fn a_lone_last_digit_is_an_error() {
        assert!(decode_base64(b"Y29jb=").is_err());
    }

    #[test]
    fn md5_matches_the_published_vector() {
        assert_eq!(md5_hex(b"abc"), "900150983cd24fb0d6963f7d28e17f72");
        assert_eq!(md5_hex(b""), "");
    }
}
