//! Three spaces: the window's pixels, the frame (the window before zoom), and the design points that games use.

use crate::geometry::{Rect, Size, Vec2};
use crate::host::Dialect;
use crate::window::Pixels;

/// How the design size meets a frame of another shape. The values are those of `ResolutionPolicy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FitPolicy {
    /// Stretches.
    ExactFit,
    /// Crops.
    NoBorder,
    /// Leaves bars.
    ShowAll,
    /// Changes the design's width.
    FixedHeight,
    /// Changes the design's height.
    FixedWidth,
    /// No design size has been chosen.
    Unknown,
}

impl From<i32> for FitPolicy {
    fn from(value: i32) -> Self {
        let known = [Self::ExactFit, Self::NoBorder, Self::ShowAll, Self::FixedHeight, Self::FixedWidth];
        known.into_iter().find(|&policy| policy as i32 == value).unwrap_or(Self::Unknown)
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewLayout {
    pub frame_size: Size,
    pub design_size: Size,
    /// Where the design lies in the frame. It is zero until a design size is chosen.
    pub viewport: Rect,
    /// Frame pixels to a design point.
    pub scale: Vec2,
    policy: i32,
    /// Window pixels to a frame pixel.
    pub zoom: f32,
}

impl Default for ViewLayout {
    fn default() -> Self {
        Self {
            frame_size: Size::ZERO,
            design_size: Size::ZERO,
            viewport: Rect::ZERO,
            scale: Vec2::ONE,
            policy: FitPolicy::Unknown as i32,
            zoom: 1.0,
        }
    }
}

fn has_area(size: Size) -> bool {
    [size.width, size.height].iter().all(|side| side.is_finite() && *side > 0.0)
}

impl ViewLayout {
    pub fn policy(&self) -> FitPolicy {
        self.policy.into()
    }

    /// The design size follows always in 2.x, and in 3.x only the first time.
    pub fn set_frame_size(&mut self, size: Size, dialect: Dialect) {
        self.frame_size = size;
        if dialect == Dialect::V2 || self.design_size == Size::ZERO {
            self.design_size = size;
        }
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        if zoom.is_finite() && zoom > 0.0 {
            self.zoom = zoom;
        } else {
            log::error!("the frame zoom factor must be above 0, not {zoom}");
        }
    }

    /// Says whether the size was accepted. It takes effect with [`Self::fit`].
    pub fn set_design_size(&mut self, size: Size, policy: FitPolicy) -> bool {
        if has_area(size) {
            (self.design_size, self.policy) = (size, policy as i32);
        } else {
            log::error!("setDesignResolutionSize: {} x {} has no area", size.width, size.height);
        }
        has_area(size)
    }

    /// Works out the scale and the viewport, and says whether both sizes were known.
    pub fn fit(&mut self) -> bool {
        let (frame, design) = (self.frame_size, self.design_size);
        if !has_area(frame) || !has_area(design) {
            return false;
        }
        let (x, y) = (frame.width / design.width, frame.height / design.height);
        (self.scale, self.design_size) = match self.policy() {
            FitPolicy::ExactFit | FitPolicy::Unknown => (Vec2::new(x, y), design),
            FitPolicy::NoBorder => (Vec2::ONE * x.max(y), design),
            FitPolicy::ShowAll => (Vec2::ONE * x.min(y), design),
            FitPolicy::FixedHeight => (Vec2::ONE * y, Size::new((frame.width / y).ceil(), design.height)),
            FitPolicy::FixedWidth => (Vec2::ONE * x, Size::new(design.width, (frame.height / x).ceil())),
        };
        let Vec2 { x: width, y: height } = self.design_size.at(self.scale);
        self.viewport = centered(Size::new(width, height), frame);
        true
    }

    /// The part of the design that shows.
    pub fn visible_rect(&self) -> Rect {
        if self.policy() != FitPolicy::NoBorder {
            return Rect::of_size(self.design_size);
        }
        let size = Size::new(self.frame_size.width / self.scale.x, self.frame_size.height / self.scale.y);
        centered(size, self.design_size)
    }

    /// Both points count from the top left, as a touch does.
    pub fn frame_to_design(&self, point: Vec2) -> Vec2 {
        let offset = point - self.viewport.origin;
        Vec2::new(offset.x / self.scale.x, offset.y / self.scale.y)
    }

    /// From the frame's top left to the design's bottom left, as a mouse event counts. With no design size the
    /// viewport is zero and y comes out negative, which games expect and correct.
    pub fn frame_to_cursor(&self, point: Vec2) -> Vec2 {
        Vec2::new(self.frame_to_design(point).x, (self.viewport.max().y - point.y) / self.scale.y)
    }

    /// A rectangle of the design as OpenGL takes it: x, y, width and height.
    pub fn points_to_pixels(&self, rect: Rect) -> [i32; 4] {
        let (scale, corner, zoom) = (self.scale, self.viewport.origin, self.zoom);
        let x = rect.origin.x * scale.x * zoom + corner.x * zoom;
        let y = rect.origin.y * scale.y * zoom + corner.y * zoom;
        [x, y, rect.size.width * scale.x * zoom, rect.size.height * scale.y * zoom].map(|value| value as i32)
    }

    pub fn pixels_to_points(&self, pixels: [i32; 4]) -> Rect {
        let [x, y, width, height] = pixels.map(|value| value as f32 / self.zoom);
        let size = Size::new(width / self.scale.x, height / self.scale.y);
        Rect { origin: self.frame_to_design(Vec2::new(x, y)), size }
    }

    /// The frame that fills a window.
    pub fn frame_for(&self, [width, height]: Pixels) -> Size {
        Size::new((width as f32 / self.zoom).floor(), (height as f32 / self.zoom).floor())
    }
}

fn centered(size: Size, around: Size) -> Rect {
    Rect::new((around.width - size.width) / 2.0, (around.height - size.height) / 2.0, size.width, size.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(design: Size, policy: FitPolicy) -> ViewLayout {
        let mut layout = ViewLayout::default();
        layout.set_frame_size(Size::new(480.0, 320.0), Dialect::V3);
        assert!(layout.set_design_size(design, policy) && layout.fit());
        layout
    }

    #[test]
    fn each_policy_places_a_square_design() {
        let square = Size::new(160.0, 160.0);
        let whole_frame = Rect::new(0.0, 0.0, 480.0, 320.0);
        for (policy, viewport, visible) in [
            (FitPolicy::ExactFit, whole_frame, Rect::of_size(square)),
            (FitPolicy::NoBorder, Rect::new(0.0, -80.0, 480.0, 480.0), centered(Size::new(160.0, 320.0 / 3.0), square)),
            (FitPolicy::ShowAll, Rect::new(80.0, 0.0, 320.0, 320.0), Rect::of_size(square)),
            (FitPolicy::FixedHeight, whole_frame, Rect::new(0.0, 0.0, 240.0, 160.0)),
            (FitPolicy::FixedWidth, Rect::new(0.0, -0.5, 480.0, 321.0), Rect::new(0.0, 0.0, 160.0, 107.0)),
        ] {
            let layout = fitted(square, policy);
            assert_eq!((layout.viewport, layout.visible_rect()), (viewport, visible), "{policy:?}");
        }
    }

    #[test]
    fn a_size_with_no_area_changes_nothing() {
        let before = fitted(Size::new(160.0, 160.0), FitPolicy::ShowAll);
        for side in [0.0, -1.0, f32::NAN, f32::INFINITY] {
            let mut layout = before;
            assert!(!layout.set_design_size(Size::new(side, 10.0), FitPolicy::ExactFit));
            layout.set_zoom(side);
            assert_eq!(layout, before);
        }
    }

    #[test]
    fn a_new_frame_resets_the_design_only_in_2x() {
        let (design, frame) = (Size::new(160.0, 160.0), Size::new(800.0, 600.0));
        for (dialect, expected) in [(Dialect::V2, frame), (Dialect::V3, design)] {
            let mut layout = fitted(design, FitPolicy::ShowAll);
            layout.set_frame_size(frame, dialect);
            assert_eq!(layout.design_size, expected);
        }
    }

    #[test]
    fn pixels_follow_the_zoom_and_convert_back() {
        let mut layout = fitted(Size::new(160.0, 160.0), FitPolicy::ShowAll);
        layout.set_zoom(0.5);
        let rect = Rect::new(10.0, 20.0, 30.0, 40.0);
        assert_eq!(layout.points_to_pixels(rect), [50, 20, 30, 40]);
        assert_eq!(layout.pixels_to_points([50, 20, 30, 40]), rect);
        assert_eq!(layout.frame_for([240, 160]), layout.frame_size);
    }
}
