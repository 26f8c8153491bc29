//! Text in several styles.

use std::rc::Rc;

use super::edit;
use crate::api::callback::Callback;
use crate::api::widgets::{self, Widget};
use crate::api::{Align, Error, Node, NodeHandle, Result, Rgb};
use crate::host::Counted;
use crate::ui_controls::rich::{RichBody, RichContent, RichFlow, RichLook, RichPiece, RichStyle, read_markup};

widget_handle! {
    /// Text in several styles, with pictures and nodes among it. It wraps to its width and takes the height of its lines.
    ///
    /// Its markup has the tags `font` (with `face`, `size` and `color`), `b`, `i`, `u`, `del`, `small`, `big`, `br`,
    /// `img` (`src`, `width`, `height`), `a` (`href`), `outline` (`color`, `size`), `glow` (`color`) and `shadow`
    /// (`color`, `offsetWidth`, `offsetHeight`).
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let story = widgets::RichText::new(120.0, "DejaVu Sans", 20.0)?.added_to(stage);
    /// story.append("You found an <font color='#ff0'>extraordinary</font> pearl")?;
    /// assert!(story.size().height > 40.0);
    /// assert!(story.append("<b>unclosed").is_err());
    /// # Ok(()) });
    /// ```
    RichText(RichBody): Widget
}

impl RichText {
    /// It starts empty. Text outside any `font` tag is white, and in this font.
    pub fn new(width: f32, font: &str, size: f32) -> Result<Self> {
        let text = Self(Widget::new((width, size))?);
        widgets::edit(&text, |_, widget| widget.add_kind::<RichBody>());
        text.change(|body| {
            let style = RichStyle { font_size: size, ..Default::default() };
            body.look.replace(RichLook { style, font: font.into(), url: Vec::new() });
            body.flow.update(|flow| RichFlow { empty_line_height: size, ..flow });
        });
        Ok(text)
    }

    fn change<R>(&self, change: impl FnOnce(&RichBody) -> R) -> R {
        edit(self, |cx, widget, body: &RichBody| {
            let result = change(body);
            body.format(cx, widget);
            result
        })
    }

    /// Adds markup at the end. A link is blue and underlined. Broken markup adds nothing.
    pub fn append(&self, markup: &str) -> Result<()> {
        let link = RichStyle { color: Rgb::new(0, 0, 255), flags: RichStyle::UNDERLINE, ..Default::default() };
        self.change(|body| {
            read_markup(markup.as_bytes(), body.look.borrow().clone(), &link, &mut *body.pieces.borrow_mut())
        })
        .map_err(|cause| Error::Invalid(format!("the markup cannot be read: {cause}")))
    }

    /// Adds a node at the end. It must have no parent.
    pub fn append_node(&self, node: &Node) {
        let piece = RichPiece { content: RichContent::Node(node.engine().retain()), look: RichLook::default() };
        self.change(|body| body.pieces.borrow_mut().push(piece));
    }

    /// Removes all that has been added.
    pub fn clear(&self) {
        self.change(|body| body.pieces.borrow_mut().clear());
    }

    /// Where the lines sit, and how many points lie between them.
    pub fn set_lines(&self, across: Align, line_gap: f32) {
        self.change(|body| body.flow.update(|flow| RichFlow { alignment: across as u32, line_gap, ..flow }));
    }

    /// Calls the closure, in place of any other, with the `href` of a link that is tapped.
    pub fn on_link(&self, opened: impl FnMut(&Self, &str) + 'static) {
        let callback = Callback::new(opened);
        edit(self, |_, _, body: &RichBody| {
            body.open.replace(Some(Rc::new(move |cx, node, url| {
                let text = Node::from_engine(node).and_then(Self::from_node);
                callback.call(cx, |opened| text.map(|text| opened(&text, &String::from_utf8_lossy(url))));
            })))
        });
    }
}
