//! The actions that work a grid.

use std::cell::Cell;

use super::{Grid, GridNode, grid_of, set_grid};
use crate::action::{Action, Behavior, Clock, Playback};
use crate::director::DefaultView;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, allocate};
use crate::hosting::host;
use crate::node::Node;

/// Those from `OwnTiles` on cut the picture into tiles.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
pub enum GridEffect {
    /// A game's subclass moves the vertices.
    #[default]
    OwnMesh,
    Waves3D,
    FlipX3D,
    FlipY3D,
    Lens3D,
    Ripple3D,
    Shaky3D,
    Liquid,
    Waves,
    Twirl,
    PageTurn3D,
    OwnTiles,
    ShakyTiles3D,
    ShatteredTiles3D,
    ShuffleTiles,
    FadeOutTRTiles,
    FadeOutBLTiles,
    FadeOutUpTiles,
    FadeOutDownTiles,
    TurnOffTiles,
    WavesTiles3D,
    JumpTiles3D,
    SplitRows,
    SplitCols,
}

/// Each effect reads those that it has a use for.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct GridSettings {
    pub effect: GridEffect,
    /// In cells.
    pub size: Size,
    /// Waves, jumps or twirls.
    pub count: u32,
    pub amplitude: f32,
    pub amplitude_rate: f32,
    pub center: Vec2,
    pub radius: f32,
    pub lens_strength: f32,
    /// How far a shake reaches.
    pub range: i32,
    /// For `srand`, unless it is the largest.
    pub seed: u32,
    pub shakes_z: bool,
    pub concave: bool,
    pub vertical: bool,
    pub horizontal: bool,
}

impl Default for GridSettings {
    fn default() -> Self {
        let (effect, size, count, amplitude, center, radius, range, shakes_z, concave, vertical, horizontal) =
            Default::default();
        let (amplitude_rate, lens_strength, seed) = (1.0, 0.7, u32::MAX);
        Self {
            effect,
            size,
            count,
            amplitude,
            amplitude_rate,
            center,
            radius,
            lens_strength,
            range,
            seed,
            shakes_z,
            concave,
            vertical,
            horizontal,
        }
    }
}

impl GridSettings {
    /// The height of a wave whose phase is `offset` at the start.
    pub(super) fn wave(&self, time: f32, offset: f32) -> f32 {
        (std::f32::consts::TAU * self.count as f32 * time + offset).sin() * self.amplitude * self.amplitude_rate
    }

    fn is_tiled(&self) -> bool {
        self.effect >= GridEffect::OwnTiles
    }
}

#[repr(C)]
#[derive(Default)]
pub struct GridAction {
    pub settings: Cell<GridSettings>,
    has_applied: Cell<bool>,
}

impl GridAction {
    pub fn new(settings: GridSettings) -> Self {
        Self { settings: settings.into(), has_applied: false.into() }
    }

    fn give_new_grid(cx: &mut Cx, target: &Node, settings: &GridSettings) -> Option<()> {
        let grid = match host().new_grid {
            Some(new_grid) => new_grid(cx, settings.is_tiled()).replace(None)?,
            None => allocate(Grid::new),
        };
        grid.tiled.set(settings.is_tiled());
        grid.tests_depth.set(settings.effect == GridEffect::PageTurn3D);
        grid.init(cx, settings.size, None, target.part::<GridNode>().map_or(Rect::ZERO, |node| node.rect.get()))?;
        grid.active.set(true);
        match host().set_grid {
            Some(through_host) => through_host(cx, target, &grid),
            None => set_grid(cx, target, Some(&grid)),
        }
        Some(())
    }
}

impl Behavior for GridAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        let settings = self.settings.get();
        let suits = |grid: &Grid| {
            grid.active.get() && (grid.size.get(), grid.tiled.get()) == (settings.size, settings.is_tiled())
        };
        match grid_of(target) {
            Some(grid) if grid.reuses.get() > 0 && suits(&grid) => grid.reuse(),
            old => {
                old.inspect(|old| old.active.set(false));
                Self::give_new_grid(cx, target, &settings);
            }
        }
        self.has_applied.set(false);
        grid_of(target).inspect(|grid| settings.shuffle(grid));
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let (settings, is_first) = (self.settings.get(), !self.has_applied.replace(true));
        match grid_of(target).filter(|grid| grid.tiled.get() == settings.is_tiled()) {
            Some(_) if settings.effect == GridEffect::ShatteredTiles3D && !is_first => {}
            Some(grid) if settings.is_tiled() => settings.shift(&grid, time, cx.state::<DefaultView>().size),
            Some(grid) => settings.bend(&grid, time),
            None => {}
        }
    }

    fn set_amplitude_rate(&self, amplitude_rate: f32) {
        self.settings.update(|settings| GridSettings { amplitude_rate, ..settings });
    }

    /// The hosts reverse one by playing it backwards.
    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        (playback == Playback::Forward).then(|| copy.settings.set(self.settings.get()))
    }
}

/// A `StopGrid` or a `ReuseGrid`.
#[repr(C)]
#[derive(Default)]
pub struct GridControl {
    pub reuses: Cell<i32>,
    pub stops: Cell<bool>,
}

impl Behavior for GridControl {
    fn clock(&self) -> Clock {
        Clock::Instant
    }

    fn prepare(&self, _: &mut Cx, target: &Node) {
        if let Some(grid) = grid_of(target).filter(|grid| grid.active.get()) {
            grid.active.set(!self.stops.get());
            grid.reuses.update(|count| count.saturating_add(self.reuses.get()));
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, _: Playback) -> Option<()> {
        copy.reuses.set(self.reuses.get());
        copy.stops.set(self.stops.get());
        Some(())
    }
}
