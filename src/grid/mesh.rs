//! A grid: its texture and its vertices.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::Vec3;

use crate::color::Rgba;
use crate::director::DefaultView;
use crate::geometry::{Mat4, Rect, Size, Vec2};
use crate::gl::{self, Clearing};
use crate::host::{Counted, Cx, Dialect, Object, dialect};
use crate::image_file::PixelFormat;
use crate::offscreen::{Surface, View};
use crate::render::{self, BlendFunc, Material, Quad, Renderer, Vertex};
use crate::texture::{Texture, content_scale};

const MAX_CELLS: f32 = 1_048_576.0;
const DEPTH: f32 = 1024.0;

/// The start of a `GridBase` or `CCGridBase`.
#[repr(C)]
pub struct Grid {
    object: Object,
    engine: Box<GridInternals>,
    /// In cells.
    pub size: Cell<Size>,
    /// The size of a cell.
    pub step: Cell<Vec2>,
    pub rect: Cell<Rect>,
    /// How many more actions are to start from the present shape.
    pub reuses: Cell<i32>,
    pub active: Cell<bool>,
    pub flipped: Cell<bool>,
    pub tests_depth: Cell<bool>,
    /// Each cell has four corners of its own.
    pub tiled: Cell<bool>,
}

#[derive(Default)]
pub struct GridInternals {
    surface: RefCell<Option<Rc<Surface>>>,
    /// Columns and rows, as of when the vertices were laid out.
    cells: Cell<[usize; 2]>,
    /// Where each vertex finds its part of the picture. These three go column by column.
    home: RefCell<Vec<Vec2>>,
    original: RefCell<Vec<Vec3>>,
    moved: RefCell<Vec<Vec3>>,
    /// A random order of the cells, for the effects that need one.
    order: RefCell<Vec<usize>>,
}

impl Counted for Grid {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Grid {
    pub fn new(object: Object) -> Self {
        let (engine, size, step, rect, reuses, active, flipped, tests_depth, tiled) = Default::default();
        Self { object, engine, size, step, rect, reuses, active, flipped, tests_depth, tiled }
    }

    /// Without a texture it makes one for the window. An empty `rect` is the whole texture. A failure is logged.
    pub fn init(&self, cx: &mut Cx, size: Size, texture: Option<&Texture>, rect: Rect) -> Option<()> {
        if !(size.width >= 1.0 && size.height >= 1.0 && size.width * size.height <= MAX_CELLS) {
            log::error!("a grid cannot have {} by {} cells: it needs from 1 to {MAX_CELLS}", size.width, size.height);
            return None;
        }
        let window = cx.state::<DefaultView>().size * content_scale();
        // 3.x spreads the cells over a texture whose sides are powers of two, so some lie outside the window.
        let side =
            |pixels: f32| if dialect() == Dialect::V3 { (pixels as u32).next_power_of_two() } else { pixels as u32 };
        let surface = match texture {
            Some(texture) => Surface::over(cx, texture.retain(), glow::DEPTH24_STENCIL8),
            None => {
                Surface::new(cx, PixelFormat::Rgba8888, [window.width, window.height].map(side), glow::DEPTH24_STENCIL8)
            }
        }?;
        let rect = if rect == Rect::ZERO { Rect::of_size(surface.texture.content_size()) } else { rect };
        self.size.set(size);
        self.rect.set(rect);
        self.step.set(Vec2::new(rect.size.width / size.width, rect.size.height / size.height));
        self.engine.surface.replace(Some(surface));
        self.lay_out();
        Some(())
    }

    pub fn lay_out(&self) {
        let (size, step, origin) = (self.size.get(), self.step.get(), self.rect.get().origin);
        let fits = size.width * size.height <= MAX_CELLS;
        let [columns, rows] =
            [size.width, size.height].map(|count| if fits { count.min(MAX_CELLS) as usize } else { 0 });
        let point = |[x, y]: [usize; 2]| origin + Vec2::new(x as f32 * step.x, y as f32 * step.y);
        let home: Vec<_> = match self.tiled.get() {
            true => places(columns, rows).flat_map(corners_of).map(point).collect(),
            false => places(columns + 1, rows + 1).map(point).collect(),
        };
        let flat: Vec<_> = home.iter().map(|point| Vec3::new(point.x, point.y, 0.0)).collect();
        self.engine.cells.set([columns, rows]);
        self.engine.home.replace(home);
        self.engine.original.replace(flat.clone());
        self.engine.moved.replace(flat);
    }

    /// Makes the present shape the one that effects start from, if a reuse is owed.
    pub fn reuse(&self) {
        if self.reuses.get() > 0 {
            self.reuses.update(|count| count - 1);
            self.engine.original.borrow_mut().clone_from(&self.engine.moved.borrow());
        }
    }

    pub(super) fn cells(&self) -> [usize; 2] {
        self.engine.cells.get()
    }

    pub(super) fn order(&self) -> &RefCell<Vec<usize>> {
        &self.engine.order
    }

    /// The index of a vertex, or of the first of a tile's four.
    fn index_of(&self, Vec2 { x, y }: Vec2) -> Option<usize> {
        let (extra, stride) = if self.tiled.get() { (0, 4) } else { (1, 1) };
        let [columns, rows] = self.cells().map(|count| count + extra);
        let is_inside = (0.0..columns as f32).contains(&x) && (0.0..rows as f32).contains(&y);
        if !is_inside {
            log::error!("the place {x}, {y} is outside its grid");
        }
        is_inside.then(|| (x as usize * rows + y as usize) * stride)
    }

