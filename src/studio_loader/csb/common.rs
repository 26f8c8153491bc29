//! The options that every node in a .csb file has.

use super::table::FlatTable;
use crate::color::Rgba;
use crate::geometry::{Size, Vec2};
use crate::studio_loader::setting::{NodeSetting, SettingList, WidgetSetting};
use crate::timeline::EditorData;
use crate::timeline::TimelineValue::{self, *};
use crate::ui::{AxisRules, Edge};

/// A `WidgetOptions`.
#[derive(Clone, Copy)]
pub struct CommonOptions<'a>(pub FlatTable<'a>);

const NAME: usize = 0;
const ACTION_TAG: usize = 1;
const ROTATION: usize = 2;
const Z_ORDER: usize = 3;
const VISIBLE: usize = 4;
const ALPHA: usize = 5;
const TAG: usize = 6;
const POSITION: usize = 7;
const SCALE: usize = 8;
const ANCHOR: usize = 9;
const COLOR: usize = 10;
const SIZE: usize = 11;
const FLIP_X: usize = 12;
const FLIP_Y: usize = 13;
const TOUCHABLE: usize = 15;
const CUSTOM_PROPERTY: usize = 17;
const CALLBACK_TYPE: usize = 18;
const CALLBACK_NAME: usize = 19;
const RULES: usize = 20;

impl CommonOptions<'_> {
    pub fn color(self) -> Rgba {
        self.0.color(COLOR)
    }

    pub fn size(self) -> Size {
        self.0.size(SIZE)
    }

    pub fn flipped(self) -> NodeSetting {
        NodeSetting::Flipped(self.0.flag(FLIP_X, false), self.0.flag(FLIP_Y, false))
    }

    /// What has its usual value is left alone. So a nested file's root keeps its own, and a plain node that the editor
    /// anchors in the middle stays anchored at its corner.
    pub fn for_node(self, out: &mut SettingList) {
        let options = self.0;
        out.add(NodeSetting::Name(options.text(NAME)));
        out.add(Position(options.point(POSITION, Vec2::ZERO)));
        let usual =
            [Scale(Vec2::ONE), RotationSkew(Vec2::ZERO), Anchor(Vec2::MIDDLE), ZOrder(0), Visible(true), Alpha(255)];
        self.pose().into_iter().for_each(|value| out.add_if(!usual.contains(&value), value));
        out.add(NodeSetting::Size(self.size()));
        out.add(Color(self.color().rgb()));
        self.identity(out);
        out.add(NodeSetting::Cascade);
        out.add_some(self.rules());
    }

    /// A text takes its colour in another way, and is not `tinted`.
    pub fn for_widget(self, out: &mut SettingList, tinted: bool) {
        let options = self.0;
        out.add(NodeSetting::Cascade);
        out.add(WidgetSetting::UsesRules);
        out.add(WidgetSetting::FitsContent(false));
        out.add(NodeSetting::Size(self.size()));
        out.add(WidgetSetting::ActionTag(options.integer(ACTION_TAG, 0)));
        self.identity(out);
        out.add(WidgetSetting::Touchable(options.flag(TOUCHABLE, false)));
        out.add(NodeSetting::Name(options.text(NAME)));
        out.add(Position(options.point(POSITION, Vec2::ZERO)));
        self.pose().into_iter().for_each(|value| out.add(value));
        out.add_if(tinted, Color(self.color().rgb()));
        out.add(self.flipped());
        out.add_some(self.rules());
    }

    fn pose(self) -> [TimelineValue; 6] {
        [
            Scale(self.0.point(SCALE, Vec2::ONE)),
            RotationSkew(self.0.point(ROTATION, Vec2::ZERO)),
            Anchor(self.0.point(ANCHOR, Vec2::ZERO)),
            ZOrder(self.0.integer(Z_ORDER, 0)),
            Visible(self.0.flag(VISIBLE, true)),
            Alpha(self.0.byte(ALPHA, 255)),
        ]
    }

    fn identity(self, out: &mut SettingList) {
        out.add(NodeSetting::Tag(self.0.integer(TAG, 0)));
        out.add(NodeSetting::Data(EditorData {
            action_tag: self.0.integer(ACTION_TAG, 0),
            custom_property: self.0.text(CUSTOM_PROPERTY),
            callback_type: self.0.text(CALLBACK_TYPE),
            callback_name: self.0.text(CALLBACK_NAME),
        }));
    }

    /// The table has each field twice, across and then up, and ends with the margins.
    fn rules(self) -> Option<NodeSetting> {
        let table = Some(self.0.table(RULES)).filter(|table| table.exists())?;
        let axis = |axis: usize, near_margin: usize, far_margin: usize| {
            let mut rules = AxisRules {
                position_percent: table.float(2 + axis, 0.0),
                size_percent: table.float(6 + axis, 0.0),
                near_margin: table.float(near_margin, 0.0),
                far_margin: table.float(far_margin, 0.0),
                ..AxisRules::default()
            };
            rules.use_position_percent(table.flag(axis, false));
            rules.use_size_percent(table.flag(4 + axis, false));
            rules.set_stretches(table.flag(8 + axis, false));
            rules.set_edge(match &*table.text(10 + axis) {
                "LeftEdge" | "BottomEdge" => Edge::Near,
                "RightEdge" | "TopEdge" => Edge::Far,
                "BothEdge" => Edge::Both,
                _ => Edge::None,
            });
            rules
        };
        Some(NodeSetting::Rules([axis(0, 12, 13), axis(1, 15, 14)]))
    }
}
