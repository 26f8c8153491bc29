//! Text input: which of the game's text fields has the keyboard, and what is typed into it.

use std::ffi::c_void;

use crate::host::{Cx, Dialect, Str, engine_state};

/// The virtual functions of an `IMEDelegate`.
#[repr(C)]
pub struct ImeClass {
    pub can_attach: extern "C-unwind" fn(cx: &mut Cx, delegate: *mut c_void) -> bool,
    pub can_detach: extern "C-unwind" fn(cx: &mut Cx, delegate: *mut c_void) -> bool,
    pub did_attach: extern "C-unwind" fn(cx: &mut Cx, delegate: *mut c_void),
    pub did_detach: extern "C-unwind" fn(cx: &mut Cx, delegate: *mut c_void),
    pub insert_text: extern "C-unwind" fn(cx: &mut Cx, delegate: *mut c_void, text: Str<'_>),
    pub delete_backward: extern "C-unwind" fn(cx: &mut Cx, delegate: *mut c_void),
    /// Null in 2.x.
    pub control_key: Option<extern "C-unwind" fn(cx: &mut Cx, delegate: *mut c_void, code: i32)>,
}

#[derive(Clone, Copy)]
struct Delegate {
    object: *mut c_void,
    class: &'static ImeClass,
    /// The object is an `IMEDelegate`, and not just the engine's name for a field of its own.
    is_hosts: bool,
}

#[derive(Default)]
pub struct TextFields {
    delegates: Vec<Delegate>,
    attached: Option<Delegate>,
}
engine_state!(TextFields);

impl TextFields {
    pub fn add(&mut self, object: *mut c_void, class: &'static ImeClass) {
        self.delegates.push(Delegate { object, class, is_hosts: true });
    }

    /// A field that the host is never told of.
    pub fn add_own(&mut self, name: *mut c_void, class: &'static ImeClass) {
        self.delegates.push(Delegate { object: name, class, is_hosts: false });
    }

    pub fn remove(&mut self, object: *mut c_void) {
        self.delegates.retain(|delegate| delegate.object != object);
        self.attached.take_if(|delegate| delegate.object == object);
    }

    pub fn attached(&self) -> Option<*mut c_void> {
        self.attached.filter(|delegate| delegate.is_hosts).map(|delegate| delegate.object)
    }