    /// Copies out a vertex, or a tile's corners.
    pub fn get(&self, place: Vec2, original: bool, out: &mut [Vec3]) {
        let vertices = if original { &self.engine.original } else { &self.engine.moved }.borrow();
        if let Some(found) = self.index_of(place).and_then(|first| vertices.get(first..first + out.len())) {
            out.copy_from_slice(found);
        }
    }

    pub fn set(&self, place: Vec2, values: &[Vec3]) {
        let mut vertices = self.engine.moved.borrow_mut();
        if let Some(found) = self.index_of(place).and_then(|first| vertices.get_mut(first..first + values.len())) {
            found.copy_from_slice(values);
        }
    }

    /// Puts each vertex where `bend` takes its original.
    pub(super) fn bend(&self, mut bend: impl FnMut([usize; 2], Vec3) -> Vec3) {
        let ([columns, rows], original) = (self.cells(), self.engine.original.borrow());
        for ((place, moved), &vertex) in
            places(columns + 1, rows + 1).zip(&mut *self.engine.moved.borrow_mut()).zip(&*original)
        {
            *moved = bend(place, vertex);
        }
    }

    /// The same for each tile's corners: the lower two from the left, and then the upper two.
    pub(super) fn shift(&self, mut shift: impl FnMut([usize; 2], [Vec3; 4]) -> [Vec3; 4]) {
        let ([columns, rows], original, mut moved) =
            (self.cells(), self.engine.original.borrow(), self.engine.moved.borrow_mut());
        for ((place, moved), &tile) in places(columns, rows).zip(moved.as_chunks_mut().0).zip(original.as_chunks().0) {
            *moved = shift(place, tile);
        }
    }

    /// Sends drawing, in the world's own space, to the texture.
    pub fn begin(&self, cx: &mut Cx, global_z: f32) {
        let Some(surface) = self.engine.surface.borrow().clone() else { return };
        let window = cx.state::<DefaultView>().size;
        let Size { width, height } = window * content_scale();
        let projection = Mat4::from_translation(Vec3::new(-1.0, -1.0, 0.0))
            * Mat4::from_scale(Vec3::new(2.0 / window.width, 2.0 / window.height, -1.0 / DEPTH));
        let viewport = [0, 0, width as i32, height as i32];
        surface.begin(cx, global_z, View { projection, model_view: Mat4::IDENTITY, viewport });
        let buffers = glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT;
        Surface::clear(cx, Clearing { buffers, depth: 1.0, ..Clearing::default() });
    }

    /// Ends that, and shows the mesh.
    pub fn end(&self, cx: &mut Cx, global_z: f32) {
        let Some(surface) = self.engine.surface.borrow().clone() else { return };
        surface.end(cx);
        self.blit(cx, global_z);
    }

    pub fn blit(&self, cx: &mut Cx, global_z: f32) {
        let Some(texture) = self.engine.surface.borrow().as_ref().map(|surface| surface.texture.clone()) else {
            return;
        };
        let (view, [columns, rows]) = (cx.state::<DefaultView>().model_view, self.cells());
        let whole = Size::new(texture.pixels_wide.get() as f32, texture.pixels_high.get() as f32) / content_scale();
        let (home, moved) = (self.engine.home.borrow(), self.engine.moved.borrow());
        let vertex = |index: usize| {
            let Vec2 { x, y } = home[index];
            let y = if self.flipped.get() { texture.content_size().height - y } else { y };
            Vertex {
                position: moved[index].into(),
                color: Rgba::WHITE,
                tex_coord: Vec2::new(x / whole.width, y / whole.height),
            }
        };
        // cocos2d-x blends the mesh as it did the last thing drawn into it.
        let renderer = render::renderer(cx);
        let blend =
            if renderer.last_blend() == BlendFunc::STRAIGHT { BlendFunc::STRAIGHT } else { BlendFunc::PREMULTIPLIED };
        let material = Material::textured(texture.name(), blend);
        self.switch_depth_test(renderer, global_z, true);
        for [y, x] in places(rows, columns) {
            let indices = match self.tiled.get() {
                true => [0, 1, 2, 3].map(|corner| (x * rows + y) * 4 + corner),
                false => corners_of([x, y]).map(|[x, y]| x * (rows + 1) + y),
            };
            renderer.add_quad(material, global_z, &view, &Quad { corners: indices.map(vertex) });
        }
        self.switch_depth_test(renderer, global_z, false);
    }

    fn switch_depth_test(&self, renderer: &mut Renderer, global_z: f32, on: bool) {
        if self.tests_depth.get() && !renderer.tests_depth() {
            renderer.add_callback(global_z, move |cx| {
                if let Some(gl) = gl::current(cx) {
                    gl.set_depth_test(on);
                    gl.set_depth_write(on);
                }
            });
        }
    }
}

fn places(columns: usize, rows: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..columns).flat_map(move |x| (0..rows).map(move |y| [x, y]))
}

fn corners_of([x, y]: [usize; 2]) -> [[usize; 2]; 4] {
    [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]]
}
