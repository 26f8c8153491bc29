//! `UserDefault.xml`: one element for each key, named after it.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{fs, mem};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::disk::{self, with_suffix};
use crate::value::{Scalar, ValueKind, lossless_decimal, parse_integer, parse_real};
use crate::xml::{Document, SyntaxError, Token, escape};

/// Holds, in an attribute, a key that cannot be an element's name.
const ODD_KEY_ELEMENT: &str = "entry";
const DECIMALS: usize = 6;

type Entries = Vec<(Vec<u8>, Vec<u8>)>;

/// Every change is on disk when its call returns. The file is read for every call, since games delete or replace it
/// themselves, but parsed only when it has changed.
pub struct SaveFile {
    path: PathBuf,
    entries: Entries,
    /// What the file held when it was last read or written.
    on_disk: Vec<u8>,
    /// The file must be moved aside before it is replaced.
    is_damaged: bool,
    is_unsaved: bool,
}

static SHARED_PATH: OnceLock<PathBuf> = OnceLock::new();
static SHARED_FILE: Mutex<Option<SaveFile>> = Mutex::new(None);

fn path_in(folder: &[u8]) -> PathBuf {
    super::path_of(folder).join("UserDefault.xml")
}

pub fn shared_path() -> &'static PathBuf {
    SHARED_PATH.get_or_init(|| path_in(&super::places::writable_folder()))
}

/// The game's one `UserDefault.xml`.
pub fn with_shared<R>(action: impl FnOnce(&mut SaveFile) -> R) -> R {
    let mut file = SHARED_FILE.lock().unwrap_or_else(PoisonError::into_inner);
    action(file.get_or_insert_with(|| SaveFile::open(shared_path().clone())))
}

/// The folder counts only if the file has not been opened before.
pub fn reopen_shared(folder: &[u8]) {
    let path = SHARED_PATH.get_or_init(|| path_in(folder));
    *SHARED_FILE.lock().unwrap_or_else(PoisonError::into_inner) = Some(SaveFile::open(path.clone()));
}

impl SaveFile {
    /// Creates the file if there is none.
    pub fn open(path: PathBuf) -> Self {
        let is_unsaved = !path.exists();
        let mut file = Self { path, entries: Vec::new(), on_disk: Vec::new(), is_damaged: false, is_unsaved };
        file.flush();
        file
    }

    /// An empty value counts as none.
    pub fn text(&mut self, key: &[u8]) -> Option<&[u8]> {
        self.refresh();
        Some(&self.entries[self.index_of(key)?].1[..]).filter(|text| !text.is_empty())
    }

    /// Any value can be read as a boolean, an integer or a real.
    pub fn number(&mut self, key: &[u8], kind: ValueKind) -> Option<f64> {
        self.text(key).map(|text| match kind {
            ValueKind::Boolean => f64::from(text == b"true"),
            ValueKind::Integer => parse_integer(text).into(),
            _ => parse_real(text),
        })
    }

    pub fn data(&mut self, key: &[u8]) -> Option<Vec<u8>> {
        BASE64.decode(self.text(key)?.trim_ascii()).ok()
    }

    pub fn set(&mut self, key: &[u8], value: Scalar<'_>) {
        match value.kind {
            ValueKind::Float => self.set_text(key, lossless_decimal(value.number as f32, DECIMALS).into()),
            ValueKind::Double => self.set_text(key, lossless_decimal(value.number, DECIMALS).into()),
            _ => self.set_text(key, value.string().into()),
        }
    }

    pub fn set_data(&mut self, key: &[u8], data: &[u8]) {
        self.set_text(key, BASE64.encode(data).into());
    }

    pub fn remove(&mut self, key: &[u8]) {
        self.refresh();
        self.is_unsaved |= self.entries.extract_if(.., |(other, _)| other == key).count() > 0;
        self.flush();
    }

    /// Has something to do only after a failure to save.
    pub fn flush(&mut self) {
        if self.is_unsaved
            && let Err(error) = self.save()
        {
            log::error!("cannot save {}: {error}", self.path.display());
        }
    }

    fn index_of(&self, key: &[u8]) -> Option<usize> {
        self.entries.iter().position(|(other, _)| other == key)
    }

    fn set_text(&mut self, key: &[u8], text: Vec<u8>) {
        self.refresh();
        match self.index_of(key) {
            Some(index) => self.is_unsaved |= mem::replace(&mut self.entries[index].1, text) != self.entries[index].1,
            None => {
                self.entries.push((key.into(), text));
                self.is_unsaved = true;
            }
        }
        self.flush();
    }

    fn refresh(&mut self) {
        let bytes = match fs::read(&self.path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return self.note_damage(&error),
        };
        if bytes != self.on_disk {
            self.entries.clear();
            self.is_damaged = false;
            if !bytes.is_empty()
                && let Err(error) = read_entries(&bytes, &mut self.entries)
            {
                self.note_damage(&error);
            }
            self.on_disk = bytes;
        }
    }

    fn note_damage(&mut self, cause: &dyn std::error::Error) {
        if !mem::replace(&mut self.is_damaged, true) {
            log::error!("cannot read all of {}: {cause}", self.path.display());
        }
    }

