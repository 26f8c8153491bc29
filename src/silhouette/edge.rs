//! The edge of a picture's first island.

use super::{SilhouetteError, expand, reduce, triangulate};
use crate::geometry::{Rect, Size, Vec2};
use crate::image_file::{Bitmap, PixelFormat};
use crate::render::Vertex;
use crate::sheet::Mesh;

/// A picture's alpha. An `area` is in its pixels, from the top left. An outline is in points, from the area's bottom left.
pub struct Silhouette {
    alphas: Vec<u8>,
    width: u32,
    height: u32,
    pixels_per_point: f32,
}

/// A pixel, or the corner at its top left.
type Cell = [i32; 2];

impl Silhouette {
    pub fn new(picture: &Bitmap, pixels_per_point: f32) -> Self {
        let alphas = picture.converted(PixelFormat::Rgba8888).pixels.iter().skip(3).step_by(4).copied().collect();
        Self { alphas, width: picture.width, height: picture.height, pixels_per_point }
    }

    /// The area of a rectangle in points. An empty one at the origin stands for the whole picture.
    pub fn area(&self, rect: Rect) -> Rect {
        if rect == Rect::ZERO {
            Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
        } else {
            rect * self.pixels_per_point
        }
    }

    pub fn size_in_points(&self, area: Rect) -> Size {
        area.size * self.pixels_per_point.recip()
    }

    /// Textured triangles that cover the island, and stray from its edge by about `tolerance` points.
    pub fn mesh(&self, area: Rect, tolerance: f32, threshold: f32) -> Result<Mesh, SilhouetteError> {
        let size = self.size_in_points(area);
        let edge = self.trace(area, threshold)?;
        let fill = |outline: &[Vec2]| triangulate(&expand(outline, size, tolerance));
        // An island that is thinner than the tolerance is reduced to a line, and keeps its whole edge instead.
        let mut mesh = fill(&reduce(&edge, size, tolerance)).or_else(|_| fill(&edge))?;
        self.map_texture(area, &mut mesh.vertices);
        Ok(mesh)
    }

    /// The corners of the topmost island of pixels whose alpha, from 0 to 255, is over `threshold`. They run anticlockwise.
    pub fn trace(&self, area: Rect, threshold: f32) -> Result<Vec<Vec2>, SilhouetteError> {
        // As in cocos2d-x, the area's last row and column count as clear.
        let span = |from: f32, to: f32, side: u32| (from as i32).max(0)..(to as i32).saturating_sub(1).min(side as i32);
        let columns = span(area.origin.x, area.max().x, self.width);
        let rows = span(area.origin.y, area.max().y, self.height);
        let is_solid = |[x, y]: Cell| {
            columns.contains(&x)
                && rows.contains(&y)
                && f32::from(self.alphas[y as usize * self.width as usize + x as usize]) > threshold
        };
        let mut cells = rows.clone().flat_map(|y| columns.clone().map(move |x| [x, y]));
        let [x, y] = cells.find(|&cell| is_solid(cell)).ok_or(SilhouetteError::Clear)?;
        let to_points =
            |[x, y]: Cell| Vec2::new(x as f32 - area.origin.x, area.max().y - y as f32) / self.pixels_per_point;
        Ok(walk_round([x, y + 1], is_solid).into_iter().map(to_points).collect())
    }

    pub fn map_texture(&self, area: Rect, vertices: &mut [Vertex]) {
        for Vertex { position, tex_coord, .. } in vertices {
            tex_coord.x = (area.origin.x + position.x * self.pixels_per_point) / self.width as f32;
            tex_coord.y = (area.max().y - position.y * self.pixels_per_point) / self.height as f32;
        }
    }
}

/// Follows a wall with the left hand, from a corner that was reached going down. Pixels that touch diagonally are one wall.
fn walk_round(start: Cell, is_solid: impl Fn(Cell) -> bool) -> Vec<Cell> {
    const DOWN: Cell = [0, 1];
    let (mut at, mut heading, mut corners) = (start, DOWN, Vec::new());
    loop {
        let [dx, dy] = heading;
        let (left, right) = ([dy, -dx], [-dy, dx]);
        let ahead = |[sx, sy]: Cell| is_solid([at[0] + (dx + sx).min(0), at[1] + (dy + sy).min(0)]);
        let next = match (ahead(left), ahead(right)) {
            (_, true) => right,
            (true, false) => heading,
            (false, false) => left,
        };
        if next == heading {
            corners.pop();
        }
        (at, heading) = ([at[0] + next[0], at[1] + next[1]], next);
        corners.push(at);
        if (at, heading) == (start, DOWN) {
            return corners;
        }
    }
}