    fn find(&self, object: *mut c_void) -> Option<Delegate> {
        self.delegates.iter().copied().find(|delegate| delegate.object == object)
    }
}

/// Gives a field the keyboard, if both it and the field that has it agree. In 2.x a field even takes it from itself.
pub fn attach(cx: &mut Cx, object: *mut c_void, dialect: Dialect) -> bool {
    let holder = cx.state::<TextFields>().attached;
    if dialect == Dialect::V3 && holder.is_some_and(|holder| holder.object == object) {
        return true;
    }
    // Each question runs game code, which may destroy either field.
    let agreed = holder.is_none_or(|holder| (holder.class.can_detach)(cx, holder.object))
        && cx.state::<TextFields>().find(object).is_some_and(|field| (field.class.can_attach)(cx, object));
    if !agreed {
        return false;
    }
    release_keyboard(cx);
    let fields = cx.state::<TextFields>();
    let Some(field) = fields.find(object) else { return false };
    fields.attached = Some(field);
    (field.class.did_attach)(cx, object);
    true
}

pub fn detach(cx: &mut Cx, object: *mut c_void) -> bool {
    let holder = cx.state::<TextFields>().attached.filter(|holder| holder.object == object);
    let agreed = holder.is_some_and(|holder| (holder.class.can_detach)(cx, object));
    if agreed {
        release_keyboard(cx);
    }
    agreed
}

fn release_keyboard(cx: &mut Cx) {
    if let Some(holder) = cx.state::<TextFields>().attached.take() {
        (holder.class.did_detach)(cx, holder.object);
    }
}

pub fn insert_text(cx: &mut Cx, text: &[u8]) {
    if let Some(field) = cx.state::<TextFields>().attached.filter(|_| !text.is_empty()) {
        // Games read it as a C string, whatever length they are told.
        let terminated = [text, &[0]].concat();
        (field.class.insert_text)(cx, field.object, Str::from(&terminated[..text.len()]));
    }
}

pub fn delete_backward(cx: &mut Cx) {
    if let Some(field) = cx.state::<TextFields>().attached {
        (field.class.delete_backward)(cx, field.object);
    }
}

pub fn control_key(cx: &mut Cx, code: i32) {
    if let Some(field) = cx.state::<TextFields>().attached
        && let Some(control_key) = field.class.control_key
    {
        control_key(cx, field.object, code);
    }
}

/// Visits the host's fields, the newest first. One that is destroyed meanwhile is skipped.
pub fn for_each_field(cx: &mut Cx, mut visit: impl FnMut(&mut Cx, *mut c_void)) {
    for field in cx.state::<TextFields>().delegates.clone().into_iter().rev() {
        if field.is_hosts && cx.state::<TextFields>().find(field.object).is_some() {
            visit(cx, field.object);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ptr::without_provenance_mut as field;

    use super::*;
    use crate::host::enter;
    use crate::view::testing::{calls, record};

    const CLINGY: usize = 3;
    /// Destroys field 2 as it lets go.
    const VANDAL: usize = 4;

    extern "C-unwind" fn can_attach(_: &mut Cx, _: *mut c_void) -> bool {
        true
    }
    extern "C-unwind" fn can_detach(_: &mut Cx, delegate: *mut c_void) -> bool {
        delegate.addr() != CLINGY
    }
    extern "C-unwind" fn did_attach(_: &mut Cx, delegate: *mut c_void) {
        record(format!("attach {}", delegate.addr()));
    }
    extern "C-unwind" fn did_detach(cx: &mut Cx, delegate: *mut c_void) {
        record(format!("detach {}", delegate.addr()));
        if delegate.addr() == VANDAL {
            cx.state::<TextFields>().remove(field(2));
        }
    }
    extern "C-unwind" fn typed(_: &mut Cx, delegate: *mut c_void, text: Str<'_>) {
        record(format!("{} gets {}", delegate.addr(), text.text()));
    }
    extern "C-unwind" fn erased(_: &mut Cx, delegate: *mut c_void) {
        record(format!("{} erases", delegate.addr()));
    }

    static CLASS: ImeClass = ImeClass {
        can_attach,
        can_detach,
        did_attach,
        did_detach,
        insert_text: typed,
        delete_backward: erased,
        control_key: None,
    };

    fn with_fields(test: impl FnOnce(&mut Cx)) -> Vec<String> {
        enter(|cx| {
            (1..=4).for_each(|number| cx.state::<TextFields>().add(field(number), &CLASS));
            test(cx);
        });
        calls()
    }

    #[test]
    fn text_goes_to_the_last_field_that_got_the_keyboard() {
        let calls = with_fields(|cx| {
            insert_text(cx, b"lost");
            assert!(
                attach(cx, field(1), Dialect::V3)
                    && attach(cx, field(CLINGY), Dialect::V3)
                    && attach(cx, field(CLINGY), Dialect::V3)
            );
            assert!(!attach(cx, field(2), Dialect::V3) && !detach(cx, field(CLINGY)) && !detach(cx, field(1)));
            insert_text(cx, b"a");
            delete_backward(cx);
        });
        assert_eq!(calls, ["attach 1", "detach 1", "attach 3", "3 gets a", "3 erases"]);
    }

    #[test]
    fn a_field_that_is_destroyed_during_the_handover_is_not_called() {
        let calls = with_fields(|cx| {
            assert!(attach(cx, field(VANDAL), Dialect::V3) && !attach(cx, field(2), Dialect::V3));
            assert_eq!(cx.state::<TextFields>().attached(), None);
        });
        assert_eq!(calls, ["attach 4", "detach 4"]);
    }
}
