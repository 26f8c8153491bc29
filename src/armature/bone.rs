//! A bone: its place in the tree of bones, and its pose.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use super::display::BoneDisplay;
use super::rig::BoneTrack;
use super::tween::{BoneTween, TweenCue, TweenStep};
use super::{ArmatureNode, BoneFrame, BonePose, MovementRequest, Rig, RigClass, RigClock, RigMovementTiming};
use crate::geometry::{Affine, Mat4};
use crate::gl::BlendFunc;
use crate::host::{Counted, Cx, Dialect, Pinned, Retained, Weak, dialect};
use crate::node::{Node, Part, VisitFlags};

/// What the host reads and writes directly.
#[repr(C)]
pub struct BoneFields {
    /// What the movement has made of it.
    pub shown: Cell<BoneFrame>,
    /// In the armature's space, as is the transform.
    pub placed: Cell<BonePose>,
    pub transform: Cell<Affine>,
    pub clock: Cell<RigClock>,
    pub blend: Cell<BlendFunc>,
    pub blend_changed: Cell<bool>,
    /// The next update works out its transform again.
    pub moved: Cell<bool>,
    /// A movement with no keys for it does not hide it.
    pub stays_shown: Cell<bool>,
    pub display_index: Cell<i32>,
    /// Keys do not change its display.
    pub display_is_forced: Cell<bool>,
    pub display_is_visible: Cell<bool>,
}

/// Which keys a bone follows.
#[derive(Clone)]
pub(super) struct TrackPlace {
    pub rig: Rc<Rig>,
    pub movement: usize,
    pub track: usize,
}

impl TrackPlace {
    fn get(&self) -> &BoneTrack {
        &self.rig.movements[self.movement].tracks[self.track]
    }
}

pub struct BonePart {
    pub fields: BoneFields,
    pub name: RefCell<String>,
    pub(super) class: &'static RigClass,
    /// Its rig and its index there, unless the game made it.
    pub(super) spec: RefCell<Option<(Rc<Rig>, usize)>>,
    pub(super) armature: Cell<Option<Weak<Node>>>,
    /// Its armature updates it, rather than a parent bone.
    pub(super) is_root: Cell<bool>,
    /// The current movement has keys for it.
    pub(super) is_animated: Cell<bool>,
    pub(super) displays: RefCell<Vec<Rc<BoneDisplay>>>,
    pub(super) display: RefCell<Option<Rc<BoneDisplay>>>,
    /// Its colour has changed, and its display's has yet to.
    pub(super) tint_is_stale: Cell<bool>,
    own_rest: Cell<BonePose>,
    parent: Cell<Option<Weak<Node>>>,
    children: RefCell<Vec<Retained<Node>>>,
    track: RefCell<Option<TrackPlace>>,
    tween: RefCell<BoneTween>,
}

impl BonePart {
    pub fn new(class: &'static RigClass) -> Self {
        let fields = BoneFields {
            shown: BoneFrame { display: -1, ..BoneFrame::default() }.into(),
            placed: Cell::default(),
            transform: Affine::IDENTITY.into(),
            clock: Cell::default(),
            blend: BlendFunc::PREMULTIPLIED.into(),
            blend_changed: false.into(),
            moved: true.into(),
            stays_shown: false.into(),
            display_index: (-1).into(),
            display_is_forced: false.into(),
            display_is_visible: true.into(),
        };
        Self {
            fields,
            name: RefCell::default(),
            class,
            spec: RefCell::default(),
            armature: Cell::default(),
            is_root: Cell::default(),
            is_animated: Cell::default(),
            displays: RefCell::default(),
            display: RefCell::default(),
            tint_is_stale: Cell::default(),
            own_rest: Cell::default(),
            parent: Cell::default(),
            children: RefCell::default(),
            track: RefCell::default(),
            tween: RefCell::default(),
        }
    }

    /// Every armature of a rig shares its rest poses.
    pub fn with_rest<R>(&self, look: impl FnOnce(&Cell<BonePose>) -> R) -> R {
        look(self.spec.borrow().as_ref().map_or(&self.own_rest, |(rig, index)| &rig.bones[*index].rest))
    }

    pub fn armature(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        self.armature.get()?.upgrade(cx)
    }

    pub fn parent(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        self.parent.get()?.upgrade(cx)
    }

