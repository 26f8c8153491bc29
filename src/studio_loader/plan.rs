//! A tree of nodes as plain data.

use super::setting::SettingList;
use crate::ui::WidgetKind;

/// Most kinds have had several names over the editor's versions.
pub fn widget_kind(class: &str) -> Option<WidgetKind> {
    Some(match class {
        "Widget" => WidgetKind::Widget,
        "Layout" | "Panel" => WidgetKind::Layout,
        "ScrollView" | "DragPanel" => WidgetKind::ScrollView,
        "ListView" => WidgetKind::ListView,
        "PageView" => WidgetKind::PageView,
        "Button" | "TextButton" => WidgetKind::Button,
        "CheckBox" => WidgetKind::CheckBox,
        "ImageView" => WidgetKind::ImageView,
        "Text" | "Label" | "TextArea" => WidgetKind::Text,
        "TextAtlas" | "LabelAtlas" => WidgetKind::TextAtlas,
        "TextBMFont" | "LabelBMFont" => WidgetKind::TextBmFont,
        "TextField" => WidgetKind::TextField,
        "LoadingBar" => WidgetKind::LoadingBar,
        "Slider" => WidgetKind::Slider,
        "TabControl" => WidgetKind::TabControl,
        _ => return None,
    })
}

pub fn is_container(kind: WidgetKind) -> bool {
    matches!(kind, WidgetKind::Layout | WidgetKind::ScrollView | WidgetKind::ListView | WidgetKind::PageView)
}

/// How a node is made.
#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    Plain,
    Sprite,
    Particles(String),
    TileMap(String),
    /// Another .csb file, and the speed of its timeline.
    Nested(String, f32),
    Sound {
        file: String,
        looping: bool,
    },
    Armature {
        file: String,
        animation: String,
        looping: bool,
        playing: bool,
    },
    Bone {
        length: f32,
        is_skeleton: bool,
    },
    Widget(WidgetKind),
    /// Each tab is a header and a page.
    Tabs {
        tabs: Vec<[NodePlan; 2]>,
        selected: i32,
    },
    /// Such as a 3D model.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodePlan {
    /// The game's own class if the node has one, and otherwise the editor's.
    pub class: String,
    pub has_own_class: bool,
    pub recipe: Recipe,
    pub settings: SettingList,
    /// For a game's class that is a widget where the editor has none.
    pub settings_as_widget: Option<SettingList>,
    pub children: Vec<NodePlan>,
}

impl NodePlan {
    pub fn new(class: String, recipe: Recipe, settings: SettingList) -> Self {
        Self { class, has_own_class: false, recipe, settings, settings_as_widget: None, children: Vec::new() }
    }
}
