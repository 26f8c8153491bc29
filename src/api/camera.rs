//! What a scene is seen through.

use super::director::direct;
use super::{Action, Director, Node, NodeHandle, Scene, Vec2, enter};
use crate::action::{OrbitAction, OrbitRange};
use crate::camera;
use crate::geometry::{Mat4, Vec3};
use crate::hosting::host;

/// The group that every node starts in, and that a scene's own camera sees.
const FIRST_GROUP: u16 = 1;

node_handle! {
    /// An eye on a scene. It sees the nodes of its own group, so a second camera can hold a score still while the first
    /// scrolls.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// const OVERLAY: u16 = 2;
    /// Sprite::solid(Rgb::WHITE, (10.0, 10.0)).at((900.0, 160.0)).added_to(stage);
    /// Sprite::solid(Rgb::WHITE, (10.0, 10.0)).at((20.0, 20.0)).added_to(stage).set_camera_groups(OVERLAY);
    /// stage.add_camera(OVERLAY);
    /// stage.camera().center_on((900.0, 160.0));
    /// assert_eq!([stage.pixel((240.0, 160.0)), stage.pixel((20.0, 20.0))], [Rgb::WHITE; 2]);
    /// # Ok(()) });
    /// ```
    Camera(camera::Camera)
}

impl Scene {
    /// The camera of the first group, which starts out showing the window's own area.
    pub fn camera(&self) -> Camera {
        let mut cameras = self.children().into_iter().filter_map(Camera::from_node);
        let own = cameras.find(|camera| camera.part().flag.get() == u32::from(FIRST_GROUP));
        own.unwrap_or_else(|| Camera::new(FIRST_GROUP).added_to(self))
    }

    /// Adds a camera that draws over the first. `group` is one bit: 2, 4, 8 and so on.
    pub fn add_camera(&self, group: u16) -> Camera {
        let (below, camera) = (self.camera(), Camera::new(group).added_to(self));
        camera.set_depth(below.part().depth.get().saturating_add(1));
        camera
    }
}

impl Camera {
    fn new(group: u16) -> Self {
        let camera = Self(match host().new_camera {
            Some(new_camera) => Node::made(|cx| new_camera(cx)).expect("it loads nothing"),
            None => {
                let node = Node::with_part(camera::Camera::default());
                enter(|cx| camera::enlist(cx, node.engine()));
                node
            }
        });
        direct(|cx, director| camera.part().reset(cx, camera.engine(), director));
        camera.part().flag.set(group.into());
        camera
    }

    /// Moves it so that a point of the world shows in the middle of the window.
    pub fn center_on(&self, point: impl Into<Vec2>) {
        self.move_by(point.into() - self.to_scene(Director::size().at(Vec2::MIDDLE)));
    }

    /// Above 1, things look larger.
    pub fn set_zoom(&self, zoom: f32) {
        self.set_scale_xy(zoom.recip(), zoom.recip());
    }

    /// A deeper camera draws later.
    pub fn set_depth(&self, depth: i8) {
        self.part().depth.set(depth);
    }

    /// The point of the world that shows at a point of the window, such as a touch's.
    pub fn to_scene(&self, window_point: impl Into<Vec2>) -> Vec2 {
        let (point, view) = (window_point.into(), enter(|cx| self.part().view_projection(cx, self.engine())));
        camera::point_on_plane(&view, Director::size(), &Mat4::IDENTITY, point).unwrap_or(point)
    }
}

impl Node {
    /// Chooses the cameras that see this node and its present descendants, by the sum of their groups.
    pub fn set_camera_groups(&self, groups: u16) {
        let mut waiting = vec![self.clone()];
        while let Some(node) = waiting.pop() {
            node.engine().camera_mask.set(groups);
            waiting.extend(node.children());
        }
    }

    /// Turns the node in space, by degrees about each axis. That about z is [`Self::rotation`], and is the only one
    /// that the nodes of a 2.x game have.
    pub fn set_rotation_3d(&self, x: f32, y: f32, z: f32) {
        enter(|cx| self.engine().dispatch().set_rotation_3d(cx, Vec3 { x, y, z }));
    }
}

impl Action {
    /// Turns the node about its upright axis, as a card is turned over, from one angle by so many degrees.
    pub fn orbit(seconds: f32, from_degrees: f32, by_degrees: f32) -> Self {
        Self::orbit_leaning(seconds, from_degrees, by_degrees, 0.0)
    }

    /// The same, about an axis that leans by so many degrees: at 90 it is level.
    pub fn orbit_leaning(seconds: f32, from_degrees: f32, by_degrees: f32, lean: f32) -> Self {
        let [radius, turn, tilt] =
            [(1.0, 0.0), (from_degrees, by_degrees), (lean, 0.0)].map(|(start, change)| OrbitRange { start, change });
        Self::lasting(seconds, OrbitAction::new(radius, turn, tilt))
    }
}
