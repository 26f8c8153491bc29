//! Editing in a text field. Its text is bytes, since games put any encoding there, and positions count characters.

use std::cell::Cell;

use super::flow::HOLD_PEN;
use super::{Label, LabelKind};
use crate::event::KeyCode;
use crate::geometry::Vec2;
use crate::host::{Cx, Str};
use crate::node::Node;

/// How long the cursor shows, and how long it hides.
const BLINK_SECONDS: f32 = 0.5;

/// How the engine reaches a field's host, which keeps its strings.
#[repr(C)]
pub struct TextFieldClass {
    pub text: extern "C" fn(&Node) -> Str<'_>,
    /// What stands for each character of a password.
    pub mask: extern "C" fn(&Node) -> Str<'_>,
    pub set_text: extern "C-unwind" fn(&mut Cx, &Node, text: Str<'_>),
    pub show_text: extern "C-unwind" fn(&mut Cx, &Node, text: Str<'_>),
    pub show_placeholder: extern "C-unwind" fn(&mut Cx, &Node),
    pub refuses_insertion: extern "C-unwind" fn(&mut Cx, &Node, text: Str<'_>) -> bool,
    pub refuses_deletion: extern "C-unwind" fn(&mut Cx, &Node, text: Str<'_>) -> bool,
    pub detach: extern "C-unwind" fn(&mut Cx, &Node),
}

/// The part of a text field that games see. Only 3.x has a cursor.
#[repr(C)]
pub struct TextField {
    class: &'static TextFieldClass,
    pub length: Cell<u32>,
    pub cursor: Cell<u32>,
    /// The cursor shows while this is not negative.
    pub blink: Cell<f32>,
    pub cursor_byte: Cell<u8>,
    pub secure: Cell<bool>,
    pub has_cursor: Cell<bool>,
    pub attached: Cell<bool>,
}

impl TextField {
    pub fn new(class: &'static TextFieldClass) -> Self {
        let (length, cursor, blink, secure, has_cursor, attached) = Default::default();
        Self { class, length, cursor, blink, cursor_byte: Cell::new(b'|'), secure, has_cursor, attached }
    }

    /// Shows the host's text, which may have changed.
    pub fn show(&self, cx: &mut Cx, node: &Node) {
        let mut shown = self.text(node);
        let length = starts(&shown).count();
        if self.length.replace(length as u32) != length as u32 && self.has_cursor.get() {
            self.cursor.set(length as u32);
        }
        if self.secure.get() {
            shown = (self.class.mask)(node).bytes().repeat(length);
        }
        let label = node.part::<Label>().filter(|_| self.has_cursor.get());
        label.inspect(|label| label.remove_letters_from(cx, 0));
        if let Some(label) = label.filter(|_| self.attached.get()) {
            let at = offset_of(&shown, self.cursor.get());
            let hold = (label.kind.get() != LabelKind::System).then_some(HOLD_PEN as u8);
            shown.splice(at..at, hold.into_iter().chain([self.cursor_byte.get()]));
        }
        if shown.is_empty() {
            (self.class.show_placeholder)(cx, node);
        } else {
            (self.class.show_text)(cx, node, Str::from(&shown));
        }
    }

    /// A line break ends the input, and what follows it is dropped.
    pub fn insert(&self, cx: &mut Cx, node: &Node, typed: &[u8]) {
        let line = typed.split(|byte| *byte == b'\n').next().unwrap_or_default();
        if !line.is_empty() {
            if (self.class.refuses_insertion)(cx, node, line.into()) {
                return;
            }
            self.replace(cx, node, self.caret(), 0, line);
        }
        if line.len() < typed.len() && !(self.class.refuses_insertion)(cx, node, "\n".into()) {
            (self.class.detach)(cx, node);
        }
    }

    pub fn delete_backward(&self, cx: &mut Cx, node: &Node) {
        let Some(previous) = self.caret().checked_sub(1) else { return };
        let text = self.text(node);
        let doomed = &text[offset_of(&text, previous)..offset_of(&text, previous + 1)];
        if !(self.class.refuses_deletion)(cx, node, doomed.into()) {
            self.replace(cx, node, previous, 1, &[]);
        }
    }

    pub fn control_key(&self, cx: &mut Cx, node: &Node, key: i32) {
        if !self.has_cursor.get() {
            return;
        }
        let is = |codes: &[KeyCode]| codes.iter().any(|code| *code as i32 == key);
        let cursor = self.cursor.get();
        let moves = [
            (is(&[KeyCode::Home, KeyCode::KpHome]), 0),
            (is(&[KeyCode::End]), self.length.get()),
            (is(&[KeyCode::LeftArrow]), cursor.saturating_sub(1)),
            (is(&[KeyCode::RightArrow]), cursor + 1),
        ];
        if let Some((_, position)) = moves.into_iter().find(|(pressed, _)| *pressed) {
            self.move_cursor(position as usize);
            self.show(cx, node);
        } else if is(&[KeyCode::Delete, KeyCode::KpDelete]) {
            self.replace(cx, node, cursor, 1, &[]);
        } else if is(&[KeyCode::Escape]) {
            (self.class.detach)(cx, node);
        }
    }

    pub fn move_cursor(&self, position: usize) {
        if self.has_cursor.get() && position <= self.length.get() as usize {
            self.cursor.set(position as u32);
            self.blink.set(2.0 * BLINK_SECONDS);
        }
    }

    pub fn point_cursor(&self, cx: &mut Cx, node: &Node, point: Vec2) {
        let Some(label) = node.part::<Label>() else { return };
        // The cursor is a character too, so the text is laid out without it.
        let attached = self.attached.replace(false);
        self.show(cx, node);
        self.move_cursor(label.index_at(cx, point).unwrap_or(self.length.get() as usize));
        self.attached.set(attached);
        self.show(cx, node);
    }

    pub fn set_attached(&self, cx: &mut Cx, node: &Node, attached: bool) {
        if self.attached.replace(attached) != attached {
            self.move_cursor(self.length.get() as usize);
            self.show(cx, node);
        }
    }

    pub fn update(&self, cx: &mut Cx, node: &Node, dt: f32) {
        let Some(label) = node.part::<Label>().filter(|_| self.has_cursor.get() && self.attached.get()) else { return };
        let blink = self.blink.get() - dt;
        self.blink.set(if blink < -BLINK_SECONDS { BLINK_SECONDS } else { blink });
        if let Some(cursor) = label.letter(cx, self.cursor.get() as usize + 1) {
            cursor.dispatch().set_color(cx, node.color.get());
            cursor.dispatch().set_opacity(cx, if self.blink.get() < 0.0 { 0 } else { 255 });
        }
    }

    fn replace(&self, cx: &mut Cx, node: &Node, position: u32, removed: u32, inserted: &[u8]) {
        let mut text = self.text(node);
        text.splice(offset_of(&text, position)..offset_of(&text, position + removed), inserted.iter().copied());
        self.length.set(starts(&text).count() as u32);
        self.move_cursor(position as usize + starts(inserted).count());
        (self.class.set_text)(cx, node, Str::from(&text));
    }

    /// Where typing goes.
    fn caret(&self) -> u32 {
        if self.has_cursor.get() { self.cursor.get() } else { self.length.get() }
    }

    fn text(&self, node: &Node) -> Vec<u8> {
        (self.class.text)(node).bytes().to_vec()
    }
}

/// The offsets at which UTF-8 characters start.
fn starts(text: &[u8]) -> impl Iterator<Item = usize> {
    text.iter().enumerate().filter(|(_, byte)| *byte & 0xc0 != 0x80).map(|(offset, _)| offset)
}

fn offset_of(text: &[u8], position: u32) -> usize {
    starts(text).nth(position as usize).unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_characters_even_in_broken_text() {
        assert_eq!([0, 1, 2, 3, 9].map(|position| offset_of("é中x".as_bytes(), position)), [0, 2, 5, 6, 6]);
        assert_eq!(offset_of(b"\x80\x80", 0), 2);
    }
}
