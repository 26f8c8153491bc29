//! Scenes and layouts from Cocos Studio. A reader turns a file into plain settings, without touching the engine.
//! A builder then makes the nodes, and asks a workshop for whatever only the host can make.

mod animation;
mod apply;
mod csb;
mod json;
mod language;
mod layout;
mod motion;
mod plan;
mod scene;
mod setting;
#[cfg(test)]
mod tests;
mod timelines;
mod workshop;

pub use animation::{UiAnimation, UiAnimationInternals, UiAnimations};
pub use apply::apply_settings;
pub use json::version_number;
pub use language::{LanguageFormat, Languages};
pub use layout::{DesignSizes, load_layout};
pub use plan::NodePlan;
pub use scene::{SceneBuilder, SceneSource};
pub use timelines::{TimelineCache, read_timeline};
pub use workshop::{LayoutWorkshop, OwnReader, SceneWorkshop, Workshop};
