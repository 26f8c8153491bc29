//! AngelCode BMFont descriptions (`.fnt`), in their text and binary forms.

use rustc_hash::FxHashMap;

use crate::geometry::{Rect, Vec2};

/// One character of a bitmap font, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BmChar {
    pub rect: Rect,
    /// From the pen, at the top of the line, to the picture's top left corner. It counts downwards.
    pub offset: Vec2,
    pub advance: f32,
    pub page: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BmFont {
    pub size: f32,
    pub line_height: f32,
    /// Top, right, bottom and left.
    pub padding: [i32; 4],
    /// The image files.
    pub pages: Vec<String>,
    pub chars: FxHashMap<char, BmChar>,
    pub kernings: FxHashMap<(char, char), f32>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BmFontError {
    #[error("line {line} has no number for `{key}`")]
    MissingNumber { line: usize, key: &'static str },
    #[error("it has no {0}; export it in BMFont's text or binary format")]
    Missing(&'static str),
    #[error("it is in binary version {0}, and only version 3 can be read")]
    Version(u8),
    #[error("it is cut short")]
    Truncated,
}

impl BmFont {
    pub fn parse(bytes: &[u8]) -> Result<Self, BmFontError> {
        let mut font = match bytes {
            [b'B', b'M', b'F', 3, blocks @ ..] => Self::from_blocks(blocks).ok_or(BmFontError::Truncated)?,
            [b'B', b'M', b'F', version, ..] => return Err(BmFontError::Version(*version)),
            _ => Self::from_text(&encoding_rs::UTF_8.decode(bytes).0)?,
        };
        let essentials = [
            (font.line_height > 0.0, "line height"),
            (!font.pages.is_empty(), "page image"),
            (!font.chars.is_empty(), "characters"),
        ];
        if let Some((_, part)) = essentials.into_iter().find(|(present, _)| !present) {
            return Err(BmFontError::Missing(part));
        }
        // BMFont negates the size to say that it matched the characters' height, and some tools leave it out.
        font.size = if font.size == 0.0 { font.line_height } else { font.size.abs() };
        for glyph in font.chars.values_mut() {
            glyph.page = glyph.page.min(font.pages.len() - 1);
        }
        Ok(font)
    }

    pub fn kerning(&self, left: char, right: char) -> f32 {
        self.kernings.get(&(left, right)).copied().unwrap_or_default()
    }

    fn from_text(text: &str) -> Result<Self, BmFontError> {
        let mut font = Self::default();
        for (index, text) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
            let line = Line { text, number: index + 1 };
            match text.split_whitespace().next() {
                Some("info") => {
                    font.size = line.integer("size").unwrap_or_default();
                    let sides = line.value("padding").unwrap_or_default().split(',').map_while(leading_number);
                    font.padding.iter_mut().zip(sides).for_each(|(side, value)| *side = value as i32);
                }
                Some("common") => font.line_height = line.integer("lineHeight")?,
                Some("page") => font.pages.extend(line.string("file").map(str::to_owned)),
                Some("char") => font.add_char(line.integer("id")? as i64, line.glyph()?),
                Some("kerning") => {
                    let (first, second) = (line.integer("first")? as i64, line.integer("second")? as i64);
                    font.add_kerning(first, second, line.integer("amount")?);
                }
                _ => {}
            }
        }
        Ok(font)
    }

    fn from_blocks(mut bytes: &[u8]) -> Option<Self> {
        let mut font = Self::default();
        while let [kind, rest @ ..] = bytes {
            let (length, rest) = rest.split_first_chunk()?;
            let block;
            (block, bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            font.read_block(*kind, Record(block))?;
        }
        Some(font)
    }

    fn read_block(&mut self, kind: u8, block: Record) -> Option<()> {
        match kind {
            1 => (self.size, self.padding) = (block.short(0)?, block.bytes(7)?.map(i32::from)),
            2 => self.line_height = block.short(0)?,
            3 => {
                let names = block.0.split(|byte| *byte == 0).filter(|name| !name.is_empty());
                self.pages = names.map(|name| String::from_utf8_lossy(name).into_owned()).collect();
            }
            4 => {
                for record in block.0.chunks(20).map(Record) {
                    let rect = Rect::new(record.short(4)?, record.short(6)?, record.short(8)?, record.short(10)?);
                    let offset = Vec2::new(record.short(12)?, record.short(14)?);
                    let [page] = record.bytes(18)?.map(usize::from);
                    self.add_char(record.id(0)?, BmChar { rect, offset, advance: record.short(16)?, page });
                }
            }
            5 => {
                for record in block.0.chunks(10).map(Record) {
                    self.add_kerning(record.id(0)?, record.id(4)?, record.short(8)?);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn add_char(&mut self, id: i64, glyph: BmChar) {
        self.chars.extend(character(id).map(|character| (character, glyph)));
    }

    fn add_kerning(&mut self, first: i64, second: i64, amount: f32) {
        self.kernings.extend(character(first).zip(character(second)).map(|pair| (pair, amount)));
    }
}

/// Not every id is a character: BMFont gives -1 to its picture for missing ones.
fn character(id: i64) -> Option<char> {
    char::from_u32(id.try_into().ok()?)
}

#[derive(Clone, Copy)]
struct Record<'a>(&'a [u8]);

impl Record<'_> {
    fn bytes<const N: usize>(self, at: usize) -> Option<[u8; N]> {
        self.0.get(at..)?.first_chunk().copied()
    }

    fn short(self, at: usize) -> Option<f32> {
        self.bytes(at).map(|bytes| i16::from_le_bytes(bytes).into())
    }

    fn id(self, at: usize) -> Option<i64> {
        self.bytes(at).map(|bytes| u32::from_le_bytes(bytes).into())
    }
}

/// Values are looked up by key, since exporters write ones that cannot be tokenised, such as `letter="""`.
struct Line<'a> {
    text: &'a str,
    number: usize,
}

impl<'a> Line<'a> {
    /// The rest of the line after `key=`.
    fn value(&self, key: &str) -> Option<&'a str> {
        let mut words = self.text.match_indices(key).filter(|(at, _)| self.text[..*at].ends_with(char::is_whitespace));
        words.find_map(|(at, _)| self.text[at + key.len()..].trim_start().strip_prefix('=')).map(str::trim_start)
    }

    fn string(&self, key: &str) -> Option<&'a str> {
        let value = self.value(key)?;
        value.strip_prefix('"').map_or(value.split_whitespace().next(), |quoted| quoted.split('"').next())
    }

    fn decimal(&self, key: &'static str) -> Result<f32, BmFontError> {
        self.value(key).and_then(leading_number).ok_or(BmFontError::MissingNumber { line: self.number, key })
    }

    fn integer(&self, key: &'static str) -> Result<f32, BmFontError> {
        self.decimal(key).map(f32::trunc)
    }

    fn glyph(&self) -> Result<BmChar, BmFontError> {
        Ok(BmChar {
            rect: Rect::new(self.decimal("x")?, self.decimal("y")?, self.decimal("width")?, self.decimal("height")?),
            offset: Vec2::new(self.integer("xoffset")?, self.integer("yoffset")?),
            advance: self.integer("xadvance")?,
            page: self.integer("page").unwrap_or_default() as usize,
        })
    }
}

fn leading_number(text: &str) -> Option<f32> {
    text.split(|c: char| !c.is_ascii_digit() && !"+-.".contains(c)).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const TEXT: &str = "info face=\"A B\" size=-16 padding=1,2,3,4 spacing=0,0\n\
        common lineHeight=20 base=15\n\
        page id=0 file=\"my font.png\"\n\
        chars count=2\n\
        char id=34 x=1 y=2 width=3 height=4 xoffset=-5 yoffset=6 xadvance=7 page=0 letter=\"\"\"\n\
        char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1\n\
        kerning first=34 second=34 amount=-2\n";

    fn binary() -> Vec<u8> {
        let shorts = |values: &[i16]| values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>();
        let blocks = [
            [shorts(&[-16]), vec![0, 0, 0, 0, 0, 1, 2, 3, 4]].concat(),
            shorts(&[20, 15]),
            b"my font.png\0".to_vec(),
            shorts(&[34, 0, 1, 2, 3, 4, -5, 6, 7, 0]),
            shorts(&[34, 0, 34, 0, -2]),
        ];
        let framed = blocks.iter().zip(1u8..).flat_map(|(block, kind)| {
            [vec![kind], (block.len() as u32).to_le_bytes().to_vec(), block.clone()].concat()
        });
        b"BMF\x03".iter().copied().chain(framed).collect()
    }

    #[test]
    fn reads_the_text_form() {
        let font = BmFont::parse(TEXT.as_bytes()).unwrap();
        assert_eq!((font.size, font.line_height, font.padding), (16.0, 20.0, [1, 2, 3, 4]));
        assert_eq!(font.pages, ["my font.png"]);
        let quote = BmChar { rect: Rect::new(1.0, 2.0, 3.0, 4.0), offset: Vec2::new(-5.0, 6.0), advance: 7.0, page: 0 };
        assert_eq!(Vec::from_iter(font.chars.clone()), [('"', quote)]);
        assert_eq!((font.kerning('"', '"'), font.kerning('"', 'a')), (-2.0, 0.0));
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        let wide = "\u{feff}".encode_utf16().chain(TEXT.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let texts = [
            format!("\u{feff}{TEXT}"),
            TEXT.replace('\n', "\r\n"),
            TEXT.replace('\n', "\r"),
            TEXT.replace(" x", "\t x").replace("y=", "y= "),
            TEXT.trim_end().to_owned(),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([wide, binary()]) {
            assert_eq!(BmFont::parse(&bytes), BmFont::parse(TEXT.as_bytes()));
        }
    }

    #[test]
    fn says_what_is_wrong() {
        let error = |bytes: &[u8]| BmFont::parse(bytes).unwrap_err();
        assert_eq!(error(b""), BmFontError::Missing("line height"));
        assert_eq!(error(b"BMF\x02"), BmFontError::Version(2));
        assert_eq!(error(&binary()[..30]), BmFontError::Truncated);
        let damaged = TEXT.replace("width=3", "width=wide");
        assert_eq!(error(damaged.as_bytes()), BmFontError::MissingNumber { line: 5, key: "width" });
    }

    proptest! {
        #![proptest_config(crate::property::seeded(256))]

        #[test]
        fn a_damaged_font_fails_or_has_a_page_for_each_character(at: prop::sample::Index, byte: u8) {
            for mut bytes in [binary(), TEXT.into()] {
                *at.get_mut(&mut bytes) = byte;
                if let Ok(font) = BmFont::parse(&bytes) {
                    prop_assert!(font.chars.values().all(|glyph| glyph.page < font.pages.len()));
                }
            }
        }
    }
}
