//! Check boxes and radio buttons.

use super::{dress, edit, listen};
use crate::api::{Node, NodeHandle, Result, enter};
use crate::ui_controls::{UiCheck, UiCheckBox, UiRadio, UiRadioGroup};

pub(super) fn with_pictures<H: NodeHandle>(handle: H, frame: &str, mark: &str) -> Result<H> {
    dress::<UiCheck>(handle.node(), &[(UiCheck::BOX, frame), (UiCheck::MARK, mark)]).map(|()| handle)
}

fn is_selected(node: &Node) -> bool {
    edit(node, |_, _, check: &UiCheck| check.selected.get())
}

control! {
    /// A tap turns it on or off.
    CheckBox(UiCheckBox)
}

impl CheckBox {
    /// The mark shows over the frame while it is selected, which at first it is not.
    pub fn load(frame: &str, mark: &str) -> Result<Self> {
        with_pictures(Self::create()?, frame, mark)
    }

    /// Whether it is on.
    pub fn is_selected(&self) -> bool {
        is_selected(self)
    }

    /// Turns it on or off, without calling any closure.
    pub fn set_selected(&self, selected: bool) {
        enter(|cx| UiCheck::change(cx, self.engine(), selected, false));
    }

    /// Calls the closure after each tap, with whether it is now on.
    pub fn on_toggle(&self, mut toggled: impl FnMut(&Self, bool) + 'static) {
        listen(self, move |check, code| toggled(check, code == 0));
    }
}

control! {
    /// A tap turns it on, and the others of its [`RadioGroup`] off.
    RadioButton(UiRadio)
}

impl RadioButton {
    /// The mark shows over the frame while it is selected.
    pub fn load(frame: &str, mark: &str) -> Result<Self> {
        with_pictures(Self::create()?, frame, mark)
    }

    /// Whether it is on.
    pub fn is_selected(&self) -> bool {
        is_selected(self)
    }
}

control! {
    /// Keeps one of its buttons selected. They need not be its children, but it works only while it is kept alive.
    RadioGroup(UiRadioGroup)
}

impl RadioGroup {
    /// The first is selected.
    pub fn new(buttons: &[&RadioButton]) -> Result<Self> {
        Self::create().inspect(|group| buttons.iter().for_each(|button| group.add(button)))
    }

    /// Adds a button after the others.
    pub fn add(&self, button: &RadioButton) {
        self.edit(|cx, widget, group| group.add(cx, widget, button.engine()));
    }

    /// If it was selected, the first of the others is then.
    pub fn remove(&self, button: &RadioButton) {
        self.edit(|cx, _, group| group.remove(cx, button.engine()));
    }

    /// The index of the selected button.
    pub fn selected(&self) -> Option<usize> {
        self.edit(|cx, _, group| group.selected_index(cx))
    }

    /// Selects a button, without calling the group's closures. An index past the end changes nothing.
    pub fn select(&self, index: usize) {
        self.edit(|cx, widget, group| group.button(index).map(|button| group.select(cx, widget, Some(&button), false)));
    }

    /// Calls the closure with the index of each button that a tap selects.
    pub fn on_select(&self, mut chosen: impl FnMut(&Self, usize) + 'static) {
        listen(self, move |group, _| _ = group.selected().map(|index| chosen(group, index)));
    }
}
