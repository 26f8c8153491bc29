//! The table that a host fills in.

use crate::action::ActionManager;
use crate::animation::Animation;
use crate::color::{Rgb, Rgba};
use crate::director::Director;
use crate::event::Dispatcher;
use crate::geometry::{Size, Vec2};
use crate::grid::Grid;
use crate::host::{Cx, Slot, Str, Task};
use crate::label::LabelKind;
use crate::node::Node;
use crate::scheduler::Scheduler;
use crate::sheet::SpriteFrame;
use crate::texture::Texture;

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Plain,
    /// A plain node that draws and recolours the part that Rust gives it.
    Drawn,
    Scene,
    Layer,
    Sprite,
}

/// A `new_` function returns an initialised object with a reference for the caller, or null if it fails.
#[repr(C)]
pub struct HostClass {
    pub new_node: extern "C-unwind" fn(&mut Cx, kind: NodeKind) -> Slot<Node>,
    pub new_color_layer: extern "C-unwind" fn(&mut Cx, color: Rgba, size: Size) -> Slot<Node>,
    pub new_gradient_layer: extern "C-unwind" fn(&mut Cx, start: Rgba, end: Rgba, direction: Vec2) -> Slot<Node>,
    /// Null unless the host has a class of cameras.
    pub new_camera: Option<extern "C-unwind" fn(&mut Cx) -> Slot<Node>>,
    /// Null unless the host has classes of grids. This one is not yet initialised.
    pub new_grid: Option<extern "C-unwind" fn(&mut Cx, tiled: bool) -> Slot<Grid>>,
    pub new_texture: extern "C-unwind" fn(&mut Cx) -> Slot<Texture>,
    pub new_frame: extern "C-unwind" fn(&mut Cx) -> Slot<SpriteFrame>,
    pub new_animation: extern "C-unwind" fn(&mut Cx) -> Slot<Animation>,

    /// Whether the node is of that kind, or of a class derived from it.
    pub is_kind: extern "C" fn(&Node, kind: NodeKind) -> bool,
    /// Null in 2.x, whose nodes have no names.
    pub set_name: Option<extern "C-unwind" fn(&mut Cx, &Node, name: Str<'_>)>,
    /// Null except in 2.x, whose nodes keep their grid in a member too.
    pub set_grid: Option<extern "C-unwind" fn(&mut Cx, &Node, grid: &Grid)>,
    pub labels: LabelHost,

    /// The shared director, made on first use. It may end at the next callback, so pin it at once.
    pub director: extern "C-unwind" fn(&mut Cx) -> &'static Director,
    pub scheduler: for<'a> extern "C-unwind" fn(&'a mut Cx, node: &Node) -> &'a Scheduler,
    pub action_manager: for<'a> extern "C-unwind" fn(&'a mut Cx, node: &Node) -> &'a ActionManager,

    /// These two are null unless the host has a dispatcher of events. The engine then uses one of its own.
    pub dispatcher: Option<extern "C-unwind" fn(&mut Cx) -> &Dispatcher>,
    pub announce: Option<extern "C-unwind" fn(&mut Cx, name: Str<'_>)>,
    /// Has 2.x's touch dispatcher pass touches on to the engine's own, from now on.
    pub relay_touches: Option<extern "C-unwind" fn(&mut Cx)>,
    /// Turns 2.x's touch dispatcher off or on.
    pub enable_touches: Option<extern "C-unwind" fn(&mut Cx, enabled: bool)>,
    /// Runs the task, and logs a C++ exception on its way out of it.
    pub explain_exceptions: Option<extern "C-unwind" fn(&mut Cx, task: Task<'_>)>,
}

#[repr(C)]
pub struct LabelHost {
    pub new_system: extern "C-unwind" fn(&mut Cx, font: Str<'_>, size: f32) -> Slot<Node>,
    pub new_true_type: extern "C-unwind" fn(&mut Cx, file: Str<'_>, size: f32) -> Slot<Node>,
    pub new_bitmap: extern "C-unwind" fn(&mut Cx, file: Str<'_>) -> Slot<Node>,
    pub is_label: extern "C" fn(&Node) -> bool,
    pub text: for<'a> extern "C-unwind" fn(&mut Cx, &'a Node) -> Str<'a>,
    pub set_text: extern "C-unwind" fn(&mut Cx, &Node, text: Str<'_>),
    /// The name of the system font in use, or of the font's file.
    pub font: for<'a> extern "C-unwind" fn(&mut Cx, &'a Node) -> Str<'a>,
    /// Changes the font, and keeps the effects. A bitmap font takes its own size. A failure is logged.
    pub set_font: extern "C-unwind" fn(&mut Cx, &Node, kind: LabelKind, font: Str<'_>, size: f32),
    /// Null unless the labels are 2.x's, whose settings are not in a part.
    pub classic: Option<&'static ClassicLabelClass>,
}

/// Each does nothing to a label whose class lacks the setting.
#[repr(C)]
pub struct ClassicLabelClass {
    pub set_box: extern "C-unwind" fn(&mut Cx, &Node, size: Size),
    pub set_alignment: extern "C-unwind" fn(&mut Cx, &Node, across: u32, down: u32),
    pub set_text_color: extern "C-unwind" fn(&mut Cx, &Node, color: Rgb),
    pub set_outline: extern "C-unwind" fn(&mut Cx, &Node, color: Rgb, width: f32),
    pub set_shadow: extern "C-unwind" fn(&mut Cx, &Node, offset: Size, opacity: f32),
    /// All zero, unless it is in a font with outlines.
    pub style: extern "C" fn(&Node) -> ClassicLabelStyle,
    /// A label that picks its characters from the cells of a picture.
    pub new_atlas: extern "C-unwind" fn(&mut Cx, file: Str<'_>, width: i32, height: i32, first: u8) -> Slot<Node>,
}

#[repr(C)]
pub struct ClassicLabelStyle {
    pub font_size: f32,
    pub area: Size,
    /// Across and down.
    pub alignment: [u32; 2],
}
