//! Where text sits in a box that is larger than it.

/// Left or top, the middle, and right or bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// The left or the top.
    #[default]
    Start,
    /// The middle.
    Center,
    /// The right or the bottom.
    End,
}

impl Align {
    /// How much of the spare room goes before the text.
    pub(crate) fn offset(self, spare: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Center => spare / 2.0,
            Self::End => spare,
        }
    }
}

/// Both dialects number their horizontal and vertical alignments in this order.
impl From<u32> for Align {
    fn from(number: u32) -> Self {
        match number {
            1 => Self::Center,
            2 => Self::End,
            _ => Self::Start,
        }
    }
}
