//! One thing that a file says about a node. A reader gives a list of them, in an order that matters: a picture
//! changes a widget's size, and a size changes where its margins put it.

use crate::color::{Rgb, Rgba};
use crate::geometry::{Rect, Size, Vec2};
use crate::timeline::{EditorData, TimelineValue};
use crate::ui::{AxisRules, Margin};

/// The numbers that stand for a choice are the values of the C++ enums, as they are in the files.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Node(NodeSetting),
    Widget(WidgetSetting),
    Face(FaceSetting),
    Text(TextSetting),
    Panel(PanelSetting),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NodeSetting {
    Name(String),
    Tag(i32),
    /// A property that a timeline could also change.
    Value(TimelineValue),
    /// Those of its coordinates that are given.
    Anchor(Option<f32>, Option<f32>),
    Size(Size),
    Width(f32),
    Flipped(bool, bool),
    /// Colour and opacity pass down to the children.
    Cascade,
    Data(EditorData),
    /// How it follows the size of its parent.
    Rules([AxisRules; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WidgetSetting {
    ActionTag(i32),
    /// It takes the size of what it shows.
    FitsContent(bool),
    /// Its percentages are left to a layout component.
    UsesRules,
    Touchable(bool),
    Enabled(bool),
    Percentages {
        size: Vec2,
        sized: bool,
        position: Vec2,
        placed: bool,
    },
    Linear {
        gravity: i32,
        margins: Margin,
    },
    Relative {
        name: String,
        relative_to: String,
        align: i32,
        margins: Margin,
    },
}

/// For whatever shows pictures.
#[derive(Clone, Debug, PartialEq)]
pub enum FaceSetting {
    Picture(PictureRole, PictureFile),
    NineSliced(bool),
    CapInsets(Rect),
    Selected(bool),
    Percent(i32),
    FillsFromRight(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TextSetting {
    Text(String),
    /// A key into the current language.
    Localized(String),
    /// The file is used if it exists, and otherwise the name.
    Font {
        file: String,
        name: String,
    },
    FontSize(f32),
    BitmapFont(String),
    CharMap {
        text: String,
        file: String,
        cell: (i32, i32),
        first: String,
    },
    Color(Rgba),
    Area(Size),
    AlignAcross(i32),
    AlignDown(i32),
    Outline(Rgba, i32),
    Shadow(Rgba, Size),
    GrowsUnderTouch(bool),
    Placeholder(String),
    MaxLength(i32),
    /// What stands for each character.
    Password(String),
    TouchSize(Size),
    BreaksAnywhere,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PanelSetting {
    Clips(bool),
    Fill(PanelFill),
    PictureTint(Rgb, u8),
    Arrangement(i32),
    InnerSize(Size),
    Direction(i32),
    Bounces(bool),
    /// Whether they hide by themselves, and after how many seconds.
    ScrollBars(Option<(bool, f32)>),
    Gravity(i32),
    ItemGap(f32),
    TabHeaders {
        dock: i32,
        size: (i32, i32),
        zoom: f32,
        ignores_pictures: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureRole {
    /// The only picture, a check box's box, or a slider's bar.
    Normal,
    Pressed,
    Disabled,
    /// A check box's cross, or a slider's ball.
    Mark,
    MarkPressed,
    MarkDisabled,
    Progress,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PictureFile {
    pub name: String,
    /// The name is a sprite frame's, and not a file's.
    pub in_sheet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanelFill {
    pub kind: i32,
    pub color: Rgb,
    pub start: Rgb,
    pub end: Rgb,
    pub direction: Vec2,
    pub opacity: u8,
}

macro_rules! settings {
    ($($group:ident($type:ty)),*) => {$(
        impl From<$type> for Setting {
            fn from(setting: $type) -> Self {
                Self::$group(setting)
            }
        }
    )*};
}
settings!(Node(NodeSetting), Widget(WidgetSetting), Face(FaceSetting), Text(TextSetting), Panel(PanelSetting));

impl From<TimelineValue> for Setting {
    fn from(value: TimelineValue) -> Self {
        NodeSetting::Value(value).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingList(pub Vec<Setting>);

impl SettingList {
    pub fn add(&mut self, setting: impl Into<Setting>) {
        self.0.push(setting.into());
    }

    pub fn add_if(&mut self, wanted: bool, setting: impl Into<Setting>) {
        self.add_some(wanted.then_some(setting));
    }

    pub fn add_some(&mut self, setting: Option<impl Into<Setting>>) {
        self.0.extend(setting.map(Into::into));
    }

    /// The editor writes an empty name where it has no picture.
    pub fn add_picture(&mut self, role: PictureRole, source: PictureFile) {
        self.add_if(!source.name.is_empty(), FaceSetting::Picture(role, source));
    }
}
