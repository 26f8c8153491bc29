//! Things to choose from.

use std::cell::Cell;
use std::rc::Rc;

use super::{Action, Node, NodeHandle, Rgb, RunningAction, Touch, TouchPhase, Vec2, enter};
use crate::menu::{MenuAxis, align_in_line};
use crate::node::Attachment;

const PRESSED_SCALE: f32 = 1.2;
const ZOOM_SECONDS: f32 = 0.1;
const DISABLED_COLOR: Rgb = Rgb::new(126, 126, 126);

node_handle! {
    /// A row or a column of items, centred on its own position.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let text = |text| Label::system(text, "DejaVu Sans", 24.0);
    /// let play = MenuItem::new(&text("Play"), |item| item.set_enabled(false));
    /// let sound = MenuItem::toggle(&[&text("Sound on"), &text("Sound off")], |_, choice| println!("{choice}"));
    /// Menu::column(&[&play, &sound], 10.0).at((240.0, 160.0)).added_to(stage);
    /// stage.tap((240.0, 180.0));
    /// stage.tap((240.0, 140.0));
    /// assert_eq!((play.is_enabled(), sound.choice()), (false, 1));
    /// # Ok(()) });
    /// ```
    Menu if |node| node.attachment::<Lineup>().is_some()
}

node_handle! {
    /// Calls a closure when a touch begins and ends on it. It works with or without a [`Menu`].
    MenuItem if |node| node.attachment::<Item>().is_some()
}

struct Lineup;

impl Attachment for Lineup {}

impl Menu {
    /// From top to bottom, with this many points between them.
    pub fn column(items: &[&Node], gap: f32) -> Self {
        Self::line(items, MenuAxis::Vertical, gap)
    }

    /// From left to right, with this many points between them.
    pub fn row(items: &[&Node], gap: f32) -> Self {
        Self::line(items, MenuAxis::Horizontal, gap)
    }

    fn line(items: &[&Node], axis: MenuAxis, gap: f32) -> Self {
        let menu = group(items);
        menu.engine().attach(Lineup);
        enter(|cx| align_in_line(cx, menu.engine(), axis, gap));
        Self(menu)
    }
}

/// A node that fades and tints with its children.
fn group(children: &[&Node]) -> Node {
    let node = Node::new();
    node.set_cascade_opacity(true);
    node.set_cascade_color(true);
    children.iter().for_each(|child| node.add_child(child));
    node
}

struct Item {
    /// Children of the item, of which one shows at a time.
    faces: Vec<Node>,
    /// Shown under a finger. Without it, the face grows.
    pressed_face: Option<Node>,
    choice: Cell<usize>,
    enabled: Cell<bool>,
    pressed: Cell<bool>,
    zoom: Cell<Option<RunningAction>>,
}

impl Attachment for Item {}

impl MenuItem {
    /// Shows a label, a sprite or any other node that has a size. It grows a little under a finger.
    pub fn new(face: &Node, chosen: impl FnMut(&Self) + 'static) -> Self {
        Self::with_faces(&[face], None, chosen)
    }

    /// Shows the second node under a finger.
    pub fn with_pressed(face: &Node, pressed: &Node, chosen: impl FnMut(&Self) + 'static) -> Self {
        Self::with_faces(&[face], Some(pressed), chosen)
    }

    /// Shows the next of the faces at each tap, and gives the closure its index.
    pub fn toggle(faces: &[&Node], mut chosen: impl FnMut(&Self, usize) + 'static) -> Self {
        Self::with_faces(faces, None, move |item| {
            item.set_choice(item.choice() + 1);
            chosen(item, item.choice());
        })
    }

    fn with_faces(faces: &[&Node], pressed_face: Option<&Node>, mut chosen: impl FnMut(&Self) + 'static) -> Self {
        let item = Self(group(&[faces, pressed_face.as_slice()].concat()).with_anchor(Vec2::MIDDLE));
        item.engine().attach(Item {
            faces: faces.iter().copied().cloned().collect(),
            pressed_face: pressed_face.cloned(),
            choice: Cell::new(0),
            enabled: Cell::new(true),
            pressed: Cell::new(false),
            zoom: Cell::new(None),
        });
        item.show_face();
        item.on_touch(move |item, touch| {
            let is_on_item = item.follow(touch);
            if is_on_item && touch.phase == TouchPhase::Ended {
                chosen(item);
            }
            is_on_item
        });
        item
    }

    fn state(&self) -> Rc<Item> {
        self.engine().attachment().expect("a handle is made only for a node of its kind")
    }

    /// Says whether the touch is on the item.
    fn follow(&self, touch: &Touch) -> bool {
        let is_on_item = self.is_enabled() && self.is_shown() && self.contains(touch.position);
        let (state, pressed) = (self.state(), is_on_item && !touch.phase.is_last());
        if state.pressed.replace(pressed) != pressed {
            self.show_face();
            if let (Some(face), None) = (state.faces.get(state.choice.get()), &state.pressed_face) {
                state.zoom.take().into_iter().for_each(RunningAction::stop);
                let goal = if pressed { PRESSED_SCALE } else { 1.0 };
                state.zoom.set(Some(face.run(Action::scale_to(ZOOM_SECONDS, goal))));
            }
        }
        is_on_item
    }

    fn show_face(&self) {
        let state = self.state();
        let Some(face) = state.faces.get(state.choice.get()) else { return };
        let shown = state.pressed_face.as_ref().filter(|_| state.pressed.get()).unwrap_or(face);
        self.set_size(face.size());
        for other in state.faces.iter().chain(&state.pressed_face) {
            other.set_visible(other == shown);
            other.set_anchor(Vec2::MIDDLE);
            other.set_position(face.size().at(Vec2::MIDDLE));
        }
    }

    /// The index of the face that a toggle shows.
    pub fn choice(&self) -> usize {
        self.state().choice.get()
    }

    /// Shows another face, without calling the closure. An index past the end wraps round.
    pub fn set_choice(&self, index: usize) {
        let state = self.state();
        state.choice.set(index.checked_rem(state.faces.len()).unwrap_or(0));
        self.show_face();
    }

    /// Whether it takes touches.
    pub fn is_enabled(&self) -> bool {
        self.state().enabled.get()
    }

    /// An item that is not enabled turns grey.
    pub fn set_enabled(&self, enabled: bool) {
        self.state().enabled.set(enabled);
        self.set_color(if enabled { Rgb::WHITE } else { DISABLED_COLOR });
    }
}
