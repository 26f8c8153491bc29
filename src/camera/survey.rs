//! A scene's cameras, and the one whose turn it is.

use smallvec::SmallVec;

use super::{Camera, Eye};
use crate::host::{Counted, Cx, Pinned, Weak, engine_state};
use crate::node::{CameraFilter, Node};

#[derive(Default)]
struct Cameras {
    /// Oldest first. There is about one for each scene, so it is quicker to search them than to follow their moves.
    all: Vec<Weak<Node>>,
    visiting: Option<Weak<Node>>,
}
engine_state!(Cameras);

/// Makes a node whose part is a [`Camera`] count as one of whichever scene it runs in.
pub fn enlist(cx: &mut Cx, node: &Node) {
    let (camera, mut all) = (node.weak(cx), std::mem::take(&mut cx.state::<Cameras>().all));
    all.retain(|camera| camera.upgrade(cx).is_some());
    all.push(camera);
    cx.state::<Cameras>().all = all;
}

/// In the order in which they draw.
pub fn cameras_of(cx: &mut Cx, scene: &Node) -> SmallVec<[Pinned<Node>; 4]> {
    let all = std::mem::take(&mut cx.state::<Cameras>().all);
    let runs_in_scene = |camera: &Pinned<Node>| camera.running.get() && camera.ancestors().any(|above| above.is(scene));
    let mut cameras: SmallVec<[Pinned<Node>; 4]> =
        all.iter().filter_map(|camera| camera.upgrade(cx)).filter(runs_in_scene).collect();
    cx.state::<Cameras>().all = all;
    cameras.sort_by_key(|node| node.part::<Camera>().map(|camera| camera.depth.get()));
    cameras
}

/// The camera that is drawing or taking a touch.
pub fn visiting(cx: &mut Cx) -> Option<Pinned<Node>> {
    cx.state::<Cameras>().visiting?.upgrade(cx)
}

/// Gives a camera its turn, unless it is hidden.
pub fn through<R>(cx: &mut Cx, node: &Node, turn: impl FnOnce(&mut Cx, &Camera) -> R) -> Option<R> {
    let camera = node.part::<Camera>().filter(|_| node.dispatch().is_visible(cx))?;
    let visitor = node.weak(cx);
    let outer_visitor = cx.state::<Cameras>().visiting.replace(visitor);
    let outer_flag = std::mem::replace(&mut cx.state::<CameraFilter>().0, camera.flag.get() as u16);
    let result = turn(cx, camera);
    cx.state::<Cameras>().visiting = outer_visitor;
    cx.state::<CameraFilter>().0 = outer_flag;
    Some(result)
}

/// Draws a scene through each of its cameras, or through `spare` if it has lost them all. False if there is none.
pub fn render_scene(cx: &mut Cx, scene: &Node, spare: Option<&Node>, eye: &Eye) -> bool {
    let mut cameras = cameras_of(cx, scene);
    if cameras.is_empty() {
        cameras.extend(spare.map(Node::pin));
    }
    for node in &cameras {
        through(cx, node, |cx, camera| camera.render(cx, node, scene, eye));
    }
    !cameras.is_empty()
}
