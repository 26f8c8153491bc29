//! Builds the widgets and animations of a JSON layout.

use rustc_hash::FxHashMap;

use super::apply::{adopt, apply_settings, create_widget, kind_of};
use super::json::{self, JsonFields, LayoutContext};
use super::plan::{is_container, widget_kind};
use super::{LayoutWorkshop, UiAnimations};
use crate::files::{self, LoadError};
use crate::geometry::Size;
use crate::host::{Counted, Cx, Dialect, Retained, Weak, dialect, engine_state};
use crate::hosting::with_director;
use crate::node::Node;
use crate::sheet::{self, SheetTexture};
use crate::ui::Widget;

/// The size of the screen that each layout was made for, by the name that it was loaded under.
#[derive(Default)]
pub struct DesignSizes(pub FxHashMap<Vec<u8>, Size>);
engine_state!(DesignSizes);

struct LayoutBuilder<'a> {
    file: &'a str,
    context: LayoutContext<'a>,
    workshop: &'a dyn LayoutWorkshop,
    /// The first widget with each action tag.
    tagged: FxHashMap<i32, Weak<Node>>,
}

/// The layout's animations move these widgets from now on, and not those of an earlier load.
pub fn load_layout(cx: &mut Cx, file: &str, workshop: &dyn LayoutWorkshop) -> Result<Retained<Node>, LoadError> {
    let contents = json::read_layout(&files::read(file)?.bytes).map_err(|cause| LoadError::broken(file, cause))?;
    let (contents, folder) = (JsonFields(&contents), file.trim_end_matches(|c| c != '/' && c != '\\'));
    for sheet in contents.list("textures").filter_map(|name| name.0.as_str()) {
        // cocos2d-x looks for a binary export's sheets along the search paths instead.
        let beside = format!("{folder}{sheet}");
        let is_elsewhere = files::resolve(&beside).is_none() && files::resolve(sheet).is_some();
        sheet::load(cx, if is_elsewhere { sheet } else { &beside }.as_bytes(), SheetTexture::NamedInSheet);
    }

    let screen = with_director(cx, |_, director| director.win_size.get());
    let design = contents.size("designWidth", "designHeight", 0.0);
    let is_designed = design.width > 0.0 && design.height > 0.0;
    cx.state::<DesignSizes>().0.insert(file.into(), if is_designed { design } else { screen });

    let context = LayoutContext { folder, screen, dialect: dialect() };
    let mut builder = LayoutBuilder { file, context, workshop, tagged: FxHashMap::default() };
    let root = builder.tree(cx, contents.object("widgetTree"));
    let root = root.ok_or_else(|| LoadError::broken(file, "its root widget cannot be made"))?;
    if root.content_size.get() == Size::ZERO {
        root.dispatch().set_content_size(cx, design);
    }

    let animation = |plan| {
        let animation = workshop.new_animation(cx);
        animation.fill(cx, plan, &builder.tagged);
        animation
    };
    let animations = json::animation_plans(contents).map(animation).collect();
    cx.state::<UiAnimations>().insert(file.as_bytes(), animations);
    Ok(root)
}

impl LayoutBuilder<'_> {
    fn tree(&mut self, cx: &mut Cx, entry: JsonFields<'_>) -> Option<Retained<Node>> {
        let (class, options) = (entry.text("classname", ""), entry.object("options"));
        let stock_kind = widget_kind(&class);
        let node = match stock_kind {
            Some(kind) => create_widget(cx, kind),
            None => self.workshop.own_widget(cx, &class),
        };
        let Some((node, kind)) = node.and_then(|node| kind_of(&node).map(|kind| (node, kind))) else {
            log::error!("{}: a widget of class \"{class}\" is left out, as there is no such class", self.file);
            return None;
        };
        apply_settings(cx, &node, &self.context.settings(kind, options), self.workshop);
        if stock_kind.is_none() {
            self.workshop.finish_own_widget(cx, &class, &node, &options.text("customProperty", ""));
        }
        self.tagged.entry(options.integer("actiontag", 0)).or_insert_with(|| node.weak(cx));
        for child in entry.list("children") {
            let Some(child) = self.tree(cx, child) else { continue };
            if self.context.dialect == Dialect::V3 && !is_container(kind) {
                measure_from_corner(cx, &child, &node);
            }
            adopt(cx, &node, &child);
        }
        Some(node)
    }
}

/// The editor, like 2.x, places a child from its parent's anchor.
fn measure_from_corner(cx: &mut Cx, child: &Node, parent: &Node) {
    if let Some(widget) = Widget::of(child).filter(|widget| widget.position_type.get() != 0) {
        widget.set_position_percent(cx, widget.position_percent.get() + parent.anchor.get());
    }
    child.dispatch().set_position(cx, child.position.get() + parent.anchor_in_points.get());
}
