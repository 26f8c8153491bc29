//! The labels and sprites that show rich text's pieces.

use std::rc::Rc;

use super::{RichLook, RichStyle};
use crate::event::{Address, Handler, Listener, Message, TouchPhase, names};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Retained, allocate};
use crate::hosting;
use crate::label::TextAccents;
use crate::nine_slice::PictureName;
use crate::node::{Attachment, Node};
use crate::ui::{self, Widget};
use crate::ui_controls::Caption;
use crate::ui_controls::renderer::{PlainSprite, RendererView, set_scale};

/// It gets the widget and the address.
pub type OpenLink = Rc<dyn Fn(&mut Cx, &Node, &[u8])>;

pub(super) fn new_label(cx: &mut Cx, text: &[u8], RichLook { style, font, .. }: &RichLook) -> Retained<Node> {
    let node = Caption::create(cx);
    let caption = Caption::of(&node);
    caption.set_font(cx, font, style.font_size);
    caption.set_text(cx, text);
    if let Some(label) = caption.label() {
        let [italics, bold, underline, strikethrough] =
            [RichStyle::ITALICS, RichStyle::BOLD, RichStyle::UNDERLINE, RichStyle::STRIKETHROUGH]
                .map(|flag| style.has(flag));
        label.enable_accents(cx, TextAccents { italics, bold, underline, strikethrough });
    }
    if style.has(RichStyle::OUTLINE) {
        caption.set_outline(cx, style.outline_color.with_alpha(u8::MAX), style.outline_size);
    }
    if style.has(RichStyle::SHADOW) {
        caption.set_shadow(cx, style.shadow_color.with_alpha(u8::MAX), style.shadow_offset);
    }
    if let Some(label) = caption.label().filter(|_| style.has(RichStyle::GLOW)) {
        label.enable_glow(cx, style.glow_color.with_alpha(u8::MAX));
    }
    caption.set_text_color(cx, style.color.with_alpha(u8::MAX));
    node.dispatch().set_opacity(cx, style.opacity);
    node
}

/// As in cocos2d-x, text that does not wrap scales a picture as well as resizing it.
pub(super) fn new_sprite(cx: &mut Cx, name: PictureName<'_>, wanted: Size, wraps: bool) -> Option<Retained<Node>> {
    let (picture, node) = (name.load(cx)?, PlainSprite::create(cx));
    picture.show_in(cx, PlainSprite(node.pin()).sprite());
    let own = node.content_size.get();
    let side = |wanted: f32, own: f32| if wanted < 0.0 { own } else { wanted };
    let size = Size::new(side(wanted.width, own.width), side(wanted.height, own.height));
    if size != own {
        node.dispatch().set_content_size(cx, size);
        if !wraps {
            set_scale(cx, &node, Vec2::new(size.width / own.width, size.height / own.height));
        }
    }
    Some(node)
}

/// Removes the listener with its node, whatever the host.
struct Link;

impl Attachment for Link {
    fn destroyed(&self, cx: &mut Cx, node: &Node) {
        hosting::dispatcher(cx).remove(cx, Address::of(node));
    }
}

/// A touch that ends on the node opens the address.
pub(super) fn make_link(cx: &mut Cx, widget: Widget<'_>, node: &Node, url: &[u8], open: OpenLink) {
    let (owner, weak, url) = (widget.node.weak(cx), node.weak(cx), url.to_vec());
    let handler: Handler = Rc::new(move |cx, _, _, message| {
        if let Message::Touches(TouchPhase::Ended, touches) = message
            && let Some((owner, node)) = owner.upgrade(cx).zip(weak.upgrade(cx))
        {
            for touch in touches {
                let point = ui::touch_location(cx, touch);
                if Rect::of_size(node.content_size.get()).contains(node.point_from_world(cx, point)) {
                    open(cx, &owner, &url);
                }
            }
        }
        false
    });
    node.attach(Link);
    hosting::dispatcher(cx).add_for_node(cx, names::TOUCH_ALL_AT_ONCE, &allocate(Listener::new), handler, node);
}
