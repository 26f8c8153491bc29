//! A widget's size and place, its layout parameters, and the rules of a `LayoutComponent`.

use std::cell::{Cell, RefCell};
use std::ptr;

use super::with_widget;
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx, Object, Str, StringSink, enter, unpinned};
use crate::node::Node;
use crate::ui::{self, AxisRules, LayoutParameter, LayoutRules, Ruled};

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_content_size(node: &Node, size: Size) {
    with_widget(node, |cx, widget| widget.set_content_size(cx, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_content_resized(node: &Node, size: Size) {
    with_widget(node, |cx, widget| widget.content_resized(cx, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_ignore_content_size(node: &Node, ignore: bool) {
    with_widget(node, |cx, widget| widget.top().ignore_content_size(cx, widget, ignore));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_size_percent(node: &Node, fraction: Vec2) {
    with_widget(node, |cx, widget| widget.set_size_percent(cx, fraction));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_size_type(node: &Node, size_type: i32) {
    with_widget(node, |cx, widget| widget.set_size_type(cx, size_type));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_note_position(node: &Node, position: Vec2) {
    with_widget(node, |cx, widget| widget.note_position(cx, position));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_position_percent(node: &Node, fraction: Vec2) {
    with_widget(node, |cx, widget| widget.set_position_percent(cx, fraction));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_position_type(node: &Node, position_type: i32) {
    with_widget(node, |cx, widget| widget.set_position_type(cx, position_type));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_read_percents_from_rules(node: &Node) {
    with_widget(node, |cx, widget| widget.read_percents_from_rules(cx));
}

/// To a parent of the given size, or else to its own.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_fit(node: &Node, whole: Option<&Size>) {
    with_widget(node, |cx, widget| match whole {
        Some(whole) => widget.fit_to(cx, *whole),
        None => widget.fit_to_parent(cx),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_flipped(node: &Node, x: bool, y: bool) {
    with_widget(node, |cx, widget| widget.set_flipped(cx, x, y));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_parameter(node: &Node, parameter: Option<&LayoutParameter>) {
    with_widget(node, |cx, widget| parameter.map(|parameter| widget.set_parameter(cx, parameter)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_parameter(node: &Node) -> *const LayoutParameter {
    with_widget(node, |_, widget| unpinned(widget.parameter()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_parameter_of(node: &Node, kind: i32) -> *const LayoutParameter {
    with_widget(node, |_, widget| unpinned(widget.parameter_of(kind.into())))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_layout_parameter_construct(parameter: *mut LayoutParameter) {
    // SAFETY: The object has its header and room for the rest.
    unsafe { parameter.write(LayoutParameter::new(parameter.cast::<Object>().read())) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_layout_parameter_destruct(parameter: *mut LayoutParameter) {
    // SAFETY: The object's destructor calls this once.
    unsafe { ptr::drop_in_place(&raw mut (*parameter).names) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_layout_parameter_copy(parameter: &LayoutParameter, model: Option<&LayoutParameter>) {
    model.into_iter().for_each(|model| parameter.copy_from(model));
}

fn name_of(parameter: &LayoutParameter, sibling: bool) -> &RefCell<Vec<u8>> {
    if sibling { &parameter.names.sibling } else { &parameter.names.own }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_layout_parameter_set_name(parameter: &LayoutParameter, sibling: bool, name: Str<'_>) {
    name_of(parameter, sibling).replace(name.bytes().into());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_parameter_name(parameter: &LayoutParameter, sibling: bool, out: StringSink) {
    out.put(&*name_of(parameter, sibling).borrow());
}

/// A `LayoutComponent`. Without an owner, it only stores what it can.
#[repr(C)]
pub struct RulesComponent<'a> {
    object: &'a Object,
    owner: Option<&'a Node>,
    rules: &'a Cell<LayoutRules>,
}

impl RulesComponent<'_> {
    fn with_owner(&self, body: impl FnOnce(&mut Cx, Ruled<'_>)) {
        enter(|cx| {
            let _alive = self.object.pin();
            self.owner.map(|node| body(cx, Ruled { node: &node.pin(), rules: self.rules }))
        });
    }

    fn edit(&self, vertical: bool, change: impl FnOnce(&mut AxisRules)) {
        let mut rules = self.rules.get();
        change(&mut rules.axes[usize::from(vertical)]);
        self.rules.set(rules);
    }
}

#[repr(u32)]
#[derive(Clone, Copy)]
pub enum RuleSwitch {
    PositionPercent,
    SizePercent,
    Stretch,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rules_switch(component: RulesComponent<'_>, vertical: bool, which: RuleSwitch, on: bool) {
    component.edit(vertical, |rules| match which {
        RuleSwitch::PositionPercent => rules.use_position_percent(on),
        RuleSwitch::SizePercent => rules.use_size_percent(on),
        RuleSwitch::Stretch => rules.set_stretches(on),
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rules_set_edge(component: RulesComponent<'_>, vertical: bool, edge: i32) {
    component.edit(vertical, |rules| rules.set_edge(edge.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_set_position(component: RulesComponent<'_>, position: Vec2) {
    component.with_owner(|cx, ruled| ruled.set_position(cx, position));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_set_anchor(component: RulesComponent<'_>, anchor: Vec2) {
    component.with_owner(|cx, ruled| ruled.set_anchor(cx, anchor));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_set_size(
    component: RulesComponent<'_>,
    width: Option<&f32>,
    height: Option<&f32>,
) {
    component.with_owner(|cx, ruled| ruled.set_lengths(cx, [width.copied(), height.copied()]));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_set_position_percent(
    component: RulesComponent<'_>,
    vertical: bool,
    fraction: f32,
) {
    component.edit(vertical, |rules| rules.position_percent = fraction);
    component.with_owner(|cx, ruled| ruled.set_position_percent(cx, vertical.into(), fraction));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_set_size_percent(component: RulesComponent<'_>, vertical: bool, fraction: f32) {
    component.edit(vertical, |rules| rules.size_percent = fraction);
    component.with_owner(|cx, ruled| ruled.set_size_percent(cx, vertical.into(), fraction));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_apply(component: RulesComponent<'_>) {
    component.with_owner(|cx, ruled| ruled.apply(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_lay_out_children(node: Option<&Node>) {
    enter(|cx| node.map(|node| ui::lay_out_children(cx, &node.pin())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rules_set_active(active: bool) {
    enter(|cx| ui::set_rules_active(cx, active));
}
