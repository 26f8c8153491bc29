//! The options of each kind of widget in a JSON layout.

use super::JsonFields;
use crate::color::Rgb;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::Dialect;
use crate::studio_loader::plan::is_container;
use crate::studio_loader::setting::PictureRole::{self, *};
use crate::studio_loader::setting::{FaceSetting, NodeSetting, PanelFill, PanelSetting, PictureFile};
use crate::studio_loader::setting::{SettingList, TextSetting, WidgetSetting};
use crate::timeline::{EditorData, TimelineValue};
use crate::ui::{Margin, WidgetKind};

/// What a widget's settings depend on, besides its options.
#[derive(Clone, Copy)]
pub struct LayoutContext<'a> {
    /// The layout's own, with its last slash.
    pub folder: &'a str,
    pub screen: Size,
    pub dialect: Dialect,
}

struct WidgetReader<'a> {
    context: LayoutContext<'a>,
    options: JsonFields<'a>,
    out: SettingList,
}

impl LayoutContext<'_> {
    pub fn settings(self, kind: WidgetKind, options: JsonFields<'_>) -> SettingList {
        let mut reader = WidgetReader { context: self, options, out: SettingList::default() };
        reader.placement(kind);
        match kind {
            WidgetKind::Button => reader.button(),
            WidgetKind::CheckBox => reader.check_box(),
            WidgetKind::ImageView => reader.image(),
            WidgetKind::Text => reader.text(),
            WidgetKind::TextAtlas => reader.atlas_text(),
            WidgetKind::TextBmFont => reader.bitmap_text(),
            WidgetKind::TextField => reader.text_field(),
            WidgetKind::LoadingBar => reader.loading_bar(),
            WidgetKind::Slider => reader.slider(),
            WidgetKind::Layout | WidgetKind::PageView => reader.container(kind),
            WidgetKind::ScrollView | WidgetKind::ListView => reader.scroller(kind),
            _ => {}
        }
        reader.appearance();
        reader.out
    }
}

