//! Moving without a finger: a jump, a timed scroll, the glide after a flick, and the bounce back from beyond an edge.

use super::{ScrollDirection, ScrollEvent, ScrollWidget};
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, dialect};

const BOUNCE_SECONDS: f32 = 1.0;
const CLASSIC_BOUNCE_SECONDS: f32 = 0.2;
/// Beyond an edge, a glide goes this much as far in this much of the time.
const BRAKING: f32 = 0.05;

#[derive(Clone, Copy, Default)]
pub(super) struct Glide {
    start: Vec2,
    delta: Vec2,
    seconds: f32,
    elapsed: f32,
    eases_out: bool,
    is_outside: bool,
    /// Where it began to brake.
    brake: Option<Vec2>,
}

impl Glide {
    fn progress(&self) -> f32 {
        let fraction = if self.elapsed < self.seconds { self.elapsed / self.seconds } else { 1.0 };
        let left = fraction - 1.0;
        match dialect() {
            _ if !self.eases_out => fraction,
            Dialect::V2 => 1.0 - left * left,
            Dialect::V3 => left * left * left * left * left + 1.0,
        }
    }
}

fn is_negligible(Vec2 { x, y }: Vec2) -> bool {
    x.abs() <= 1e-4 && y.abs() <= 1e-4
}

impl ScrollWidget<'_> {
    /// The offset that is so many percent from the left and from the top. An axis that is given none stays as it is.
    /// `None` if both are given to a view that does not move both ways.
    pub fn offset_at(&self, across: Option<f32>, down: Option<f32>) -> Option<Vec2> {
        let (slack, offset) = (self.slack(), self.offset());
        let x = across.map_or(offset.x, |percent| share(slack.x, percent));
        let y = down.map_or(offset.y, |percent| slack.y - share(slack.y, percent));
        (across.and(down).is_none() || self.direction() == ScrollDirection::Both).then_some(Vec2::new(x, y))
    }

    /// The reverse of [`Self::offset_at`]. Along an axis with no room to move, it is not a number.
    pub fn percent(&self) -> Vec2 {
        let (slack, offset) = (self.slack(), self.offset());
        Vec2::new(offset.x / slack.x, 1.0 - offset.y / slack.y) * 100.0
    }

    pub fn jump_to_percent(&self, cx: &mut Cx, across: Option<f32>, down: Option<f32>) {
        self.top().settle_layout(cx, self);
        if let Some(offset) = self.offset_at(across, down) {
            self.jump_to(cx, offset);
        }
    }

    pub fn jump_to(&self, cx: &mut Cx, offset: Vec2) {
        self.gliding.set(false);
        self.move_content(cx, offset - self.offset(), true);
    }

    pub fn glide_to(&self, cx: &mut Cx, offset: Vec2, seconds: f32, eases_out: bool) {
        self.glide_by(cx, offset - self.offset(), seconds, eases_out);
    }

    pub fn glide_by(&self, cx: &mut Cx, delta: Vec2, seconds: f32, eases_out: bool) {
        let (delta, now) = (self.flatten(delta), self.overshoot(cx, Vec2::ZERO));
        let (start, was_outside) = (self.offset(), self.internals.glide.get().is_outside);
        let mut glide = Glide { start, delta, seconds, elapsed: 0.0, eases_out, is_outside: was_outside, brake: None };
        if !is_negligible(now) {
            let then = self.overshoot(cx, delta);
            glide.is_outside = true;
            glide.brake = (now.x * then.x > 0.0 || now.y * then.y > 0.0).then_some(Vec2::ZERO);
        }
        self.internals.glide.set(glide);
        self.gliding.set(true);
    }

    /// Says whether there was anything to bounce back from.
    pub fn bounce_back(&self, cx: &mut Cx) -> bool {
        let overshoot = if self.bounces.get() { self.overshoot(cx, Vec2::ZERO) } else { Vec2::ZERO };
        let is_outside = !is_negligible(overshoot);
        if is_outside {
            match dialect() {
                Dialect::V2 => self.glide_by(cx, overshoot, CLASSIC_BOUNCE_SECONDS, false),
                Dialect::V3 => self.glide_by(cx, overshoot, BOUNCE_SECONDS, true),
            }
        }
        is_outside
    }

    pub fn is_outside(&self, cx: &mut Cx) -> bool {
        !is_negligible(self.overshoot(cx, Vec2::ZERO))
    }

    pub fn stop_glide(&self, cx: &mut Cx) {
        if self.gliding.replace(false) {
            self.touch_bars(false);
            self.emit(cx, ScrollEvent::GlideEnded);
        }
    }

    pub(super) fn glide_on(&self, cx: &mut Cx, dt: f32) {
        if !self.gliding.get() {
            return;
        }
        let mut glide = self.internals.glide.get();
        if glide.brake.is_none() {
            let is_outside = self.is_outside(cx);
            glide.brake = (is_outside && !glide.is_outside).then(|| self.offset());
            glide.is_outside = is_outside;
        }
        glide.elapsed += if glide.brake.is_some() { dt * (1.0 / BRAKING) } else { dt };
        self.internals.glide.set(glide);

        let mut is_over = (glide.progress() - 1.0).abs() <= self.stop_epsilon(cx);
        let mut offset = glide.start + glide.delta * if is_over { 1.0 } else { glide.progress() };
        if !self.bounces.get() {
            let overshoot = self.overshoot(cx, offset - self.offset());
            if !is_negligible(overshoot) {
                (offset, is_over) = (offset + overshoot, true);
            }
        } else if let Some(brake) = glide.brake {
            offset = brake + (offset - brake) * BRAKING;
        }
        if is_over {
            self.gliding.set(false);
            self.emit(cx, ScrollEvent::GlideEnded);
        }
        self.move_content(cx, offset - self.offset(), is_over);
    }
}

/// The whole is exact, so that an end is an end.
fn share(whole: f32, percent: f32) -> f32 {
    if percent == 100.0 { whole } else { percent * whole / 100.0 }
}

#[cfg(test)]
mod tests {
    use super::Glide;

    #[test]
    fn progress_ends_at_one_even_with_no_time() {
        let half_way = Glide { seconds: 2.0, elapsed: 1.0, ..Glide::default() };
        assert_eq!([half_way.progress(), Glide { eases_out: true, ..half_way }.progress()], [0.5, 31.0 / 32.0]);
        assert_eq!([Glide::default().progress(), Glide { elapsed: 9.0, ..half_way }.progress()], [1.0, 1.0]);
    }
}
