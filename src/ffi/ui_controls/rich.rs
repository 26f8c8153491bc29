//! Rich text. Its elements are the host's objects, which it describes when the text is formatted.

use std::ffi::c_void;
use std::rc::Rc;

use crate::color::Rgb;
use crate::ffi::ui::with_widget;
use crate::geometry::Size;
use crate::host::{Counted, Cx, Str, enter, slice};
use crate::node::Node;
use crate::ui_controls::rich::{self, MarkupSink, RichContent, RichFlow, RichLook, RichPiece, RichSettings, RichStyle};
use crate::xml::Tag;

/// `RichElement::Type`.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum RichPieceKind {
    Text,
    Image,
    Node,
    Break,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct RichPieceView<'a> {
    kind: RichPieceKind,
    style: RichStyle,
    /// The text, or the picture's name.
    content: Str<'a>,
    font: Str<'a>,
    url: Str<'a>,
    source: i32,
    image_size: Size,
    node: Option<&'a Node>,
}

impl<'a> RichPieceView<'a> {
    fn of(RichPiece { content, look }: &'a RichPiece) -> Self {
        let (style, font, url) = (look.style, (&look.font).into(), (&look.url).into());
        let (kind, image_size) = (RichPieceKind::Break, Size::ZERO);
        let plain = Self { kind, style, content: "".into(), font, url, source: 0, image_size, node: None };
        match content {
            RichContent::Text(text) => Self { kind: RichPieceKind::Text, content: text.into(), ..plain },
            RichContent::Image { name, source, size } => Self {
                kind: RichPieceKind::Image,
                content: name.into(),
                source: *source as i32,
                image_size: *size,
                ..plain
            },
            RichContent::Node(node) => Self { kind: RichPieceKind::Node, node: Some(node), ..plain },
            RichContent::Break => plain,
        }
    }

    fn look(&self) -> RichLook {
        RichLook { style: self.style, font: self.font.bytes().into(), url: self.url.bytes().into() }
    }

    fn to_piece(self) -> Option<RichPiece> {
        let bytes = self.content.bytes().into();
        let content = match self.kind {
            RichPieceKind::Text => RichContent::Text(bytes),
            RichPieceKind::Image => {
                RichContent::Image { name: bytes, source: self.source.into(), size: self.image_size }
            }
            RichPieceKind::Node => RichContent::Node(self.node?.retain()),
            RichPieceKind::Break => RichContent::Break,
        };
        Some(RichPiece { content, look: self.look() })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_rich_format(
    node: &Node,
    views: *const RichPieceView<'_>,
    count: usize,
    flow: RichFlow,
    open: extern "C-unwind" fn(&mut Cx, &Node, url: Str<'_>),
) {
    with_widget(node, |cx, widget| {
        // SAFETY: The caller lends that many, and they are copied before any game code runs.
        let pieces: Vec<_> = unsafe { slice(views, count) }.iter().filter_map(|view| view.to_piece()).collect();
        rich::format(cx, widget, &pieces, flow, Rc::new(move |cx, node, url| open(cx, node, url.into())));
    });
}

/// Where the pieces of markup go.
#[repr(C)]
pub struct RichReader {
    data: *mut c_void,
    push: extern "C-unwind" fn(&mut Cx, data: *mut c_void, piece: &RichPieceView<'_>),
    /// Runs the game's handler of a tag, if it has one. Names and values alternate in the attributes. It returns false
    /// if the settings outlast the tag.
    describe_tag: extern "C-unwind" fn(
        &mut Cx,
        data: *mut c_void,
        name: Str<'_>,
        attributes: *const Str<'_>,
        count: usize,
        settings: &mut RichSettings,
    ) -> bool,
    /// Adds the element that the handler made, if it made one.
    tag_opened: extern "C-unwind" fn(&mut Cx, data: *mut c_void, color: Rgb, url: Str<'_>),
}

impl MarkupSink for (&mut Cx, RichReader) {
    fn push(&mut self, piece: RichPiece) {
        (self.1.push)(self.0, self.1.data, &RichPieceView::of(&piece));
    }

    fn describe_tag(&mut self, tag: Tag<'_>, settings: &mut RichSettings) -> bool {
        let pairs: Vec<_> = tag.attributes().collect();
        let words: Vec<Str<'_>> = pairs.iter().flat_map(|(name, value)| [(*name).into(), value.into()]).collect();
        (self.1.describe_tag)(self.0, self.1.data, tag.name().into(), words.as_ptr(), words.len(), settings)
    }

    fn tag_opened(&mut self, look: &RichLook) {
        (self.1.tag_opened)(self.0, self.1.data, look.style.color, (&look.url).into());
    }
}

/// `usual` has the look to start from. A failure is logged.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rich_read(
    markup: Str<'_>,
    usual: &RichPieceView<'_>,
    link: RichStyle,
    reader: RichReader,
) -> bool {
    let result = enter(|cx| rich::read_markup(markup.bytes(), usual.look(), &link, &mut (cx, reader)));
    result.inspect_err(|error| log::error!("RichText: the markup cannot be read: {error}")).is_ok()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rich_set(settings: &mut RichSettings, key: Str<'_>, value: Str<'_>) {
    settings.set(key.bytes(), value.bytes());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rich_color(text: Str<'_>) -> Rgb {
    rich::parse_color(text.bytes())
}
