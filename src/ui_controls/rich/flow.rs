//! Deals rich text's pieces out into lines, and places those.

use super::renderers::{make_link, new_label, new_sprite};
use super::wrap::Overflowing;
use super::{OpenLink, RichContent, RichLook, RichPiece, RichStyle};
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Retained};
use crate::label::Align;
use crate::nine_slice::PictureName;
use crate::node::Node;
use crate::ui::Widget;
use crate::ui_controls::Caption;
use crate::ui_controls::renderer::RendererView;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct RichFlow {
    pub line_gap: f32,
    pub empty_line_height: f32,
    /// It converts to `Align`.
    pub alignment: u32,
    pub breaks_words: bool,
}

struct Row {
    nodes: Vec<Retained<Node>>,
    height_if_empty: f32,
}

struct Typesetter<'a> {
    widget: Widget<'a>,
    flow: RichFlow,
    open: OpenLink,
    /// `None` if lines end only where they are told to.
    width: Option<f32>,
    room: f32,
    rows: Vec<Row>,
}

/// Replaces the widget's renderers. One that obeys its size keeps its width and takes the height of its lines.
pub fn format(cx: &mut Cx, widget: Widget<'_>, pieces: &[RichPiece], flow: RichFlow, open: OpenLink) {
    widget.node.remove_all_protected_children(cx, true);
    let width = (!widget.ignore_size.get()).then(|| widget.custom_size.get().width);
    let mut typesetter = Typesetter { widget, flow, open, width, room: 0.0, rows: Vec::new() };
    typesetter.start_row(flow.empty_line_height);
    pieces.iter().for_each(|piece| typesetter.add(cx, piece));
    typesetter.place(cx);
}

impl Typesetter<'_> {
    fn start_row(&mut self, height_if_empty: f32) {
        self.room = self.width.unwrap_or(f32::INFINITY);
        self.rows.push(Row { nodes: Vec::new(), height_if_empty });
    }

    fn push(&mut self, cx: &mut Cx, node: Retained<Node>, url: &[u8]) {
        if !url.is_empty() {
            make_link(cx, self.widget, &node, url, self.open.clone());
        }
        self.rows.last_mut().expect("there is a row from the start").nodes.push(node);
    }

    fn add(&mut self, cx: &mut Cx, RichPiece { content, look }: &RichPiece) {
        let wraps = self.width.is_some();
        let (node, is_tinted) = match content {
            RichContent::Break => return self.start_row(self.flow.empty_line_height),
            RichContent::Text(text) => return self.add_text(cx, text, look),
            RichContent::Node(node) => (node.clone(), true),
            RichContent::Image { name, source, size } => {
                let Some(sprite) = new_sprite(cx, PictureName::new(name, *source), *size, wraps) else { return };
                (sprite, size.width >= 0.0 || size.height >= 0.0)
            }
        };
        // Only text that does not wrap tints these, as in cocos2d-x.
        if !wraps {
            node.dispatch().set_opacity(cx, look.style.opacity);
            if is_tinted {
                node.dispatch().set_color(cx, look.style.color);
            }
        }
        let width = node.dispatch().content_size(cx).width;
        if width > self.room {
            self.start_row(self.flow.empty_line_height);
        }
        self.room -= width;
        self.push(cx, node, &look.url);
    }

    fn add_text(&mut self, cx: &mut Cx, text: &[u8], look: &RichLook) {
        let url = if look.style.has(RichStyle::LINK) { &look.url[..] } else { &[] };
        if self.width.is_none() {
            let label = new_label(cx, text, look);
            return self.push(cx, label, url);
        }
        for (index, paragraph) in String::from_utf8_lossy(text).split_terminator('\n').enumerate() {
            if index > 0 {
                self.start_row(look.style.font_size);
            }
            let characters: Vec<char> = paragraph.chars().collect();
            let mut rest = &characters[..];
            while !rest.is_empty() {
                let (label, taken) = self.take_line(cx, rest, look);
                if taken > 0 {
                    self.push(cx, label, url);
                }
                rest = &rest[taken..];
                if !rest.is_empty() {
                    self.start_row(look.style.font_size);
                }
            }
        }
    }

    /// A label of as much of the text as the line has room for, and the number of characters in it.
    fn take_line(&mut self, cx: &mut Cx, text: &[char], look: &RichLook) -> (Retained<Node>, usize) {
        let label = new_label(cx, &[], look);
        let caption = Caption::of(&label);
        let mut measure = |count: usize| {
            caption.set_text(cx, String::from_iter(&text[..count]).as_bytes());
            caption.size(cx).width
        };
        let (width, room) = (measure(text.len()), self.room);
        if width <= room {
            self.room -= width;
            return (label, text.len());
        }
        let guess = (room / width * text.len() as f32) as usize;
        let starts_line = self.width.is_none_or(|whole| room == whole || whole.is_nan());
        let mut run = Overflowing { text, measure, room, starts_line };
        let taken = if self.flow.breaks_words { run.characters_that_fit(guess) } else { run.words_that_fit(guess) };
        (run.measure)(taken);
        (label, taken)
    }

    fn place(self, cx: &mut Cx) {
        let extents: Vec<Size> = self.rows.iter().map(|row| self.extent(cx, row)).collect();
        let gap = if self.width.is_some() { self.flow.line_gap } else { 0.0 };
        let height = extents.iter().fold(-gap, |height, extent| height + extent.height + gap);
        let width = self.width.unwrap_or_else(|| extents.iter().map(|extent| extent.width).sum());
        let mut top = height;
        for (row, extent) in self.rows.iter().zip(&extents) {
            // Lines that do not wrap start at the bottom of the widget and go on below it, as in cocos2d-x.
            let y = if self.width.is_some() { top - extent.height } else { top - height };
            let mut x = self.indent(cx, row, width - extent.width);
            for node in &row.nodes {
                node.dispatch().set_anchor(cx, Vec2::ZERO);
                node.dispatch().set_position(cx, Vec2::new(x, y));
                self.widget.add_renderer(cx, node, 1);
                x += node.dispatch().content_size(cx).width;
            }
            top -= extent.height + gap;
        }
        self.widget.custom_size.set(Size::new(width, height));
        self.widget.resize(cx, Size::new(width, height));
    }

    fn extent(&self, cx: &mut Cx, row: &Row) -> Size {
        let least = if row.nodes.is_empty() && self.width.is_some() { row.height_if_empty } else { 0.0 };
        let sizes = row.nodes.iter().map(|node| node.dispatch().content_size(cx));
        sizes.fold(Size::new(0.0, least), |all, size| Size::new(all.width + size.width, all.height.max(size.height)))
    }

    /// A line that is not at the left loses the white space at its end.
    fn indent(&self, cx: &mut Cx, row: &Row, spare: f32) -> f32 {
        let alignment = Align::from(self.flow.alignment);
        let last = row.nodes.last().filter(|_| alignment != Align::Start).and_then(|node| Caption::view(node));
        let freed = last.map_or(0.0, |label| {
            let (width, text) = (label.size(cx).width, label.text(cx));
            label.set_text(cx, text.trim_ascii_end());
            width - label.size(cx).width
        });
        alignment.offset(spare + freed)
    }
}
