//! How the engine reaches a node's host: its containers and its virtual functions.

use std::ffi::c_void;

use super::{Node, Overrides, VisitFlags};
use crate::color::Rgb;
use crate::geometry::{Matrix, Size, Vec2, Vec3};
use crate::host::{Cx, Dialect, ObjectList, Str, dialect};

/// The functions that take no token run no game code. The others call the virtual function of like name.
#[repr(C)]
pub struct NodeClass {
    pub children: extern "C" fn(&Node) -> ObjectList<Node>,
    /// Appends to the list of children, which retains the child.
    pub push_child: extern "C" fn(&Node, child: &Node),
    /// Takes a child out of the list and releases it. The engine has it pinned.
    pub erase_child: extern "C" fn(&Node, index: usize),
    /// The same for the first child, without moving the others. A loop of the game's would notice that.
    pub skip_first_child: extern "C" fn(&Node),
    pub name: extern "C" fn(&Node) -> Str<'_>,
    pub overrides: extern "C" fn(own: *const c_void, engine: *const c_void, base: *const c_void) -> Overrides,

    // Lifecycle.
    pub on_enter: extern "C-unwind" fn(&mut Cx, &Node),
    pub on_enter_transition_did_finish: extern "C-unwind" fn(&mut Cx, &Node),
    pub on_exit_transition_did_start: extern "C-unwind" fn(&mut Cx, &Node),
    pub on_exit: extern "C-unwind" fn(&mut Cx, &Node),
    pub cleanup: extern "C-unwind" fn(&mut Cx, &Node),
    pub update: extern "C-unwind" fn(&mut Cx, &Node, dt: f32),

    // Its timers, actions and listeners.
    pub resume: extern "C-unwind" fn(&mut Cx, &Node),
    pub pause: extern "C-unwind" fn(&mut Cx, &Node),
    pub stop_actions_and_timers: extern "C-unwind" fn(&mut Cx, &Node),
    pub schedule_update: extern "C-unwind" fn(&mut Cx, &Node),

    // The tree.
    pub add_child: extern "C-unwind" fn(&mut Cx, &Node, child: &Node, local_z: i32, tag: i32),
    pub remove_child: extern "C-unwind" fn(&mut Cx, &Node, child: &Node, cleanup: bool),
    pub remove_from_parent: extern "C-unwind" fn(&mut Cx, &Node, cleanup: bool),
    pub reorder_child: extern "C-unwind" fn(&mut Cx, &Node, child: &Node, local_z: i32),
    pub sort_children: extern "C-unwind" fn(&mut Cx, &Node),
    pub set_parent: extern "C-unwind" fn(&mut Cx, &Node, parent: Option<&Node>),
    pub set_local_z: extern "C-unwind" fn(&mut Cx, &Node, local_z: i32),
    pub store_local_z: extern "C-unwind" fn(&mut Cx, &Node, local_z: i32),

    // Drawing.
    pub visit: extern "C-unwind" fn(&mut Cx, &Node, parent_transform: &Matrix, flags: VisitFlags),
    pub draw: extern "C-unwind" fn(&mut Cx, &Node, transform: &Matrix, flags: VisitFlags),
    pub to_parent: extern "C-unwind" fn(&mut Cx, &Node) -> Matrix,
    pub to_world: extern "C-unwind" fn(&mut Cx, &Node) -> Matrix,
    pub update_transform: extern "C-unwind" fn(&mut Cx, &Node),

    // Placement. Those with three dimensions use the plane's in 2.x.
    pub position: extern "C-unwind" fn(&mut Cx, &Node) -> Vec2,
    pub set_position: extern "C-unwind" fn(&mut Cx, &Node, position: Vec2),
    pub position_3d: extern "C-unwind" fn(&mut Cx, &Node) -> Vec3,
    pub set_position_3d: extern "C-unwind" fn(&mut Cx, &Node, position: Vec3),
    pub rotation: extern "C-unwind" fn(&mut Cx, &Node) -> f32,
    pub set_rotation: extern "C-unwind" fn(&mut Cx, &Node, degrees: f32),
    pub rotation_skew: extern "C-unwind" fn(&mut Cx, &Node) -> Vec2,
    pub set_rotation_skew: extern "C-unwind" fn(&mut Cx, &Node, degrees: Vec2),
    pub rotation_3d: extern "C-unwind" fn(&mut Cx, &Node) -> Vec3,
    pub set_rotation_3d: extern "C-unwind" fn(&mut Cx, &Node, degrees: Vec3),
    pub scale: extern "C-unwind" fn(&mut Cx, &Node) -> Vec3,
    pub set_scale: extern "C-unwind" fn(&mut Cx, &Node, scale: Vec3),
    pub set_uniform_scale: extern "C-unwind" fn(&mut Cx, &Node, scale: f32),
    pub skew: extern "C-unwind" fn(&mut Cx, &Node) -> Vec2,
    pub set_skew: extern "C-unwind" fn(&mut Cx, &Node, degrees: Vec2),
    pub set_anchor: extern "C-unwind" fn(&mut Cx, &Node, anchor: Vec2),
    pub content_size: extern "C-unwind" fn(&mut Cx, &Node) -> Size,
    pub set_content_size: extern "C-unwind" fn(&mut Cx, &Node, size: Size),
    pub is_visible: extern "C-unwind" fn(&mut Cx, &Node) -> bool,
    pub set_visible: extern "C-unwind" fn(&mut Cx, &Node, visible: bool),

