//! What a node is made of.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use super::components::Component;
use super::effects::Effects;
use super::protected::Protected;
use super::shortcuts::Shortcuts;
use super::{Attachment, LifeObserver, NodeClass, Picture};
use crate::color::Rgb;
use crate::geometry::{Affine, Mat4, Matrix, Quaternion, Size, Vec2};
use crate::host::{Counted, Cx, Embedded, Link, Object, Pinned};

/// The start of a `Node` or `CCNode`. Each dialect declares these fields as members under its own names, and games
/// write them directly. Those that every frame reads come first, to share cache lines.
#[repr(C)]
pub struct Node {
    object: Object,
    pub position: Cell<Vec2>,
    pub visible: Cell<bool>,
    pub transform_dirty: Cell<bool>,
    pub inverse_dirty: Cell<bool>,
    /// The transform has changed since the node was last visited.
    pub transform_updated: Cell<bool>,
    pub content_size_dirty: Cell<bool>,
    /// 3.x only.
    pub has_normalized_position: Cell<bool>,
    /// Nothing but its position has changed since a batch node noted how it looks.
    pub only_moved: Cell<bool>,
    pub running: Cell<bool>,
    /// The host's. While it is null, the list of children is empty.
    pub child_list: Cell<*const c_void>,
    pub(super) shortcuts: Shortcuts,
    pub local_z: Cell<i32>,
    /// Orders siblings of equal `local_z`.
    pub arrival: Cell<u32>,
    pub global_z: Cell<f32>,
    /// 3.x only. A camera sees the node if its flag is among these bits.
    pub camera_mask: Cell<u16>,
    pub ignore_anchor: Cell<bool>,
    pub additional_dirty: Cell<bool>,
    pub position_z: Cell<f32>,
    /// From this node's space to its parent's, valid unless `transform_dirty`.
    pub transform: Cell<Affine>,
    pub scale_x: Cell<f32>,
    pub scale_y: Cell<f32>,
    pub anchor_in_points: Cell<Vec2>,
    /// Degrees clockwise. The two differ only in a rotational skew.
    pub rotation_x: Cell<f32>,
    pub rotation_y: Cell<f32>,
    pub skew_x: Cell<f32>,
    pub skew_y: Cell<f32>,
    pub scale_z: Cell<f32>,
    pub(super) engine: NodeInternals,
    pub anchor: Cell<Vec2>,
    pub content_size: Cell<Size>,
    pub displayed_opacity: Cell<u8>,
    pub opacity: Cell<u8>,
    pub displayed_color: Cell<Rgb>,
    pub color: Cell<Rgb>,
    pub cascade_color: Cell<bool>,
    pub cascade_opacity: Cell<bool>,
    pub transition_finished: Cell<bool>,
    pub reorder_dirty: Cell<bool>,
    /// 2.x only. It is applied once, when `additional_dirty`.
    pub additional: Cell<Affine>,
    pub tag: Cell<i32>,
    pub parent: Link<Node>,
}

/// The part of a node that only the engine sees. C reserves 7 words.
pub struct NodeInternals {
    pub class: &'static NodeClass,
    pub part: Embedded<dyn Part>,
    pub spatial: Embedded<Spatial>,
    pub extras: OnceCell<Box<Extras>>,
    /// The vtable of the nearest engine class.
    pub engine_vtable: Cell<*const c_void>,
    /// It has had its `onEnter` and is owed an `onExit`, whether or not its overrides call the base class.
    pub entered: Cell<bool>,
    /// Its parent is in the middle of removing it.
    pub leaving: Cell<bool>,
    /// An action is removing it, so no loop of the game's is going through its siblings.
    pub removes_itself: Cell<bool>,
}
const _: () = assert!(size_of::<NodeInternals>() == 7 * 8);

/// What few nodes need.
#[derive(Default)]
pub struct Extras {
    pub components: RefCell<Vec<Component>>,
    pub life_observer: Cell<Option<LifeObserver>>,
    pub attachments: RefCell<Vec<Rc<dyn Attachment>>>,
    /// A part that is no member of the host's object.
    pub own_part: OnceCell<Box<dyn Part>>,
    /// A three-dimensional node's own transform, and the additional one that it is multiplied by.
    pub own_transform: Cell<Mat4>,
    pub additional_transform: Cell<Mat4>,
    pub effects: Effects,
    pub protected: Protected,
}

/// The members that only 3.x's `Node` has.
#[repr(C)]
pub struct Spatial {
    /// Kept up to date only in subclasses, since no other code can read it.
    pub model_view: Cell<Matrix>,
    pub rotation_about_x: Cell<f32>,
    pub rotation_about_y: Cell<f32>,
    pub rotation: Cell<Quaternion>,
    pub normalized_position: Cell<Vec2>,
}

/// What has changed, in a node or above it, since the last visit.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VisitFlags(pub u32);

