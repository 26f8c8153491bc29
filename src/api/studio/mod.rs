//! Scenes, layouts and timelines from Cocos Studio.
//!
//! ```
//! # use cocos_rs::prelude::*;
//! # testing::run_in("tests/conformance/assets", |stage| {
//! let intro = studio::load_scene("studio/intro.csb")?.added_to(stage);
//! let timeline = studio::Timeline::load("studio/intro.csb", &intro)?;
//! timeline.on_end(|timeline| timeline.hold(0));
//! timeline.play("enter")?;
//! stage.advance(0.2);
//! assert!(timeline.is_playing());
//! stage.advance(1.0);
//! assert_eq!((timeline.frame(), timeline.is_playing()), (0, false));
//! assert!(studio::find(&intro, "face").is_some());
//! # Ok(()) });
//! ```

mod animation;
mod skeleton;
#[cfg(test)]
mod tests;
mod timeline;
mod workshop;

pub use animation::LayoutAnimation;
pub use skeleton::Joint;
pub use timeline::Timeline;
use workshop::{RustWorkshop, SoundFile};

use super::{Node, Result, enter};
use crate::studio_loader::{self, LanguageFormat, Languages, SceneBuilder, SceneSource};
use crate::timeline::EditorData;

/// Makes the nodes of a .csb file that Cocos Studio 2.1 or later has published, and returns their root.
///
/// A picture or a nested file that is missing is logged, and the rest is made without it. A node that names a custom
/// class is made as the editor shows it.
pub fn load_scene(file: &str) -> Result<Node> {
    Ok(Node(enter(|cx| SceneBuilder::new(&RustWorkshop).load(cx, SceneSource::file(file)))?))
}

/// Makes the widgets of a JSON or .csb file that Cocos Studio 1's UI editor has exported, and returns their root.
pub fn load_layout(file: &str) -> Result<Node> {
    Ok(Node(enter(|cx| studio_loader::load_layout(cx, file, &RustWorkshop))?))
}

/// Reads a published language, as .csb or as .json, for the localised texts of the scenes that are loaded from now on.
pub fn load_language(file: &str) -> Result<()> {
    let format = if file.to_lowercase().ends_with(".json") { LanguageFormat::Json } else { LanguageFormat::Binary };
    let texts = format.read(file.as_bytes())?;
    enter(|cx| cx.state::<Languages>().set(format, texts));
    Ok(())
}

/// The first node of that name anywhere under the root, depth first.
pub fn find(root: &Node, name: &str) -> Option<Node> {
    let holder = Node::from_engine(&root.engine().holder())?;
    holder.children().into_iter().find_map(|child| if child.name() == name { Some(child) } else { find(&child, name) })
}

/// What the editor calls a node's user data.
pub fn user_data(node: &Node) -> Option<String> {
    editor_text(node, |data| &data.custom_property)
}

/// The name of the callback that the editor has given a widget.
pub fn callback_name(node: &Node) -> Option<String> {
    editor_text(node, |data| &data.callback_name)
}

/// The file of a scene's audio node, and whether it is meant to loop.
pub fn sound_file(node: &Node) -> Option<(String, bool)> {
    node.engine().attachment::<SoundFile>().map(|sound| (sound.file.clone(), sound.looping))
}

fn editor_text(node: &Node, pick: fn(&EditorData) -> &String) -> Option<String> {
    node.engine().attachment().map(|data| pick(&data).clone()).filter(|text| !text.is_empty())
}
