//! The label of a text field widget, which takes what is typed. It is of the host's class if that has one.

use std::cell::Cell;
use std::sync::OnceLock;

use super::own_entry::OwnEntry;
use crate::color::Rgba;
use crate::host::{Cx, Pinned, Retained, Slot, Str};
use crate::node::Node;

/// `TextField::EventType`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryEvent {
    Attached,
    Detached,
    Inserted,
    Deleted,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryString {
    Text,
    Placeholder,
    /// What stands for each character of a password.
    Mask,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntrySwitch {
    Password,
    Cursor,
    /// It has the keyboard.
    Focus,
}

/// The members that `UICCTextField` adds.
#[repr(C)]
#[derive(Default)]
pub struct EntryRules {
    /// In characters.
    pub max_length: Cell<i32>,
    pub is_limited: Cell<bool>,
    /// By event, what the widget is to report in the next frame.
    pub pending: [Cell<bool>; 4],
}

impl EntryRules {
    pub fn note(&self, event: EntryEvent) {
        self.pending[event as usize].set(true);
    }

    /// As much of what is typed as there is room for after the text. The return key always fits.
    pub fn admit<'a>(&self, text: &[u8], typed: &'a [u8]) -> &'a [u8] {
        if !self.is_limited.get() || typed == b"\n" {
            return typed;
        }
        let starts_character = |byte: &u8| byte & 0xc0 != 0x80;
        let used = text.iter().filter(|byte| starts_character(byte)).count();
        let room = usize::try_from(self.max_length.get()).unwrap_or(0).saturating_sub(used);
        let mut starts = typed.iter().enumerate().filter(|(_, byte)| starts_character(byte));
        &typed[..starts.nth(room).map_or(typed.len(), |(offset, _)| offset)]
    }

    /// Says whether the insertion is refused.
    pub fn note_insertion(&self, text: &[u8], typed: &[u8]) -> bool {
        if typed != b"\n" {
            self.note(EntryEvent::Inserted);
        }
        self.admit(text, typed).is_empty()
    }
}

#[repr(C)]
pub struct EntryHost {
    /// With a reference for the caller.
    pub new_entry: extern "C-unwind" fn(&mut Cx) -> Slot<Node>,
    pub is_entry: extern "C" fn(&Node) -> bool,
    pub rules: extern "C" fn(&Node) -> &EntryRules,
    pub string: extern "C" fn(&Node, which: EntryString) -> Str<'_>,
    pub set_string: extern "C-unwind" fn(&mut Cx, &Node, which: EntryString, text: Str<'_>),
    pub set_color: extern "C-unwind" fn(&mut Cx, &Node, which: EntryString, color: Rgba),
    pub is_on: extern "C" fn(&Node, which: EntrySwitch) -> bool,
    pub switch_to: extern "C-unwind" fn(&mut Cx, &Node, which: EntrySwitch, on: bool),
    pub insert: extern "C-unwind" fn(&mut Cx, &Node, text: Str<'_>),
}

static HOST: OnceLock<&'static EntryHost> = OnceLock::new();

pub fn set_entry_host(host: &'static EntryHost) {
    HOST.get_or_init(|| host);
}

fn host() -> &'static EntryHost {
    HOST.get().expect("an entry that is not the engine's own came from the host")
}

pub struct TextEntry(pub Pinned<Node>);

impl TextEntry {
    pub fn create(cx: &mut Cx) -> Retained<Node> {
        HOST.get().and_then(|host| (host.new_entry)(cx).replace(None)).unwrap_or_else(|| OwnEntry::create(cx))
    }

    pub fn is_one(node: &Node) -> bool {
        node.attachment::<OwnEntry>().is_some() || HOST.get().is_some_and(|host| (host.is_entry)(node))
    }

    pub fn rules<R>(&self, look: impl FnOnce(&EntryRules) -> R) -> R {
        match self.0.attachment::<OwnEntry>() {
            Some(own) => look(&own.rules),
            None => look((host().rules)(&self.0)),
        }
    }

    pub fn string(&self, which: EntryString) -> Vec<u8> {
        match self.0.attachment::<OwnEntry>() {
            Some(own) => own.strings[which as usize].lend().bytes().to_vec(),
            None => (host().string)(&self.0, which).bytes().to_vec(),
        }
    }

    pub fn set_string(&self, cx: &mut Cx, which: EntryString, text: &[u8]) {
        match self.0.attachment::<OwnEntry>() {
            Some(own) => own.set_string(cx, &self.0, which, text),
            None => (host().set_string)(cx, &self.0, which, text.into()),
        }
    }

    /// A mask has the colour of the text.
    pub fn set_color(&self, cx: &mut Cx, which: EntryString, color: Rgba) {
        match self.0.attachment::<OwnEntry>() {
            Some(own) => own.set_color(cx, &self.0, which, color),
            None => (host().set_color)(cx, &self.0, which, color),
        }
    }

    pub fn is_on(&self, which: EntrySwitch) -> bool {
        match self.0.attachment::<OwnEntry>() {
            Some(own) => own.switch(which).get(),
            None => (host().is_on)(&self.0, which),
        }
    }

    pub fn switch_to(&self, cx: &mut Cx, which: EntrySwitch, on: bool) {
        match self.0.attachment::<OwnEntry>() {
            Some(own) => own.switch_to(cx, &self.0, which, on),
            None => (host().switch_to)(cx, &self.0, which, on),
        }
    }

    /// As if it were typed.
    pub fn insert(&self, cx: &mut Cx, text: &[u8]) {
        match self.0.attachment::<OwnEntry>() {
            Some(own) => own.insert(cx, &self.0, text),
            None => (host().insert)(cx, &self.0, text.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_counts_characters_and_lets_the_return_key_through() {
        let rules = EntryRules { max_length: 4.into(), is_limited: true.into(), ..Default::default() };
        assert_eq!(rules.admit("aé".as_bytes(), "中文字".as_bytes()), "中文".as_bytes());
        assert_eq!([rules.admit(b"12345", b"6"), rules.admit(b"12345", b"\n")], [&b""[..], b"\n"]);
        rules.max_length.set(-1);
        assert!(rules.note_insertion(b"", b"x"));
    }
}