    /// The armature in whose space the bone's transform is, which for a nested one is not its own.
    pub fn outermost_armature(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        let own = self.armature(cx)?;
        Some(ArmatureNode::of(&own)?.enclosing(cx).pop().unwrap_or(own))
    }

    pub fn set_blend(&self, blend: BlendFunc) {
        if self.fields.blend.replace(blend) != blend {
            self.fields.blend_changed.set(true);
        }
    }

    pub fn go_to_frame(&self, frame: i32) {
        self.fields.clock.set(self.fields.clock.get().at_frame(frame));
        self.tween.borrow_mut().rewind();
    }

    fn child(&self, index: usize) -> Option<Pinned<Node>> {
        self.children.borrow().get(index).map(|child| child.pin())
    }
}

impl Part for BonePart {
    /// Its armature draws its display.
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn recolor(&self, _: &Node) {
        self.tint_is_stale.set(true);
    }
}

/// A node that is a bone.
#[derive(Clone, Copy)]
pub struct BoneNode<'a> {
    pub node: &'a Node,
    pub bone: &'a BonePart,
}

impl Deref for BoneNode<'_> {
    type Target = BonePart;

    fn deref(&self) -> &BonePart {
        self.bone
    }
}

impl<'a> BoneNode<'a> {
    #[inline]
    pub fn of(node: &'a Node) -> Option<Self> {
        node.part().map(|bone| Self { node, bone })
    }

    pub fn add_child(self, cx: &mut Cx, child: BoneNode<'_>) -> bool {
        let mut line = std::iter::successors(Some(self.node.pin()), |bone| BoneNode::of(bone)?.parent(cx));
        if line.any(|bone| bone.is(child.node)) || child.parent(cx).is_some() {
            log::error!("addChildBone: bone \"{}\" has a parent, or would be its own ancestor", child.name.borrow());
            return false;
        }
        self.children.borrow_mut().push(child.node.retain());
        child.bone.parent.set(Some(self.node.weak(cx)));
        child.is_root.set(false);
        self.class.list_child_bone.inspect(|list| list(self.node, child.node, true));
        true
    }

    /// The child shows nothing from now on, nor with `recursive` does any bone below it.
    pub fn remove_child(self, cx: &mut Cx, child: BoneNode<'_>, recursive: bool) {
        if !self.unlink(child) {
            return;
        }
        while let Some(below) = child.child(0).filter(|_| recursive) {
            BoneNode::of(&below).inspect(|below| child.remove_child(cx, *below, true));
        }
        child.present(cx, None);
    }

    pub(super) fn unlink(self, child: BoneNode<'_>) -> bool {
        let was_child = self.children.borrow_mut().extract_if(.., |other| other.is(child.node)).count() > 0;
        if was_child {
            child.bone.parent.set(None);
            self.class.list_child_bone.inspect(|list| list(self.node, child.node, false));
        }
        was_child
    }

    pub fn leave_parent(self, cx: &mut Cx, recursive: bool) {
        if let Some(parent) = self.parent(cx).as_deref().and_then(BoneNode::of) {
            parent.remove_child(cx, self, recursive);
        }
    }

    pub(super) fn start(self, cx: &mut Cx, armature: ArmatureNode<'_>, place: TrackPlace, timing: &RigMovementTiming) {
        let is_replay = self.track.replace(Some(place.clone())).is_some_and(|old| std::ptr::eq(old.get(), place.get()));
        // 3.x leads in from the pose on show less the rest pose, though that pose does not include it.
        if dialect() == Dialect::V3 && place.rig.keys_are_relative() {
            let shown = self.fields.shown.get();
            let pose = shown.pose.with_rest(-1.0, &self.with_rest(Cell::get));
            self.fields.shown.set(BoneFrame { pose, ..shown });
        }
        self.step(cx, armature, |step| step.start(timing, is_replay));
    }

