//! Copying a widget and the widgets inside it.

use super::Widget;
use crate::host::{Cx, Retained};
use crate::hosting;
use crate::node::Node;

impl Widget<'_> {
    pub fn duplicate(self, cx: &mut Cx) -> Option<Retained<Node>> {
        let node = self.virtuals().new_like(cx)?;
        let copy = Widget::of(&node)?;
        copy.copy_properties(cx, self);
        copy.virtuals().copy_children(cx, self);
        Some(node)
    }

    pub(super) fn add_clones_of_children(self, cx: &mut Cx, model: Widget<'_>) {
        model.for_each_widget(cx, |cx, child| {
            if let Some(copy) = child.duplicate(cx) {
                self.node.dispatch().add_child(cx, &copy, copy.local_z.get(), copy.tag.get());
            }
        });
    }

    pub fn copy_properties(self, cx: &mut Cx, model: Widget<'_>) {
        self.virtuals().set_enabled(cx, model.enabled.get());
        self.set_bright(cx, model.bright.get());
        self.virtuals().set_touch_enabled(cx, model.touch_enabled.get());
        self.action_tag.set(model.action_tag.get());
        self.copy_sizing(cx, model);
        copy_node(cx, self.node, model.node);
        self.set_flipped(cx, model.flipped_x.get(), model.flipped_y.get());

        if let Some(copy_callbacks) = self.hosted(|class| class.copy_callbacks) {
            copy_callbacks(cx, self.node, model.node);
        }
        let subscriptions = model.internals.subscriptions.borrow().clone();
        self.internals.subscriptions.replace(subscriptions);
        self.focused.set(model.focused.get());
        self.focus_enabled.set(model.focus_enabled.get());
        self.propagates_touches.set(model.propagates_touches.get());
        self.virtuals().copy_special(cx, model);
        self.copy_parameters(cx, model);
    }

    fn copy_sizing(self, cx: &mut Cx, model: Widget<'_>) {
        self.ignore_size.set(model.ignore_size.get());
        self.resize(cx, model.size());
        self.custom_size.set(model.custom_size.get());
        self.size_type.set(model.size_type.get());
        self.size_percent.set(model.size_percent.get());
        self.position_type.set(model.position_type.get());
        self.position_percent.set(model.position_percent.get());
    }
}

fn copy_node(cx: &mut Cx, node: &Node, model: &Node) {
    let (to, from) = (node.dispatch(), model.dispatch());
    macro_rules! copy {
        ($($get:ident => $set:ident),*) => {$(
            let value = from.$get(cx);
            to.$set(cx, value);
        )*};
    }
    copy!(is_visible => set_visible, position => set_position, scale => set_scale);
    copy!(rotation_skew => set_rotation_skew, color => set_color, opacity => set_opacity);
    to.set_local_z(cx, model.local_z.get());
    to.set_anchor(cx, model.anchor.get());
    node.tag.set(model.tag.get());
    node.set_cascade_color(cx, model.cascade_color.get());
    node.set_cascade_opacity(cx, model.cascade_opacity.get());
    if let Some(set_name) = hosting::host().set_name {
        let name = model.name().to_vec();
        set_name(cx, node, (&name).into());
    }
}
