//! Reads sources as their author's editor showed them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// With fewer bytes above ASCII than this, a file says too little about its own encoding.
const ENOUGH_EVIDENCE: usize = 60;

#[derive(Clone, Copy)]
pub enum Legacy {
    Chosen(&'static Encoding),
    /// The best guess for the project as a whole.
    Likely(&'static Encoding),
}

impl Legacy {
    pub fn likely<'a>(files: impl Iterator<Item = &'a [u8]>) -> Self {
        Self::Likely(guess(files.filter(|bytes| wide_encoding(bytes).is_none()).flat_map(foreign_lines)))
    }

    /// The text with plain line endings, and the encoding that it was in.
    pub fn decode(self, bytes: &[u8]) -> (String, &'static Encoding) {
        let (text, encoding) = match (wide_encoding(bytes), str::from_utf8(bytes)) {
            (Some(wide), _) => (wide.decode(bytes).0, wide),
            (None, Ok(text)) if !self.passes_by_chance(text) => (text.into(), UTF_8),
            (None, _) => {
                let encoding = self.encoding_of(bytes);
                (lines(bytes).map(|line| decode_line(line, encoding)).collect::<String>().into(), encoding)
            }
        };
        // DOS editors ended a file with Ctrl-Z.
        (text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\x1a'], ""), encoding)
    }

    /// A few double-byte characters can be valid UTF-8, as letters of scripts that such a project hardly uses.
    fn passes_by_chance(self, text: &str) -> bool {
        let (Self::Chosen(encoding) | Self::Likely(encoding)) = self;
        let foreign: String = text.chars().filter(|c| !c.is_ascii()).collect();
        DOUBLE_BYTE.contains(&encoding)
            && (1..ENOUGH_EVIDENCE).contains(&foreign.len())
            && foreign.chars().all(|c| c.len_utf8() == 2)
            && foreign.chars().any(|c| c > 'ÿ')
    }

    fn encoding_of(self, bytes: &[u8]) -> &'static Encoding {
        let likely = match self {
            Self::Chosen(encoding) => return encoding,
            Self::Likely(encoding) => encoding,
        };
        let evidence = foreign_lines(bytes).flatten().filter(|byte| !byte.is_ascii()).count();
        let fits = foreign_lines(bytes).all(|line| !likely.decode_without_bom_handling(line).1);
        if fits && evidence < ENOUGH_EVIDENCE { likely } else { guess(foreign_lines(bytes)) }
    }
}

fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

fn foreign_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines(bytes).filter(|line| str::from_utf8(line).is_err())
}

fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // One damaged line would rule out the right encoding, so a few such lines are passed over.
    let lines: Vec<_> = lines.collect();
    let reads = |encoding: &'static Encoding, line: &[u8]| !encoding.decode_without_bom_handling(line).1;
    let is_damaged = |line: &[u8]| !DOUBLE_BYTE.iter().any(|encoding| reads(encoding, line));
    let damaged = lines.iter().filter(|line| is_damaged(line)).count();
    for line in lines.iter().filter(|line| damaged * 5 > lines.len() || !is_damaged(line)) {
        detector.feed(line, false);
    }
    detector.feed(b"\n", true);
    detector.guess(None, Utf8Detection::Deny)
}

/// A file that went between two editors has lines of both. A short double-byte text can pass for UTF-8 by chance, but
/// hardly for the three-byte characters of its own script.
fn decode_line<'a>(line: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    match str::from_utf8(line) {
        Ok(text) if encoding.is_single_byte() || text.chars().any(|c| c.len_utf8() > 2) => text.into(),
        _ => encoding.decode_without_bom_handling(line).0,
    }
}

const DOUBLE_BYTE: [&Encoding; 4] = [encoding_rs::GBK, encoding_rs::BIG5, encoding_rs::SHIFT_JIS, encoding_rs::EUC_KR];

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn read(bytes: &[u8]) -> String {
        Legacy::likely([bytes].into_iter()).decode(bytes).0
    }

    #[test]
    fn each_script_is_recognised() {
        for (encoding, words) in [
            (GBK, "开始游戏，最高分数"),
            (BIG5, "開始遊戲，最高分數"),
            (SHIFT_JIS, "ハイスコアを表示する機能"),
            (EUC_KR, "게임을 시작합니다"),
            (WINDOWS_1252, "Début de la journée"),
            (WINDOWS_1251, "Начать новую игру"),
        ] {
            let text = format!("label(\"{words}\");\n");
            assert_eq!(read(&encoding.encode(&text).0), text);
        }
    }

    #[test]
    fn utf_16_and_line_endings_come_out_plain() {
        let units = || "\u{feff}a = \"é\";\r\n".encode_utf16();
        assert_eq!(read(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), "a = \"é\";\n");
        assert_eq!(read(&units().skip(1).flat_map(u16::to_be_bytes).collect::<Vec<_>>()), "a = \"é\";\n");
        assert_eq!(read(b"\xef\xbb\xbfa\rb\x1a"), "a\nb");
    }

    #[test]
    fn lines_of_utf_8_survive_in_a_legacy_file() {
        let bytes = [&GBK.encode("// 显示游戏的最高分数\n").0, "s = \"分数\";\n".as_bytes()].concat();
        assert_eq!(read(&bytes), "// 显示游戏的最高分数\ns = \"分数\";\n");
    }

    #[test]
    fn a_short_literal_follows_the_rest_of_the_project() {
        let (long, short) = (GBK.encode("// 显示游戏的最高分数，然后重新开始\n").0, GBK.encode("\"赢\"").0);
        let legacy = Legacy::likely([&*long, &*short].into_iter());
        assert_eq!(legacy.decode(&short).0, "\"赢\"");
        assert_eq!(legacy.decode("\"90°\"".as_bytes()).0, "\"90°\"");
    }
}
