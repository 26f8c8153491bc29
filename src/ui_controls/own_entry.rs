//! A label that takes typed text, for a host that has no class for it.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

use rustc_hash::FxHashMap;

use super::{Caption, EntryEvent, EntryRules, EntryString, EntrySwitch};
use crate::color::Rgba;
use crate::host::{Counted, Cx, Dialect, HeapText, Retained, Str, Weak, engine_state};
use crate::label::{TextField, TextFieldClass};
use crate::node::{Attachment, Node};
use crate::view::ime::{self, ImeClass, TextFields};

pub(super) struct OwnEntry {
    pub rules: EntryRules,
    /// By `EntryString`.
    pub strings: [HeapText; 3],
    field: TextField,
    text_color: Cell<Rgba>,
    placeholder_color: Cell<Rgba>,
}

/// By the name under which each is known to the keyboard.
#[derive(Default)]
struct OwnEntries(FxHashMap<*mut c_void, Weak<Node>>);
engine_state!(OwnEntries);

fn name_of(node: &Node) -> *mut c_void {
    ptr::from_ref(node).cast_mut().cast()
}

impl OwnEntry {
    pub fn create(cx: &mut Cx) -> Retained<Node> {
        let node = Caption::create(cx);
        let entry = node.attach(Self {
            rules: EntryRules::default(),
            strings: Default::default(),
            field: TextField::new(&FIELD),
            text_color: Cell::new(Rgba::WHITE),
            placeholder_color: Cell::new(Rgba::new(127, 127, 127, 255)),
        });
        entry.strings[EntryString::Mask as usize].set("•".as_bytes());
        let weak = node.weak(cx);
        cx.state::<OwnEntries>().0.insert(name_of(&node), weak);
        cx.state::<TextFields>().add_own(name_of(&node), &KEYBOARD);
        node
    }

    pub fn set_string(&self, cx: &mut Cx, node: &Node, which: EntryString, text: &[u8]) {
        if which != EntryString::Mask || !text.is_empty() {
            self.strings[which as usize].set(text);
            self.field.show(cx, node);
        }
    }

    pub fn set_color(&self, cx: &mut Cx, node: &Node, which: EntryString, color: Rgba) {
        if which == EntryString::Placeholder { &self.placeholder_color } else { &self.text_color }.set(color);
        self.field.show(cx, node);
    }

    pub fn switch(&self, which: EntrySwitch) -> &Cell<bool> {
        match which {
            EntrySwitch::Password => &self.field.secure,
            EntrySwitch::Cursor => &self.field.has_cursor,
            EntrySwitch::Focus => &self.field.attached,
        }
    }

    pub fn switch_to(&self, cx: &mut Cx, node: &Node, which: EntrySwitch, on: bool) {
        match (which, on) {
            (EntrySwitch::Focus, true) => _ = ime::attach(cx, name_of(node), Dialect::V3),
            (EntrySwitch::Focus, false) => _ = ime::detach(cx, name_of(node)),
            _ => {
                self.switch(which).set(on);
                self.field.move_cursor(self.field.length.get() as usize);
                self.field.show(cx, node);
            }
        }
    }

    pub fn insert(&self, cx: &mut Cx, node: &Node, typed: &[u8]) {
        self.field.insert(cx, node, self.rules.admit(text(node).bytes(), typed));
    }

    fn set_attached(&self, cx: &mut Cx, node: &Node, attached: bool) {
        self.rules.note(if attached { EntryEvent::Attached } else { EntryEvent::Detached });
        self.field.set_attached(cx, node, attached);
    }
}

impl Attachment for OwnEntry {
    fn exited(&self, cx: &mut Cx, node: &Node) {
        ime::detach(cx, name_of(node));
    }

    fn destroyed(&self, cx: &mut Cx, node: &Node) {
        cx.state::<OwnEntries>().0.remove(&name_of(node));
        cx.state::<TextFields>().remove(name_of(node));
    }
}

