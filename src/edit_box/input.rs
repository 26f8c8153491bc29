//! The keyboard, an input method, the clipboard and a finger, for the box that is being edited.

use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::buffer::Stride;
use super::rows::row_of;
use super::{EditEnd, Editor};
use crate::event::{KeyCode, TouchPhase};
use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Cx, Dialect, Pinned, Str, Weak, engine_state};
use crate::node::Node;
use crate::view::ime::{self, ImeClass, TextFields};
use crate::view::{self, Capture, CapturedInput};
use crate::window::{self, clipboard};
use crate::{camera, hosting};

#[derive(Default)]
struct Boxes {
    /// By the name under which each is known to the keyboard.
    known: FxHashMap<*mut c_void, Weak<Node>>,
    edited: Option<*mut c_void>,
}
engine_state!(Boxes);

fn name_of(node: &Node) -> *mut c_void {
    ptr::from_ref(node).cast_mut().cast()
}

fn find(cx: &mut Cx, name: *mut c_void) -> Option<(Pinned<Node>, Rc<Editor>)> {
    let node = cx.state::<Boxes>().known.get(&name).copied()?.upgrade(cx)?;
    node.attachment().map(|editor| (node, editor))
}

pub fn take_keyboard(cx: &mut Cx, node: &Node) {
    let weak = node.weak(cx);
    if cx.state::<Boxes>().known.insert(name_of(node), weak).is_none() {
        cx.state::<TextFields>().add_own(name_of(node), &FIELD_CLASS);
    }
    ime::attach(cx, name_of(node), Dialect::V3);
}

pub fn give_up_keyboard(cx: &mut Cx, node: &Node) {
    ime::detach(cx, name_of(node));
}

pub fn forget(cx: &mut Cx, node: &Node) {
    cx.state::<Boxes>().known.remove(&name_of(node));
    cx.state::<TextFields>().remove(name_of(node));
    if cx.state::<Boxes>().edited == Some(name_of(node)) {
        set_edited(cx, None);
    }
}

fn set_edited(cx: &mut Cx, name: Option<*mut c_void>) {
    cx.state::<Boxes>().edited = name;
    cx.state::<Capture>().0 = name.map(|_| on_input as _);
    if let Some(desktop) = window::get(cx).desktop() {
        desktop.allow_input_method(name.is_some());
    }
}

/// Has an input method list its candidates beside the caret.
pub fn place_input_method(cx: &mut Cx, node: &Node, caret: Rect) {
    let area = Rect::around(caret.corners().map(|corner| node.point_to_world(cx, corner)));
    let pixels = view::layout(cx).points_to_window(cx, area);
    if let Some(desktop) = window::get(cx).desktop() {
        desktop.place_input_method(pixels);
    }
}

static FIELD_CLASS: ImeClass = ImeClass {
    can_attach: agree,
    can_detach: agree,
    did_attach,
    did_detach,
    insert_text,
    delete_backward,
    control_key: Some(control_key),
};

extern "C-unwind" fn agree(_: &mut Cx, _: *mut c_void) -> bool {
    true
}

extern "C-unwind" fn did_attach(cx: &mut Cx, name: *mut c_void) {
    set_edited(cx, Some(name));
    find(cx, name).inspect(|(node, editor)| editor.set_editing(cx, node, true));
}

extern "C-unwind" fn did_detach(cx: &mut Cx, name: *mut c_void) {
    set_edited(cx, None);
    find(cx, name).inspect(|(node, editor)| editor.set_editing(cx, node, false));
}

/// A game that types through the dispatcher sends Enter as a line break.
extern "C-unwind" fn insert_text(cx: &mut Cx, name: *mut c_void, text: Str<'_>) {
    match find(cx, name) {
        Some((node, editor)) if text.bytes() == b"\n" => editor.finish(cx, &node, Some(EditEnd::Return)),
        Some((node, editor)) if editor.stays_open(cx, &node) => editor.insert(cx, &node, &text.text()),
        _ => {}
    }
}

extern "C-unwind" fn delete_backward(cx: &mut Cx, name: *mut c_void) {
    control_key(cx, name, KeyCode::Backspace as i32);
}

extern "C-unwind" fn control_key(cx: &mut Cx, name: *mut c_void, code: i32) {
    find(cx, name).inspect(|(node, editor)| editor.press(cx, node, KeyCode::from_number(code), false, false));
}

fn on_input(cx: &mut Cx, input: CapturedInput<'_>) {
    let edited = cx.state::<Boxes>().edited.and_then(|name| find(cx, name));
    let Some((node, editor)) = edited.filter(|(node, editor)| editor.stays_open(cx, node)) else { return };
    match input {
        CapturedInput::Key { code, shift, control } => editor.press(cx, &node, code, shift, control),
        CapturedInput::Shortcut(letter) => editor.shortcut(cx, &node, letter),
        CapturedInput::Composition(text) => {
            text.clone_into(&mut editor.composition.borrow_mut());
            editor.refresh(cx, &node);
        }
        CapturedInput::Touch(phase, position) => editor.touch(cx, &node, phase, position),
    }
}

