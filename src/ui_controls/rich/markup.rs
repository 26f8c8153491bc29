//! Reads rich text's markup. Each tag stands for settings, under the keys that a game's own tags use too.

use super::{RichContent, RichLook, RichPiece, RichStyle, parse_color};
use crate::color::Rgb;
use crate::geometry::Size;
use crate::value::{parse_integer, parse_real};
use crate::xml::{Document, SyntaxError, Tag, Token};

#[derive(Default)]
pub struct RichSettings(Vec<(Vec<u8>, Vec<u8>)>);

impl RichSettings {
    pub fn set(&mut self, key: impl AsRef<[u8]>, value: impl AsRef<[u8]>) {
        self.0.push((key.as_ref().into(), value.as_ref().into()));
    }

    fn get(&self, key: &str) -> Option<&[u8]> {
        self.0.iter().find(|(other, _)| other == key.as_bytes()).map(|(_, value)| &**value)
    }

    fn real(&self, key: &str) -> Option<f32> {
        self.get(key).map(|text| parse_real(text) as f32)
    }

    fn color(&self, key: &str) -> Option<Rgb> {
        self.get(key).map(parse_color)
    }

    /// `link` has the colour and the effects that a link adds.
    fn apply(&self, look: &mut RichLook, link: &RichStyle) {
        let style = &mut look.style;
        style.font_size = match (self.get("KEY_FONT_BIG"), self.get("KEY_FONT_SMALL")) {
            (Some(_), _) => style.font_size * 1.25,
            (None, Some(_)) => style.font_size * 0.8,
            (None, None) => self.real("KEY_FONT_SIZE").unwrap_or(style.font_size),
        };
        style.color = self.color("KEY_FONT_COLOR_STRING").unwrap_or(style.color);
        if let Some(font) = self.get("KEY_FONT_FACE").filter(|font| !font.is_empty()) {
            look.font = font.into();
        }
        style.flags |= self.get("KEY_TEXT_BOLD").map_or(0, |_| RichStyle::BOLD);
        style.flags |= self.get("KEY_TEXT_ITALIC").map_or(0, |_| RichStyle::ITALICS);
        style.flags |= match self.get("KEY_TEXT_LINE") {
            Some(b"VALUE_TEXT_LINE_DEL") => RichStyle::STRIKETHROUGH,
            Some(b"VALUE_TEXT_LINE_UNDER") => RichStyle::UNDERLINE,
            _ => 0,
        };
        if let Some(url) = self.get("KEY_URL") {
            style.color = link.color;
            add_effects(style, link);
            style.flags |= if url.is_empty() { 0 } else { RichStyle::LINK };
            look.url = url.into();
        }
        add_effects(style, &self.effect());
    }

    fn effect(&self) -> RichStyle {
        let offset = self.real("KEY_TEXT_SHADOW_OFFSET_WIDTH").zip(self.real("KEY_TEXT_SHADOW_OFFSET_HEIGHT"));
        RichStyle {
            flags: match self.get("KEY_TEXT_STYLE") {
                Some(b"VALUE_TEXT_STYLE_OUTLINE") => RichStyle::OUTLINE,
                Some(b"VALUE_TEXT_STYLE_SHADOW") => RichStyle::SHADOW,
                Some(b"VALUE_TEXT_STYLE_GLOW") => RichStyle::GLOW,
                _ => 0,
            },
            outline_color: self.color("KEY_TEXT_OUTLINE_COLOR").unwrap_or_default(),
            outline_size: self.get("KEY_TEXT_OUTLINE_SIZE").map_or(1, parse_integer),
            shadow_color: self.color("KEY_TEXT_SHADOW_COLOR").unwrap_or_default(),
            shadow_offset: offset.map_or(Size::ZERO, |(across, up)| Size::new(across, up)),
            glow_color: self.color("KEY_TEXT_GLOW_COLOR").unwrap_or_default(),
            ..RichStyle::default()
        }
    }
}

