//! A box's text and settings, and the start and end of its editing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::buffer::Buffer;
use super::display::{Display, Page};
use super::{BoxSettings, input};
use crate::control::nodes::adopt_at;
use crate::geometry::{Rect, Size};
use crate::host::{Counted, Cx, Dialect, Str, dialect};
use crate::hosting::host;
use crate::node::{Attachment, Node};
use crate::scheduler::{Target, TimerCallback, TimerName, Timing};

/// In front of whatever a game adds to the box.
const TEXT_Z: i32 = 9999;
const BLINK_SECONDS: f32 = 0.5;
const BLINK_KEY: &[u8] = b"caret";

/// How the editing of a box has ended.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditEnd {
    /// By Escape, or a touch elsewhere, or because another field has taken the keyboard.
    Left,
    /// By Tab.
    Next,
    /// By Shift and Tab.
    Previous,
    /// By Enter.
    Return,
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditNews {
    Began,
    Changed,
    Ended,
    /// It has been hidden or has left the scene, which a game is not told of.
    Dropped,
}

/// `end` has a meaning only with [`EditNews::Ended`].
pub type EditReport = extern "C-unwind" fn(&mut Cx, &Node, news: EditNews, end: EditEnd, text: Str<'_>);

pub struct Editor {
    report: EditReport,
    pub(super) settings: RefCell<BoxSettings>,
    pub(super) buffer: RefCell<Buffer>,
    /// What an input method has not yet committed. It is shown at the caret.
    pub(super) composition: RefCell<String>,
    pub(super) display: RefCell<Display>,
    pub(super) is_editing: Cell<bool>,
    /// What to report when the keyboard is next given up.
    pub(super) ending: Cell<Option<EditEnd>>,
    /// A finger is selecting.
    pub(super) is_dragged: Cell<bool>,
    caret: Cell<Rect>,
}

impl Attachment for Editor {
    fn exited(&self, cx: &mut Cx, node: &Node) {
        self.finish(cx, node, None);
    }

    fn destroyed(&self, cx: &mut Cx, node: &Node) {
        input::forget(cx, node);
    }
}

impl Editor {
    pub fn attach(cx: &mut Cx, node: &Node, report: EditReport) -> Rc<Self> {
        let display = Display::new(cx);
        adopt_at(cx, node, &display.root, TEXT_Z);
        node.attach(Self {
            report,
            settings: RefCell::default(),
            buffer: RefCell::default(),
            composition: RefCell::default(),
            display: display.into(),
            is_editing: Cell::default(),
            ending: Cell::default(),
            is_dragged: Cell::default(),
            caret: Cell::default(),
        })
    }

    /// It also takes up the node's size.
    pub fn configure(&self, cx: &mut Cx, node: &Node, change: impl FnOnce(&mut BoxSettings)) {
        change(&mut self.settings.borrow_mut());
        self.refresh(cx, node);
    }

    pub fn text(&self) -> String {
        self.buffer.borrow().text().to_owned()
    }

    pub fn set_text(&self, cx: &mut Cx, node: &Node, text: &str) {
        self.buffer.borrow_mut().set_text(text);
        self.refresh(cx, node);
    }

    pub fn is_editing(&self) -> bool {
        self.is_editing.get()
    }

    pub fn begin(&self, cx: &mut Cx, node: &Node) {
        if !self.is_editing() {
            input::take_keyboard(cx, node);
        }
    }

    /// Without an `end`, the game is not told.
    pub fn finish(&self, cx: &mut Cx, node: &Node, end: Option<EditEnd>) {
        if self.is_editing() {
            self.ending.set(end);
            input::give_up_keyboard(cx, node);
        }
    }

    pub(super) fn set_editing(&self, cx: &mut Cx, node: &Node, is_editing: bool) {
        self.is_editing.set(is_editing);
        self.is_dragged.set(false);
        self.composition.take();
        let end_of_text = self.buffer.borrow().text().len();
        self.buffer.borrow_mut().move_to(end_of_text, false);
        self.refresh(cx, node);
        match (is_editing, self.ending.replace(Some(EditEnd::Left))) {
            (true, _) => self.tell(cx, node, EditNews::Began, EditEnd::Left),
            (false, Some(end)) => self.tell(cx, node, EditNews::Ended, end),
            (false, None) => self.tell(cx, node, EditNews::Dropped, EditEnd::Left),
        }
    }

    /// `change` says whether it has changed the text, and not just moved the caret.
    pub(super) fn edit(&self, cx: &mut Cx, node: &Node, change: impl FnOnce(&mut Buffer) -> bool) {
        let has_changed = change(&mut self.buffer.borrow_mut());
        self.refresh(cx, node);
        if has_changed {
            self.tell(cx, node, EditNews::Changed, EditEnd::Left);
        }
    }

    fn tell(&self, cx: &mut Cx, node: &Node, news: EditNews, end: EditEnd) {
        (self.report)(cx, node, news, end, (&self.text()).into());
    }

    pub(super) fn refresh(&self, cx: &mut Cx, node: &Node) {
        self.lay_out(cx, node.content_size.get());
        self.restart_blinking(cx, node);
        if self.is_editing() {
            input::place_input_method(cx, node, self.caret.get());
        }
    }

    /// The nodes of the display are the engine's own, so no game code runs while this holds its borrows.
    fn lay_out(&self, cx: &mut Cx, size: Size) {
        let (settings, buffer, display) =
            (self.settings.borrow(), self.buffer.borrow(), &mut *self.display.borrow_mut());
        let (selection, composition) = (buffer.selection(), self.composition.borrow());
        let [start, end, caret] =
            [selection.start, selection.end, buffer.caret()].map(|place| buffer.characters_before(place));
        let underlined = caret..caret + composition.chars().count();

        let mut text: Vec<char> = buffer.text().chars().collect();
        text.splice(caret..caret, composition.chars());
        if settings.is_secret {
            text.fill(if dialect() == Dialect::V2 { '*' } else { '●' });
        }
        let page = Page {
            text: &text,
            font: &settings.font,
            size,
            across: settings.across,
            is_multiline: settings.is_multiline,
            caret: if self.is_editing() { underlined.end } else { 0 },
            selection: if composition.is_empty() { start..end } else { 0..0 },
            underlined,
        };
        if !text.is_empty() || self.is_editing() {
            display.show(cx, &page);
            self.caret.set(display.setting.caret_box(page.caret));
        }
        if text.is_empty() {
            let hint: Vec<char> = settings.placeholder.chars().collect();
            display.show(cx, &Page { text: &hint, font: &settings.placeholder_font, ..page });
        }
        display.show_caret(cx, self.is_editing().then(|| (self.caret.get(), settings.font.color)));
    }

    /// The caret stays lit while it is being moved. The timer is not on the box, whose timers are the game's.
    fn restart_blinking(&self, cx: &mut Cx, node: &Node) {
        let root = self.display.borrow().root.pin();
        let (scheduler, target) = ((host().scheduler)(cx, &root).pin(), Target::object(&*root));
        scheduler.unschedule(target.address, TimerName::Key(BLINK_KEY));
        if !self.is_editing() {
            return;
        }
        let (node, is_lit) = (node.weak(cx), Cell::new(true));
        let blink = TimerCallback::keyed(BLINK_KEY, move |cx, _| {
            let Some(node) = node.upgrade(cx) else { return };
            if let Some(editor) = node.attachment::<Self>().filter(|editor| editor.stays_open(cx, &node)) {
                is_lit.set(!is_lit.get());
                let caret = is_lit.get().then(|| (editor.caret.get(), editor.settings.borrow().font.color));
                editor.display.borrow_mut().show_caret(cx, caret);
            }
        });
        let timing = Timing { interval: BLINK_SECONDS, repeat: Timing::FOREVER, delay: 0.0 };
        scheduler.schedule(cx, target, blink, timing, !root.running.get());
    }

    /// A box that can no longer be seen lets the keyboard go.
    pub(super) fn stays_open(&self, cx: &mut Cx, node: &Node) -> bool {
        if !node.running.get() || !node.visible.get() || node.ancestors().any(|ancestor| !ancestor.visible.get()) {
            self.finish(cx, node, None);
        }
        self.is_editing()
    }
}
