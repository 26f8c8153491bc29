//! An armature as a node: its bones, its box, and how it is drawn.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use super::player::MovementPlayer;
use super::{BoneNode, Rig, RigClass, RigClock, RigLibrary};
use crate::geometry::{Affine, Mat4, Rect, Vec2};
use crate::gl::BlendFunc;
use crate::host::{Counted, Cx, Dialect, Pinned, Retained, Weak, dialect};
use crate::node::{Node, Part, VisitFlags};

/// What the host reads and writes directly.
#[repr(C)]
pub struct ArmatureFields {
    pub clock: Cell<RigClock>,
    /// The game's factor on the speed of every movement.
    pub speed: Cell<f32>,
    pub blend: Cell<BlendFunc>,
    /// Where the rig's origin lies within the content.
    pub offset: Cell<Vec2>,
    /// Measured from the corner of the content, while the node's own is measured from the rig's origin.
    pub anchor_in_points: Cell<Vec2>,
}

pub struct ArmaturePart {
    pub fields: ArmatureFields,
    pub player: MovementPlayer,
    pub(super) class: &'static RigClass,
    rig: RefCell<Rc<Rig>>,
    bones: RefCell<Vec<Retained<Node>>>,
    /// The bone of another armature that shows this one.
    holder: Cell<Option<Weak<Node>>>,
}

impl ArmaturePart {
    pub fn new(class: &'static RigClass) -> Self {
        let fields = ArmatureFields {
            clock: Cell::default(),
            speed: 1.0.into(),
            blend: BlendFunc::PREMULTIPLIED.into(),
            offset: Cell::default(),
            anchor_in_points: Cell::default(),
        };
        let (player, rig, bones, holder) = Default::default();
        Self { fields, player, class, rig, bones, holder }
    }

    pub fn rig(&self) -> Rc<Rig> {
        self.rig.borrow().clone()
    }

    pub fn keys_are_relative(&self) -> bool {
        self.rig.borrow().keys_are_relative()
    }

    pub fn holder(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        self.holder.get()?.upgrade(cx)
    }

    pub fn set_holder(&self, cx: &mut Cx, bone: Option<BoneNode<'_>>) {
        self.holder.set(bone.map(|bone| bone.node.weak(cx)));
    }

    /// The armatures that this one is nested in, innermost first.
    pub(super) fn enclosing(&self, cx: &mut Cx) -> Vec<Pinned<Node>> {
        let outer_of = |cx: &mut Cx, inner: &Self| BoneNode::of(&*inner.holder(cx)?)?.armature(cx);
        let (mut all, mut next) = (Vec::<Pinned<Node>>::new(), outer_of(cx, self));
        while let Some(outer) = next.filter(|outer| !all.iter().any(|seen| seen.is(&**outer))) {
            next = outer.part().and_then(|outer| outer_of(cx, outer));
            all.push(outer);
        }
        all
    }

    /// Parents come before their children.
    pub fn for_each_bone(&self, mut action: impl FnMut(BoneNode<'_>)) {
        for bone in (0..).map_while(|index| self.bones.borrow().get(index).map(|bone| bone.pin())) {
            BoneNode::of(&bone).map(&mut action);
        }
    }

    pub fn bone_named(&self, name: &str) -> Option<Pinned<Node>> {
        let is_it = |bone: &&Retained<Node>| BoneNode::of(bone).is_some_and(|bone| *bone.name.borrow() == name);
        self.bones.borrow().iter().find(is_it).map(|bone| bone.pin())
    }
}

impl Part for ArmaturePart {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, flags: VisitFlags) {
        ArmatureNode { node, armature: self }.draw_children(cx, transform, flags, self.fields.blend.get());
    }

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        node.visit_without_children(cx, parent_transform, flags, |cx, transform, flags| {
            self.draw(cx, node, transform, flags);
        });
    }
}