fn add_effects(style: &mut RichStyle, added: &RichStyle) {
    style.flags |= added.flags;
    if added.has(RichStyle::OUTLINE) {
        (style.outline_color, style.outline_size) = (added.outline_color, added.outline_size);
    }
    if added.has(RichStyle::SHADOW) {
        (style.shadow_color, style.shadow_offset) = (added.shadow_color, added.shadow_offset);
    }
    if added.has(RichStyle::GLOW) {
        style.glow_color = added.glow_color;
    }
}

/// A tag's name, the setting that it stands for by itself, and the key of each of its attributes.
type StockTag = (&'static str, (&'static str, &'static str), &'static [(&'static str, &'static str)]);

const STOCK_TAGS: [StockTag; 13] = [
    ("font", ("", ""), &[("size", "KEY_FONT_SIZE"), ("color", "KEY_FONT_COLOR_STRING"), ("face", "KEY_FONT_FACE")]),
    ("b", ("KEY_TEXT_BOLD", ""), &[]),
    ("i", ("KEY_TEXT_ITALIC", ""), &[]),
    ("del", ("KEY_TEXT_LINE", "VALUE_TEXT_LINE_DEL"), &[]),
    ("u", ("KEY_TEXT_LINE", "VALUE_TEXT_LINE_UNDER"), &[]),
    ("small", ("KEY_FONT_SMALL", ""), &[]),
    ("big", ("KEY_FONT_BIG", ""), &[]),
    ("a", ("", ""), &[("href", "KEY_URL")]),
    ("img", ("", ""), &[]),
    ("br", ("", ""), &[]),
    (
        "outline",
        ("KEY_TEXT_STYLE", "VALUE_TEXT_STYLE_OUTLINE"),
        &[("color", "KEY_TEXT_OUTLINE_COLOR"), ("size", "KEY_TEXT_OUTLINE_SIZE")],
    ),
    (
        "shadow",
        ("KEY_TEXT_STYLE", "VALUE_TEXT_STYLE_SHADOW"),
        &[
            ("color", "KEY_TEXT_SHADOW_COLOR"),
            ("offsetWidth", "KEY_TEXT_SHADOW_OFFSET_WIDTH"),
            ("offsetHeight", "KEY_TEXT_SHADOW_OFFSET_HEIGHT"),
        ],
    ),
    ("glow", ("KEY_TEXT_STYLE", "VALUE_TEXT_STYLE_GLOW"), &[("color", "KEY_TEXT_GLOW_COLOR")]),
];

fn stock_settings(tag: Tag<'_>) -> Option<RichSettings> {
    let (_, (key, value), attributes) = STOCK_TAGS.iter().find(|(name, ..)| name.as_bytes() == tag.name())?;
    let mut settings = RichSettings::default();
    settings.set(key, value);
    attributes
        .iter()
        .for_each(|(name, key)| tag.attribute(name).into_iter().for_each(|value| settings.set(key, value)));
    Some(settings)
}

fn stock_content(tag: Tag<'_>) -> Option<RichContent> {
    let number = |name: &str, usual: i32| tag.attribute(name).map_or(usual, |text| parse_integer(&text));
    match tag.name() {
        b"br" => Some(RichContent::Break),
        b"img" => Some(RichContent::Image {
            name: tag.attribute("src").filter(|name| !name.is_empty())?.into_owned(),
            source: number("type", 0).into(),
            size: Size::new(number("width", -1) as f32, number("height", -1) as f32),
        }),
        _ => None,
    }
}

/// Takes the pieces, and knows the game's own tags.
pub trait MarkupSink {
    fn push(&mut self, piece: RichPiece);

    /// Says whether the settings that it gives end with the tag.
    fn describe_tag(&mut self, _: Tag<'_>, _: &mut RichSettings) -> bool {
        true
    }

    /// The tag that was just described has this look.
    fn tag_opened(&mut self, _: &RichLook) {}
}

impl MarkupSink for Vec<RichPiece> {
    fn push(&mut self, piece: RichPiece) {
        Self::push(self, piece);
    }
}