impl WidgetReader<'_> {
    fn is_v2(&self) -> bool {
        self.context.dialect == Dialect::V2
    }

    fn source(&self, key: &str) -> PictureFile {
        let resource = self.options.object(key);
        let (name, in_sheet) = (resource.text("path", ""), resource.integer("resourceType", 0) == 1);
        let folder = if in_sheet || name.is_empty() { "" } else { self.context.folder };
        PictureFile { name: format!("{folder}{name}"), in_sheet }
    }

    fn pictures(&mut self, pictures: &[(PictureRole, &str)]) {
        pictures.iter().for_each(|(role, key)| self.out.add_picture(*role, self.source(key)));
    }

    /// Says whether it is.
    fn nine_sliced(&mut self, key: &str) -> bool {
        self.out.add(FaceSetting::NineSliced(self.options.flag(key)));
        self.options.flag(key)
    }

    fn insets(&self, default_extent: f32) -> FaceSetting {
        let size = self.options.size("capInsetsWidth", "capInsetsHeight", default_extent);
        FaceSetting::CapInsets(Rect { origin: self.options.point("capInsetsX", "capInsetsY", 0.0), size })
    }

    fn own_size(&self) -> Size {
        self.options.size("width", "height", 0.0)
    }

    fn font(&mut self, default_size: i32) {
        self.out.add(TextSetting::FontSize(self.options.integer("fontSize", default_size) as f32));
        let name = self.options.text("fontName", "");
        let file = if name.is_empty() { String::new() } else { format!("{}{name}", self.context.folder) };
        self.out.add(TextSetting::Font { file, name });
    }

    fn paragraph(&mut self) {
        self.out.add_some(self.options.optional_size("areaWidth", "areaHeight").map(TextSetting::Area));
        self.out.add_some(self.options.optional_integer("hAlignment").map(TextSetting::AlignAcross));
        self.out.add_some(self.options.optional_integer("vAlignment").map(TextSetting::AlignDown));
    }

    fn placement(&mut self, kind: WidgetKind) {
        let options = self.options;
        self.out.add_some(options.optional_flag("ignoreSize").map(WidgetSetting::FitsContent));
        self.out.add(WidgetSetting::Percentages {
            size: options.point("sizePercentX", "sizePercentY", 0.0),
            sized: options.integer("sizeType", 0) == 1,
            position: options.point("positionPercentX", "positionPercentY", 0.0),
            placed: options.integer("positionType", 0) == 1,
        });
        let fills_screen = options.flag("adaptScreen") && (is_container(kind) || !self.is_v2());
        self.out.add(NodeSetting::Size(if fills_screen { self.context.screen } else { self.own_size() }));
        self.out.add(NodeSetting::Tag(options.integer("tag", 0)));
        let (action_tag, custom_property) = (options.integer("actiontag", 0), options.text("customProperty", ""));
        self.out.add(WidgetSetting::ActionTag(action_tag));
        self.out.add(NodeSetting::Data(EditorData { action_tag, custom_property, ..EditorData::default() }));
        self.out.add(WidgetSetting::Touchable(options.flag("touchAble")));
        self.out.add(NodeSetting::Name(options.text("name", "default")));
        self.out.add(TimelineValue::Position(options.point("x", "y", 0.0)));
        self.out.add(TimelineValue::Scale(options.point("scaleX", "scaleY", 1.0)));
        self.out.add(TimelineValue::Rotation(options.float("rotation", 0.0)));
        self.out.add_some(options.optional_flag("visible").map(TimelineValue::Visible));
        self.out.add(TimelineValue::ZOrder(options.integer("ZOrder", 0)));
        self.out.add_some(layout_parameter(options.object("layoutParameter")));
    }

    fn appearance(&mut self) {
        let options = self.options;
        self.out.add(TimelineValue::Alpha(options.integer("opacity", 255) as u8));
        self.out.add(TimelineValue::Color(options.color("color", Rgb::WHITE)));
        self.out
            .add(NodeSetting::Anchor(options.optional_float("anchorPointX"), options.optional_float("anchorPointY")));
        self.out.add(NodeSetting::Flipped(options.flag("flipX"), options.flag("flipY")));
    }

    fn button(&mut self) {
        let is_sliced = self.nine_sliced("scale9Enable");
        self.pictures(&[(Normal, "normalData"), (Pressed, "pressedData"), (Disabled, "disabledData")]);
        if is_sliced {
            self.out.add(self.insets(0.0));
            self.out.add_some(self.options.optional_size("scale9Width", "scale9Height").map(NodeSetting::Size));
        }
        self.out.add_some(self.options.optional_text("text").map(|text| TextSetting::Text(text.into())));
        self.out.add(TextSetting::Color(self.options.color("textColor", Rgb::WHITE).with_alpha(255)));
        self.font(14);
    }

    /// cocos2d-x leaves it unchecked, whatever "selectedState" says.
    fn check_box(&mut self) {
        self.pictures(&[
            (Normal, "backGroundBoxData"),
            (Pressed, "backGroundBoxSelectedData"),
            (Mark, "frontCrossData"),
            (Disabled, "backGroundBoxDisabledData"),
            (MarkDisabled, "frontCrossDisabledData"),
        ]);
    }

    fn image(&mut self) {
        self.pictures(&[(Normal, "fileNameData")]);
        if self.nine_sliced("scale9Enable") {
            self.out.add(NodeSetting::Size(self.options.size("scale9Width", "scale9Height", 80.0)));
            self.out.add(self.insets(1.0));
        }
    }

    fn text(&mut self) {
        self.out.add(TextSetting::GrowsUnderTouch(self.options.flag("touchScaleEnable")));
        self.out.add(TextSetting::Text(self.options.text("text", "Text Label")));
        self.font(20);
        self.paragraph();
    }

    fn atlas_text(&mut self) {
        self.out.add(TextSetting::CharMap {
            text: self.options.text("stringValue", if self.is_v2() { "0123456789" } else { "12345678" }),
            file: self.source("charMapFileData").name,
            cell: (self.options.integer("itemWidth", 24), self.options.integer("itemHeight", 32)),
            first: self.options.text("startCharMap", ""),
        });
    }

    fn bitmap_text(&mut self) {
        self.out.add(TextSetting::BitmapFont(self.source("fileNameData").name));
        self.out.add(TextSetting::Text(self.options.text("text", "Text Label")));
    }

    fn text_field(&mut self) {
        let options = self.options;
        self.out.add_some(options.optional_text("placeHolder").map(|text| TextSetting::Placeholder(text.into())));
        self.out.add(TextSetting::Text(options.text("text", "Text Field")));
        self.font(20);
        self.out.add_some(options.optional_size("touchSizeWidth", "touchSizeHeight").map(TextSetting::TouchSize));
        self.out.add_if(options.flag("maxLengthEnable"), TextSetting::MaxLength(options.integer("maxLength", 10)));
        self.out.add_if(options.flag("passwordEnable"), TextSetting::Password(options.text("passwordStyleText", "*")));
        if self.is_v2() {
            self.paragraph();
        }
    }

    fn loading_bar(&mut self) {
        self.pictures(&[(Normal, "textureData")]);
        let is_sliced = self.nine_sliced("scale9Enable");
        self.out.add_if(is_sliced, self.insets(1.0));
        self.out.add_if(is_sliced || !self.is_v2(), NodeSetting::Size(self.own_size()));
        self.out.add(FaceSetting::FillsFromRight(self.options.integer("direction", 0) == 1));
        self.out.add(FaceSetting::Percent(self.options.integer("percent", 100)));
    }

    fn slider(&mut self) {
        let is_sliced = self.nine_sliced("scale9Enable");
        self.pictures(&[(Normal, "barFileNameData")]);
        self.out.add_if(is_sliced, NodeSetting::Width(self.options.float("length", 290.0)));
        self.pictures(&[
            (Mark, "ballNormalData"),
            (MarkPressed, "ballPressedData"),
            (MarkDisabled, "ballDisabledData"),
            (Progress, "progressBarData"),
        ]);
        self.out.add(FaceSetting::Percent(self.options.integer("percent", 0)));
    }

    fn container(&mut self, kind: WidgetKind) {
        let options = self.options;
        self.out.add(PanelSetting::Clips(options.flag("clipAble")));
        let is_sliced = self.nine_sliced("backGroundScale9Enable");
        // The colours that the editor gives each kind at first.
        let (color, end) = match kind {
            WidgetKind::PageView => (Rgb::new(150, 150, 100), Rgb::new(255, 150, 100)),
            WidgetKind::ListView => (Rgb::new(150, 150, 255), Rgb::new(150, 150, 255)),
            WidgetKind::ScrollView => (Rgb::new(255, 150, 100), Rgb::new(255, 150, 100)),
            _ => (Rgb::new(150, 200, 255), Rgb::new(150, 200, 255)),
        };
        self.out.add(PanelSetting::Fill(PanelFill {
            kind: options.integer("colorType", 1),
            color: options.color("bgColor", color),
            start: options.color("bgStartColor", Rgb::WHITE),
            end: options.color("bgEndColor", end),
            direction: Vec2::new(options.float("vectorX", 0.0), options.float("vectorY", -0.5)),
            opacity: options.integer("bgColorOpacity", 100) as u8,
        }));
        self.pictures(&[(Normal, "backGroundImageData")]);
        self.out.add_if(is_sliced, self.insets(1.0));
        self.out.add_some(options.optional_integer("layoutType").map(PanelSetting::Arrangement));
        self.out
            .add(PanelSetting::PictureTint(options.color("color", Rgb::WHITE), options.integer("opacity", 255) as u8));
    }

    fn scroller(&mut self, kind: WidgetKind) {
        let (options, is_list) = (self.options, kind == WidgetKind::ListView);
        self.container(kind);
        self.out.add(PanelSetting::InnerSize(options.size("innerWidth", "innerHeight", 200.0)));
        self.out.add(PanelSetting::Direction(options.integer("direction", if is_list { 2 } else { 1 })));
        self.out.add(PanelSetting::Bounces(options.flag("bounceEnable")));
        self.out.add_if(is_list, PanelSetting::Gravity(options.integer("gravity", 3)));
        self.out.add_if(is_list, PanelSetting::ItemGap(options.float("itemMargin", 0.0)));
    }
}

fn layout_parameter(parameter: JsonFields<'_>) -> Option<WidgetSetting> {
    let [left, top, right, bottom] =
        ["marginLeft", "marginTop", "marginRight", "marginDown"].map(|key| parameter.float(key, 0.0));
    let margins = Margin { left, top, right, bottom };
    match parameter.integer("type", 0) {
        1 => Some(WidgetSetting::Linear { gravity: parameter.integer("gravity", 0), margins }),
        2 => Some(WidgetSetting::Relative {
            name: parameter.text("relativeName", ""),
            relative_to: parameter.text("relativeToName", ""),
            align: parameter.integer("align", 0),
            margins,
        }),
        _ => None,
    }
}