impl Editor {
    fn insert(&self, cx: &mut Cx, node: &Node, offered: &str) {
        self.composition.take();
        let (rules, wraps) = (self.settings.borrow().rules, self.display.borrow().setting.wraps);
        self.edit(cx, node, |buffer| {
            let (text, selection) = (buffer.text(), buffer.selection());
            let admitted = rules.admit(&text[..selection.start], offered, &text[selection.end..], wraps);
            !admitted.is_empty() && buffer.replace_selection(&admitted)
        });
    }

    /// Enter ends the editing of a box of several rows too, since 3.x makes every box one unless it is told otherwise.
    fn press(&self, cx: &mut Cx, node: &Node, code: KeyCode, shift: bool, control: bool) {
        use KeyCode::*;
        // Stepping by words would show where a password has spaces.
        let stride = if control && !self.settings.borrow().is_secret { Stride::Word } else { Stride::Letter };
        let wraps = self.display.borrow().setting.wraps;
        match code {
            Enter | KpEnter if shift && wraps => self.insert(cx, node, "\n"),
            Enter | KpEnter => self.finish(cx, node, Some(EditEnd::Return)),
            Tab => self.finish(cx, node, Some(if shift { EditEnd::Previous } else { EditEnd::Next })),
            Escape => self.finish(cx, node, Some(EditEnd::Left)),
            Insert if shift => self.shortcut(cx, node, 'v'),
            Backspace | Delete => self.edit(cx, node, |buffer| buffer.erase(code == Delete, stride)),
            LeftArrow | RightArrow => {
                self.buffer.borrow_mut().step(code == RightArrow, stride, shift);
                self.refresh(cx, node);
            }
            Home | End if control => self.move_caret(cx, node, if code == Home { 0 } else { usize::MAX }, shift),
            Home | End | UpArrow | DownArrow => self.move_caret(cx, node, self.place_after(code), shift),
            _ => {}
        }
    }

    fn place_after(&self, code: KeyCode) -> usize {
        let (buffer, setting) = (self.buffer.borrow(), &self.display.borrow().setting);
        let caret = buffer.characters_before(buffer.caret());
        let row = row_of(&setting.rows, caret);
        let x = setting.rows.get(row).map_or(0.0, |row| row.x(caret));
        match code {
            KeyCode::UpArrow if row > 0 => setting.place_on(row - 1, x),
            KeyCode::DownArrow if row + 1 < setting.rows.len() => setting.place_on(row + 1, x),
            KeyCode::Home | KeyCode::UpArrow => setting.place_on(row, f32::MIN),
            _ => setting.place_on(row, f32::MAX),
        }
    }

    fn move_caret(&self, cx: &mut Cx, node: &Node, characters: usize, extends: bool) {
        let place = self.buffer.borrow().place_of(characters);
        self.buffer.borrow_mut().move_to(place, extends);
        self.refresh(cx, node);
    }

    fn shortcut(&self, cx: &mut Cx, node: &Node, letter: char) {
        let selected = self.text()[self.buffer.borrow().selection()].to_owned();
        match letter {
            'a' => {
                self.buffer.borrow_mut().select_all();
                self.refresh(cx, node);
            }
            'c' | 'x' if !selected.is_empty() && !self.settings.borrow().is_secret => {
                clipboard::write(cx, selected);
                self.edit(cx, node, |buffer| letter == 'x' && buffer.replace_selection(""));
            }
            'v' => {
                let pasted = clipboard::read(cx);
                self.insert(cx, node, &pasted);
            }
            _ => {}
        }
    }

    /// A touch on the box moves the caret and selects. One elsewhere ends the editing, before the game sees it.
    fn touch(&self, cx: &mut Cx, node: &Node, phase: TouchPhase, position: Vec2) {
        let on_view = view::layout(cx).frame_to_design(position);
        let in_world = hosting::with_director(cx, |cx, director| director.to_gl(cx, on_view));
        let Some(point) = camera::point_in_node(cx, node, in_world) else { return };
        if phase == TouchPhase::Began && !Rect::of_size(node.content_size.get()).contains(point) {
            return self.finish(cx, node, Some(EditEnd::Left));
        }
        let extends = phase == TouchPhase::Moved && self.is_dragged.get();
        self.is_dragged.set(phase == TouchPhase::Began || extends);
        if self.is_dragged.get() && self.composition.borrow().is_empty() {
            let place = self.display.borrow().setting.place_at(point);
            self.move_caret(cx, node, place, extends);
        }
    }
}
