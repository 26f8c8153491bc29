//! Where a picture is cut. A centre is in points from the top left of the untrimmed picture.

use crate::geometry::{Rect, Size, Vec2};
use crate::sheet::FrameShape;

/// The widths of the borders that do not stretch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Caps {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Caps {
    /// An empty centre stands for the middle ninth. One that is too large becomes a line.
    pub fn around(center: Rect, whole: Size) -> Self {
        let third = Size::new(whole.width / 3.0, whole.height / 3.0);
        let center = if center == Rect::ZERO { Rect { origin: third.at(Vec2::ONE), size: third } } else { center };
        let pair = |start: f32, length: f32, whole: f32| {
            let start = if start > whole { 0.0 } else { start };
            (start, whole - start - if length > whole { 1.0 } else { length })
        };
        let (left, right) = pair(center.origin.x, center.size.width, whole.width);
        let (top, bottom) = pair(center.origin.y, center.size.height, whole.height);
        Self { left, top, right, bottom }
    }

    pub fn center(self, whole: Size) -> Rect {
        Rect::new(self.left, self.top, whole.width - self.left - self.right, whole.height - self.top - self.bottom)
    }

    /// The part of the centre that trimming has left, from the top left of the trimmed picture.
    pub(super) fn trimmed_center(self, FrameShape { rect, offset, original_size }: FrameShape) -> Rect {
        let (center, kept) = (self.center(original_size), rect.size.at(Vec2::ONE));
        let cut_off = (original_size.at(Vec2::ONE) - kept) / 2.0 + Vec2::new(offset.x, -offset.y);
        let (start, end) = ((center.origin - cut_off).max(Vec2::ZERO), (center.max() - cut_off).min(kept));
        Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
    }
}

/// What a widget makes of a centre that is larger than its picture: a line through the middle.
pub fn restrict_center(center: Rect, picture: Size) -> Rect {
    let fit = |start: f32, length: f32, whole: f32| {
        if whole < length { (whole / 2.0, f32::from(whole > 0.0)) } else { (start, length) }
    };
    let (x, width) = fit(center.origin.x, center.size.width, picture.width);
    let (y, height) = fit(center.origin.y, center.size.height, picture.height);
    Rect::new(x, y, width, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Size = Size::new(60.0, 30.0);

    #[test]
    fn an_empty_centre_is_the_middle_ninth_and_an_oversized_one_a_line() {
        assert_eq!(Caps::around(Rect::ZERO, WHOLE).center(WHOLE), Rect::new(20.0, 10.0, 20.0, 10.0));
        assert_eq!(Caps::around(Rect::new(70.0, 4.0, 9.0, 99.0), WHOLE).center(WHOLE), Rect::new(0.0, 4.0, 9.0, 1.0));
        assert_eq!(restrict_center(Rect::new(1.0, 2.0, 99.0, 5.0), WHOLE), Rect::new(30.0, 2.0, 1.0, 5.0));
    }

    #[test]
    fn trimming_moves_the_centre_and_cuts_it() {
        // Twelve points are gone from the left and eight from the right, and all ten from the bottom.
        let shape =
            FrameShape { rect: Rect::new(7.0, 7.0, 40.0, 20.0), offset: Vec2::new(2.0, 5.0), original_size: WHOLE };
        let caps = Caps { left: 20.0, top: 5.0, right: 20.0, bottom: 5.0 };
        assert_eq!(caps.trimmed_center(shape), Rect::new(8.0, 5.0, 20.0, 15.0));
    }
}
