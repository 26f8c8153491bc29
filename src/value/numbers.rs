//! Numbers in text, read as C's `atoi` and `atof` read them, but in every locale alike.

/// The integer that the text starts with, or zero.
pub fn parse_integer(text: &[u8]) -> i32 {
    parse_long(text) as i32
}

pub(super) fn parse_long(text: &[u8]) -> i64 {
    let text = text.trim_ascii_start();
    let sign = if text.starts_with(b"-") { -1 } else { 1 };
    let digits = text[sign_length(text)..].iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0, |sum: i64, digit| sum.saturating_mul(10).saturating_add(sign * i64::from(digit - b'0')))
}

/// The decimal number that the text starts with, or zero.
pub fn parse_real(text: &[u8]) -> f64 {
    let text = text.trim_ascii_start();
    str::from_utf8(&text[..real_length(text)]).ok().and_then(|number| number.parse().ok()).unwrap_or(0.0)
}

fn real_length(text: &[u8]) -> usize {
    let after_digits = |start: usize| start + text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let start = sign_length(text);
    let word = text.get(start..start + 3).unwrap_or_default();
    if word.eq_ignore_ascii_case(b"inf") || word.eq_ignore_ascii_case(b"nan") {
        return start + 3;
    }
    let mut end = after_digits(start);
    if text.get(end) == Some(&b'.') {
        end = after_digits(end + 1);
    }
    if let Some(b'e' | b'E') = text.get(end) {
        let exponent = end + 1 + sign_length(&text[end + 1..]);
        if after_digits(exponent) > exponent {
            end = after_digits(exponent);
        }
    }
    end
}

fn sign_length(text: &[u8]) -> usize {
    usize::from(matches!(text.first(), Some(b'+' | b'-')))
}

/// As C's `%.*f`.
pub(super) fn fixed_decimal(number: f64, decimals: usize) -> String {
    format!("{number:.decimals$}").to_lowercase()
}

/// The number with that many decimals, or with more if it would not read back the same.
pub fn lossless_decimal<N>(number: N, decimals: usize) -> String
where
    N: Copy + Into<f64> + PartialEq + ToString + std::str::FromStr,
{
    let fixed = fixed_decimal(number.into(), decimals);
    let is_exact = number.into().is_nan() || fixed.parse().is_ok_and(|read: N| read == number);
    if is_exact { fixed } else { number.to_string() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn an_integer_ends_at_the_first_other_character() {
        let samples = [("42abc", 42), (" -3.75", -3), ("+7", 7), ("1e2", 1), ("", 0), ("- 1", 0), ("4294967295", -1)];
        for (text, expected) in samples {
            assert_eq!(parse_integer(text.as_bytes()), expected, "{text}");
        }
    }

    #[test]
    fn a_real_takes_the_longest_start_that_is_a_number() {
        let samples =
            [("12.5kg", 12.5), ("\t-.5", -0.5), ("3.", 3.0), ("2e", 2.0), ("2e+", 2.0), (".", 0.0), ("e5", 0.0)];
        for (text, expected) in samples {
            assert_eq!(parse_real(text.as_bytes()), expected, "{text}");
        }
        assert_eq!(parse_real(b"1.52587890625E-05") * 65536.0, 1.0);
        assert_eq!(parse_real(b"-inf"), f64::NEG_INFINITY);
    }

    #[test]
    fn decimals_are_added_only_where_the_value_needs_them() {
        assert_eq!(lossless_decimal(0.65_f32, 6), "0.650000");
        assert_eq!(lossless_decimal(0.1234567_f64, 6), "0.1234567");
        assert_eq!(lossless_decimal(f64::NAN, 6), "nan");
    }

    proptest! {
        #![proptest_config(crate::property::seeded(256))]

        #[test]
        fn a_written_number_reads_back(number: f64) {
            prop_assert_eq!(parse_real(lossless_decimal(number, 6).as_bytes()), number);
        }
    }
}
