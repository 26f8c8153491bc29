//! A widget's size and place: in points, as a fraction of its parent, or after what it shows.

use super::{Widget, edit_rules};
use crate::geometry::{Size, Vec2, Vec3};
use crate::host::Cx;

fn size_fraction(size: Size, whole: Size) -> Vec2 {
    let fraction = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.0 };
    Vec2::new(fraction(size.width, whole.width), fraction(size.height, whole.height))
}

fn position_fraction(position: Vec2, whole: Size) -> Vec2 {
    let has_area = whole.width > 0.0 && whole.height > 0.0;
    if has_area { Vec2::new(position.x / whole.width, position.y / whole.height) } else { Vec2::ZERO }
}

fn part_of(whole: Size, fraction: Vec2) -> Size {
    Size::new(whole.width * fraction.x, whole.height * fraction.y)
}

impl Widget<'_> {
    #[inline]
    pub fn size(self) -> Size {
        self.node.content_size.get()
    }

    /// Calls the virtual `setContentSize`.
    pub fn resize(self, cx: &mut Cx, size: Size) {
        self.node.dispatch().set_content_size(cx, size);
    }

    fn size_of_running_parent(self, cx: &mut Cx) -> Option<Size> {
        self.node.parent.get().filter(|_| self.node.running.get()).map(|parent| parent.dispatch().content_size(cx))
    }

    /// A position keeps its fraction up to date only within another widget.
    fn size_of_running_widget_parent(self, cx: &mut Cx) -> Option<Size> {
        self.with_parent(|_| ()).and_then(|()| self.size_of_running_parent(cx))
    }

    pub fn set_content_size(self, cx: &mut Cx, size: Size) {
        if size == self.size() {
            return;
        }
        self.node.set_content_size(size);
        self.custom_size.set(size);
        if self.ignore_size.get() && !self.unify_size.get() {
            self.node.set_content_size(self.virtuals().renderer_size(cx));
        }
        if let Some(whole) = self.size_of_running_parent(cx).filter(|_| !self.uses_rules.get()) {
            self.size_percent.set(size_fraction(self.custom_size.get(), whole));
        }
        self.virtuals().size_changed(cx);
    }

    /// Takes this size, or that of what it shows if it ignores sizes.
    fn settle_on(self, cx: &mut Cx, size: Size) {
        let size = if self.ignore_size.get() { self.virtuals().renderer_size(cx) } else { size };
        self.resize(cx, size);
    }

    pub fn ignore_content_size(self, cx: &mut Cx, ignore: bool) {
        if self.unify_size.get() {
            self.resize(cx, self.custom_size.get());
        } else if self.ignore_size.replace(ignore) != ignore {
            self.settle_on(cx, self.custom_size.get());
        }
    }

    /// For a kind whose picture or text now has this size.
    pub fn content_resized(self, cx: &mut Cx, size: Size) {
        self.resize(cx, if self.unify_size.get() || self.ignore_size.get() { size } else { self.custom_size.get() });
    }

    pub fn set_size_percent(self, cx: &mut Cx, fraction: Vec2) {
        if self.uses_rules.get() {
            return edit_rules(cx, self.node, |cx, ruled| {
                for (axis, fraction) in [fraction.x, fraction.y].into_iter().enumerate() {
                    ruled.edit(axis, |rules| rules.uses_size_percent = true);
                    ruled.set_size_percent(cx, axis, fraction);
                }
                ruled.apply(cx);
            });
        }
        self.size_percent.set(fraction);
        let size = self.size_of_running_parent(cx).map_or(self.custom_size.get(), |whole| part_of(whole, fraction));
        self.settle_on(cx, size);
        self.custom_size.set(size);
    }

    pub fn set_size_type(self, cx: &mut Cx, size_type: i32) {
        self.size_type.set(size_type);
        if self.uses_rules.get() {
            edit_rules(cx, self.node, |_, ruled| {
                (0..2).for_each(|axis| ruled.edit(axis, |rules| rules.uses_size_percent = size_type != 0));
            });
        }
    }

    /// For a widget that is about to move there.
    pub fn note_position(self, cx: &mut Cx, position: Vec2) {
        if let Some(whole) = self.size_of_running_widget_parent(cx).filter(|_| !self.uses_rules.get()) {
            self.position_percent.set(position_fraction(position, whole));
        }
    }

    pub fn set_position_percent(self, cx: &mut Cx, fraction: Vec2) {
        if self.uses_rules.get() {
            return edit_rules(cx, self.node, |cx, ruled| {
                ruled.set_position_percent(cx, 0, fraction.x);
                ruled.set_position_percent(cx, 1, fraction.y);
                ruled.apply(cx);
            });
        }
        self.position_percent.set(fraction);
        if let Some(whole) = self.size_of_running_widget_parent(cx) {
            self.node.dispatch().set_position(cx, whole.at(fraction));
        }
    }

    pub fn set_position_type(self, cx: &mut Cx, position_type: i32) {
        self.position_type.set(position_type);
        if self.uses_rules.get() {
            edit_rules(cx, self.node, |_, ruled| {
                (0..2).for_each(|axis| ruled.edit(axis, |rules| rules.use_position_percent(position_type != 0)));
            });
        }
    }

    /// Brings `size_percent` and `position_percent` up to date, if rules have taken their place.
    pub fn read_percents_from_rules(self, cx: &mut Cx) {
        if self.uses_rules.get() {
            let [x, y] = edit_rules(cx, self.node, |_, ruled| ruled.rules.get().axes);
            self.size_percent.set(Vec2::new(x.size_percent, y.size_percent));
            self.position_percent.set(Vec2::new(x.position_percent, y.position_percent));
        }
    }

    pub fn fit_to_parent(self, cx: &mut Cx) {
        if let Some(parent) = self.node.parent.get() {
            let whole = parent.dispatch().content_size(cx);
            self.fit_to(cx, whole);
        }
    }

    /// Works out points from fractions of a parent of this size, or fractions from points.
    pub fn fit_to(self, cx: &mut Cx, whole: Size) {
        if self.size_type.get() == 0 {
            self.settle_on(cx, self.custom_size.get());
            self.size_percent.set(size_fraction(self.custom_size.get(), whole));
        } else {
            let size = part_of(whole, self.size_percent.get());
            self.settle_on(cx, size);
            self.custom_size.set(size);
        }
        let mut position = self.node.dispatch().position(cx);
        if self.position_type.get() == 0 {
            self.position_percent.set(position_fraction(position, whole));
        } else {
            position = whole.at(self.position_percent.get());
        }
        self.node.dispatch().set_position(cx, position);
    }

    /// Between the scale that a game sees and the node's own, which is negative where the widget is flipped.
    pub fn with_flips(self, scale: Vec3) -> Vec3 {
        let flipped = |scale: f32, flipped: bool| if flipped { -scale } else { scale };
        Vec3 { x: flipped(scale.x, self.flipped_x.get()), y: flipped(scale.y, self.flipped_y.get()), ..scale }
    }

    pub fn set_flipped(self, cx: &mut Cx, x: bool, y: bool) {
        let scale = self.node.dispatch().scale(cx);
        self.flipped_x.set(x);
        self.flipped_y.set(y);
        self.node.dispatch().set_scale(cx, scale);
    }
}
