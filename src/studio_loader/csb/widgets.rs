//! The options of each kind of widget in a .csb file. The numbers are those of the fields in the widget's table.

use super::common::CommonOptions;
use super::table::FlatTable;
use crate::geometry::{Size, Vec2};
use crate::studio_loader::setting::PictureRole::{self, *};
use crate::studio_loader::setting::{FaceSetting, NodeSetting, PanelFill, PanelSetting};
use crate::studio_loader::setting::{SettingList, TextSetting, WidgetSetting};
use crate::ui::WidgetKind;

struct WidgetReader<'a> {
    options: FlatTable<'a>,
    common: CommonOptions<'a>,
    out: &'a mut SettingList,
}

pub fn read<'a>(kind: WidgetKind, options: FlatTable<'a>, common: CommonOptions<'a>, out: &'a mut SettingList) {
    let mut reader = WidgetReader { options, common, out };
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
        WidgetKind::TabControl => reader.tab_control(),
        WidgetKind::TabHeader => reader.tab_header(),
        WidgetKind::Layout | WidgetKind::ScrollView | WidgetKind::ListView | WidgetKind::PageView => {
            reader.container(kind);
        }
        _ => reader.common(),
    }
}

impl WidgetReader<'_> {
    fn common(&mut self) {
        self.common.for_widget(self.out, true);
    }

    fn pictures(&mut self, first_field: usize, roles: &[PictureRole]) {
        (first_field..).zip(roles).for_each(|(field, role)| self.out.add_picture(*role, self.options.picture(field)));
    }

    fn string(&mut self, text: usize, is_localized: usize) {
        let setting = if self.options.flag(is_localized, false) { TextSetting::Localized } else { TextSetting::Text };
        self.out.add(setting(self.options.text(text)));
    }

    fn font(&mut self, file: usize, name: usize) {
        self.out.add(TextSetting::Font { file: self.options.file(file), name: self.options.text(name) });
    }

    fn font_size(&mut self, field: usize) {
        self.out.add(TextSetting::FontSize(self.options.integer(field, 0) as f32));
    }

    /// Three fields for an outline, and then those of a shadow.
    fn effects(&mut self, first: usize) {
        let options = self.options;
        let color = |switch: usize| options.optional_color(switch + 1).filter(|_| options.flag(switch, false));
        self.out.add_some(color(first).map(|color| TextSetting::Outline(color, options.integer(first + 2, 1))));
        let offset = Size::new(options.float(first + 5, 2.0), options.float(first + 6, -2.0));
        self.out.add_some(color(first + 3).map(|color| TextSetting::Shadow(color, offset)));
    }

    /// Three fields: the insets, the size that goes with them, and whether they are used.
    fn size_and_insets(&mut self, insets: usize) {
        let is_sliced = self.options.flag(insets + 2, false);
        self.out.add(NodeSetting::Size(if is_sliced { self.options.size(insets + 1) } else { self.common.size() }));
        self.out.add_if(is_sliced, FaceSetting::CapInsets(self.options.rect(insets)));
    }

    fn button(&mut self) {
        self.out.add(FaceSetting::NineSliced(self.options.flag(11, false)));
        self.pictures(1, &[Normal, Pressed, Disabled]);
        self.string(5, 21);
        self.out.add(TextSetting::Color(self.options.color(8).rgb().with_alpha(255)));
        self.font(4, 6);
        self.font_size(7);
        self.effects(13);
        self.common();
        self.size_and_insets(9);
        self.out.add(WidgetSetting::Enabled(self.options.flag(12, true)));
    }

    fn check_box(&mut self) {
        self.pictures(1, &[Normal, Pressed, Mark, Disabled, MarkDisabled]);
        self.out.add(FaceSetting::Selected(self.options.flag(6, true)));
        self.out.add(WidgetSetting::Enabled(self.options.flag(7, true)));
        self.common();
    }

    fn image(&mut self) {
        self.pictures(1, &[Normal]);
        self.out.add(FaceSetting::NineSliced(self.options.flag(4, false)));
        self.common();
        self.size_and_insets(2);
    }

    fn text(&mut self) {
        let options = self.options;
        self.out.add(TextSetting::GrowsUnderTouch(options.flag(9, false)));
        self.font_size(3);
        let area = Size::new(options.integer(5, 0) as f32, options.integer(6, 0) as f32);
        self.out.add_if(area != Size::ZERO, TextSetting::Area(area));
        self.font(1, 2);
        self.out.add(TextSetting::AlignAcross(options.integer(7, 0)));
        self.out.add(TextSetting::AlignDown(options.integer(8, 0)));
        self.effects(11);
        self.string(4, 19);
        self.common.for_widget(self.out, false);
        self.out.add(TextSetting::Color(self.common.color()));
        let has_own_size = options.flag(10, false);
        self.out.add(WidgetSetting::FitsContent(!has_own_size));
        self.out.add_if(has_own_size, NodeSetting::Size(self.common.size()));
    }

    fn atlas_text(&mut self) {
        let (options, cell) = (self.options, (self.options.integer(4, 0), self.options.integer(5, 0)));
        self.out.add(TextSetting::CharMap {
            file: options.file(1),
            text: options.text(2),
            first: options.text(3),
            cell,
        });
        self.common();
        self.out.add(WidgetSetting::FitsContent(true));
    }

    fn bitmap_text(&mut self) {
        self.out.add(TextSetting::BitmapFont(self.options.file(1)));
        self.string(2, 3);
        self.common();
        self.out.add(WidgetSetting::FitsContent(true));
    }

    fn text_field(&mut self) {
        let options = self.options;
        self.out.add(TextSetting::Placeholder(options.text(5)));
        self.string(4, 13);
        self.font_size(3);
        self.font(1, 2);
        self.out.add_if(options.flag(8, false), TextSetting::MaxLength(options.integer(9, 0)));
        self.out.add_if(options.flag(6, false), TextSetting::Password(options.text(7)));
        self.common();
        self.out.add(TextSetting::BreaksAnywhere);
        self.out.add(NodeSetting::Size(self.common.size()));
    }

    fn loading_bar(&mut self) {
        self.pictures(1, &[Normal]);
        self.out.add(FaceSetting::FillsFromRight(self.options.integer(3, 0) == 1));
        self.out.add(FaceSetting::Percent(self.options.integer(2, 80)));
        self.common();
    }

    fn slider(&mut self) {
        self.pictures(1, &[Normal, Mark, MarkPressed, MarkDisabled, Progress]);
        self.out.add(WidgetSetting::Enabled(self.options.flag(7, true)));
        self.common();
        self.out.add(FaceSetting::Percent(self.options.integer(6, 50)));
    }

    fn tab_control(&mut self) {
        let options = self.options;
        self.out.add(PanelSetting::TabHeaders {
            dock: options.integer(1, 0),
            size: (options.integer(2, 0), options.integer(3, 0)),
            zoom: options.float(4, 0.0),
            ignores_pictures: options.flag(6, false),
        });
        self.common();
    }

    fn tab_header(&mut self) {
        self.font_size(2);
        self.out.add(TextSetting::Text(self.options.text(3)));
        self.out.add(TextSetting::Color(self.options.color(4)));
        self.out.add(TextSetting::Font { file: self.options.file(1), name: String::new() });
        self.pictures(5, &[Normal, Pressed, Disabled, Mark, MarkDisabled]);
        self.common();
    }

    fn container(&mut self, kind: WidgetKind) {
        let options = self.options;
        self.out.add(PanelSetting::Clips(options.flag(2, false)));
        self.out.add(FaceSetting::NineSliced(options.flag(11, false)));
        let [color, start, end] = [3, 4, 5].map(|field| options.color(field).rgb());
        let (opacity, direction) = (options.byte(7, 255), options.point(8, Vec2::ZERO));
        self.out.add(PanelSetting::Fill(PanelFill {
            kind: options.integer(6, 0),
            color,
            start,
            end,
            direction,
            opacity,
        }));
        self.pictures(1, &[Normal]);
        if matches!(kind, WidgetKind::ScrollView | WidgetKind::ListView) {
            self.out.add(PanelSetting::InnerSize(options.size(12)));
            self.out.add(PanelSetting::Bounces(options.flag(14, false)));
        }
        match kind {
            WidgetKind::ScrollView => {
                self.out.add(PanelSetting::Direction(options.integer(13, 0)));
                let bars = options.flag(15, true).then(|| (options.flag(16, true), options.float(17, 0.2)));
                self.out.add(PanelSetting::ScrollBars(bars));
            }
            WidgetKind::ListView => self.list(),
            _ => {}
        }
        self.common();
        self.size_and_insets(9);
    }

    fn list(&mut self) {
        let is_vertical = self.options.text(16) == "Vertical";
        self.out.add(PanelSetting::Direction(if is_vertical { 1 } else { 2 }));
        self.out.add(PanelSetting::Gravity(match &*self.options.text(if is_vertical { 17 } else { 18 }) {
            "Align_Right" => 1,
            "Align_HorizontalCenter" => 2,
            "Align_Bottom" => 4,
            "Align_VerticalCenter" => 5,
            _ if is_vertical => 0,
            _ => 3,
        }));
        self.out.add(PanelSetting::ItemGap(self.options.integer(15, 0) as f32));
    }
}
