//! Radio buttons, and the group in which one of them is selected at a time.

use std::cell::{Cell, RefCell};

use super::UiCheck;
use crate::host::{Counted, Cx, Pinned, Retained, Weak};
use crate::node::Node;
use crate::ui::{Kind, Makeable, Widget, WidgetKind, WidgetSignal};

#[derive(Default)]
pub struct UiRadio {
    group: Cell<Option<Weak<Node>>>,
}

impl UiRadio {
    pub(super) fn tell_group(&self, cx: &mut Cx, widget: Widget<'_>) {
        if let Some(node) = self.group.get().and_then(|group| group.upgrade(cx))
            && let Some((holder, group)) = Widget::with_kind::<UiRadioGroup>(&node)
        {
            group.move_selection(cx, Some(widget.node));
            holder.emit(cx, WidgetSignal::Own, 0);
        }
    }
}

impl Makeable for UiRadio {
    const KIND: WidgetKind = WidgetKind::RadioButton;

    fn add_kinds(widget: Widget<'_>) {
        widget.add_kind::<UiCheck>();
        widget.add_kind::<Self>();
    }
}

impl Kind for UiRadio {
    clones_as_itself!();

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        widget.base_of::<Self>().copy_special(cx, widget, model);
        self.group.set(model.kind::<Self>().and_then(|other| other.group.get()));
    }

    fn released(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().released(cx, widget);
        UiCheck::select_by_tap(cx, widget);
    }
}

/// Its buttons need not be its children.
#[derive(Default)]
pub struct UiRadioGroup {
    buttons: RefCell<Vec<Retained<Node>>>,
    selected: Cell<Option<Weak<Node>>>,
    allows_none: Cell<bool>,
}

impl UiRadioGroup {
    pub fn count(&self) -> usize {
        self.buttons.borrow().len()
    }

    pub fn button(&self, index: usize) -> Option<Pinned<Node>> {
        self.buttons.borrow().get(index).map(|button| button.pin())
    }

    fn index_of(&self, button: &Node) -> Option<usize> {
        self.buttons.borrow().iter().position(|other| other.is(button))
    }

    pub fn selected(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        self.selected.get()?.upgrade(cx)
    }

    pub fn selected_index(&self, cx: &mut Cx) -> Option<usize> {
        self.index_of(&*self.selected(cx)?)
    }

    pub fn add(&self, cx: &mut Cx, widget: Widget<'_>, button: &Node) {
        let Some((_, radio)) = Widget::with_kind::<UiRadio>(button) else { return };
        if self.index_of(button).is_none() {
            radio.group.set(Some(widget.node.weak(cx)));
            self.buttons.borrow_mut().push(button.retain());
            self.keep_one_selected(cx, self.count() - 1);
        }
    }

    pub fn remove(&self, cx: &mut Cx, button: &Node) {
        let (Some(_), Some((_, radio))) = (self.index_of(button), Widget::with_kind::<UiRadio>(button)) else {
            return log::error!("RadioButtonGroup: the button to remove is not in this group");
        };
        radio.group.set(None);
        if self.selected(cx).is_some_and(|selected| selected.is(button)) {
            self.move_selection(cx, None);
        }
        self.buttons.borrow_mut().retain(|other| !other.is(button));
        self.keep_one_selected(cx, 0);
    }

    /// The button that loses the selection always tells its own listeners.
    pub fn select(&self, cx: &mut Cx, widget: Widget<'_>, button: Option<&Node>, tells_listeners: bool) {
        match button {
            Some(button) if self.index_of(button).is_none() => {
                log::error!("RadioButtonGroup: the button to select is not in this group");
            }
            Some(button) => self.select_member(cx, button),
            None if self.allows_none.get() => _ = self.move_selection(cx, None),
            None => {}
        }
        if tells_listeners {
            widget.emit(cx, WidgetSignal::Own, 0);
        }
    }

    pub fn allows_none(&self) -> bool {
        self.allows_none.get()
    }

    pub fn set_allows_none(&self, cx: &mut Cx, widget: Widget<'_>, allowed: bool) {
        self.allows_none.set(allowed);
        if self.keep_one_selected(cx, 0) {
            widget.emit(cx, WidgetSignal::Own, 0);
        }
    }

    /// Says whether it had to select the button at that index.
    fn keep_one_selected(&self, cx: &mut Cx, index: usize) -> bool {
        let is_needed = !self.allows_none.get() && self.selected(cx).is_none();
        self.button(index).filter(|_| is_needed).inspect(|button| self.select_member(cx, button)).is_some()
    }

    fn select_member(&self, cx: &mut Cx, button: &Node) {
        if self.move_selection(cx, Some(button)) {
            UiCheck::change(cx, button, true, false);
        }
    }

    /// Deselects the last one, unless this is it. Says whether anything changed.
    fn move_selection(&self, cx: &mut Cx, button: Option<&Node>) -> bool {
        let old = self.selected(cx);
        if old.as_deref().zip(button).is_some_and(|(old, button)| old.is(button)) {
            return false;
        }
        if let Some(old) = old {
            // A listener that selects another would otherwise have this one deselected again, without end.
            let is_on = Widget::with_kind::<UiCheck>(&old).is_some_and(|(_, check)| check.selected.get());
            UiCheck::change(cx, &old, false, is_on);
        }
        if let Some(meanwhile) = self.selected(cx).filter(|other| !button.is_some_and(|button| other.is(button))) {
            UiCheck::change(cx, &meanwhile, false, false);
        }
        self.selected.set(button.map(|button| button.weak(cx)));
        true
    }
}

impl Makeable for UiRadioGroup {
    const KIND: WidgetKind = WidgetKind::RadioButtonGroup;
}

impl Kind for UiRadioGroup {
    clones_as_itself!();

    /// A clone has the same buttons, and not copies of them.
    fn copy_special(&self, _: &mut Cx, _: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        let buttons = other.buttons.borrow().clone();
        self.buttons.replace(buttons);
        self.selected.set(other.selected.get());
        self.allows_none.set(other.allows_none.get());
    }
}
