//! Where cells lie. Lengths are in pixels. Cells count from the top left, and positions from the bottom left.

use std::ops::Range;

use glam::Mat2;

use crate::geometry::{Rect, Size, Vec2};

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lattice {
    /// One of the constants below.
    pub orientation: i32,
    /// Every other column is shifted, and not every other row.
    pub staggers_columns: bool,
    pub staggers_odd: bool,
    /// A hexagonal map from before Tiled said how it is staggered, which cocos2d-x laid out in a way of its own.
    pub is_early_hexagonal: bool,
    pub hex_side: f32,
    pub cell: Size,
    /// In cells.
    pub extent: Size,
}

impl Lattice {
    pub const ORTHOGONAL: i32 = 0;
    pub const HEXAGONAL: i32 = 1;
    pub const ISOMETRIC: i32 = 2;
    pub const STAGGERED: i32 = 3;

    pub fn columns(&self) -> usize {
        self.extent.width as usize
    }

    pub fn rows(&self) -> usize {
        self.extent.height as usize
    }

    pub fn index(&self, Vec2 { x, y }: Vec2) -> Option<usize> {
        let is_inside = x > -1.0 && y > -1.0 && (x as usize) < self.columns() && (y as usize) < self.rows();
        is_inside.then(|| x as usize + y as usize * self.columns())
    }

    /// What a step to the next column, and one to the next row, add to a position, apart from the stagger.
    fn steps(&self) -> [Vec2; 2] {
        let Size { width, height } = self.cell;
        let side = if self.orientation == Self::HEXAGONAL { self.hex_side } else { 0.0 };
        match self.orientation {
            Self::ISOMETRIC => [Vec2::new(width, -height) * 0.5, Vec2::new(-width, -height) * 0.5],
            Self::HEXAGONAL | Self::STAGGERED if self.staggers_columns => {
                [Vec2::new((width + side) / 2.0, 0.0), Vec2::new(0.0, -height)]
            }
            Self::HEXAGONAL | Self::STAGGERED => [Vec2::new(width, 0.0), Vec2::new(0.0, -(height + side) / 2.0)],
            _ => [Vec2::new(width, 0.0), Vec2::new(0.0, -height)],
        }
    }

    /// How far the odd rows or columns lie from where the even ones would have them.
    fn stagger(&self) -> Vec2 {
        let half = if self.staggers_odd { 0.5 } else { -0.5 };
        match self.orientation {
            Self::HEXAGONAL | Self::STAGGERED if self.staggers_columns => Vec2::new(0.0, -half * self.cell.height),
            Self::HEXAGONAL | Self::STAGGERED => Vec2::new(half * self.cell.width, 0.0),
            _ => Vec2::ZERO,
        }
    }

    /// The bottom left corner of a cell.
    pub fn position(&self, cell: Vec2) -> Vec2 {
        let ([across, down], last) = (self.steps(), Vec2::new(self.extent.width - 1.0, self.extent.height - 1.0));
        let first = match self.orientation {
            Self::ISOMETRIC => Vec2::new(last.x * across.x, last.y * self.cell.height),
            _ => Vec2::new(0.0, -last.y * down.y),
        };
        let is_shifted = (if self.staggers_columns { cell.x } else { cell.y }) as i32 % 2 == 1;
        first + across * cell.x + down * cell.y + if is_shifted { self.stagger() } else { Vec2::ZERO }
    }

    /// Where a layer goes that is offset by some cells. Its shifted rows or columns stay within the map.
    pub fn layer_position(&self, offset: Vec2) -> Vec2 {
        let [across, down] = self.steps();
        let room = if self.is_early_hexagonal { Vec2::ZERO } else { (-self.stagger()).max(Vec2::ZERO) };
        across * offset.x + down * offset.y + room
    }

    /// The content size that cocos2d-x gives a layer, which for some orientations is not its outline.
    pub fn size(&self) -> Size {
        let (Size { width, height }, Size { width: columns, height: rows }) = (self.cell, self.extent);
        let interlocked =
            |count: f32, length: f32| (length + self.hex_side) * (count / 2.0).floor() + length * (count % 2.0);
        match (self.orientation == Self::HEXAGONAL && !self.is_early_hexagonal, self.staggers_columns) {
            (true, true) => Size::new(interlocked(columns, width), height * (rows + 0.5)),
            (true, false) => Size::new(width * (columns + 0.5), interlocked(rows, height)),
            (false, _) => Size::new(width * columns, height * rows),
        }
    }

    /// The depth that `cc_vertexz=automatic` gives a cell.
    pub fn depth(&self, cell: Vec2) -> f32 {
        let across = if self.orientation == Self::ISOMETRIC { cell.x - self.extent.width } else { 0.0 };
        (cell.y - self.extent.height + across).trunc()
    }

    /// Columns and rows that hold at least every cell whose corner is in the area.
    pub fn cells_in(&self, area: Rect) -> [Range<usize>; 2] {
        let [across, down] = self.steps();
        let to_cell = Mat2::from_cols_array(&[across.x, across.y, down.x, down.y]).inverse();
        let cells = area.corners().map(|corner| {
            let Vec2 { x, y } = corner - self.position(Vec2::ZERO);
            to_cell * glam::Vec2::new(x, y)
        });
        let (low, high) = cells.iter().fold((cells[0], cells[0]), |(low, high), &at| (low.min(at), high.max(at)));
        [(0, self.columns()), (1, self.rows())]
            .map(|(axis, count)| ((low[axis] - 1.0) as usize).min(count)..((high[axis] + 2.0) as usize).min(count))
    }

    /// The columns of a row in the order of drawing. The raised ones go first, so that the others overlap them.
    pub fn drawing_order(&self, columns: Range<usize>) -> impl Iterator<Item = usize> + use<> {
        let lattice = *self;
        let late = if self.draws_in_two_passes() { columns.clone() } else { 0..0 };
        columns
            .filter(move |&column| !lattice.is_late(column))
            .chain(late.filter(move |&column| lattice.is_late(column)))
    }

    /// A number that grows in the order of drawing.
    pub fn rank(&self, column: usize, row: usize) -> i32 {
        let within = match self.draws_in_two_passes() {
            true => {
                column / 2 + usize::from(self.is_late(column)) * ((self.columns() + usize::from(self.staggers_odd)) / 2)
            }
            false => column,
        };
        (row * self.columns() + within) as i32
    }

    fn draws_in_two_passes(&self) -> bool {
        self.stagger().y != 0.0 && !self.is_early_hexagonal
    }

    fn is_late(&self, column: usize) -> bool {
        self.draws_in_two_passes() && (column % 2 == 1) == self.staggers_odd
    }
}
