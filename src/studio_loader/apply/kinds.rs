//! Making each kind of widget, and putting nodes inside it.

use crate::host::{Cx, Retained};
use crate::node::Node;
use crate::ui::{LayoutKind, LayoutWidget, ListKind, ListWidget, PagesKind, PagesWidget, PlainKind, ScrollKind};
use crate::ui::{Makeable, Widget, WidgetKind, create};
use crate::ui_controls::{UiAtlasText, UiBitmapText, UiButton, UiCheckBox, UiImage, UiLoadingBar};
use crate::ui_controls::{UiSlider, UiTabHeader, UiTabs, UiText, UiTextField};

struct KindEntry {
    kind: WidgetKind,
    create: fn(&mut Cx) -> Option<Retained<Node>>,
    includes: fn(Widget<'_>) -> bool,
}

const fn entry<K: Makeable>() -> KindEntry {
    KindEntry { kind: K::KIND, create: create::<K>, includes: |widget| widget.kind::<K>().is_some() }
}

/// Each comes before the kinds that it derives from.
const KINDS: [KindEntry; 16] = [
    entry::<PagesKind>(),
    entry::<ListKind>(),
    entry::<ScrollKind>(),
    entry::<LayoutKind>(),
    entry::<UiButton>(),
    entry::<UiCheckBox>(),
    entry::<UiImage>(),
    entry::<UiText>(),
    entry::<UiAtlasText>(),
    entry::<UiBitmapText>(),
    entry::<UiTextField>(),
    entry::<UiLoadingBar>(),
    entry::<UiSlider>(),
    entry::<UiTabs>(),
    entry::<UiTabHeader>(),
    entry::<PlainKind>(),
];

pub fn create_widget(cx: &mut Cx, kind: WidgetKind) -> Option<Retained<Node>> {
    (KINDS.iter().find(|entry| entry.kind == kind)?.create)(cx)
}

/// The nearest of the editor's kinds that a widget derives from.
pub fn kind_of(node: &Node) -> Option<WidgetKind> {
    let widget = Widget::of(node)?;
    Some(KINDS.iter().find(|entry| (entry.includes)(widget)).map_or(WidgetKind::Widget, |entry| entry.kind))
}

/// A list takes only widgets, and a page view only layouts.
pub fn adopt(cx: &mut Cx, parent: &Node, child: &Node) {
    let fits = PagesWidget::of(parent).is_none() || LayoutWidget::of(child).is_some();
    match (ListWidget::of(parent), Widget::of(child).filter(|_| fits)) {
        (None, _) => parent.dispatch().add_child(cx, child, child.local_z.get(), child.tag.get()),
        (Some(list), Some(item)) => list.push(cx, item),
        (Some(_), None) => {
            let [child, parent] = [child, parent].map(|node| String::from_utf8_lossy(node.name()));
            log::warn!("\"{child}\" is left out, as it cannot be an item of \"{parent}\"");
        }
    }
}

/// Each tab is a header and a page.
pub fn fill_tabs(cx: &mut Cx, node: &Node, tabs: &[[Retained<Node>; 2]], selected: i32) {
    let Some((widget, control)) = Widget::with_kind::<UiTabs>(node) else { return };
    for [header, page] in tabs.iter().filter(|[_, page]| LayoutWidget::of(page).is_some()) {
        control.insert(cx, widget, control.count(), header, page);
    }
    control.select(cx, widget, selected.try_into().ok());
}
