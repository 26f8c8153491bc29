//! Named objects that a node owns, and that follow its life and its updates.

use super::Node;
use crate::host::{Counted, Cx, Dialect, Object, Pinned, Retained, dialect};

/// A component's virtual functions. 2.x's `onEnter` and `onExit` are `on_add` and `on_remove` here.
#[repr(C)]
pub struct ComponentClass {
    pub set_owner: extern "C-unwind" fn(&mut Cx, &Object, owner: Option<&Node>),
    pub on_add: extern "C-unwind" fn(&mut Cx, &Object),
    pub on_remove: extern "C-unwind" fn(&mut Cx, &Object),
    pub on_enter: extern "C-unwind" fn(&mut Cx, &Object),
    pub on_exit: extern "C-unwind" fn(&mut Cx, &Object),
    pub update: extern "C-unwind" fn(&mut Cx, &Object, dt: f32),
}

pub struct Component {
    name: Box<[u8]>,
    object: Retained<Object>,
    class: &'static ComponentClass,
}

impl Node {
    pub fn component(&self, name: &[u8]) -> Option<Pinned<Object>> {
        let components = self.engine.extras.get()?.components.borrow();
        components.iter().find(|component| *component.name == *name).map(|component| component.object.pin())
    }

    /// Fails if the node already has a component of that name.
    pub fn add_component(&self, cx: &mut Cx, name: &[u8], object: &Object, class: &'static ComponentClass) -> bool {
        if dialect() == Dialect::V3 {
            self.dispatch().schedule_update(cx);
        }
        if self.component(name).is_some() {
            log::error!("addComponent: the node already has one named \"{}\"", String::from_utf8_lossy(name));
            return false;
        }
        self.extras().components.borrow_mut().push(Component { name: name.into(), object: object.retain(), class });
        (class.set_owner)(cx, object, Some(self));
        (class.on_add)(cx, object);
        true
    }

    pub fn remove_component(&self, cx: &mut Cx, object: &Object) -> bool {
        let Some(index) = self.index_of_component(object) else { return false };
        let component = self.extras().components.borrow_mut().remove(index);
        (component.class.on_remove)(cx, object);
        (component.class.set_owner)(cx, object, None);
        true
    }

    /// Says whether there were any.
    pub fn remove_all_components(&self, cx: &mut Cx) -> bool {
        let mut any = false;
        self.for_each_component(cx, |cx, _, object| any |= self.remove_component(cx, object));
        cx.collect();
        any
    }

    pub fn update_components(&self, cx: &mut Cx, dt: f32) {
        self.for_each_component(cx, |cx, class, object| (class.update)(cx, object, dt));
    }

    pub(super) fn for_each_component(&self, cx: &mut Cx, mut action: impl FnMut(&mut Cx, &ComponentClass, &Object)) {
        let Some(extras) = self.engine.extras.get() else { return };
        let snapshot: smallvec::SmallVec<[_; 4]> =
            extras.components.borrow().iter().map(|component| (component.class, component.object.pin())).collect();
        for (class, object) in snapshot {
            if self.index_of_component(&object).is_some() {
                action(cx, class, &object);
            }
        }
    }

    fn index_of_component(&self, object: &Object) -> Option<usize> {
        self.engine.extras.get()?.components.borrow().iter().position(|component| component.object.is(object))
    }
}
