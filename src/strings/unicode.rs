//! Conversions between the forms of Unicode, and the classes of character that decide where a line may break.

use bytemuck::{cast_slice, pod_read_unaligned};

/// The wider two are in the machine's byte order.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnicodeForm {
    Utf8,
    Utf16,
    Utf32,
}

/// `None` if the text is malformed.
pub fn convert(bytes: &[u8], from: UnicodeForm, to: UnicodeForm) -> Option<Vec<u8>> {
    let text: String = match from {
        UnicodeForm::Utf8 => str::from_utf8(bytes).ok()?.to_owned(),
        UnicodeForm::Utf16 => {
            char::decode_utf16(bytes.chunks_exact(2).map(pod_read_unaligned)).collect::<Result<_, _>>().ok()?
        }
        UnicodeForm::Utf32 => {
            bytes.chunks_exact(4).map(pod_read_unaligned).map(char::from_u32).collect::<Option<_>>()?
        }
    };
    Some(match to {
        UnicodeForm::Utf8 => text.into_bytes(),
        UnicodeForm::Utf16 => cast_slice(&text.encode_utf16().collect::<Vec<_>>()).to_vec(),
        UnicodeForm::Utf32 => cast_slice(&text.chars().collect::<Vec<_>>()).to_vec(),
    })
}

/// Each character of some UTF-8. Malformed text has none.
pub fn characters(bytes: &[u8]) -> impl Iterator<Item = &str> {
    str::from_utf8(bytes).unwrap_or_default().split_inclusive(|_| true)
}

pub fn is_space(code: u32) -> bool {
    char::from_u32(code).is_some_and(char::is_whitespace)
}

pub fn is_non_breaking(code: u32) -> bool {
    matches!(code, 0xa0 | 0x2007 | 0x202f | 0x2060)
}

/// Whether a line may break on either side: Chinese, Japanese, Korean and most emoji.
pub fn is_cjk(code: u32) -> bool {
    matches!(
        code,
        0x2e80..=0x2fdf | 0x2ff0..=0x9fbf | 0xac00..=0xd7af | 0xf900..=0xfaff | 0xfe30..=0xfe4f | 0x1f004..=0x1f682
    )
}

#[cfg(test)]
mod tests {
    use super::UnicodeForm::{Utf8, Utf16, Utf32};
    use super::*;

    const MIXED: &str = "aé漢😀";

    #[test]
    fn text_survives_a_trip_through_every_form() {
        let utf16 = convert(MIXED.as_bytes(), Utf8, Utf16).unwrap();
        let utf32 = convert(&utf16, Utf16, Utf32).unwrap();
        assert_eq!((utf16.len(), utf32.len()), (5 * 2, 4 * 4));
        assert_eq!(convert(&utf32, Utf32, Utf8).unwrap(), MIXED.as_bytes());
    }

    #[test]
    fn malformed_text_is_refused() {
        assert_eq!(convert(b"\xe6\xbc", Utf8, Utf16), None);
        assert_eq!(convert(&0xd83d_u16.to_ne_bytes(), Utf16, Utf8), None);
        assert_eq!(convert(&0x11_0000_u32.to_ne_bytes(), Utf32, Utf8), None);
        assert_eq!(characters(b"ab\xff").count(), 0);
    }

    #[test]
    fn characters_keep_all_their_bytes() {
        assert_eq!(characters(MIXED.as_bytes()).collect::<Vec<_>>(), ["a", "é", "漢", "😀"]);
    }
}