/// A node that is an armature.
#[derive(Clone, Copy)]
pub struct ArmatureNode<'a> {
    pub node: &'a Node,
    pub armature: &'a ArmaturePart,
}

impl Deref for ArmatureNode<'_> {
    type Target = ArmaturePart;

    fn deref(&self) -> &ArmaturePart {
        self.armature
    }
}

impl<'a> ArmatureNode<'a> {
    const MAX_NESTING: usize = 8;

    #[inline]
    pub fn of(node: &'a Node) -> Option<Self> {
        node.part().map(|armature| Self { node, armature })
    }

    /// Starts afresh with the bones of a loaded rig, in the first pose of its first movement. An empty name gives none.
    pub fn build(self, cx: &mut Cx, name: &str) -> Result<(), String> {
        let rig = match name {
            "" => Rc::new(Rig { name: "new_armature".into(), version: Rig::OLDEST_VERSION, ..Rig::default() }),
            _ => cx
                .state::<RigLibrary>()
                .rigs
                .get(name)
                .cloned()
                .ok_or(format!("no loaded armature is named \"{name}\""))?,
        };
        let outer = self.enclosing(cx);
        let has_this_rig = |outer: &Pinned<Node>| ArmatureNode::of(outer).is_some_and(|it| Rc::ptr_eq(&it.rig(), &rig));
        if outer.len() > Self::MAX_NESTING || outer.iter().any(has_this_rig) {
            return Err(format!("armature \"{name}\" is inside itself, or inside more than {}", Self::MAX_NESTING));
        }
        self.bones.take().iter().filter_map(|bone| BoneNode::of(bone)).for_each(|bone| self.forget_bone(bone));
        self.node.remove_all_children(cx, true);
        self.forget_movement();
        self.armature.rig.replace(rig.clone());
        for index in 0..rig.bones.len() {
            let bone = (self.class.new_bone)(cx, (&rig.bones[index].name).into()).replace(None);
            bone.as_deref().and_then(BoneNode::of).inspect(|bone| self.fit_out(cx, *bone, &rig, index));
        }
        self.update(cx, 0.0);
        self.node.set_cascade_opacity(cx, true);
        self.node.set_cascade_color(cx, true);
        Ok(())
    }

    fn fit_out(self, cx: &mut Cx, bone: BoneNode<'_>, rig: &Rc<Rig>, index: usize) {
        let spec = &rig.bones[index];
        bone.spec.replace(Some((rig.clone(), index)));
        self.add_bone(cx, bone, &spec.name, &spec.parent);
        bone.node.dispatch().store_local_z(cx, spec.rest.get().z);
        spec.displays.iter().for_each(|display| bone.make_display(cx, display.clone(), -1));
        if let Some(movement) = rig.movements.first()
            && let Some(track) = movement.track_of(&spec.name)
        {
            let frame = movement.tracks[track].keys[0].frame.get();
            bone.fields.shown.set(frame);
            bone.show(cx, frame.display, false);
        }
    }

    /// With no bone of the parent's name, it is a root.
    pub fn add_bone(self, cx: &mut Cx, bone: BoneNode<'_>, name: &str, parent: &str) {
        if self.bone_named(name).is_some() || bone.armature(cx).is_some() {
            return log::error!("addBone: bone \"{name}\" is in an armature already, or another has its name");
        }
        bone.name.replace(name.to_owned());
        self.hang(cx, bone, parent);
        bone.bone.armature.set(Some(self.node.weak(cx)));
        self.bones.borrow_mut().push(bone.node.retain());
        self.class.list_bone.inspect(|list| list(self.node, bone.node, name.into(), true));
        self.node.dispatch().add_child(cx, bone.node, bone.node.local_z.get(), bone.node.tag.get());
    }

