//! Lists of numbers in text.

/// The integers that `text` starts with. White space or a sign separates them, and anything else ends the list.
pub fn leading_integers(mut text: &str) -> Vec<i32> {
    let next = || {
        let signed = text.trim_start();
        text = signed.strip_prefix(['+', '-']).unwrap_or(signed).trim_start_matches(|c: char| c.is_ascii_digit());
        signed[..signed.len() - text.len()].parse::<i64>().ok().map(|number| number as i32)
    };
    std::iter::from_fn(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_integers_ends_at_the_first_other_thing() {
        assert_eq!(leading_integers(" 1 -2+3\n40,5"), [1, -2, 3, 40]);
        assert!(leading_integers("- 1").is_empty());
    }
}
