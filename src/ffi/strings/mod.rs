//! Text. Any thread may call.

use crate::app;
use crate::host::{Dialect, Str, StringSink};
use crate::strings::unicode::{self, UnicodeForm};
use crate::strings::{self, encoding};
use crate::value;

/// Returns whether there was anything to put.
fn put_some(bytes: Option<impl AsRef<[u8]>>, out: StringSink) -> bool {
    bytes.map(|bytes| out.put(bytes)).is_some()
}

/// Gives `out` nothing if the text is malformed.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unicode_convert(text: Str, from: UnicodeForm, to: UnicodeForm, out: StringSink) -> bool {
    put_some(unicode::convert(text.bytes(), from, to), out)
}

/// Zero if the text is not UTF-8.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unicode_character_count(text: Str) -> usize {
    unicode::characters(text.bytes()).count()
}

/// Gives `out` each character in turn, and none if the text is not UTF-8.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unicode_split(text: Str, out: StringSink) {
    unicode::characters(text.bytes()).for_each(|character| out.put(character));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unicode_is_space(code: u32) -> bool {
    unicode::is_space(code)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unicode_is_cjk(code: u32) -> bool {
    unicode::is_cjk(code)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unicode_is_non_breaking(code: u32) -> bool {
    unicode::is_non_breaking(code)
}

/// The number that the text starts with, or zero.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_to_number(text: Str) -> f64 {
    value::parse_real(text.bytes())
}

/// Gives `out` the bytes of an array of `int32_t`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_to_integers(text: Str, out: StringSink) {
    out.put(bytemuck::cast_slice::<i32, u8>(&strings::leading_integers(&text.text())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_base64_encode(bytes: Str, out: StringSink) {
    out.put(encoding::encode_base64(bytes.bytes()));
}

/// Gives `out` nothing if the text is cut short.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_base64_decode(text: Str, out: StringSink) -> bool {
    let decoded = encoding::decode_base64(text.bytes());
    put_some(decoded.inspect_err(|cause| log::error!("base64Decode: {cause}")).ok(), out)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_md5_hex(bytes: Str, out: StringSink) {
    out.put(encoding::md5_hex(bytes.bytes()));
}

/// The value of 3.x's `LanguageType` for a language code or a locale name.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_language_of_code(code: Str) -> usize {
    app::language_number(&code.text(), Dialect::V3)
}
