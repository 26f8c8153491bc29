//! Which widget has the focus, and moving it with a pad's arrows.

use std::ptr;
use std::rc::Rc;

use super::Widget;
use crate::event::{Address, Handler, KeyCode, Listener, Message, names};
use crate::host::{Counted, Cx, Pinned, Retained, Weak, allocate, engine_state};
use crate::hosting;
use crate::node::Node;

const DPAD_PRIORITY: i32 = 1;

numbered! {
    /// The way in which the focus moves.
    #[allow(missing_docs, reason = "the names say it")]
    FocusDirection { Left, Right, Up, Down }
}

#[derive(Default)]
struct Focus {
    widget: Option<Weak<Node>>,
    /// Where the pad's next move starts. It may be a layout, which never has the focus itself.
    cursor: Option<Weak<Node>>,
    dpad: Option<Retained<Listener>>,
}
engine_state!(Focus);

pub fn focused(cx: &mut Cx) -> Option<Pinned<Node>> {
    cx.state::<Focus>().widget?.upgrade(cx).filter(|node| Widget::of(node).is_some())
}

pub fn enable_dpad(cx: &mut Cx, enabled: bool) {
    if let Some(old) = cx.state::<Focus>().dpad.take() {
        hosting::dispatcher(cx).remove(cx, Address::of(&*old));
    }
    if enabled {
        let handler: Handler = Rc::new(|cx, _, _, message| {
            if let Message::Key { code, pressed: false } = message {
                move_by_key(cx, code);
            }
            false
        });
        let listener = allocate(Listener::new);
        hosting::dispatcher(cx).add_with_priority(cx, names::KEYBOARD, &listener, handler, DPAD_PRIORITY);
        cx.state::<Focus>().dpad = Some(listener);
    }
}

fn move_by_key(cx: &mut Cx, key: KeyCode) -> Option<()> {
    let keys = [KeyCode::DpadLeft, KeyCode::DpadRight, KeyCode::DpadUp, KeyCode::DpadDown];
    let direction = FocusDirection::from(keys.iter().position(|other| *other == key)? as i32);
    let from = cx.state::<Focus>().cursor?.upgrade(cx)?;
    let next = Widget::of(&from)?.virtuals().next_focus(cx, direction, &from)?.weak(cx);
    cx.state::<Focus>().cursor = Some(next);
    Some(())
}

fn is_layout(node: &Node) -> bool {
    Widget::of(node).is_some_and(|widget| widget.top().clips(widget).is_some())
}

impl Widget<'_> {
    pub fn set_focused(self, cx: &mut Cx, focused: bool) {
        self.focused.set(focused);
        if focused {
            let own = Some(self.node.weak(cx));
            let focus = cx.state::<Focus>();
            (focus.widget, focus.cursor) = (own, own);
        }
    }

    pub fn request_focus(self, cx: &mut Cx) {
        let holder = focused(cx);
        Self::move_focus(cx, holder.as_deref(), Some(self.node));
    }

    /// Tells both widgets and the listeners. If `lost` turns out not to have the focus, the one that has loses it.
    pub fn move_focus(cx: &mut Cx, lost: Option<&Node>, gained: Option<&Node>) {
        let lost = match lost.and_then(Widget::of) {
            Some(lost) if !lost.focused.get() => focused(cx),
            lost => lost.map(|lost| lost.node.pin()),
        };
        let (lost, _alive) = (lost.as_deref(), gained.map(Node::pin));
        if lost.map(ptr::from_ref) == gained.map(ptr::from_ref) {
            return;
        }
        let mut announce = None;
        for widget in [gained, lost].into_iter().flatten().filter_map(Widget::of) {
            announce = widget.hosted(|class| class.announce_focus);
            match widget.hosted(|class| class.focus_changed) {
                Some(tell) => tell(cx, widget.node, lost, gained),
                None => Self::swap_focus(cx, lost, gained),
            }
        }
        if let Some(announce) = announce {
            announce(cx, lost, gained);
        }
    }

    /// What a widget does on hearing that the focus has moved, unless the game has it do otherwise.
    pub fn swap_focus(cx: &mut Cx, lost: Option<&Node>, gained: Option<&Node>) {
        for (node, focused) in [(lost, false), (gained, true)] {
            if let Some(widget) = node.and_then(Widget::of) {
                widget.set_focused(cx, focused);
            }
        }
    }

    /// The game's own choice comes first, and then that of the layout around it.
    pub(super) fn pass_focus_on(self, cx: &mut Cx, direction: FocusDirection, current: &Node) -> Option<Pinned<Node>> {
        let choose = self.hosted(|class| class.chosen_focus);
        if let Some(chosen) = choose.and_then(|choose| choose(cx, self.node, direction as i32).read(Node::pin)) {
            Self::move_focus(cx, Some(self.node), Some(&chosen));
            return Some(chosen);
        }
        let leader = match self.node.parent.get().filter(|parent| is_layout(parent)) {
            Some(parent) if self.focused.get() || is_layout(current) => parent,
            None if is_layout(current) && !current.is(self.node) => current.pin(),
            _ => return Some(current.pin()),
        };
        Widget::of(&leader)?.virtuals().next_focus(cx, direction, current)
    }
}
