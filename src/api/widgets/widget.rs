//! What every widget can do.

use super::{FocusDirection, Gravity, Margin, RelativeAlign, edit, make, subscribe};
use crate::api::{Node, NodeHandle, Result, Size, TouchPhase, Vec2, enter};
use crate::ui::{self, ParameterKind, PlainKind, WidgetSignal};

node_handle! {
    /// A node that can be pressed, disabled and focused, and that a [`Layout`](super::Layout) can place. A plain one
    /// draws nothing.
    Widget if |node| ui::Widget::of(node).is_some()
}

impl Widget {
    /// Its anchor is in its middle.
    pub fn new(size: impl Into<Size>) -> Result<Self> {
        let widget = make::<PlainKind, Self>()?;
        widget.set_fits_content(false);
        widget.set_size(size);
        Ok(widget)
    }

    /// A copy of it and of the widgets in it. The copies call the same closures.
    pub fn duplicate(&self) -> Option<Self> {
        let copy = edit(self, |cx, widget| widget.duplicate(cx));
        Node::made(|_| copy.into())?.downcast()
    }

    /// The first widget of that name: this one, or one within it.
    pub fn find(&self, name: &str) -> Option<Self> {
        let has_name = |widget: ui::Widget<'_>| widget.node.name() == name.as_bytes();
        Node::from_engine(&*ui::seek(self.engine(), has_name)?)?.downcast()
    }

    /// Whether it and the widgets in it react to touches.
    pub fn is_enabled(&self) -> bool {
        edit(self, |_, widget| widget.enabled.get())
    }

    /// One that is not enabled also looks it.
    pub fn set_enabled(&self, enabled: bool) {
        edit(self, |cx, widget| widget.virtuals().set_enabled(cx, enabled));
    }

    /// Whether a finger is on it.
    pub fn is_pressed(&self) -> bool {
        edit(self, |_, widget| widget.highlighted.get())
    }

    /// Whether it listens for touches at all. Those that it takes go no further back.
    pub fn set_touchable(&self, touchable: bool) {
        edit(self, |cx, widget| widget.virtuals().set_touch_enabled(cx, touchable));
    }

    /// Lets the nodes behind a touchable widget have its touches too.
    pub fn set_lets_touches_through(&self, through: bool) {
        edit(self, |_, widget| widget.set_swallows(!through));
    }

    /// Whether a scroll view around it may turn a touch on it into a drag. It may at first.
    pub fn set_shares_touches(&self, shares: bool) {
        edit(self, |_, widget| widget.propagates_touches.set(shares));
    }

    /// Makes it touchable, and calls the closure when a touch begins and ends on it without having become a drag.
    pub fn on_click(&self, mut clicked: impl FnMut(&Self) + 'static) {
        self.set_touchable(true);
        subscribe(self, WidgetSignal::Click, move |widget, _| clicked(widget));
    }

    /// Makes it touchable, and calls the closure in each phase of a touch on it. One that ends off it is cancelled.
    pub fn on_press(&self, mut pressed: impl FnMut(&Self, TouchPhase) + 'static) {
        self.set_touchable(true);
        subscribe(self, WidgetSignal::Touch, move |widget, phase| {
            TouchPhase::from_number(phase.cast_unsigned()).into_iter().for_each(|phase| pressed(widget, phase));
        });
    }

    /// Drops the closures that it has been given here and by the handles of its subclasses.
    pub fn clear_callbacks(&self) {
        edit(self, |_, widget| widget.unsubscribe_all());
    }

    /// Whether it takes the size of its picture or text, and not the one that it is given.
    pub fn set_fits_content(&self, fits: bool) {
        edit(self, |cx, widget| widget.virtuals().ignore_content_size(cx, fits));
    }

    /// Keeps its size at a fraction of its parent's. `None` goes back to points.
    pub fn set_size_fraction(&self, fraction: Option<Vec2>) {
        edit(self, |cx, widget| {
            widget.set_size_type(cx, fraction.is_some().into());
            fraction.into_iter().for_each(|fraction| widget.set_size_percent(cx, fraction));
        });
    }

    /// Keeps its position at a fraction of its parent's size. `None` goes back to points.
    pub fn set_position_fraction(&self, fraction: Option<Vec2>) {
        edit(self, |cx, widget| {
            widget.set_position_type(cx, fraction.is_some().into());
            fraction.into_iter().for_each(|fraction| widget.set_position_percent(cx, fraction));
        });
    }

    /// Mirrors it, without changing the scale that it reports.
    pub fn set_flipped(&self, x: bool, y: bool) {
        edit(self, |cx, widget| widget.set_flipped(cx, x, y));
    }

    fn ask_of_layout(&self, kind: ParameterKind, change: impl FnOnce(&ui::LayoutParameter)) {
        edit(self, |cx, widget| {
            change(&widget.require_parameter(cx, kind));
            if let Some(layout) = widget.node.parent.get().as_deref().and_then(ui::LayoutWidget::of) {
                layout.request_layout(cx);
            }
        });
    }

    /// Where it is to lie in a row or a column.
    pub fn place_in_line(&self, gravity: Gravity, margin: Margin) {
        self.ask_of_layout(ParameterKind::Linear, |parameter| {
            parameter.gravity.set(gravity as i32);
            parameter.margin.set(margin);
        });
    }

    /// Where it is to lie in a relative layout: against that, or beside the sibling that is given.
    pub fn place_relative(&self, align: RelativeAlign, sibling: Option<&Widget>, margin: Margin) {
        let mut name = Vec::new();
        if let Some(sibling) = sibling {
            sibling.ask_of_layout(ParameterKind::Relative, |parameter| {
                let mut own = parameter.names.own.borrow_mut();
                if own.is_empty() {
                    *own = format!("{parameter:p}").into_bytes();
                }
                name.clone_from(&own);
            });
        }
        self.ask_of_layout(ParameterKind::Relative, |parameter| {
            parameter.align.set(align as i32);
            parameter.margin.set(margin);
            parameter.names.sibling.replace(name);
        });
    }

    /// The widget that has the focus.
    pub fn focused() -> Option<Self> {
        enter(|cx| Self::from_node(Node::from_engine(&*ui::focused(cx)?)?))
    }

    /// Gives it the focus, as a click does.
    pub fn focus(&self) {
        edit(self, |cx, widget| widget.request_focus(cx));
    }

    /// Whether the focus may stop on it. It may at first.
    pub fn set_focusable(&self, focusable: bool) {
        edit(self, |_, widget| widget.focus_enabled.set(focusable));
    }

    /// Moves the focus along the rows and columns around the widget that has it.
    pub fn move_focus(direction: FocusDirection) {
        if let Some(holder) = Self::focused() {
            edit(&holder, |cx, widget| widget.virtuals().next_focus(cx, direction, widget.node));
        }
    }

    /// Whether a pad's arrow keys move the focus.
    pub fn set_dpad_moves_focus(moves: bool) {
        enter(|cx| ui::enable_dpad(cx, moves));
    }
}