static FIELD: TextFieldClass =
    TextFieldClass { text, mask, set_text, show_text, show_placeholder, refuses_insertion, refuses_deletion, detach };

extern "C" fn text(node: &Node) -> Str<'_> {
    node.attached_text(|entry: &OwnEntry| &entry.strings[EntryString::Text as usize])
}

extern "C" fn mask(node: &Node) -> Str<'_> {
    node.attached_text(|entry: &OwnEntry| &entry.strings[EntryString::Mask as usize])
}

fn with_entry<R>(node: &Node, body: impl FnOnce(&OwnEntry) -> R) -> R {
    body(&node.attachment().expect("only an entry has this class"))
}

extern "C-unwind" fn set_text(cx: &mut Cx, node: &Node, text: Str<'_>) {
    with_entry(node, |entry| entry.set_string(cx, node, EntryString::Text, text.bytes()));
}

fn show(cx: &mut Cx, node: &Node, text: &[u8], color: Rgba) {
    Caption::of(node).set_text_color(cx, color);
    Caption::of(node).set_text(cx, text);
}

extern "C-unwind" fn show_text(cx: &mut Cx, node: &Node, text: Str<'_>) {
    with_entry(node, |entry| show(cx, node, text.bytes(), entry.text_color.get()));
}

extern "C-unwind" fn show_placeholder(cx: &mut Cx, node: &Node) {
    with_entry(node, |entry| {
        let placeholder = entry.strings[EntryString::Placeholder as usize].lend().bytes().to_vec();
        show(cx, node, &placeholder, entry.placeholder_color.get());
    });
}

extern "C-unwind" fn refuses_insertion(_: &mut Cx, node: &Node, typed: Str<'_>) -> bool {
    with_entry(node, |entry| entry.rules.note_insertion(text(node).bytes(), typed.bytes()))
}

extern "C-unwind" fn refuses_deletion(_: &mut Cx, node: &Node, _: Str<'_>) -> bool {
    with_entry(node, |entry| entry.rules.note(EntryEvent::Deleted));
    false
}

extern "C-unwind" fn detach(cx: &mut Cx, node: &Node) {
    ime::detach(cx, name_of(node));
}

static KEYBOARD: ImeClass = ImeClass {
    can_attach: agrees,
    can_detach: agrees,
    did_attach,
    did_detach,
    insert_text,
    delete_backward,
    control_key: Some(control_key),
};

fn with_named(cx: &mut Cx, name: *mut c_void, body: impl FnOnce(&mut Cx, &OwnEntry, &Node)) {
    if let Some(node) = cx.state::<OwnEntries>().0.get(&name).copied().and_then(|node| node.upgrade(cx)) {
        with_entry(&node, |entry| body(cx, entry, &node));
    }
}

extern "C-unwind" fn agrees(_: &mut Cx, _: *mut c_void) -> bool {
    true
}

extern "C-unwind" fn did_attach(cx: &mut Cx, name: *mut c_void) {
    with_named(cx, name, |cx, entry, node| entry.set_attached(cx, node, true));
}

extern "C-unwind" fn did_detach(cx: &mut Cx, name: *mut c_void) {
    with_named(cx, name, |cx, entry, node| entry.set_attached(cx, node, false));
}

extern "C-unwind" fn insert_text(cx: &mut Cx, name: *mut c_void, typed: Str<'_>) {
    with_named(cx, name, |cx, entry, node| entry.insert(cx, node, typed.bytes()));
}

extern "C-unwind" fn delete_backward(cx: &mut Cx, name: *mut c_void) {
    with_named(cx, name, |cx, entry, node| entry.field.delete_backward(cx, node));
}

extern "C-unwind" fn control_key(cx: &mut Cx, name: *mut c_void, code: i32) {
    with_named(cx, name, |cx, entry, node| entry.field.control_key(cx, node, code));
}