    fn save(&mut self) -> io::Result<()> {
        if self.is_damaged {
            self.keep_aside()?;
            self.is_damaged = false;
        }
        let bytes = to_xml(&self.entries);
        disk::write(&self.path, &bytes)?;
        (self.on_disk, self.is_unsaved) = (bytes, false);
        Ok(())
    }

    fn keep_aside(&self) -> io::Result<()> {
        let mut names = (1..).map(|number| with_suffix(&self.path, &format!(".unreadable-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        // With a link, the values that could be read stay in place until the new file replaces them.
        fs::hard_link(&self.path, &aside).or_else(|_| fs::rename(&self.path, &aside))?;
        log::warn!("the damaged save is kept as {}", aside.display());
        Ok(())
    }
}

/// What comes before an error is kept.
fn read_entries(bytes: &[u8], entries: &mut Entries) -> Result<(), SyntaxError> {
    let document = Document::new(bytes)?;
    let mut reader = document.reader();
    while let Some(token) = reader.next_token()? {
        if let Token::Start(tag) = token
            && reader.depth() == 2
        {
            let odd_key = tag.attribute("key").filter(|_| tag.name() == ODD_KEY_ELEMENT.as_bytes());
            entries.push((odd_key.unwrap_or(tag.whole().into()).into(), reader.element_text()?));
        }
    }
    Ok(())
}

fn to_xml(entries: &Entries) -> Vec<u8> {
    let mut out = b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<userDefaultRoot>\n".to_vec();
    for (key, text) in entries {
        let is_name_byte = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_-.:".contains(byte);
        let is_name = !key.is_empty() && key.iter().all(is_name_byte);
        let name = if is_name { key } else { ODD_KEY_ELEMENT.as_bytes() };
        out.extend(b"    <");
        out.extend(name);
        if !is_name {
            out.extend(b" key=\"");
            escape(key, true, &mut out);
            out.push(b'"');
        }
        out.push(b'>');
        escape(text, false, &mut out);
        out.extend(b"</");
        out.extend(name);
        out.extend(b">\n");
    }
    out.extend(b"</userDefaultRoot>\n");
    out
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::property::{damaged, seeded};

    fn save_holding(contents: &str) -> (tempfile::TempDir, SaveFile) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("UserDefault.xml");
        fs::write(&path, contents).unwrap();
        (folder, SaveFile::open(path))
    }

    #[test]
    fn keys_that_cocos2d_x_wrote_as_ill_formed_xml_are_read() {
        let (_folder, mut save) =
            save_holding("<r><1st>1</1st><high score>2</high score><w/2>3</w/2><a<b&c>4</a<b&c></r>");
        let read = ["1st", "high score", "w/2", "a<b&c"].map(|key| save.number(key.as_bytes(), ValueKind::Integer));
        assert_eq!(read, [1.0, 2.0, 3.0, 4.0].map(Some));
    }

    #[test]
    fn a_file_cut_short_keeps_its_first_values_and_is_kept_aside() {
        let damaged = "<userDefaultRoot><coins>12</coins><na";
        let (folder, mut save) = save_holding(damaged);
        save.set_data(b"new", b"hello");
        let mut reopened = SaveFile::open(save.path);
        assert_eq!(reopened.text(b"coins").unwrap(), b"12");
        assert_eq!(reopened.data(b"new").unwrap(), b"hello");
        assert_eq!(fs::read_to_string(folder.path().join("UserDefault.xml.unreadable-1")).unwrap(), damaged);
    }

    #[test]
    fn deleting_the_file_forgets_its_values() {
        let (_folder, mut save) = save_holding("<r><coins>12</coins></r>");
        assert!(save.text(b"coins").is_some());
        fs::remove_file(&save.path).unwrap();
        assert_eq!(save.text(b"coins"), None);
    }

    #[test]
    fn a_value_that_could_not_be_saved_is_saved_by_a_later_flush() {
        let (_folder, mut save) = save_holding("<r/>");
        let obstacle = with_suffix(&save.path, ".draft");
        fs::create_dir(&obstacle).unwrap();
        save.set(b"volume", Scalar::new(ValueKind::Float, 0.65_f32.into(), b""));
        assert_eq!(fs::read(&save.path).unwrap(), b"<r/>");
        fs::remove_dir(&obstacle).unwrap();
        save.flush();
        assert_eq!(SaveFile::open(save.path).text(b"volume").unwrap(), b"0.650000");
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_key_and_value_read_back(key in "[ a1<>&\"'/=!?\r.é]{0,4}", text: Vec<u8>) {
            let (entries, mut read) = (vec![(key.into_bytes(), text)], Vec::new());
            read_entries(&to_xml(&entries), &mut read).unwrap();
            prop_assert_eq!(read, entries);
        }

        #[test]
        fn what_is_read_from_a_damaged_save_survives_the_next_one(
            bytes in damaged([include_str!("../../tests/conformance/assets/userdefault/v3/saved.xml")]),
        ) {
            let (mut rescued, mut again) = (Vec::new(), Vec::new());
            read_entries(&bytes, &mut rescued).ok();
            read_entries(&to_xml(&rescued), &mut again).unwrap();
            prop_assert_eq!(again, rescued);
        }
    }
}