    /// Runs the tween, and then acts on its cues.
    pub(super) fn step(self, cx: &mut Cx, armature: ArmatureNode<'_>, run: impl FnOnce(&mut TweenStep<'_>)) {
        let (Some(place), fields) = (self.track.borrow().clone(), &self.fields) else { return };
        let (cues, retints) = {
            let (tween, clock, shown) = (&mut *self.tween.borrow_mut(), fields.clock.get(), fields.shown.get());
            let (track, cues) = (place.get(), Default::default());
            let mut step = TweenStep { tween, clock, shown, track, dialect: dialect(), cues, posed: false };
            run(&mut step);
            fields.clock.set(step.clock);
            fields.shown.set(step.shown);
            fields.moved.set(fields.moved.get() || step.posed);
            (step.cues, step.posed && step.tween.tints())
        };
        for cue in cues {
            match cue {
                TweenCue::Event { key, frame } => armature.note_key(self.node, &place.get().keys[key], frame),
                TweenCue::Arrival { key, display, z, blend } => {
                    if !fields.display_is_forced.get() {
                        self.show(cx, display, false);
                    }
                    self.reorder(cx, z, place.rig.keys_are_relative());
                    self.set_blend(blend);
                    if let Some(movement) = key.map(|key| &place.get().keys[key].movement).filter(|it| !it.is_empty()) {
                        self.with_nested(|nested| _ = nested.play(cx, movement, MovementRequest::AS_IN_FILE));
                    }
                }
            }
        }
        if retints {
            self.tint_display(cx);
        }
    }

    pub fn reorder(self, cx: &mut Cx, keyed_z: i32, adds_rest: bool) {
        let z = keyed_z.saturating_add(if adds_rest { self.with_rest(Cell::get).z } else { 0 });
        if z != self.node.local_z.get() {
            self.node.dispatch().set_local_z(cx, z);
        }
    }

    /// Calls the virtual `update`, or does what it would do.
    pub(super) fn dispatch_update(self, cx: &mut Cx, dt: f32) {
        if self.node.is_subclass() { self.node.dispatch().update(cx, dt) } else { self.update(cx, dt) }
    }

    /// Places the bone, its display and the bones below it.
    pub fn update(self, cx: &mut Cx, dt: f32) {
        let armature = self.armature(cx);
        let Some(armature) = armature.as_deref().and_then(ArmatureNode::of) else { return };
        let (parent, holder, moved) = (self.parent(cx), armature.holder(cx), &self.fields.moved);
        let [parent, holder] = [&parent, &holder].map(|above| above.as_deref().and_then(BoneNode::of));
        moved.set(moved.get() || [parent, holder].iter().flatten().any(|above| above.fields.moved.get()));
        if moved.get() {
            let own = self.own_pose(armature.keys_are_relative());
            let within = |above: BoneNode<'_>| own.inside(&above.fields.placed.get(), above.fields.transform.get());
            let placed = parent.or(holder).map_or(own, within);
            let transform = match holder.map(|_| armature.node.transform_within(cx, &Mat4::IDENTITY).into()) {
                None => placed.transform(),
                Some(nested) => in_dialect_order(placed.transform(), nested),
            };
            self.fields.placed.set(placed);
            self.fields.transform.set(transform);
        }
        self.update_display(cx, dt);
        for child in (0..).map_while(|index| self.child(index)) {
            BoneNode::of(&child).inspect(|child| child.dispatch_update(cx, dt));
        }
        moved.set(false);
    }

    /// The keyed pose, with what the game has done to the node. 2.x takes the node's rotation for radians.
    fn own_pose(self, adds_rest: bool) -> BonePose {
        let (keyed, node) = (self.fields.shown.get().pose, self.node);
        let pose = if adds_rest { keyed.with_rest(1.0, &self.with_rest(Cell::get)) } else { keyed };
        let radians = |angle: f32| if dialect() == Dialect::V3 { angle.to_radians() } else { angle };
        BonePose {
            x: pose.x + node.position.get().x,
            y: pose.y + node.position.get().y,
            scale_x: pose.scale_x * node.scale_x.get(),
            scale_y: pose.scale_y * node.scale_y.get(),
            skew_x: pose.skew_x + node.skew_x.get() + radians(node.rotation_x.get()),
            skew_y: pose.skew_y + node.skew_y.get() - radians(node.rotation_y.get()),
            ..pose
        }
    }

    /// What the virtual function gives.
    pub fn to_world(self, cx: &mut Cx) -> Affine {
        let outer = self.armature(cx).map_or(Mat4::IDENTITY, |armature| armature.dispatch().to_world(cx).into());
        in_dialect_order(self.fields.transform.get(), outer.into())
    }
}

/// 3.x multiplies these two the wrong way round, and its games were tuned to the result.
fn in_dialect_order(bone: Affine, armature: Affine) -> Affine {
    match dialect() {
        Dialect::V2 => bone.then(armature),
        Dialect::V3 => armature.then(bone),
    }
}
