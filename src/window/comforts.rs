//! What players expect of a window today, and old games never asked for.

use std::time::Duration;

use super::Pixels;

#[derive(Clone, Copy, Debug)]
pub struct Comforts {
    pub resizing: bool,
    pub fullscreen_key: bool,
    pub high_density: bool,
    pub vsync: bool,
}

/// Window pixels to one of the game's: the desktop's scale in halves, as far as the monitor has room. X11 derives
/// scales such as 1.08 from a monitor's inches, which would only blur the picture.
pub fn density(scale_factor: f64, size: Pixels, monitor: Option<Pixels>) -> f64 {
    let room =
        monitor.into_iter().flat_map(|monitor| [0, 1].map(|axis| f64::from(monitor[axis]) / f64::from(size[axis])));
    ((room.fold(scale_factor, f64::min) * 2.0).floor() / 2.0).max(1.0)
}

/// Many games move by a fixed step each frame, so waiting for a monitor that is slower than the game would slow it.
/// A faster one does no harm, since the run loop keeps the game's rate.
pub fn monitor_keeps_up(frame_interval: Duration, millihertz: Option<u32>) -> bool {
    let hertz = f64::from(millihertz.filter(|&rate| rate > 0).unwrap_or(60_000)) / 1000.0;
    hertz * frame_interval.as_secs_f64() > 0.99
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn density_follows_the_desktop_while_the_window_fits() {
        let on = |scale, monitor| density(scale, [960, 640], Some(monitor));
        assert_eq!(
            [on(1.08, [1920, 1080]), on(2.0, [3840, 2160]), on(2.0, [1920, 1080]), on(2.0, [800, 600])],
            [1.0, 2.0, 1.5, 1.0]
        );
    }

    #[test]
    fn only_a_monitor_as_fast_as_the_game_is_waited_for() {
        let at = |rate: u32, millihertz| monitor_keeps_up(Duration::from_secs(1) / rate, millihertz);
        assert!(at(60, Some(59_940)) && at(60, Some(144_000)) && at(30, None));
        assert!(!at(60, Some(50_000)) && !at(120, Some(60_000)) && !monitor_keeps_up(Duration::ZERO, None));
    }
}
