//! Gives nodes their settings. One that means nothing to a node's kind is passed over: a game's reader may hand in a
//! node of any class, and a plain node stands in for one whose file is missing.

mod face;
mod kinds;
mod panel;
mod text;

pub use kinds::{adopt, create_widget, fill_tabs, kind_of};

use super::Workshop;
use super::setting::{NodeSetting, Setting, SettingList, WidgetSetting};
use crate::files::{self, logged};
use crate::geometry::{Size, Vec2};
use crate::host::Cx;
use crate::node::Node;
use crate::sprite::SpriteNode;
use crate::ui::{LayoutRules, ParameterKind, Widget, edit_rules};

pub fn apply_settings(cx: &mut Cx, node: &Node, settings: &SettingList, workshop: &dyn Workshop) {
    for setting in &settings.0 {
        match (setting, Widget::of(node)) {
            (Setting::Node(setting), _) => apply_to_node(cx, node, setting, workshop),
            (Setting::Face(setting), None) => face::apply_to_sprite(cx, node, setting),
            (_, None) => {}
            (Setting::Widget(setting), Some(widget)) => apply_to_widget(cx, widget, setting),
            (Setting::Face(setting), Some(widget)) => face::apply(cx, widget, setting),
            (Setting::Text(setting), Some(widget)) => text::apply(cx, widget, setting, workshop),
            (Setting::Panel(setting), Some(widget)) => panel::apply(cx, widget, setting),
        }
    }
}

fn apply_to_node(cx: &mut Cx, node: &Node, setting: &NodeSetting, workshop: &dyn Workshop) {
    match *setting {
        NodeSetting::Name(ref name) => workshop.set_name(cx, node, name),
        NodeSetting::Tag(tag) => node.tag.set(tag),
        NodeSetting::Value(value) => value.write(cx, node),
        NodeSetting::Anchor(x, y) => {
            let usual = node.anchor.get();
            node.dispatch().set_anchor(cx, Vec2::new(x.unwrap_or(usual.x), y.unwrap_or(usual.y)));
        }
        NodeSetting::Size(size) => node.dispatch().set_content_size(cx, size),
        NodeSetting::Width(width) => node.dispatch().set_content_size(cx, Size { width, ..node.content_size.get() }),
        NodeSetting::Flipped(x, y) => match (Widget::of(node), SpriteNode::of(node)) {
            (Some(widget), _) => widget.set_flipped(cx, x, y),
            (None, Some(sprite)) => sprite.set_flipped(cx, x, y),
            (None, None) => {}
        },
        NodeSetting::Cascade => {
            node.set_cascade_color(cx, true);
            node.set_cascade_opacity(cx, true);
        }
        NodeSetting::Data(ref data) => {
            node.attach(data.clone());
            workshop.describe(cx, node, data);
        }
        NodeSetting::Rules(axes) => {
            edit_rules(cx, node, |_, ruled| ruled.rules.update(|rules| LayoutRules { axes, ..rules }))
        }
    }
}

fn apply_to_widget(cx: &mut Cx, widget: Widget<'_>, setting: &WidgetSetting) {
    match *setting {
        WidgetSetting::ActionTag(tag) => widget.action_tag.set(tag),
        WidgetSetting::FitsContent(fits) => widget.virtuals().ignore_content_size(cx, fits),
        WidgetSetting::UsesRules => widget.uses_rules.set(true),
        WidgetSetting::Touchable(touchable) => widget.virtuals().set_touch_enabled(cx, touchable),
        WidgetSetting::Enabled(enabled) => {
            widget.set_bright(cx, enabled);
            widget.virtuals().set_enabled(cx, enabled);
        }
        WidgetSetting::Percentages { size, sized, position, placed } => {
            widget.set_size_type(cx, sized.into());
            widget.set_position_type(cx, placed.into());
            widget.set_size_percent(cx, size);
            widget.set_position_percent(cx, position);
        }
        WidgetSetting::Linear { gravity, margins } => {
            let parameter = widget.require_parameter(cx, ParameterKind::Linear);
            parameter.gravity.set(gravity);
            parameter.margin.set(margins);
        }
        WidgetSetting::Relative { ref name, ref relative_to, align, margins } => {
            let parameter = widget.require_parameter(cx, ParameterKind::Relative);
            parameter.names.own.replace(name.clone().into());
            parameter.names.sibling.replace(relative_to.clone().into());
            parameter.align.set(align);
            parameter.margin.set(margins);
        }
    }
}

/// A node with no file is as the editor made it, and one whose file is missing is worth a message.
pub fn existing(file: &str) -> Option<&str> {
    Some(file).filter(|file| !file.is_empty() && logged(files::locate(file)).is_some())
}
