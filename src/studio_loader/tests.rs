use proptest::prelude::*;

use super::csb::{CsbError, read_scene};
use super::json::{LayoutError, read_layout};
use super::plan::Recipe;

const LEVEL: &[u8] = include_bytes!("../../tests/conformance/assets/studio/level.csb");
const OPTIONS: &[u8] = include_bytes!("../../tests/conformance/assets/studio/options.csb");
const INTRO: &[u8] = include_bytes!("../../tests/conformance/assets/studio/intro.csb");
const PAUSE: &str = include_str!("../../tests/conformance/assets/studio/pause.json");

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

/// A scene in which each node but the last has `width` children, all of which are the one table that follows it.
fn chain(depth: usize, width: u32) -> Vec<u8> {
    // The root's offset, then the directories of the root table and of a node.
    let mut words = vec![24, 0x0008_000c, 0, 0x0004_0000, 0x0008_0008, 0x0004_0000, 20, 4];
    for level in 1..=depth {
        let count = if level == depth { 0 } else { width };
        words.extend([4 * words.len() as u32 - 16, 4, count]);
        words.extend((0..count).map(|child| 4 * (count - child)));
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

#[test]
fn a_scene_names_its_sheets_and_nested_files() {
    let scene = read_scene(LEVEL).unwrap();
    // The editor lists a sheet once for each sprite that uses it.
    assert_eq!(scene.sheets.len(), 2);
    let is_coin = |recipe: &Recipe| matches!(recipe, Recipe::Nested(file, _) if file.ends_with("coin.csb"));
    assert_eq!(scene.root.children.iter().filter(|child| is_coin(&child.recipe)).count(), 2);
}

#[test]
fn other_versions_and_forms_are_refused_by_name() {
    let error = |bytes: &[u8]| read_scene(bytes).unwrap_err();
    assert_eq!(error(&replaced(LEVEL, b"2.1.0.0", b"3.0.5.0")), CsbError::Version("3.0.5.0".into()));
    assert_eq!(error(b"Cocostudio-UI\0ta\0a"), CsbError::Studio1);
    assert_eq!(error(PAUSE.as_bytes()), CsbError::Text("JSON", "1.6.0.0".into()));
    let source = br#"<GameFile><PropertyGroup Version="3.10.0.0"/></GameFile>"#;
    assert_eq!(error(source), CsbError::Text("a source file", "3.10.0.0".into()));
}

#[test]
fn a_scene_that_is_cut_short_is_broken_or_reads_the_same() {
    let whole = read_scene(INTRO).unwrap();
    for length in 0..INTRO.len() {
        match read_scene(&INTRO[..length]) {
            Ok(cut) => assert_eq!((&cut.root, &cut.timeline), (&whole.root, &whole.timeline)),
            Err(error) => assert_eq!(error, CsbError::Broken),
        }
    }
}

#[test]
fn a_tree_that_is_too_deep_or_multiplies_is_refused() {
    assert_eq!(read_scene(&chain(3, 2)).unwrap().root.children[1].children.len(), 2);
    assert_eq!(read_scene(&chain(200, 1)).unwrap_err(), CsbError::TooDeep);
    assert_eq!(read_scene(&chain(60, 4)).unwrap_err(), CsbError::Broken);
}

#[test]
fn a_layout_reads_the_same_as_windows_saves_it() {
    let saved = format!("\u{feff}{}", PAUSE.replace('\n', "\r\n"));
    assert_eq!(read_layout(saved.as_bytes()).unwrap(), read_layout(PAUSE.as_bytes()).unwrap());
}

#[test]
fn a_layout_of_another_version_or_editor_is_refused() {
    let error = |text: &str| read_layout(text.as_bytes()).unwrap_err();
    assert!(error(&PAUSE.replace("1.6.0.0", "0.2.4.1")).to_string().contains("version 0.2.4.1"));
    assert!(error(r#"{"Version": "2.3.3.0", "Content": {}}"#).to_string().contains("version 2.3.3.0"));
    assert!(matches!(error(r#"{"widgetTree": {}}"#), LayoutError::NoVersion));
    assert!(matches!(error(r#"{"armature_data": []}"#), LayoutError::NoWidgets));
    assert!(matches!(error(&PAUSE[..PAUSE.len() / 2]), LayoutError::Syntax(_)));
}

proptest! {
    #![proptest_config(crate::property::seeded(256))]

    #[test]
    fn damage_never_makes_a_scene_larger_than_its_file(damage in prop::collection::vec((0..OPTIONS.len(), any::<u8>()), 1..8)) {
        let mut bytes = OPTIONS.to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(scene) = read_scene(&bytes) {
            prop_assert!(scene.root.children.len() < bytes.len());
        }
    }
}
