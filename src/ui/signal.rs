//! Telling the game what has happened to a widget.

use std::rc::Rc;

use super::Widget;
use crate::host::Cx;
use crate::node::Node;

/// Which of a widget's callbacks is meant. The code that goes with it is a value of that callback's C++ `EventType`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WidgetSignal {
    Touch,
    Click,
    /// The `addEventListener` of a class that has just one.
    Own,
    Scroll,
    List,
    Page,
}

pub type Subscription = (WidgetSignal, Rc<dyn Fn(&mut Cx, &Node, i32)>);

impl Widget<'_> {
    /// Calls the C++ callbacks, and then those of Rust.
    pub fn emit(self, cx: &mut Cx, signal: WidgetSignal, code: i32) {
        if let Some(tell_host) = self.hosted(|class| class.signal) {
            tell_host(cx, self.node, signal, code);
        }
        let subscriptions = &self.internals.subscriptions;
        let count = subscriptions.borrow().len();
        for index in 0..count {
            let subscription = subscriptions.borrow().get(index).filter(|(wanted, _)| *wanted == signal).cloned();
            if let Some((_, hear)) = subscription {
                hear(cx, self.node, code);
            }
        }
    }

    /// The closure gets the node and the code. Clones of the widget share it. It may hold a game's values only in a
    /// `Deferred`.
    pub fn subscribe(self, signal: WidgetSignal, hear: impl Fn(&mut Cx, &Node, i32) + 'static) {
        self.internals.subscriptions.borrow_mut().push((signal, Rc::new(hear)));
    }

    pub fn unsubscribe_all(self) {
        self.internals.subscriptions.take();
    }
}
