//! Scroll views.

use super::{Layout, ScrollBarStyle, ScrollDirection, ScrollEvent, edit, make, subscribe};
use crate::api::{Result, Size, Vec2};
use crate::host::Cx;
use crate::ui::{ScrollKind, ScrollWidget, WidgetSignal};

widget_handle! {
    /// Shows part of its children, which a finger drags about. It starts at their top left.
    ScrollView(ScrollKind): Layout
}

impl ScrollView {
    /// `content` is the size of the area that the children lie in.
    pub fn new(direction: ScrollDirection, size: impl Into<Size>, content: impl Into<Size>) -> Result<Self> {
        let view = make::<ScrollKind, Self>()?;
        view.set_direction(direction);
        view.set_size(size);
        view.set_content_size(content);
        Ok(view)
    }

    fn scroll<R>(&self, body: impl FnOnce(&mut Cx, &ScrollWidget<'_>) -> R) -> R {
        edit(self, |cx, widget| body(cx, &ScrollWidget::of(widget.node).expect("a scroll view has been initialised")))
    }

    /// It also resets the style of the bars.
    pub fn set_direction(&self, direction: ScrollDirection) {
        self.scroll(|cx, scroll| scroll.set_direction(cx, direction));
    }

    /// The size of the area that scrolls. It is never smaller than the view.
    pub fn content_size(&self) -> Size {
        self.scroll(|_, scroll| scroll.inner.content_size.get())
    }

    /// It also goes back to the top left.
    pub fn set_content_size(&self, size: impl Into<Size>) {
        let size = size.into();
        self.scroll(|cx, scroll| scroll.set_inner_size(cx, size));
    }

    /// Where the content's bottom left lies, from the view's.
    pub fn offset(&self) -> Vec2 {
        self.scroll(|_, scroll| scroll.offset())
    }

    /// How far it has scrolled right and down, from 0 to 1. It is 0 where there is no room to move.
    pub fn progress(&self) -> Vec2 {
        let Vec2 { x, y } = self.scroll(|_, scroll| scroll.percent()) / 100.0;
        let or_zero = |fraction: f32| if fraction.is_finite() { fraction } else { 0.0 };
        Vec2::new(or_zero(x), or_zero(y))
    }

    fn percents(&self, progress: Vec2) -> [Option<f32>; 2] {
        let direction = self.scroll(|_, scroll| scroll.direction());
        let along = |fraction: f32, unless| (direction != unless).then_some(fraction * 100.0);
        [along(progress.x, ScrollDirection::Vertical), along(progress.y, ScrollDirection::Horizontal)]
    }

    /// Changes [`Self::progress`] at once.
    pub fn jump_to(&self, progress: impl Into<Vec2>) {
        let [across, down] = self.percents(progress.into());
        self.scroll(|cx, scroll| scroll.jump_to_percent(cx, across, down));
    }

    /// Changes [`Self::progress`] over this many seconds, slowing as it arrives.
    pub fn glide_to(&self, progress: impl Into<Vec2>, seconds: f32) {
        let [across, down] = self.percents(progress.into());
        self.scroll(|cx, scroll| {
            scroll.top().settle_layout(cx, scroll);
            scroll.offset_at(across, down).map(|offset| scroll.glide_to(cx, offset, seconds, true))
        });
    }

    /// Whether a finger is dragging it or it is gliding.
    pub fn is_moving(&self) -> bool {
        self.scroll(|_, scroll| scroll.dragging.get() || scroll.gliding.get())
    }

    /// Lets go of any finger, and stays where it is.
    pub fn stop(&self) {
        self.scroll(|cx, scroll| {
            scroll.stop_drag(cx);
            scroll.stop_glide(cx);
        });
    }

    /// Whether it can be pulled beyond an edge, and springs back. At first it cannot.
    pub fn set_bounces(&self, bounces: bool) {
        self.scroll(|_, scroll| scroll.bounces.set(bounces));
    }

    /// Whether it glides on after a flick, as it does at first.
    pub fn set_inertia(&self, inertia: bool) {
        self.scroll(|_, scroll| scroll.has_inertia.set(inertia));
    }

    /// How its bars look, or `None` for none.
    pub fn set_bars(&self, style: Option<ScrollBarStyle>) {
        self.scroll(|cx, scroll| {
            scroll.set_has_bars(cx, false);
            scroll.set_has_bars(cx, style.is_some());
            let Some(style) = style else { return };
            scroll.bar_style.set(ScrollBarStyle { hides: false, ..style });
            scroll.restyle_bars(cx);
            scroll.move_bars(cx, Vec2::ZERO);
            scroll.set_bars_hide(cx, style.hides);
        });
    }

    /// Calls the closure as it moves, starts, stops and reaches its edges.
    pub fn on_scroll(&self, mut scrolled: impl FnMut(&Self, ScrollEvent) + 'static) {
        subscribe(self, WidgetSignal::Scroll, move |view, event| scrolled(view, event.into()));
    }
}
