//! XML for the game's own handlers.

use std::ffi::c_void;
use std::ptr;

use crate::files::{self, LoadError, logged};
use crate::host::Str;
use crate::xml::{Document, SyntaxError, Token};

/// Every string ends with a zero. Attributes are names and values in turn, then null.
#[repr(C)]
pub struct SaxHandler {
    host: *mut c_void,
    start: extern "C-unwind" fn(host: *mut c_void, name: *const u8, attributes: *mut *const u8),
    text: extern "C-unwind" fn(host: *mut c_void, text: *const u8, length: usize),
    end: extern "C-unwind" fn(host: *mut c_void, name: *const u8),
}

impl SaxHandler {
    /// The handler sees nothing of a broken document.
    fn read(&self, bytes: &[u8]) -> Result<(), SyntaxError> {
        let terminated = |text: &[u8]| [text, b"\0"].concat();
        let document = Document::new(bytes)?;
        document.check()?;
        let mut reader = document.reader();
        while let Some(token) = reader.next_token()? {
            match token {
                Token::Start(tag) => {
                    let strings: Vec<_> =
                        tag.attributes().flat_map(|(name, value)| [terminated(name), terminated(&value)]).collect();
                    let mut pointers: Vec<_> = strings.iter().map(|text| text.as_ptr()).chain([ptr::null()]).collect();
                    (self.start)(self.host, terminated(tag.name()).as_ptr(), pointers.as_mut_ptr());
                }
                Token::Text(text) => (self.text)(self.host, terminated(&text).as_ptr(), text.len()),
                Token::End(tag) => (self.end)(self.host, terminated(tag.name()).as_ptr()),
            }
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sax_parse(bytes: Str<'_>, handler: SaxHandler) -> bool {
    logged(handler.read(bytes.bytes()).map_err(|cause| LoadError::broken("XML in memory", cause))).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sax_parse_file(name: Str<'_>, handler: SaxHandler) -> bool {
    let parse = |file: files::File| handler.read(&file.bytes).map_err(|cause| LoadError::broken(file.path, cause));
    logged(files::read(name).and_then(parse)).is_some()
}
