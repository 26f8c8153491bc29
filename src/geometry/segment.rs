//! Where lines and segments meet.

use super::Vec2;
use crate::host::Dialect;

/// A segment, or the whole line through its ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineSegment {
    pub start: Vec2,
    pub end: Vec2,
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRelation {
    /// One of the two is a single point.
    Undefined,
    Crossing,
    Parallel,
    Coincident,
}

impl LineSegment {
    fn direction(self) -> Vec2 {
        self.end - self.start
    }

    pub fn relation(self, other: Self) -> LineRelation {
        let gap = other.start - self.start;
        if self.start == self.end || other.start == other.end {
            LineRelation::Undefined
        } else if self.direction().cross(other.direction()) != 0.0 {
            LineRelation::Crossing
        } else if gap.cross(self.direction()) == 0.0 || gap.cross(other.direction()) == 0.0 {
            LineRelation::Coincident
        } else {
            LineRelation::Parallel
        }
    }

    /// How far along each segment the two lines meet, where 0 is its start and 1 its end.
    /// 2.x takes coincident lines to meet at their starts.
    pub fn meeting(self, other: Self, dialect: Dialect) -> Option<[f32; 2]> {
        match (self.relation(other), dialect) {
            (LineRelation::Crossing, _) => {
                let (gap, area) = (other.start - self.start, self.direction().cross(other.direction()));
                Some([other, self].map(|line| gap.cross(line.direction()) / area))
            }
            (LineRelation::Coincident, Dialect::V2) => Some([0.0; 2]),
            _ => None,
        }
    }

    /// Where the two lines meet, which may be beyond the ends.
    pub fn meeting_point(self, other: Self, dialect: Dialect) -> Option<Vec2> {
        self.meeting(other, dialect).map(|[along, _]| self.start.lerp(self.end, along))
    }

    pub fn intersects(self, other: Self, dialect: Dialect) -> bool {
        self.meeting(other, dialect).is_some_and(|along| along.iter().all(|along| (0.0..=1.0).contains(along)))
    }

    /// The box around the stretch that two segments of one line share, from its lowest corner to its highest.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let start = self.start.min(self.end).max(other.start.min(other.end));
        let end = self.start.max(self.end).min(other.start.max(other.end));
        let shared = self.relation(other) == LineRelation::Coincident && start.x <= end.x && start.y <= end.y;
        shared.then_some(Self { start, end })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segment(x0: f32, y0: f32, x1: f32, y1: f32) -> LineSegment {
        LineSegment { start: Vec2::new(x0, y0), end: Vec2::new(x1, y1) }
    }

    #[test]
    fn lines_meet_beyond_the_ends_but_segments_do_not() {
        let (flat, upright) = (segment(0.0, 0.0, 4.0, 0.0), segment(6.0, -1.0, 6.0, 3.0));
        assert_eq!(flat.meeting(upright, Dialect::V3), Some([1.5, 0.25]));
        assert_eq!(flat.meeting_point(upright, Dialect::V3), Some(Vec2::new(6.0, 0.0)));
        assert!(!flat.intersects(upright, Dialect::V3));
        assert!(flat.intersects(segment(4.0, 0.0, 4.0, 1.0), Dialect::V3));
    }

    #[test]
    fn only_2x_counts_coincident_lines_as_meeting() {
        let (near, far) = (segment(0.0, 0.0, 1.0, 1.0), segment(5.0, 5.0, 6.0, 6.0));
        assert!(near.intersects(far, Dialect::V2));
        assert!(!near.intersects(far, Dialect::V3));
    }

    #[test]
    fn parallel_lines_and_points_never_meet() {
        let line = segment(0.0, 0.0, 2.0, 1.0);
        for (other, relation) in [
            (segment(0.0, 1.0, 4.0, 3.0), LineRelation::Parallel),
            (segment(2.0, 1.0, 2.0, 1.0), LineRelation::Undefined),
        ] {
            assert_eq!(line.relation(other), relation);
            assert_eq!(line.meeting(other, Dialect::V2), None);
        }
    }

    #[test]
    fn overlap_is_the_shared_stretch() {
        let line = segment(4.0, 4.0, 0.0, 0.0);
        assert_eq!(line.overlap(segment(3.0, 3.0, 9.0, 9.0)), Some(segment(3.0, 3.0, 4.0, 4.0)));
        assert_eq!(line.overlap(segment(5.0, 5.0, 9.0, 9.0)), None);
        assert_eq!(line.overlap(segment(0.0, 4.0, 4.0, 0.0)), None);
    }
}
