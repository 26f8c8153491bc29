//! Labels, whose strings the host keeps.

use super::node_class::PLAIN;
use super::nodes::allocate_plain;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::heap_node::HeapNode;
use crate::host::{Cx, Slot, Str};
use crate::hosting::{LabelHost, NodeKind};
use crate::label::{Label, LabelClass, LabelKind, TrueTypeStyle};
use crate::node::{Node, NodeClass};
use crate::texture::Texture;

pub const HOST: LabelHost = LabelHost {
    new_system: function!(|cx: &mut Cx, font: Str<'_>, size: f32| -> Slot<Node> {
        new_label(cx, |_, label| {
            HeapNode::of(&label.node()).texts().font.set(font.bytes());
            label.set_system_font_size(size);
            label.use_system_font();
            true
        })
    }),
    new_true_type: function!(|cx: &mut Cx, file: Str<'_>, size: f32| -> Slot<Node> {
        new_label(cx, |cx, label| label.set_true_type(cx, &file.text(), TrueTypeStyle { size, ..Default::default() }))
    }),
    new_bitmap: function!(|cx: &mut Cx, file: Str<'_>| -> Slot<Node> {
        new_label(cx, |cx, label| label.set_bitmap_font(cx, &file.text(), Vec2::ZERO, 0.0))
    }),
    is_label,
    text: current_text,
    set_text: method!(|_, node, text: Str<'_>| {
        if HeapNode::of(node).texts().text.set(text.bytes()) {
            label(node).content_dirty.set(true);
        }
    }),
    font: current_font,
    set_font: method!(|cx, node, kind: LabelKind, font: Str<'_>, size: f32| {
        let (label, font) = (label(node), font.text().into_owned());
        HeapNode::of(node).texts().font.set(font.as_bytes());
        match kind {
            LabelKind::TrueType => {
                _ = label.set_true_type(cx, &font, TrueTypeStyle { size, ..label.true_type_style() })
            }
            LabelKind::Bitmap => _ = label.set_bitmap_font(cx, &font, Vec2::ZERO, 0.0),
            LabelKind::CharMap | LabelKind::System => {
                label.set_system_font_size(size);
                label.use_system_font();
            }
        }
    }),
    classic: None,
};

static LABEL_NODE: NodeClass = NodeClass {
    content_size: method!(|cx, node| -> Size {
        label(node).refresh(cx);
        node.content_size.get()
    }),
    ..PLAIN
};

// The font's style is already in the part, and only C++ asks for letters as sprites.
static LABEL: LabelClass = LabelClass {
    text,
    system_font,
    store_true_type_style,
    add_letter,
    set_letter_picture: method!(|_, _, _: &Texture, _: Rect| ()),
    update_content: method!(|cx, node| label(node).update_content(cx)),
};

fn label(node: &Node) -> &Label {
    node.part().expect("only labels have this class")
}

fn new_label(cx: &mut Cx, set_font: impl FnOnce(&mut Cx, &Label) -> bool) -> Slot<Node> {
    let node = allocate_plain(&LABEL_NODE, NodeKind::Drawn);
    node.set_anchor(Vec2::MIDDLE);
    set_font(cx, node.own_part(Label::new(&node, &LABEL))).then_some(node).into()
}

extern "C" fn is_label(node: &Node) -> bool {
    node.part::<Label>().is_some()
}

extern "C" fn text(node: &Node) -> Str<'_> {
    HeapNode::of(node).texts().text.lend()
}

extern "C-unwind" fn current_text<'a>(_: &mut Cx, node: &'a Node) -> Str<'a> {
    text(node)
}

extern "C" fn system_font(node: &Node) -> Str<'_> {
    HeapNode::of(node).texts().font.lend()
}

extern "C-unwind" fn current_font<'a>(_: &mut Cx, node: &'a Node) -> Str<'a> {
    system_font(node)
}

extern "C" fn store_true_type_style(_: &Node, _: TrueTypeStyle) {}

extern "C-unwind" fn add_letter<'a>(_: &mut Cx, _: &'a Node) -> Option<&'a Node> {
    None
}
