//! From points to the screen and back.

use glam::{DMat4, DVec3, Vec3};

use super::{Director, DirectorEvent};
use crate::color::RgbaFloat;
use crate::geometry::{Mat4, Size, Vec2, matrix};
use crate::gl::{self, BlendFunc};
use crate::host::{Cx, engine_state};
use crate::matrix_stack::{MatrixMode, MatrixStacks};
use crate::render;

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectionKind {
    Flat,
    /// Looks the same as `Flat` where z is zero.
    Perspective,
    /// The game loads the matrices.
    Custom,
}

/// The vertical angle of the default perspective, in degrees.
const FIELD_OF_VIEW: f32 = 60.0;
/// How far the flat projection sees in front of and behind the scene.
const FLAT_DEPTH: f32 = 1024.0;

/// The volume that an eye sees.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub is_perspective: bool,
    /// In perspective, the vertical angle in degrees and the aspect ratio. Otherwise the width and height.
    pub extent: Vec2,
    pub near_plane: f32,
    pub far_plane: f32,
}

impl Lens {
    /// `None` if the lens sees nothing.
    pub fn projection(self) -> Option<Mat4> {
        let Self { extent: Vec2 { x, y }, near_plane: near, far_plane: far, .. } = self;
        let projection = if self.is_perspective {
            matrix::perspective(x, y, near, far)?
        } else {
            matrix::orthographic(Vec3::new(0.0, 0.0, near), Vec3::new(x, y, far))
        };
        projection.is_finite().then_some(projection)
    }
}

/// How the director last set the window up, for drawing that starts afresh, such as into a texture.
#[derive(Clone, Copy, Default)]
pub struct DefaultView {
    /// In points.
    pub size: Size,
    pub projection: Mat4,
    pub model_view: Mat4,
}
engine_state!(DefaultView);

/// The product of the matrix stacks and its inverse, kept since every touch needs them.
#[derive(Default)]
pub struct ClipTransform {
    factors: [Mat4; 2],
    to_clip: DMat4,
    from_clip: DMat4,
    /// The arguments and the result of the last `unproject`. Every listener asks where the same touch is.
    unprojected: Option<((Vec2, Size), Vec2)>,
}

impl Director {
    /// How far from the scene an eye sees the window's whole height.
    pub fn eye_distance(&self) -> f32 {
        // Twice the tangent of half the field of view, which 2.x has slightly wrong.
        self.win_size.get().height / if self.is_v2() { 1.1566 } else { 1.154_700_5 }
    }

    /// The lens that shows the whole window, and where the eye stands. It looks down the z axis.
    pub fn default_eye(&self, kind: ProjectionKind) -> Option<(Lens, Vec3)> {
        let (Size { width, height }, distance) = (self.win_size.get(), self.eye_distance());
        let (near, far) = if self.is_v2() { (0.1, distance * 2.0) } else { (10.0, distance + height / 2.0) };
        match kind {
            ProjectionKind::Flat => {
                let extent = Vec2::new(width, height);
                Some((
                    Lens { is_perspective: false, extent, near_plane: -FLAT_DEPTH, far_plane: FLAT_DEPTH },
                    Vec3::ZERO,
                ))
            }
            ProjectionKind::Perspective => {
                let lens = Lens {
                    is_perspective: true,
                    extent: Vec2::new(FIELD_OF_VIEW, width / height),
                    near_plane: near,
                    far_plane: far,
                };
                Some((lens, Vec3::new(width / 2.0, height / 2.0, distance)))
            }
            ProjectionKind::Custom => None,
        }
    }

    pub fn set_projection(&self, cx: &mut Cx, kind: ProjectionKind) {
        let Size { width, height } = self.win_size.get();
        if !self.is_v2() && (width == 0.0 || height == 0.0) {
            return log::error!("setProjection: the window has no size. Call setOpenGLView first.");
        }
        self.set_viewport(cx);
        match (self.default_eye(kind), self.engine.class.load_custom_projection) {
            (Some((lens, eye)), _) => self.load_eye(cx.state(), lens, eye),
            (None, Some(load_custom_projection)) => load_custom_projection(cx, self),
            (None, None) => {}
        }
        self.projection.set(kind);
        let stacks = cx.state::<MatrixStacks>();
        let (projection, model_view) = (stacks.projection.top, stacks.model_view.top);
        *cx.state() = DefaultView { size: self.win_size.get(), projection, model_view };
        self.announce(cx, DirectorEvent::ProjectionChanged);
    }

