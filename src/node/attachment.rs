//! Rust values that live as long as a node, whoever made the node.

use std::any::Any;
use std::rc::Rc;

use super::Node;
use crate::host::Cx;

/// It is dropped with its node, so it holds a game's values only in a `Deferred`.
pub trait Attachment: Any {
    /// The node and its children have entered the running scene.
    fn entered(&self, _: &mut Cx, _: &Node) {}

    /// The node is about to leave the running scene.
    fn exited(&self, _: &mut Cx, _: &Node) {}

    /// The node's actions and timers have been stopped for good.
    fn cleaned_up(&self, _: &mut Cx, _: &Node) {}

    /// The node's destructor is running.
    fn destroyed(&self, _: &mut Cx, _: &Node) {}
}

impl Node {
    pub fn attach<A: Attachment>(&self, attachment: A) -> Rc<A> {
        let attachment = Rc::new(attachment);
        self.extras().attachments.borrow_mut().push(attachment.clone());
        attachment
    }

    /// The newest attachment that is an `A`.
    pub fn attachment<A: Attachment>(&self) -> Option<Rc<A>> {
        let attachments = self.engine.extras.get()?.attachments.borrow();
        attachments.iter().rev().find_map(|attachment| (attachment.clone() as Rc<dyn Any>).downcast().ok())
    }

    pub fn attachment_or_default<A: Attachment + Default>(&self) -> Rc<A> {
        self.attachment().unwrap_or_else(|| self.attach(A::default()))
    }

    #[inline]
    pub(super) fn tell_attachments(&self, cx: &mut Cx, tell: fn(&(dyn Attachment + 'static), &mut Cx, &Node)) {
        let Some(extras) = self.engine.extras.get() else { return };
        let count = extras.attachments.borrow().len();
        for index in 0..count {
            let attachment = extras.attachments.borrow()[index].clone();
            tell(&*attachment, cx, self);
        }
    }
}