impl VisitFlags {
    pub const TRANSFORM_DIRTY: Self = Self(1);
    pub const CONTENT_SIZE_DIRTY: Self = Self(2);
}

/// What an engine class adds to a plain node, such as a sprite's picture or a label's text.
pub trait Part: Any {
    /// `transform` leads from the node's space to the world's.
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, flags: VisitFlags);

    /// Where a sprite keeps its quad. A visit may then draw that without calling the part.
    fn picture(&self) -> Option<&Picture> {
        None
    }

    /// The node's displayed colour or opacity has changed. 3.x classes call this from their `updateColor`.
    fn recolor(&self, _: &Node) {}

    /// Whether 3.x gives a game's shader its vertices in the world's space, even one that also reads the model-view.
    fn places_its_vertices(&self) -> bool {
        false
    }

    /// Called before the child enters.
    fn child_added(&self, _: &mut Cx, _node: &Node, _child: &Node) {}

    /// Called before the child exits.
    fn child_removed(&self, _: &mut Cx, _child: &Node) {}

    /// A node that is not a child, but enters and leaves the scene with this one, as a stencil does.
    fn companion(&self) -> Option<Pinned<Node>> {
        None
    }

    /// The node below this one that holds what a game adds to it, as in a scroll view.
    fn container(&self, _node: &Node) -> Option<Pinned<Node>> {
        None
    }

    /// The scene is about to be shown. A transition returns true: it is then the one to have `previous` exit.
    fn takes_over_from(&self, _: &mut Cx, _previous: Option<&Node>) -> bool {
        false
    }

    /// Draws the node among its children.
    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        node.walk(cx, parent_transform, flags, |cx, transform, flags| self.draw(cx, node, transform, flags));
    }
}

impl Counted for Node {
    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Node {
    pub const NO_TAG: i32 = -1;

    pub fn new(object: Object, class: &'static NodeClass) -> Self {
        let engine = NodeInternals {
            class,
            part: Embedded::default(),
            spatial: Embedded::default(),
            extras: OnceCell::new(),
            engine_vtable: Cell::new(object.vtable()),
            entered: Cell::default(),
            leaving: Cell::default(),
            removes_itself: Cell::default(),
        };
        Self {
            shortcuts: Shortcuts::new(object.vtable()),
            object,
            transform: Cell::new(Affine::IDENTITY),
            position: Cell::default(),
            position_z: Cell::default(),
            scale_z: Cell::new(1.0),
            local_z: Cell::default(),
            arrival: Cell::default(),
            global_z: Cell::default(),
            visible: Cell::new(true),
            running: Cell::default(),
            transform_dirty: Cell::new(true),
            inverse_dirty: Cell::new(true),
            transform_updated: Cell::new(true),
            content_size_dirty: Cell::new(true),
            reorder_dirty: Cell::default(),
            ignore_anchor: Cell::default(),
            tag: Cell::new(Self::NO_TAG),
            engine,
            rotation_x: Cell::default(),
            rotation_y: Cell::default(),
            scale_x: Cell::new(1.0),
            scale_y: Cell::new(1.0),
            skew_x: Cell::default(),
            skew_y: Cell::default(),
            anchor_in_points: Cell::default(),
            anchor: Cell::default(),
            content_size: Cell::default(),
            displayed_opacity: Cell::new(255),
            opacity: Cell::new(255),
            displayed_color: Cell::new(Rgb::WHITE),
            color: Cell::new(Rgb::WHITE),
            cascade_color: Cell::default(),
            cascade_opacity: Cell::default(),
            transition_finished: Cell::default(),
            additional_dirty: Cell::default(),
            additional: Cell::new(Affine::IDENTITY),
            camera_mask: Cell::new(1),
            child_list: Cell::new(ptr::null()),
            has_normalized_position: Cell::default(),
            only_moved: Cell::default(),
            parent: Link::default(),
        }
    }

    /// The node's part, if it is a `P`: the engine's `dynamic_cast`.
    pub fn part<P: Part>(&self) -> Option<&P> {
        (self.engine.part.get()? as &dyn Any).downcast_ref()
    }

    pub fn has_part(&self) -> bool {
        self.engine.part.get().is_some()
    }

    /// Where an engine class's constructor puts its part. From then on, that class's `visit` and `draw` are taken
    /// to do just what the part's do, and are called only in subclasses that override them.
    pub(crate) fn become_engine_class(&self) -> &Embedded<dyn Part> {
        self.engine.engine_vtable.set(self.object.vtable());
        self.shortcuts.picture.clear();
        self.forget_shortcuts();
        &self.engine.part
    }

    pub(crate) fn extras(&self) -> &Extras {
        self.engine.extras.get_or_init(Box::default)
    }

    #[inline]
    pub(crate) fn spatial(&self) -> &Embedded<Spatial> {
        &self.engine.spatial
    }
}