    fn load_eye(&self, stacks: &mut MatrixStacks, lens: Lens, eye: Vec3) {
        let Some(projection) = lens.projection() else { return };
        let view = Mat4::from_translation(-eye);
        (stacks.projection.top, stacks.model_view.top) =
            if self.is_v2() { (projection, view) } else { (projection * view, Mat4::IDENTITY) };
        stacks.mode = MatrixMode::ModelView;
    }

    pub fn set_viewport(&self, cx: &mut Cx) {
        render::flush(cx);
        if let Some(class) = self.view_class() {
            (class.set_viewport)(cx, self, self.win_size.get());
        }
    }

    /// Follows a new view, or a new design size.
    pub fn fit_view(&self, cx: &mut Cx, is_new: bool) {
        let Some(class) = self.view_class() else { return };
        self.win_size.set((class.design_size)(cx, self));
        if is_new || self.is_v2() { self.set_gl_defaults(cx) } else { self.set_projection(cx, self.projection.get()) }
    }

    pub fn set_gl_defaults(&self, cx: &mut Cx) {
        Self::set_alpha_blending(cx, true);
        Self::set_depth_test(cx, false);
        self.set_projection(cx, self.projection.get());
        if let Some(gl) = gl::current(cx).filter(|_| self.is_v2()) {
            gl.set_clear_color(RgbaFloat { a: 1.0, ..RgbaFloat::default() });
        }
    }

    /// It affects only a game's own OpenGL calls, since each node has a blend function.
    pub fn set_alpha_blending(cx: &mut Cx, enabled: bool) {
        if let Some(gl) = gl::current(cx) {
            gl.set_blend(if enabled { BlendFunc::PREMULTIPLIED } else { BlendFunc::DISABLE });
        }
    }

    pub fn set_depth_test(cx: &mut Cx, enabled: bool) {
        render::flush(cx);
        render::set_depth_test(cx, enabled);
    }

    /// From the view's coordinates, whose y points down, to the scene's.
    pub fn to_gl(&self, cx: &mut Cx, point: Vec2) -> Vec2 {
        self.convert(cx, "convertToGL", point, ClipTransform::unproject)
    }

    pub fn to_ui(&self, cx: &mut Cx, point: Vec2) -> Vec2 {
        self.convert(cx, "convertToUI", point, ClipTransform::project)
    }

    fn convert(&self, cx: &mut Cx, call: &str, point: Vec2, way: fn(&mut ClipTransform, Vec2, Size) -> Vec2) -> Vec2 {
        let Some(class) = self.view_class() else {
            log::error!("{call}: there is no view. Call setOpenGLView first.");
            return point;
        };
        let size = (class.design_size)(cx, self);
        let mut transform = self.engine.clip_transform.borrow_mut();
        transform.follow(cx.state());
        way(&mut transform, point, size)
    }
}

impl ClipTransform {
    fn follow(&mut self, stacks: &MatrixStacks) {
        let factors = [stacks.projection.top, stacks.model_view.top];
        if factors != self.factors {
            let to_clip = factors[0].as_dmat4() * factors[1].as_dmat4();
            *self = Self { factors, to_clip, from_clip: to_clip.inverse(), unprojected: None };
        }
    }

    fn project(&mut self, point: Vec2, size: Size) -> Vec2 {
        let clip = self.to_clip.project_point3(DVec3::new(point.x.into(), point.y.into(), 0.0));
        let (x, y) = ((1.0 + clip.x) * f64::from(size.width), (1.0 - clip.y) * f64::from(size.height));
        Vec2::new(x as f32 / 2.0, y as f32 / 2.0)
    }

    /// The result is at the depth of the origin.
    fn unproject(&mut self, point: Vec2, size: Size) -> Vec2 {
        if let Some((_, result)) = self.unprojected.filter(|(arguments, _)| *arguments == (point, size)) {
            return result;
        }
        let (x, y) = (f64::from(point.x) / f64::from(size.width), f64::from(point.y) / f64::from(size.height));
        let depth = self.to_clip.w_axis.z / self.to_clip.w_axis.w;
        let scene = self.from_clip.project_point3(DVec3::new(2.0 * x - 1.0, 1.0 - 2.0 * y, depth));
        self.unprojected.insert(((point, size), Vec2::new(scene.x as f32, scene.y as f32))).1
    }
}
