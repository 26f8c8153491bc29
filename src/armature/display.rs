//! The nodes that a bone can show, one at a time. None of them is anybody's child.

use std::rc::Rc;

use super::library::frame_name;
use super::{ArmatureNode, BoneNode, BonePose, BoneSkin, DisplaySpec, RigDisplayKind, RigLibrary, RigPicture};
use crate::color::Rgb;
use crate::geometry::{Mat4, Rect, Vec2};
use crate::gl::BlendFunc;
use crate::host::{Counted, Cx, Dialect, Retained, dialect};
use crate::node::{Node, VisitFlags};
use crate::particle::ParticleNode;
use crate::sprite::Sprite;

pub struct BoneDisplay {
    pub spec: DisplaySpec,
    /// There is none if it could not be made.
    pub node: Option<Retained<Node>>,
    pub skin: Option<Rc<BoneSkin>>,
    pub picture: Option<Rc<RigPicture>>,
}

/// Gives a particle system a parent while it emits, so that it knows where it is in the world.
struct FosterChild<'a>(&'a Node);

impl Drop for FosterChild<'_> {
    fn drop(&mut self) {
        self.0.parent.set(None);
    }
}

impl BoneNode<'_> {
    pub fn display_at(self, index: i32) -> Option<Rc<BoneDisplay>> {
        self.displays.borrow().get(usize::try_from(index).ok()?).cloned()
    }

    pub fn shown_display(self) -> Option<Rc<BoneDisplay>> {
        self.display.borrow().clone()
    }

    pub(super) fn with_nested(self, action: impl FnOnce(ArmatureNode<'_>)) {
        let display = self.shown_display();
        display.as_ref().and_then(|display| ArmatureNode::of(display.node.as_ref()?)).map(action);
    }

    /// Replaces the display at that index, or with any other index adds one.
    pub fn make_display(self, cx: &mut Cx, spec: DisplaySpec, index: i32) {
        let node = match spec.kind {
            RigDisplayKind::Skin => (self.class.new_skin)(cx, (&frame_name(&spec.name)).into()),
            RigDisplayKind::Armature => (self.class.new_armature)(cx, (&spec.name).into(), self.node),
            RigDisplayKind::Particles => (self.class.new_particles)(cx, (&spec.name).into()),
            RigDisplayKind::Other => None.into(),
        };
        let armature = self.armature(cx);
        let is_own_pose = armature.as_deref().and_then(ArmatureNode::of).is_none_or(|it| it.keys_are_relative());
        let pose = if is_own_pose { spec.pose } else { self.with_rest(std::cell::Cell::get) };
        self.install(cx, spec, node.replace(None), pose, index);
    }

    /// As `make_display`, with a node of the game's. A skin lies where the one that it replaces or follows does.
    pub fn adopt_display(self, cx: &mut Cx, node: &Node, index: i32) {
        let (kind, name) = if let Some(skin) = node.attachment::<BoneSkin>() {
            (RigDisplayKind::Skin, skin.name.borrow().clone())
        } else if let Some(nested) = ArmatureNode::of(node) {
            let own = self.armature(cx);
            let outer = own.as_deref().and_then(ArmatureNode::of).map(|own| own.enclosing(cx)).unwrap_or_default();
            if own.iter().chain(&outer).any(|armature| armature.is(node)) {
                return log::error!("addDisplay: an armature cannot be inside itself");
            }
            nested.set_holder(cx, Some(self));
            (RigDisplayKind::Armature, nested.rig().name.clone())
        } else if ParticleNode::of(node).is_some() {
            node.dispatch().remove_from_parent(cx, true);
            (RigDisplayKind::Particles, String::new())
        } else {
            (RigDisplayKind::Other, String::new())
        };
        let model = self.display_at(index).or_else(|| self.displays.borrow().last().cloned());
        let pose = model.map(|model| model.spec.pose).unwrap_or_default();
        self.install(cx, DisplaySpec { kind, name, pose }, Some(node.retain()), pose, index);
    }

    fn install(self, cx: &mut Cx, spec: DisplaySpec, node: Option<Retained<Node>>, pose: BonePose, index: i32) {
        let skin = node.as_deref().and_then(Node::attachment::<BoneSkin>);
        let picture = skin.as_ref().and_then(|_| cx.state::<RigLibrary>().picture_for(&spec.name).cloned());
        if let (Some(node), Some(skin)) = (&node, &skin) {
            skin.bone.set(Some(self.node.weak(cx)));
            picture.as_ref().inspect(|picture| node.dispatch().set_anchor(cx, picture.anchor));
            skin.set_pose(cx, node, pose);
        } else if let Some(particles) = node.as_ref().filter(|_| spec.kind == RigDisplayKind::Particles) {
            // The bone steps it from now on.
            particles.dispatch().cleanup(cx);
        }
        let display = Rc::new(BoneDisplay { spec, node, skin, picture });
        {
            let displays = &mut *self.displays.borrow_mut();
            match usize::try_from(index).ok().and_then(|index| displays.get_mut(index)) {
                Some(replaced) => *replaced = display,
                None => displays.push(display),
            }
        }
        if index >= 0 && index == self.fields.display_index.get() {
            self.fields.display_is_forced.set(false);
            self.present(cx, self.display_at(index));
        }
    }

    pub fn remove_display(self, cx: &mut Cx, index: i32) {
        if self.display_at(index).is_none() {
            return log::error!("removeDisplay: bone \"{}\" has no display {index}", self.name.borrow());
        }
        self.displays.borrow_mut().remove(index as usize);
        if index == self.fields.display_index.get() {
            self.fields.display_index.set(-1);
            self.present(cx, None);
        }
    }

    /// A negative index shows nothing. With `forced`, keys leave the display alone from now on.
    pub fn show(self, cx: &mut Cx, index: i32, forced: bool) {
        self.fields.display_is_forced.set(forced);
        if self.fields.display_index.replace(index) != index {
            let display = self.display_at(index);
            // The editor gives a bone with no displays keys for the first.
            if display.is_none() && index > 0 {
                log::error!("bone \"{}\" has no display {index}", self.name.borrow());
            }
            self.present(cx, display);
        }
    }

    pub fn display_named(self, name: &str) -> Option<i32> {
        self.displays.borrow().iter().position(|display| display.spec.name == name).map(|index| index as i32)
    }

    pub(super) fn present(self, cx: &mut Cx, display: Option<Rc<BoneDisplay>>) {
        if let Some(old) = self.bone.display.replace(display.clone()).as_ref().and_then(|old| old.node.as_ref()) {
            ArmatureNode::of(old).inspect(|nested| nested.set_holder(cx, None));
            old.dispatch().remove_from_parent(cx, true);
        }
        let Some(BoneDisplay { node: Some(node), skin, .. }) = display.as_deref() else { return };
        ArmatureNode::of(node).inspect(|nested| nested.set_holder(cx, Some(self)));
        ParticleNode::of(node).inspect(|particles| particles.restart());
        node.dispatch().set_color(cx, self.node.displayed_color.get());
        node.dispatch().set_opacity(cx, self.node.displayed_opacity.get());
        node.dispatch().set_visible(cx, self.fields.display_is_visible.get());
        skin.as_ref().inspect(|skin| skin.follow(node, self.fields.transform.get()));
    }

    pub fn set_display_visible(self, cx: &mut Cx, visible: bool) {
        if let Some(node) = self.shown_display().as_ref().and_then(|display| display.node.as_ref()) {
            self.fields.display_is_visible.set(visible);
            node.dispatch().set_visible(cx, visible);
        }
    }

    /// Gives the display the bone's colour under the movement's.
    pub fn tint_display(self, cx: &mut Cx) {
        self.tint_is_stale.set(false);
        if let Some(node) = self.shown_display().as_ref().and_then(|display| display.node.as_ref()) {
            let (Rgb { r, g, b }, tint) = (self.node.displayed_color.get(), self.fields.shown.get().pose.tint);
            let own = [r, g, b, self.node.displayed_opacity.get()];
            let [r, g, b, a] =
                std::array::from_fn(|index| (i32::from(own[index]).wrapping_mul(tint[index]) / 255) as u8);
            node.dispatch().set_color(cx, Rgb::new(r, g, b));
            node.dispatch().set_opacity(cx, a);
        }
    }

    pub(super) fn update_display(self, cx: &mut Cx, dt: f32) {
        let (display, transform) = (self.shown_display(), self.fields.transform.get());
        let Some(BoneDisplay { node: Some(node), skin, .. }) = display.as_deref() else { return };
        if let Some(skin) = skin {
            skin.follow(node, transform);
        } else if let Some(nested) = ArmatureNode::of(node) {
            nested.dispatch_update(cx, dt);
        } else if let Some(particles) = ParticleNode::of(node) {
            let pose = BonePose::default().with_transform(transform);
            node.set_position(Vec2::new(pose.x, pose.y));
            node.set_scale(pose.scale_x, pose.scale_y, 1.0);
            let armature = self.outermost_armature(cx).filter(|_| !node.parent.is_set());
            let _fostered = armature.as_ref().map(|armature| {
                node.parent.set(Some(armature));
                FosterChild(node)
            });
            if node.is_subclass() { node.dispatch().update(cx, dt) } else { particles.update(cx, dt) }
        } else if dialect() == Dialect::V3 {
            node.set_additional_transform(transform.into());
        } else {
            node.additional.set(transform);
            node.additional_dirty.set(true);
            node.mark_moved();
        }
    }

    /// `blend` is the armature's, which a bone's own takes the place of.
    pub(super) fn draw_display(self, cx: &mut Cx, transform: &Mat4, flags: VisitFlags, blend: BlendFunc) {
        if self.tint_is_stale.get() {
            self.tint_display(cx);
        }
        let display = self.shown_display();
        let Some(BoneDisplay { node: Some(node), skin, .. }) = display.as_deref() else { return };
        if !node.visible.get() {
            return;
        }
        if let (Some(skin), Some(sprite)) = (skin, node.part::<Sprite>()) {
            let is_straight =
                dialect() == Dialect::V3 && sprite.texture.read(|it| it.premultiplied.get()) == Some(false);
            let usual = if is_straight { BlendFunc::STRAIGHT } else { BlendFunc::PREMULTIPLIED };
            let chosen = [self.fields.blend.get(), blend].into_iter().find(|it| *it != BlendFunc::PREMULTIPLIED);
            sprite.change_blend(node, chosen.unwrap_or(usual));
            let transform = skin.to_armature().within(transform, node.position_z.get());
            if node.overrides().draw {
                node.call_virtual_draw(cx, &transform, flags)
            } else {
                node.draw(cx, &transform, flags)
            }
        } else if let Some(nested) = ArmatureNode::of(node) {
            let blend = if dialect() == Dialect::V2 { blend } else { nested.fields.blend.get() };
            nested.draw_children(cx, transform, flags, blend);
        } else {
            node.dispatch_visit(cx, transform, flags);
        }
    }

    /// In the armature's space.
    pub fn display_bounds(self, cx: &mut Cx) -> Rect {
        let display = self.shown_display();
        let Some(BoneDisplay { node: Some(node), skin, .. }) = display.as_deref() else { return Rect::ZERO };
        match (skin, ArmatureNode::of(node)) {
            (Some(skin), _) => skin.to_armature().bounds(Rect::of_size(node.content_size.get())),
            (_, Some(nested)) => nested.bounding_box(cx),
            _ => node.bounding_box(cx),
        }
    }

    /// Whether it shows a skin whose rectangle holds a point of the world.
    pub fn covers(self, cx: &mut Cx, point: Vec2) -> bool {
        let display = self.shown_display().filter(|_| self.fields.display_is_visible.get());
        let Some(BoneDisplay { node: Some(node), skin: Some(skin), .. }) = display.as_deref() else { return false };
        skin.covers(cx, node, point)
    }
}
