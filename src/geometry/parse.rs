//! Points, sizes and rectangles as property lists spell them: `{x, y}` and `{{x, y}, {width, height}}`.

use super::{Rect, Size, Vec2};
use crate::value::parse_real;

/// The origin if `text` is malformed.
pub fn parse_point(text: &str) -> Vec2 {
    first_pair(text).map_or(Vec2::ZERO, |(pair, _)| pair)
}

/// Empty if `text` is malformed.
pub fn parse_size(text: &str) -> Size {
    let Vec2 { x, y } = parse_point(text);
    Size::new(x, y)
}

/// Empty, at the origin, if `text` is malformed.
pub fn parse_rect(text: &str) -> Rect {
    let parts = || {
        let (_, inner) = text.split_once('{')?;
        let (origin, rest) = first_pair(inner)?;
        let (size, end) = first_pair(rest.split_once(',')?.1)?;
        end.contains('}').then(|| Rect::new(origin.x, origin.y, size.x, size.y))
    };
    parts().unwrap_or_default()
}

/// The first `{a, b}` in `text`, and what follows it.
fn first_pair(text: &str) -> Option<(Vec2, &str)> {
    let (through_pair, rest) = text.split_once('}')?;
    let (first, second) = through_pair.split_once('{')?.1.split_once(',')?;
    let is_one_field = |field: &str| !field.is_empty() && !field.contains(['{', ',']);
    let pair = Vec2::new(parse_real(first.as_bytes()) as f32, parse_real(second.as_bytes()) as f32);
    (is_one_field(first) && is_one_field(second)).then_some((pair, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_shape_with_spaces_around_the_numbers() {
        assert_eq!(parse_point("{1.5,-2}"), Vec2::new(1.5, -2.0));
        assert_eq!(parse_size(" { 3e2 , 4px } "), Size::new(300.0, 4.0));
        assert_eq!(parse_rect("{{1, 2}, {3, 4}}"), Rect::new(1.0, 2.0, 3.0, 4.0));
    }

    #[test]
    fn malformed_text_gives_zeros() {
        for text in ["", "1,2", "{1}", "{1,}", "{,2}", "{1,2,3}", "}1,2{", "{{1,2}}", "{1,2"] {
            assert_eq!(parse_point(text), Vec2::ZERO, "{text}");
        }
        for text in ["{1,2}", "{{1,2},{3,4}", "{{1,2}{3,4}}", "{{1,2},{3}}"] {
            assert_eq!(parse_rect(text), Rect::ZERO, "{text}");
        }
    }
}
