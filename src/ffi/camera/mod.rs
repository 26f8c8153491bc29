//! Cameras. `camera` is the block among the members of `node`.

use crate::camera::{self, Background, Camera, Eye};
use crate::director::{Director, Lens};
use crate::geometry::{Mat4, Matrix, Quaternion, Rect, Size, Vec2, Vec3, matrix};
use crate::host::{Counted, enter, unpinned};
use crate::matrix_stack::MatrixStacks;
use crate::node::{Look, Node};

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_camera_construct(node: &Node, camera: *mut Camera) {
    // SAFETY: The block lives as long as the object, whose last destructor detaches it.
    unsafe {
        camera.write(Camera::default());
        node.become_engine_class().set(Some(&*camera));
    }
    enter(|cx| camera::enlist(cx, node));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_camera_set_lens(camera: &Camera, lens: Lens) {
    camera.set_lens(lens);
}

/// Shows just what the director's projection does.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_reset(camera: &Camera, node: &Node, director: &Director) {
    enter(|cx| camera.reset(cx, &node.pin(), director));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_view(node: &Node) -> Matrix {
    enter(|cx| camera::view(cx, &node.pin()).into())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_view_projection(camera: &Camera, node: &Node) -> Matrix {
    enter(|cx| camera.view_projection(cx, &node.pin()).into())
}

/// `spare` is the camera to use if the scene has none left.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_render_scene(
    scene: &Node,
    spare: Option<&Node>,
    eye: Matrix,
    eye_projection: Option<&Matrix>,
) {
    let eye = Eye { displacement: eye.into(), projection: eye_projection.map(|&projection| projection.into()) };
    enter(|cx| camera::render_scene(cx, &scene.pin(), spare, &eye));
}

/// Calls `add` with each of a scene's cameras, in the order in which they draw.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_list(scene: &Node, add: extern "C" fn(scene: &Node, camera: &Node)) {
    enter(|cx| camera::cameras_of(cx, scene).iter().for_each(|camera| add(scene, camera)));
}

/// The camera that is drawing or taking a touch, or null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_visiting() -> *const Node {
    enter(|cx| unpinned(camera::visiting(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_sees(node: &Node) -> bool {
    enter(|cx| node.is_seen(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_clear_background(camera: &Camera, node: &Node) {
    enter(|cx| camera.clear_background(cx, &node.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_camera_paint_background(background: Background) {
    enter(|cx| background.paint(cx));
}

/// The rotation of a camera at `eye` that faces `target`.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_camera_facing(eye: Vec3, target: Vec3, up: Vec3) -> Quaternion {
    camera::facing(eye.into(), target.into(), up.into()).into()
}

/// The result is measured from the viewport's bottom left.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_camera_project(view_projection: Matrix, viewport: Size, point: Vec3) -> Vec2 {
    camera::project(&view_projection.into(), viewport, point.into())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_camera_unproject(view_projection: Matrix, viewport: Size, point: Vec3) -> Vec3 {
    camera::unproject(&view_projection.into(), viewport, point.into()).into()
}

/// Whether a rectangle in a node's space shows at a point of the window. `hit` gets that point in the node's space.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_camera_hits(
    view_projection: Matrix,
    viewport: Size,
    from_world: Matrix,
    rect: Rect,
    point: Vec2,
    hit: Option<&mut Vec3>,
) -> bool {
    let to_world = matrix::inverse(&from_world.into()).unwrap_or(Mat4::ZERO);
    let found = camera::point_on_plane(&view_projection.into(), viewport, &to_world, point);
    if let (Some(Vec2 { x, y }), Some(hit)) = (found, hit) {
        *hit = Vec3 { x, y, z: 0.0 };
    }
    rect.size.width > 0.0 && rect.size.height > 0.0 && found.is_some_and(|found| rect.contains(found))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_look_restore(look: &Look) {
    look.copy_from(&Look::default());
}

/// Multiplies the model-view stack by the view from the eye.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_look_apply(look: &Look) {
    enter(|cx| cx.state::<MatrixStacks>().model_view.top *= look.transform_about(Vec2::ZERO));
}

/// Makes `look` the node's own, as it is now. It must outlast the node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_look_attach(look: &Look, node: &Node) {
    look.copy_from(node.look());
    // SAFETY: The caller promises it.
    unsafe { node.hosted_look().set(Some(look)) }
}
