//! The fonts installed on this computer. They are listed only when a game first needs one.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use fontconfig_parser::Alias;
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use rustc_hash::FxHashMap;
use skrifa::{FontRef, MetadataProvider};

use super::Face;
use crate::platform;

const DEFAULT_FAMILY: &str = "sans-serif";

/// The installed font of that family, or else the one that fontconfig's aliases put in its place.
pub fn named(name: &str) -> Option<Arc<Face>> {
    let mut installed = Installed::get();
    let id = installed
        .family(&comparable(name))
        .or_else(|| installed.database.faces().find(|face| face.post_script_name == name).map(|face| face.id))
        .or_else(|| substitutes(&ALIASES, name).iter().find_map(|family| installed.family(family)))
        .or_else(|| installed.by_preference().next())?;
    installed.load(id)
}

/// An installed font that can draw a character.
pub fn covering(character: char) -> Option<Arc<Face>> {
    let mut installed = Installed::get();
    let id = installed.coverage.get(&character).copied().unwrap_or_else(|| {
        let recent = installed.recent_fallback.filter(|id| installed.covers(*id, character));
        recent.or_else(|| installed.by_preference().find(|id| installed.covers(*id, character)))
    });
    installed.coverage.insert(character, id);
    installed.recent_fallback = id.or(installed.recent_fallback);
    installed.load(id?)
}

struct Installed {
    database: Database,
    /// The plainest face of each family.
    families: FxHashMap<String, ID>,
    loaded: FxHashMap<ID, Option<Arc<Face>>>,
    coverage: FxHashMap<char, Option<ID>>,
    /// Tried first, so that a run of text in one script stays in one font.
    recent_fallback: Option<ID>,
}

impl Installed {
    fn get() -> MutexGuard<'static, Self> {
        static INSTALLED: LazyLock<Mutex<Installed>> = LazyLock::new(|| Mutex::new(Installed::list()));
        INSTALLED.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn list() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut families = FxHashMap::default();
        for face in plainest_first(&database) {
            for (family, _) in &face.families {
                families.entry(comparable(family)).or_insert(face.id);
            }
        }
        Self { database, families, loaded: FxHashMap::default(), coverage: FxHashMap::default(), recent_fallback: None }
    }

    fn family(&self, name: &str) -> Option<ID> {
        self.families.get(name).copied()
    }

    fn by_preference(&self) -> impl Iterator<Item = ID> {
        let preferred = substitutes(&ALIASES, DEFAULT_FAMILY).into_iter().filter_map(|family| self.family(&family));
        preferred.chain(plainest_first(&self.database).map(|face| face.id))
    }

    fn covers(&self, id: ID, character: char) -> bool {
        let has_outline = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            font.outline_glyphs().get(font.charmap().map(character)?).map(drop)
        };
        self.database.with_face_data(id, has_outline).flatten().is_some()
    }

    fn load(&mut self, id: ID) -> Option<Arc<Face>> {
        let read = || self.database.with_face_data(id, |bytes, index| Face::parse(bytes.to_vec(), index).ok())?;
        self.loaded.entry(id).or_insert_with(|| read().map(Arc::new)).clone()
    }
}

fn plainest_first(database: &Database) -> impl Iterator<Item = &FaceInfo> {
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let boldness = face.weight.0.abs_diff(Weight::NORMAL.0);
        (face.style != Style::Normal, boldness, face.stretch != Stretch::Normal, &face.post_script_name)
    });
    faces.into_iter()
}

/// Family names match whatever their case and spacing.
fn comparable(family: &str) -> String {
    family.replace(' ', "").to_lowercase()
}

static ALIASES: LazyLock<Vec<Alias>> = LazyLock::new(platform::font_aliases);

/// The families that may stand for one, best first.
fn substitutes(aliases: &[Alias], family: &str) -> Vec<String> {
    let mut families = vec![comparable(family)];
    for rule in aliases {
        let subject = comparable(&rule.alias);
        if let Some(at) = families.iter().position(|family| *family == subject) {
            let [prefer, accept, default] =
                [&rule.prefer, &rule.accept, &rule.default].map(|names| names.iter().map(|name| comparable(name)));
            families.splice(at..=at, prefer.chain([subject]).chain(accept));
            // Fonts such as Impact default to "fantasy", which many systems answer with dingbats.
            families.extend(default.filter(|family| family != "fantasy"));
        }
    }
    families
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(alias: &str, [prefer, accept, default]: [&[&str]; 3]) -> Alias {
        let owned = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        Alias { alias: alias.into(), prefer: owned(prefer), accept: owned(accept), default: owned(default) }
    }

    #[test]
    fn aliases_apply_in_order_to_what_earlier_ones_added() {
        let rules = [
            rule("Arial", [&[], &["Liberation Sans"], &["sans-serif"]]),
            rule("Georgia", [&[], &[], &["serif"]]),
            rule("sans-serif", [&["DejaVu Sans"], &[], &[]]),
        ];
        assert_eq!(substitutes(&rules, "ARIAL"), ["arial", "liberationsans", "dejavusans", "sans-serif"]);
        assert_eq!(substitutes(&rules, "Marker Felt"), ["markerfelt"]);
    }

    #[test]
    fn an_unknown_name_gives_the_default_font() {
        assert!(Arc::ptr_eq(&named("No Such Font").unwrap(), &named(DEFAULT_FAMILY).unwrap()));
    }

    #[test]
    fn finds_a_font_for_a_character_only_if_one_has_it() {
        assert!(covering('Ж').unwrap().glyph_id('Ж').is_some());
        assert!(covering('\u{10fffe}').is_none());
    }
}
