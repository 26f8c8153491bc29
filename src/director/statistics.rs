//! The three lines of figures at the bottom left of the screen.

use std::fmt::{self, Write};

use glam::Vec3;

use super::Director;
use super::statistics_font::StatisticsFont;
use crate::geometry::{Mat4, Vec2};
use crate::host::{Cx, Dialect};
use crate::render::{self, DrawStatistics, Renderer};
use crate::{replay, texture};

/// The seconds over which the frame rate is averaged.
const PERIOD: f32 = 0.5;
/// The weight of the newest frame in 3.x's seconds per frame.
const SMOOTHING: f32 = 0.1;

#[derive(Default)]
pub struct Statistics {
    frames: u32,
    seconds: f32,
    smoothed_step: f32,
    /// The frame rate, seconds per frame and draw calls at the end of the last period.
    shown: (f32, f32, isize),
    /// The lowest first.
    lines: [String; 3],
    font: Option<StatisticsFont>,
}

impl Statistics {
    fn count(&mut self, dt: f32, seconds_per_frame: f32, drawn: &DrawStatistics) {
        self.frames += 1;
        self.seconds += dt;
        if self.seconds > PERIOD {
            self.shown = (self.frames as f32 / self.seconds, seconds_per_frame, drawn.batches);
            (self.frames, self.seconds) = (0, 0.0);
        }
    }

    fn write_lines(&mut self, dialect: Dialect, drawn: &DrawStatistics) -> fmt::Result {
        self.lines.iter_mut().for_each(String::clear);
        let ([bottom, middle, top], (rate, cost, calls)) = (&mut self.lines, self.shown);
        match dialect {
            Dialect::V2 => {
                write!(bottom, "{rate:.1}")?;
                write!(middle, "{cost:.3}")?;
                write!(top, "{calls:4}")
            }
            Dialect::V3 => {
                write!(bottom, "{rate:.1} / {cost:.3}")?;
                write!(middle, "GL calls:{:6}", drawn.batches)?;
                write!(top, "GL verts:{:6}", drawn.vertices)
            }
        }
    }
}

impl Director {
    pub(super) fn draw_statistics(&self, cx: &mut Cx) {
        let Some(class) = self.view_class() else { return };
        let Vec2 { x, y } = (class.visible_origin)(cx, self);
        // 2.x sizes the figures to the window, and 3.x to the pixels of its art.
        let (scale, line_height) = match self.engine.dialect {
            Dialect::V2 => (self.win_size.get().height / 320.0, 17.0),
            Dialect::V3 => (texture::content_scale().recip(), 22.0),
        };
        let placement = Mat4::from_translation(Vec3::new(x, y, 0.0)) * Mat4::from_scale(Vec3::new(scale, scale, 1.0));
        let transform = self.root_transform(cx) * placement;

        let statistics = &mut *self.engine.statistics.borrow_mut();
        let drawn = cx.state::<Renderer>().statistics;
        statistics.count(self.delta_time.get(), self.seconds_per_frame.get(), &drawn);
        statistics.write_lines(self.engine.dialect, &drawn).expect("a string takes any text");
        statistics.font = statistics.font.take().or_else(|| StatisticsFont::new(cx));
        let Some(font) = &statistics.font else { return };
        for (row, line) in statistics.lines.iter().enumerate() {
            font.draw(cx, &transform, row as f32 * line_height, line);
        }
        render::flush(cx);
    }

    /// 2.x shows the time that the frame took. 3.x shows the time between frames, which a replay can repeat.
    pub(super) fn measure_frame_cost(&self) {
        let smoothed = &mut self.engine.statistics.borrow_mut().smoothed_step;
        *smoothed += (self.delta_time.get() - *smoothed) * SMOOTHING;
        self.seconds_per_frame.set(if self.is_v2() && !replay::is_active() {
            self.engine.last_frame.get().elapsed().as_secs_f32()
        } else {
            *smoothed
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_is_averaged_over_half_a_second() {
        let mut statistics = Statistics::default();
        let drawn = DrawStatistics { batches: 3, vertices: 186 };
        for dt in [0.125, 0.125, 0.5, 0.01] {
            statistics.count(dt, 0.016, &drawn);
        }
        statistics.write_lines(Dialect::V3, &drawn).unwrap();
        assert_eq!(statistics.lines, ["4.0 / 0.016", "GL calls:     3", "GL verts:   186"]);
        statistics.write_lines(Dialect::V2, &drawn).unwrap();
        assert_eq!(statistics.lines, ["4.0", "0.016", "   3"]);
    }
}
