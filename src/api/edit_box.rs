//! Text that the player types.

use std::cell::RefCell;
use std::rc::Rc;

use super::callback::Callback;
use super::{Align, Node, NodeHandle, Rgba, Size, Vec2, enter};
pub use crate::edit_box::{Allowed, Casing, EditEnd};
use crate::edit_box::{BoxFont, BoxSettings, EditNews, Editor};
use crate::host::{Cx, Str};
use crate::node::{self, Attachment};

const PLACEHOLDER_COLOR: Rgba = Rgba::new(166, 166, 166, 255);

node_handle! {
    /// A box that is typed in once it is tapped, with a caret, a selection, input methods and the clipboard. Meanwhile
    /// the game hears no keys. It has no background: give it any child as one.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let name = EditBox::new((200.0, 30.0)).at((240.0, 160.0)).added_to(stage);
    /// name.set_placeholder("Your name");
    /// name.set_max_length(3);
    /// name.on_finish(|name, end| name.set_visible(end != EditEnd::Return));
    /// stage.tap((240.0, 160.0));
    /// stage.type_text("Adam");
    /// stage.press(Key::Enter);
    /// assert_eq!((name.text().as_str(), name.is_visible()), ("Ada", false));
    /// # Ok(()) });
    /// ```
    EditBox if |node| node.attachment::<Watchers>().is_some()
}

type Watcher = Rc<Callback<Box<dyn FnMut(&EditBox, EditEnd)>>>;

#[derive(Default)]
struct Watchers(RefCell<Vec<(EditNews, Watcher)>>);

impl Attachment for Watchers {}

extern "C-unwind" fn report(cx: &mut Cx, node: &node::Node, news: EditNews, end: EditEnd, _: Str<'_>) {
    if let Some(edit_box) = Node::from_engine(node).and_then(EditBox::from_node) {
        let watchers = node.attachment_or_default::<Watchers>().0.borrow().clone();
        for (_, watcher) in watchers.iter().filter(|(wanted, _)| *wanted == news) {
            watcher.call(cx, |watcher| watcher(&edit_box, end));
        }
    }
}

impl EditBox {
    /// An empty box of one row, anchored at its middle. Its text is white, and two thirds of its height.
    pub fn new(size: impl Into<Size>) -> Self {
        let edit_box = Self(Node::new().with_anchor(Vec2::MIDDLE));
        edit_box.set_cascade_opacity(true);
        edit_box.engine().attach(Watchers::default());
        enter(|cx| Editor::attach(cx, edit_box.engine(), report));
        edit_box.set_size(size);
        edit_box.set_colors(Rgba::WHITE, PLACEHOLDER_COLOR);
        edit_box.on_tap(Self::begin_editing);
        edit_box
    }

    fn editor(&self) -> Rc<Editor> {
        self.engine().attachment().expect("a handle is made only for a node of its kind")
    }

    fn configure(&self, change: impl FnOnce(&mut BoxSettings)) {
        enter(|cx| self.editor().configure(cx, self.engine(), change));
    }

    /// Resizes the box, and lays its text out again.
    pub fn set_size(&self, size: impl Into<Size>) {
        self.0.set_size(size);
        self.configure(|_| {});
    }

    /// What it holds.
    pub fn text(&self) -> String {
        self.editor().text()
    }

    /// The limits on typing do not apply to this, and no closure is called.
    pub fn set_text(&self, text: &str) {
        enter(|cx| self.editor().set_text(cx, self.engine(), text));
    }

    /// What it shows while it is empty.
    pub fn set_placeholder(&self, text: &str) {
        self.configure(|settings| text.clone_into(&mut settings.placeholder));
    }

    /// The font is an installed family, or a `.ttf` or `.otf` file.
    pub fn set_font(&self, font: &str, size: f32) {
        self.configure(|settings| {
            for BoxFont { name, size: own_size, .. } in [&mut settings.font, &mut settings.placeholder_font] {
                (*name, *own_size) = (font.to_owned(), size);
            }
        });
    }

    /// The colours of the text and of the placeholder.
    pub fn set_colors(&self, text: impl Into<Rgba>, placeholder: impl Into<Rgba>) {
        self.configure(|settings| {
            (settings.font.color, settings.placeholder_font.color) = (text.into(), placeholder.into())
        });
    }

    /// Where the text sits across the box.
    pub fn set_alignment(&self, across: Align) {
        self.configure(|settings| settings.across = across);
    }

    /// A secret shows as dots, and cannot be copied.
    pub fn set_secret(&self, is_secret: bool) {
        self.configure(|settings| settings.is_secret = is_secret);
    }