    // Colour. A 2.x node without `CCRGBAProtocol` is opaque white and ignores changes.
    pub opacity: extern "C-unwind" fn(&mut Cx, &Node) -> u8,
    pub set_opacity: extern "C-unwind" fn(&mut Cx, &Node, opacity: u8),
    pub color: extern "C-unwind" fn(&mut Cx, &Node) -> Rgb,
    pub set_color: extern "C-unwind" fn(&mut Cx, &Node, color: Rgb),
    pub opacity_for_children: extern "C-unwind" fn(&mut Cx, &Node) -> u8,
    pub color_for_children: extern "C-unwind" fn(&mut Cx, &Node) -> Rgb,
    pub update_displayed_opacity: extern "C-unwind" fn(&mut Cx, &Node, parent_opacity: u8),
    pub update_displayed_color: extern "C-unwind" fn(&mut Cx, &Node, parent_color: Rgb),
    pub update_cascade_opacity: extern "C-unwind" fn(&mut Cx, &Node),
    pub update_cascade_color: extern "C-unwind" fn(&mut Cx, &Node),
    pub update_color: extern "C-unwind" fn(&mut Cx, &Node),
    pub set_opacity_modifies_rgb: extern "C-unwind" fn(&mut Cx, &Node, modifies: bool),
}

/// A node's virtual functions.
#[derive(Clone, Copy)]
pub struct Dispatch<'a>(&'a Node);

impl Node {
    #[inline]
    pub fn dispatch(&self) -> Dispatch<'_> {
        Dispatch(self)
    }
}

/// Actions move nodes in every frame, and a call here would lead through three more.
impl Dispatch<'_> {
    #[inline]
    pub fn position(self, cx: &mut Cx) -> Vec2 {
        if self.0.overrides().position { (self.0.engine.class.position)(cx, self.0) } else { self.0.position.get() }
    }

    #[inline]
    pub fn set_position(self, cx: &mut Cx, position: Vec2) {
        match self.0.overrides().position {
            true => (self.0.engine.class.set_position)(cx, self.0, position),
            false => self.0.set_position(position),
        }
    }

    #[inline]
    pub fn position_3d(self, cx: &mut Cx) -> Vec3 {
        if self.0.overrides().position {
            return (self.0.engine.class.position_3d)(cx, self.0);
        }
        let Vec2 { x, y } = self.0.position.get();
        Vec3 { x, y, z: if dialect() == Dialect::V3 { self.0.position_z.get() } else { 0.0 } }
    }

    #[inline]
    pub fn set_position_3d(self, cx: &mut Cx, position: Vec3) {
        if self.0.overrides().position {
            return (self.0.engine.class.set_position_3d)(cx, self.0, position);
        }
        if dialect() == Dialect::V3 {
            self.0.set_position_z(position.z);
        }
        self.0.set_position(Vec2::new(position.x, position.y));
    }

    #[inline(always)]
    pub fn set_rotation(self, cx: &mut Cx, degrees: f32) {
        match dialect() == Dialect::V2 || self.0.overrides().position {
            true => (self.0.engine.class.set_rotation)(cx, self.0, degrees),
            false => self.0.set_rotation(Vec2::new(degrees, degrees)),
        }
    }
}

macro_rules! dispatch {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        impl Dispatch<'_> {$(
            #[inline]
            pub fn $name(self, cx: &mut Cx, $($argument: $type),*) $(-> $result)? {
                (self.0.engine.class.$name)(cx, self.0, $($argument),*)
            }
        )*}
    };
}

dispatch! {
    on_enter();
    on_enter_transition_did_finish();
    on_exit_transition_did_start();
    on_exit();
    cleanup();
    update(dt: f32);
    resume();
    pause();
    stop_actions_and_timers();
    schedule_update();
    add_child(child: &Node, local_z: i32, tag: i32);
    remove_child(child: &Node, cleanup: bool);
    remove_from_parent(cleanup: bool);
    reorder_child(child: &Node, local_z: i32);
    sort_children();
    set_parent(parent: Option<&Node>);
    set_local_z(local_z: i32);
    store_local_z(local_z: i32);
    visit(parent_transform: &Matrix, flags: VisitFlags);
    draw(transform: &Matrix, flags: VisitFlags);
    to_parent() -> Matrix;
    to_world() -> Matrix;
    update_transform();
    rotation() -> f32;
    rotation_skew() -> Vec2;
    set_rotation_skew(degrees: Vec2);
    rotation_3d() -> Vec3;
    set_rotation_3d(degrees: Vec3);
    scale() -> Vec3;
    set_scale(scale: Vec3);
    set_uniform_scale(scale: f32);
    skew() -> Vec2;
    set_skew(degrees: Vec2);
    set_anchor(anchor: Vec2);
    content_size() -> Size;
    set_content_size(size: Size);
    is_visible() -> bool;
    set_visible(visible: bool);
    opacity() -> u8;
    set_opacity(opacity: u8);
    color() -> Rgb;
    set_color(color: Rgb);
    opacity_for_children() -> u8;
    color_for_children() -> Rgb;
    update_displayed_opacity(parent_opacity: u8);
    update_displayed_color(parent_color: Rgb);
    update_cascade_opacity();
    update_cascade_color();
    update_color();
    set_opacity_modifies_rgb(modifies: bool);
}