/// A tag that is not known counts for nothing, but its text is kept. Broken markup gives no pieces.
pub fn read_markup(
    markup: &[u8],
    mut look: RichLook,
    link: &RichStyle,
    sink: &mut impl MarkupSink,
) -> Result<(), SyntaxError> {
    let rooted =
        [b"<whole-text>", markup.strip_prefix("\u{feff}".as_bytes()).unwrap_or(markup), b"</whole-text>"].concat();
    let document = Document::new(&rooted)?;
    document.check()?;
    let (mut reader, mut outer_looks) = (document.reader(), Vec::new());
    while let Some(token) = reader.next_token()? {
        match token {
            Token::Text(text) => sink.push(RichPiece { content: RichContent::Text(text.into()), look: look.clone() }),
            Token::End(_) => look = outer_looks.pop().flatten().unwrap_or(look),
            Token::Start(tag) => {
                let stock = stock_settings(tag);
                let (is_stock, mut settings) = (stock.is_some(), stock.unwrap_or_default());
                let is_scoped = is_stock || sink.describe_tag(tag, &mut settings);
                outer_looks.push(is_scoped.then(|| look.clone()));
                settings.apply(&mut look, link);
                if !is_stock {
                    sink.tag_opened(&look);
                } else if let Some(content) = stock_content(tag) {
                    sink.push(RichPiece { content, look: look.clone() });
                }
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::property::{damaged, seeded};

    fn read(markup: &str) -> Result<Vec<RichPiece>, SyntaxError> {
        let link = RichStyle { color: Rgb::new(0, 0, 255), flags: RichStyle::UNDERLINE, ..RichStyle::default() };
        let mut pieces = Vec::new();
        read_markup(markup.as_bytes(), RichLook::default(), &link, &mut pieces).map(|()| pieces)
    }

    #[test]
    fn a_look_ends_with_its_tag() {
        let pieces = read("\u{feff}<font size='20' color='#f80'>a<big><b>b</b></big></font><odd>c</odd>").unwrap();
        let looks =
            pieces.iter().map(|piece| piece.look.style).map(|style| (style.font_size, style.color, style.flags));
        let orange = Rgb::new(255, 136, 0);
        assert!(looks.eq([(20.0, orange, 0), (25.0, orange, RichStyle::BOLD), (12.0, Rgb::WHITE, 0)]));
    }

    #[test]
    fn an_image_in_a_link_leads_there_too() {
        let pieces = read("<a href='x?a=1&amp;b'>go<img src='a.png' width='9'/><img/></a><br/>").unwrap();
        let [text, image, line] = &pieces[..] else { panic!("{} pieces", pieces.len()) };
        assert_eq!(text.look.style.flags, RichStyle::LINK | RichStyle::UNDERLINE);
        assert_eq!((&*image.look.url, &*line.look.url), (&b"x?a=1&b"[..], &b""[..]));
        assert!(matches!(image.content, RichContent::Image { size, .. } if size == Size::new(9.0, -1.0)));
    }

    #[test]
    fn broken_markup_is_refused_with_its_line() {
        assert_eq!(read("a\n<b>bold</i>").err().unwrap().to_string(), "line 2: <b> is closed by </i>");
        assert!(read(&"<b>".repeat(100_000)).is_err());
    }

    #[test]
    fn a_colour_that_cannot_be_read_is_white() {
        let colors = ["#102030ff", "red", "#12345", ""].map(|text| parse_color(text.as_bytes()));
        assert_eq!(colors, [Rgb::new(16, 32, 48), Rgb::WHITE, Rgb::WHITE, Rgb::WHITE]);
    }

    const EVERY_TAG: &str = "<font size='20' color='#f80' face='a'>a<big><b><i>b</i></b></big></font><br/>&#233;&amp;\
        <a href='x'><img src='a.png' width='9' height='50%'/></a><outline color='#102030' size='2'><u>c</u></outline>\
        <shadow offsetWidth='1' blurRadius='2'><small>d</small></shadow><glow color='#fff'><del>e</del></glow>";

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn damaged_markup_gives_no_pieces_if_it_is_refused(bytes in damaged([EVERY_TAG])) {
            let mut pieces = Vec::new();
            let outcome = read_markup(&bytes, RichLook::default(), &RichStyle::default(), &mut pieces);
            prop_assert!(outcome.is_ok() || pieces.is_empty());
        }
    }
}