    /// The text then starts at the top and wraps, and Shift with Enter breaks a line.
    pub fn set_multiline(&self, is_multiline: bool) {
        self.configure(|settings| settings.is_multiline = is_multiline);
    }

    /// The most characters that can be typed. With zero, as at first, it is 65,536.
    pub fn set_max_length(&self, characters: u16) {
        self.configure(|settings| settings.rules.max_length = characters.into());
    }

    /// Which characters can be typed or pasted.
    pub fn set_allowed(&self, allowed: Allowed) {
        self.configure(|settings| settings.rules.allowed = allowed);
    }

    /// What becomes of the letters that are typed or pasted.
    pub fn set_casing(&self, casing: Casing) {
        self.configure(|settings| settings.rules.casing = casing);
    }

    /// Whether it has the keyboard.
    pub fn is_editing(&self) -> bool {
        self.editor().is_editing()
    }

    /// Takes the keyboard, as a tap does.
    pub fn begin_editing(&self) {
        enter(|cx| self.editor().begin(cx, self.engine()));
    }

    /// Lets the keyboard go without calling a closure, as hiding or removing the box does.
    pub fn stop_editing(&self) {
        enter(|cx| self.editor().finish(cx, self.engine(), None));
    }

    /// Calls the closure with the text, each time that the player changes it.
    pub fn on_change(&self, mut changed: impl FnMut(&Self, &str) + 'static) {
        self.watch(EditNews::Changed, move |edit_box, _| changed(edit_box, &edit_box.text()));
    }

    /// Calls the closure when the player ends the editing.
    pub fn on_finish(&self, finished: impl FnMut(&Self, EditEnd) + 'static) {
        self.watch(EditNews::Ended, finished);
    }

    fn watch(&self, wanted: EditNews, closure: impl FnMut(&Self, EditEnd) + 'static) {
        self.engine()
            .attachment_or_default::<Watchers>()
            .0
            .borrow_mut()
            .push((wanted, Rc::new(Callback::new(Box::new(closure)))));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::prelude::*;

    fn edited_box(stage: &testing::Stage, size: (f32, f32), text: &str) -> EditBox {
        let edit_box = EditBox::new(size).with_anchor(Vec2::ZERO).at((100.0, 100.0)).added_to(stage);
        edit_box.set_font("DejaVu Sans Mono", 20.0);
        edit_box.set_text(text);
        edit_box.begin_editing();
        edit_box
    }

    #[test]
    fn what_is_composed_shows_but_counts_only_once_it_is_committed() {
        testing::run(|stage| {
            let edit_box = edited_box(stage, (200.0, 30.0), "");
            let is_inked = |x: u8| (100..130u8).any(|y| stage.pixel((f32::from(x), f32::from(y))) != Rgb::BLACK);
            assert!(!is_inked(125));
            stage.compose("ni hao");
            assert!(is_inked(125) && edit_box.text().is_empty());
            stage.type_text("é");
            assert!(!is_inked(125) && edit_box.text() == "é");
            Ok(())
        });
    }

    #[test]
    fn a_dragged_selection_is_cut_and_pasted_but_a_secret_is_not() {
        testing::run(|stage| {
            let edit_box = edited_box(stage, (200.0, 30.0), "abcdef");
            // Each letter is 12 points wide.
            stage.swipe((116.0, 115.0), (140.0, 115.0));
            stage.shortcut('x');
            stage.press(Key::End);
            stage.shortcut('v');
            assert_eq!(edit_box.text(), "adefbc");
            edit_box.set_secret(true);
            "axv".chars().for_each(|letter| stage.shortcut(letter));
            assert_eq!(edit_box.text(), "bc");
            Ok(())
        });
    }

    #[test]
    fn the_arrows_move_between_wrapped_rows() {
        testing::run(|stage| {
            let edit_box = edited_box(stage, (80.0, 60.0), "one two six ten");
            edit_box.set_multiline(true);
            [Key::UpArrow, Key::UpArrow, Key::Home, Key::Delete].into_iter().for_each(|key| stage.press(key));
            assert_eq!(edit_box.text(), "one wo six ten");
            Ok(())
        });
    }

    #[test]
    fn the_game_hears_keys_again_once_the_box_is_gone() {
        testing::run(|stage| {
            let heard = Rc::new(Cell::new(0));
            let count = heard.clone();
            stage.on_key(move |_, _| count.set(count.get() + 1));
            edited_box(stage, (200.0, 30.0), "").on_change(|edit_box, _| edit_box.remove());
            stage.press(Key::A);
            stage.type_text("a");
            assert_eq!((heard.get(), stage.children().len()), (0, 0));
            stage.press(Key::B);
            assert_eq!(heard.get(), 1);
            Ok(())
        });
    }
}
