//! A .csb file's tree, and the nodes in it that are not widgets.

use super::common::CommonOptions;
use super::table::FlatTable;
use super::{CsbError, widgets};
use crate::studio_loader::plan::{NodePlan, Recipe, widget_kind};
use crate::studio_loader::setting::{PictureRole, SettingList};
use crate::timeline::TimelineValue;
use crate::ui::WidgetKind;

pub const MAX_DEPTH: usize = 100;

const CLASS: usize = 0;
const CHILDREN: usize = 1;
const OPTIONS: usize = 2;
const OWN_CLASS: usize = 3;

pub fn tree(table: FlatTable<'_>, depth: usize) -> Result<NodePlan, CsbError> {
    if depth > MAX_DEPTH {
        return Err(CsbError::TooDeep);
    }
    let (class, options, mut settings) = (table.text(CLASS), table.table(OPTIONS).table(0), SettingList::default());
    // The others start with the common options, and these two have no more.
    let common = || CommonOptions(if matches!(&*class, "Node" | "Widget") { options } else { options.table(0) });
    let recipe = match widget_kind(&class) {
        Some(kind) => {
            widgets::read(kind, options, common(), &mut settings);
            if kind == WidgetKind::TabControl { tabs(options, depth)? } else { Recipe::Widget(kind) }
        }
        None => recipe(&class, options),
    };
    let own_class = Some(table.text(OWN_CLASS)).filter(|name| !name.is_empty());
    let mut settings_as_widget = None;
    if !matches!(recipe, Recipe::Widget(_) | Recipe::Tabs { .. } | Recipe::Unknown) {
        node_settings(&recipe, options, common(), &mut settings);
        if own_class.is_some() {
            common().for_widget(settings_as_widget.insert(SettingList::default()), true);
        }
    }
    let children = table.tables(CHILDREN).map(|child| tree(child, depth + 1)).collect::<Result<_, _>>()?;
    let has_own_class = own_class.is_some();
    Ok(NodePlan { class: own_class.unwrap_or(class), has_own_class, recipe, settings, settings_as_widget, children })
}

fn recipe(class: &str, options: FlatTable<'_>) -> Recipe {
    match class {
        "Node" | "SingleNode" => Recipe::Plain,
        "Sprite" => Recipe::Sprite,
        "Particle" => Recipe::Particles(options.file(1)),
        "GameMap" => Recipe::TileMap(options.file(1)),
        "ProjectNode" => Recipe::Nested(options.text(1), options.float(2, 0.0)),
        "SimpleAudio" => Recipe::Sound { file: options.file(5), looping: options.flag(3, false) },
        "BoneNode" | "SkeletonNode" => Recipe::Bone { length: options.float(1, 0.0), is_skeleton: class != "BoneNode" },
        "ArmatureNode" => Recipe::Armature {
            file: options.table(1).text(1),
            looping: options.flag(2, true),
            playing: options.flag(3, true),
            animation: options.text(4),
        },
        _ => Recipe::Unknown,
    }
}

fn node_settings(recipe: &Recipe, options: FlatTable<'_>, common: CommonOptions<'_>, out: &mut SettingList) {
    common.for_node(out);
    if *recipe == Recipe::Sprite {
        out.add_picture(PictureRole::Normal, options.picture(1));
        out.add_if(common.color().a != 255, TimelineValue::Alpha(common.color().a));
        out.add(common.flipped());
    }
    if matches!(recipe, Recipe::Sprite | Recipe::Particles(_) | Recipe::Bone { .. }) {
        out.add_some(options.blend(2).map(TimelineValue::Blend));
    }
}

fn tabs(options: FlatTable<'_>, depth: usize) -> Result<Recipe, CsbError> {
    let tab = |tab: FlatTable<'_>| {
        let (header, mut settings) = (tab.table(0), SettingList::default());
        widgets::read(WidgetKind::TabHeader, header, CommonOptions(header.table(0)), &mut settings);
        let header = NodePlan::new("TabHeader".into(), Recipe::Widget(WidgetKind::TabHeader), settings);
        Ok([header, tree(tab.table(1), depth + 1)?])
    };
    Ok(Recipe::Tabs { tabs: options.tables(7).map(tab).collect::<Result<_, _>>()?, selected: options.integer(5, 0) })
}
