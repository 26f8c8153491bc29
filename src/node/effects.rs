//! What changes the way in which a node is drawn, but not where it is.
//!
//! A node with an effect counts as overriding the virtual function concerned, so the others never check for one.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::{Look, Node, Overrides, VisitFlags};
use crate::geometry::Mat4;
use crate::host::{Cx, Embedded};
use crate::render::Effect;

/// Takes the place of [`Node::visit`], which it may call.
pub type Visitor = fn(&mut Cx, &Node, parent_transform: &Mat4, VisitFlags);

#[derive(Default)]
pub struct Effects {
    visitor: Cell<Option<Visitor>>,
    shading: RefCell<Option<Rc<dyn Effect>>>,
    own_look: OnceCell<Look>,
    /// Once a game has asked for a `CCCamera`, the look is that object's.
    hosted_look: Embedded<Look>,
}

impl Node {
    fn effects(&self) -> Option<&Effects> {
        self.engine.extras.get().map(|extras| &extras.effects)
    }

    fn effects_to_change(&self) -> &Effects {
        self.forget_shortcuts();
        &self.extras().effects
    }

    pub(super) fn with_effects(&self, overrides: Overrides) -> Overrides {
        let visit = overrides.visit || self.visitor().is_some();
        let draw = overrides.draw || self.shading().is_some();
        Overrides { visit, draw, to_parent: overrides.to_parent || self.existing_look().is_some(), ..overrides }
    }

    fn visitor(&self) -> Option<Visitor> {
        self.effects()?.visitor.get()
    }

    pub fn set_visitor(&self, visitor: Option<Visitor>) {
        self.effects_to_change().visitor.set(visitor);
    }

    pub(super) fn shading(&self) -> Option<Rc<dyn Effect>> {
        self.effects()?.shading.borrow().clone()
    }

    /// Has the node's own part drawn with a program, and not its children.
    pub fn set_shading(&self, effect: Option<Rc<dyn Effect>>) {
        if effect.is_some() || self.shading().is_some() {
            self.effects_to_change().shading.replace(effect);
        }
    }

    /// What the base class's virtual `visit` does.
    pub fn visit_with_effects(&self, cx: &mut Cx, parent_transform: &Mat4, flags: VisitFlags) {
        match self.visitor() {
            Some(visitor) => visitor(cx, self, parent_transform, flags),
            None => self.visit(cx, parent_transform, flags),
        }
    }

    pub fn existing_look(&self) -> Option<&Look> {
        self.effects().and_then(|effects| effects.hosted_look.get().or(effects.own_look.get()))
    }

    pub fn look(&self) -> &Look {
        self.existing_look().unwrap_or_else(|| self.effects_to_change().own_look.get_or_init(Look::default))
    }

    pub(crate) fn hosted_look(&self) -> &Embedded<Look> {
        &self.effects_to_change().hosted_look
    }

    /// Turns the node as its look asks, within its own space.
    pub fn look_transform(&self) -> Mat4 {
        self.existing_look().map_or(Mat4::IDENTITY, |look| look.transform_about(self.anchor_in_points.get()))
    }

    /// The transform that the node is drawn with, followed by `outer`.
    #[inline(always)]
    pub fn drawn_transform_within(&self, cx: &mut Cx, outer: &Mat4) -> Mat4 {
        if self.overrides().to_parent {
            self.turned_transform_within(cx, outer)
        } else {
            self.own_transform_within(outer)
        }
    }

    #[inline(never)]
    fn turned_transform_within(&self, cx: &mut Cx, outer: &Mat4) -> Mat4 {
        self.transform_within(cx, outer) * self.look_transform()
    }
}
