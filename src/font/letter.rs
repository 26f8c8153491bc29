//! What a layout needs to know about a font's characters.

use rustc_hash::FxHashMap;

use crate::geometry::{Rect, Vec2};

/// A character's picture in an atlas. The mix of units is cocos2d-x's, and shows in how it wraps.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AtlasLetter {
    /// In points.
    pub rect: Rect,
    /// In pixels, from the pen at the top of the line. It counts downwards.
    pub offset: Vec2,
    /// In pixels.
    pub advance: f32,
    pub page: u32,
}

impl AtlasLetter {
    pub fn has_picture(&self) -> bool {
        self.rect.size.width > 0.0 && self.rect.size.height > 0.0
    }
}

pub trait LetterSource {
    fn letter(&self, character: char) -> Option<&AtlasLetter>;

    /// The pixels to add to the advance of the first of these characters.
    fn kerning(&self, upcoming: &[char]) -> f32;
}

/// A map from characters in which ASCII takes no hashing.
pub(super) struct LetterTable {
    ascii: Box<[Option<AtlasLetter>; 128]>,
    others: FxHashMap<char, AtlasLetter>,
}

impl LetterTable {
    #[inline]
    pub fn get(&self, character: char) -> Option<&AtlasLetter> {
        self.ascii.get(character as usize).map_or_else(|| self.others.get(&character), Option::as_ref)
    }

    pub fn insert(&mut self, character: char, letter: AtlasLetter) {
        match self.ascii.get_mut(character as usize) {
            Some(slot) => *slot = Some(letter),
            None => self.others.extend([(character, letter)]),
        }
    }
}

impl FromIterator<(char, AtlasLetter)> for LetterTable {
    fn from_iter<I: IntoIterator<Item = (char, AtlasLetter)>>(letters: I) -> Self {
        let mut table = Self { ascii: Box::new([None; 128]), others: FxHashMap::default() };
        letters.into_iter().for_each(|(character, letter)| table.insert(character, letter));
        table
    }
}