    /// Moves a bone under another.
    pub fn hang(self, cx: &mut Cx, bone: BoneNode<'_>, parent: &str) {
        bone.parent(cx).as_deref().and_then(BoneNode::of).inspect(|old| _ = old.unlink(bone));
        let parent = self.bone_named(parent).filter(|_| !parent.is_empty());
        let has_parent = parent.as_deref().and_then(BoneNode::of).is_some_and(|parent| parent.add_child(cx, bone));
        bone.is_root.set(!has_parent);
    }

    pub fn remove_bone(self, cx: &mut Cx, bone: BoneNode<'_>, recursive: bool) {
        if self.bones.borrow_mut().extract_if(.., |other| other.is(bone.node)).count() > 0 {
            self.forget_bone(bone);
            bone.leave_parent(cx, recursive);
            self.node.dispatch().remove_child(cx, bone.node, true);
        }
    }

    fn forget_bone(self, bone: BoneNode<'_>) {
        bone.bone.armature.set(None);
        bone.is_animated.set(false);
        self.class.list_bone.inspect(|list| list(self.node, bone.node, (&*bone.name.borrow()).into(), false));
    }

    /// Calls the virtual `update`, or does what it would do.
    pub(super) fn dispatch_update(self, cx: &mut Cx, dt: f32) {
        if self.node.is_subclass() { self.node.dispatch().update(cx, dt) } else { self.update(cx, dt) }
    }

    pub fn update(self, cx: &mut Cx, dt: f32) {
        self.advance(cx, dt);
        self.for_each_bone(|bone| {
            if bone.is_root.get() {
                bone.dispatch_update(cx, dt);
            }
        });
    }

    /// Bones and the game's own children are drawn in one order.
    pub(super) fn draw_children(self, cx: &mut Cx, transform: &Mat4, flags: VisitFlags, blend: BlendFunc) {
        self.node.dispatch_sort_children(cx);
        for child in (0..).map_while(|index| self.node.children().get(index)) {
            match BoneNode::of(&child) {
                Some(bone) => bone.draw_display(cx, transform, flags, blend),
                None => child.dispatch_visit(cx, transform, flags),
            }
        }
    }

    /// The box around what the bones show, in the parent's space. 2.x leaves out whatever has no area.
    pub fn bounding_box(self, cx: &mut Cx) -> Rect {
        let counts = |rect: &Rect| match dialect() {
            Dialect::V2 => rect.size.width != 0.0 && rect.size.height != 0.0,
            Dialect::V3 => *rect != Rect::ZERO,
        };
        let children = self.node.snapshot_children();
        let boxes = children.iter().filter_map(|child| BoneNode::of(child)).map(|bone| bone.display_bounds(cx));
        let own = boxes.filter(counts).reduce(Rect::union).unwrap_or(Rect::ZERO);
        Affine::from(self.node.transform_within(cx, &Mat4::IDENTITY)).bounds(own)
    }

    /// Makes the box the content, with the anchor at the rig's origin.
    pub fn fit(self, cx: &mut Cx, Rect { origin, size }: Rect) {
        self.fields.offset.set(Vec2::new(-origin.x, -origin.y));
        self.node.dispatch().set_content_size(cx, size);
        if size.width != 0.0 && size.height != 0.0 {
            self.node.dispatch().set_anchor(cx, Vec2::new(-origin.x / size.width, -origin.y / size.height));
        }
        self.place_anchor();
    }

    /// Must follow any change of the anchor, since the content does not start at the origin.
    pub fn place_anchor(self) {
        let in_content = self.node.content_size.get().at(self.node.anchor.get());
        self.fields.anchor_in_points.set(in_content);
        self.node.anchor_in_points.set(in_content - self.fields.offset.get());
        self.node.mark_moved();
    }

    /// The foremost bone whose skin is at a point of the world.
    pub fn bone_at(self, cx: &mut Cx, point: Vec2) -> Option<Pinned<Node>> {
        self.node.dispatch_sort_children(cx);
        let mut children = self.node.snapshot_children().into_iter();
        children.rfind(|child| BoneNode::of(child).is_some_and(|bone| bone.covers(cx, point)))
    }
}
