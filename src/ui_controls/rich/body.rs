//! Rich text whose pieces Rust keeps. A C++ `RichText` keeps its own.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{OpenLink, RichFlow, RichLook, RichPiece, format};
use crate::host::Cx;
use crate::ui::{Kind, Widget};

#[derive(Default)]
pub struct RichBody {
    pub pieces: RefCell<Vec<RichPiece>>,
    /// What markup starts from.
    pub look: RefCell<RichLook>,
    pub flow: Cell<RichFlow>,
    pub open: RefCell<Option<OpenLink>>,
    formatted_width: Cell<f32>,
}

impl RichBody {
    pub fn format(&self, cx: &mut Cx, widget: Widget<'_>) {
        let open: OpenLink = Rc::new(|cx, node, url| {
            let open = Widget::with_kind::<Self>(node).and_then(|(_, body)| body.open.borrow().clone());
            open.into_iter().for_each(|open| open(cx, node, url));
        });
        let pieces = self.pieces.borrow().clone();
        self.formatted_width.set(widget.size().width);
        format(cx, widget, &pieces, self.flow.get(), open);
    }
}

impl Kind for RichBody {
    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        if self.formatted_width.get() != widget.size().width {
            self.format(cx, widget);
        }
    }
}
