//! `AutoPolygon`. Each failure is logged, and gives an empty result.

use std::ffi::c_void;

use super::image_file::or_log;
use super::sheet::{MeshView, PutMesh};
use crate::geometry::{Rect, Vec2};
use crate::host::{Str, slice, slice_mut};
use crate::image_file::{self, Bitmap};
use crate::render::Vertex;
use crate::sheet::Mesh;
use crate::silhouette::{self, Silhouette, SilhouetteError};
use crate::{files, texture};

/// An image file's silhouette.
pub struct Tracing {
    file: String,
    picture: Silhouette,
}

/// Where an export puts the points that it returns. `put` copies them and runs no game code.
#[repr(C)]
pub struct PointSink {
    target: *mut c_void,
    put: extern "C-unwind" fn(target: *mut c_void, points: *const Vec2, count: usize),
}

impl PointSink {
    fn put(self, points: &[Vec2]) {
        (self.put)(self.target, points.as_ptr(), points.len());
    }
}

impl Tracing {
    fn or_empty<T: Default>(&self, result: Result<T, SilhouetteError>) -> T {
        or_log(format_args!("make a polygon of {}", self.file), result).unwrap_or_default()
    }

    fn put_mesh(&self, mesh: Result<Mesh, SilhouetteError>, target: *mut c_void, put: PutMesh) {
        put(target, MeshView::of(&self.or_empty(mesh)));
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tracing_new(file: Str) -> Box<Tracing> {
    let bitmap = files::logged(image_file::load(file)).map_or_else(Bitmap::default, |decoded| decoded.bitmap);
    Box::new(Tracing { file: file.text().into(), picture: Silhouette::new(&bitmap, texture::content_scale()) })
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_tracing_free(_: Box<Tracing>) {}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_tracing_area(tracing: &Tracing, rect: Rect) -> Rect {
    tracing.picture.area(rect)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tracing_edge(tracing: &Tracing, area: Rect, threshold: f32, out: PointSink) {
    out.put(&tracing.or_empty(tracing.picture.trace(area, threshold)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_tracing_reduce(
    tracing: &Tracing,
    points: *const Vec2,
    count: usize,
    area: Rect,
    tolerance: f32,
    out: PointSink,
) {
    // SAFETY: The caller lends that many.
    out.put(&silhouette::reduce(unsafe { slice(points, count) }, tracing.picture.size_in_points(area), tolerance));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_tracing_expand(
    tracing: &Tracing,
    points: *const Vec2,
    count: usize,
    area: Rect,
    margin: f32,
    out: PointSink,
) {
    // SAFETY: The caller lends that many.
    out.put(&silhouette::expand(unsafe { slice(points, count) }, tracing.picture.size_in_points(area), margin));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_tracing_triangulate(
    tracing: &Tracing,
    points: *const Vec2,
    count: usize,
    target: *mut c_void,
    put: PutMesh,
) {
    // SAFETY: The caller lends that many.
    tracing.put_mesh(silhouette::triangulate(unsafe { slice(points, count) }), target, put);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_tracing_map_texture(tracing: &Tracing, area: Rect, vertices: *mut Vertex, count: usize) {
    // SAFETY: The caller lends that many.
    tracing.picture.map_texture(area, unsafe { slice_mut(vertices, count) });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tracing_mesh(
    tracing: &Tracing,
    area: Rect,
    tolerance: f32,
    threshold: f32,
    target: *mut c_void,
    put: PutMesh,
) {
    tracing.put_mesh(tracing.picture.mesh(area, tolerance, threshold), target, put);
}
