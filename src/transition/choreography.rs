//! What each kind of transition does to its two scenes.

use super::Transition::*;
use super::{Relay, Transition, TransitionStyle};
use crate::api::{
    Action, Blend, Director, Ease, Effect, Gauge, GaugeShape, Layer, Node, NodeHandle, RenderTexture, Result, Rgb,
    Size, Sprite, Vec2, enter,
};
use crate::host::Cx;

/// Sliding scenes overlap by this much, so that no seam shows between them.
const OVERLAP: f32 = 0.5;
const OVERLAY_Z: i32 = 2;
const TINY: f32 = 0.001;

/// The actions that a C++ class has made through its virtual functions, for the families that have such.
#[derive(Default)]
pub struct Cues {
    /// The one whose end is the transition's.
    pub leading: Option<Action>,
    pub following: Option<Action>,
}

struct Show<'a> {
    stage: &'a Node,
    old: Node,
    new: Node,
    seconds: f32,
    window: Size,
    style: TransitionStyle,
}

fn relay(stage: &Node) -> Option<&Relay> {
    stage.engine().part()
}

/// Where a scene that moves or slides in starts.
pub fn start_offset(kind: Transition) -> Vec2 {
    let overlap = if matches!(kind, MoveInLeft | MoveInRight | MoveInTop | MoveInBottom) { 0.0 } else { OVERLAP };
    let Vec2 { x, y } = Director::size().at(Vec2::ONE) - Vec2::ONE * overlap;
    match kind {
        MoveInLeft | SlideInLeft => Vec2::new(-x, 0.0),
        MoveInRight | SlideInRight => Vec2::new(x, 0.0),
        MoveInTop | SlideInTop => Vec2::new(0.0, y),
        _ => Vec2::new(0.0, -y),
    }
}

/// The cells of a transition's grid.
pub fn cells(kind: Transition) -> (u16, u16) {
    let Size { width, height } = Director::size();
    match kind {
        PageTurn if width > height => (16, 12),
        PageTurn => (12, 16),
        _ => (((12.0 * width / height) as u16).max(1), 12),
    }
}

/// Starts a transition that has entered. If its picture cannot be made, it ends at once.
pub fn play(stage: &Node, style: TransitionStyle, cues: Cues) {
    let Some(relay) = relay(stage) else { return };
    let Some([Some(old), Some(new)]) = relay.scenes().map(|scenes| scenes.map(|scene| Node::from_engine(&scene)))
    else {
        return;
    };
    let show = Show { stage, old, new, seconds: relay.duration.get(), window: Director::size(), style };
    if show.start(cues).is_err() {
        enter(|cx| relay.finish(cx, stage.engine()));
    }
}

impl Show<'_> {
    fn start(&self, Cues { leading, following }: Cues) -> Result<()> {
        let (Self { old, new, seconds, .. }, kind) = (self, self.style.kind);
        let (seconds, half) = (*seconds, seconds / 2.0);
        let brake = |action: Action| action.ease(Ease::PowerOut(2.0));
        let tiles = |effect| Action::effect(seconds, effect, cells(kind));
        match kind {
            Fade => {
                let veil = Layer::color(self.style.color.with_alpha(0), self.window);
                new.set_visible(false);
                self.overlay(&veil, Action::sequence([Action::fade_in(half), self.swap(), Action::fade_out(half)]));
            }
            CrossFade => {
                let (below, above) = (self.picture_of(new)?, self.picture_of(old)?);
                relay(self.stage).inspect(|relay| relay.draws_neither.set(true));
                below.with_z(OVERLAY_Z).added_to(self.stage).set_blend(Blend::Opaque);
                self.overlay(&above, Action::fade_to(seconds, 0));
            }
            MoveInLeft | MoveInRight | MoveInTop | MoveInBottom => {
                self.lead(new, leading.unwrap_or_else(|| self.placed(brake(Action::move_to(seconds, Vec2::ZERO)))));
            }
            SlideInLeft | SlideInRight | SlideInTop | SlideInBottom => {
                let slide = || brake(Action::move_by(seconds, -start_offset(kind)));
                self.run(new, following.unwrap_or_else(|| self.placed(slide())));
                self.lead(old, leading.unwrap_or_else(slide));
            }
            RotoZoom => {
                self.pose(TINY, [0.5, 0.5]);
                let spin = |factor, degrees| Action::scale_by(half, factor).with(Action::rotate_by(half, degrees));
                self.run(old, spin(TINY, 720.0).then(Action::wait(half)));
                self.lead(new, Action::wait(half).then(spin(TINY.recip(), -720.0)));
            }
            JumpZoom => {
                let (quarter, width) = (seconds / 4.0, self.window.width);
                let hop = || Action::jump_by(quarter, (-width, 0.0), width / 4.0, 2);
                self.pose(0.5, [0.5, 0.5]);
                new.set_position((width, 0.0));
                self.run(old, Action::scale_to(quarter, 0.5).then(hop()));
                self.lead(new, Action::wait(half).then(hop().then(Action::scale_to(quarter, 1.0))));
            }
            ShrinkGrow => {
                self.pose(TINY, [1.0 / 3.0, 2.0 / 3.0]);
                self.run(new, following.unwrap_or_else(|| brake(Action::scale_to(seconds, 1.0))));
                self.lead(old, leading.unwrap_or_else(|| brake(Action::scale_to(seconds, 0.01))));
            }
            FlipX | ZoomFlipX => self.flip([0.0, 0.0]),
            FlipY | ZoomFlipY => self.flip([90.0, 90.0]),
            FlipAngular | ZoomFlipAngular => self.flip([45.0, -45.0]),
            PageTurn if self.style.backwards => {
                new.set_visible(false);
                self.lead(new, Action::show().then(leading.unwrap_or_else(|| tiles(Effect::PageTurn).rewound())));
            }
            PageTurn => self.lead(old, leading.unwrap_or_else(|| tiles(Effect::PageTurn))),
            TurnOffTiles => self.lead(old, leading.unwrap_or_else(|| tiles(Effect::TurnOffTiles))),
            FadeTopRight => self.lead(old, leading.unwrap_or_else(|| tiles(Effect::FadeTopRight))),
            FadeBottomLeft => self.lead(old, leading.unwrap_or_else(|| tiles(Effect::FadeBottomLeft))),
            FadeUp => self.lead(old, leading.unwrap_or_else(|| tiles(Effect::FadeUp))),
            FadeDown => self.lead(old, leading.unwrap_or_else(|| tiles(Effect::FadeDown))),
            SplitColumns | SplitRows => {
                let (effect, cells) =
                    if kind == SplitRows { (Effect::SplitRows, (1, 3)) } else { (Effect::SplitColumns, (3, 1)) };
                let split = || Action::effect(half, effect, cells);
                let both_ways =
                    || Action::sequence([split(), self.swap(), split().rewound()]).ease(Ease::PowerInOut(3.0));
                new.set_visible(false);
                self.lead(self.stage, leading.unwrap_or_else(both_ways));
            }
            WipeClockwise => self.wipe(GaugeShape::Dial { hub: Vec2::MIDDLE, clockwise: false })?,
            WipeAnticlockwise => self.wipe(GaugeShape::Dial { hub: Vec2::MIDDLE, clockwise: true })?,
            WipeHorizontal => self.wipe(GaugeShape::Bar { from: Vec2::new(1.0, 0.0), axes: Vec2::new(1.0, 0.0) })?,
            WipeVertical => self.wipe(GaugeShape::Bar { from: Vec2::ZERO, axes: Vec2::new(0.0, 1.0) })?,
            WipeOutwards | WipeInwards => self.wipe(GaugeShape::Bar { from: Vec2::MIDDLE, axes: Vec2::ONE })?,
        }
        Ok(())
    }

    /// The axes that the old and the new scene turn about lean by these degrees.
    fn flip(&self, [old_lean, new_lean]: [f32; 2]) {
        let (half, turn) = (self.seconds / 2.0, if self.style.backwards { -90.0 } else { 90.0 });
        let mut away = Action::orbit_leaning(half, 0.0, turn, old_lean);
        let mut back = Action::orbit_leaning(half, 180.0 + turn, turn, new_lean);
        if matches!(self.style.kind, ZoomFlipX | ZoomFlipY | ZoomFlipAngular) {
            self.new.set_scale(0.5);
            (away, back) = (away.with(Action::scale_to(half, 0.5)), back.with(Action::scale_to(half, 1.0)));
        }
        self.new.set_visible(false);
        self.lead(&self.new, Action::sequence([Action::wait(half), Action::show(), back]));
        self.run(&self.old, Action::sequence([away, Action::hide(), Action::wait(half)]));
    }

    fn wipe(&self, shape: GaugeShape) -> Result<()> {
        let opens = self.style.kind == WipeOutwards;
        let (scene, from, to) = if opens { (&self.new, 0.0, 100.0) } else { (&self.old, 100.0, 0.0) };
        let gauge = Gauge::new(&self.picture_of(scene)?, shape).at(self.window.at(Vec2::MIDDLE));
        gauge.set_percentage(from);
        self.old.set_visible(opens);
        self.overlay(&gauge, Action::fill_between(self.seconds, from, to));
        Ok(())
    }

    /// An upright, opaque sprite that covers the window.
    fn picture_of(&self, scene: &Node) -> Result<Sprite> {
        let target = RenderTexture::new(self.window)?;
        target.clear(Rgb::BLACK);
        target.paint(scene);
        Ok(target.sprite().at(self.window.at(Vec2::MIDDLE)))
    }

    /// Scales the new scene, and anchors the two at these fractions of their width.
    fn pose(&self, scale: f32, [old_anchor, new_anchor]: [f32; 2]) {
        self.new.set_scale(scale);
        self.new.set_anchor((new_anchor, 0.5));
        self.old.set_anchor((old_anchor, 0.5));
    }

    fn placed(&self, action: Action) -> Action {
        self.new.set_position(start_offset(self.style.kind));
        action
    }

    fn tell_relay(&self, tell: fn(&Relay, &mut Cx, &crate::node::Node)) -> Action {
        let stage = self.stage.downgrade();
        Action::call(move |_| {
            if let Some(stage) = stage.upgrade() {
                relay(&stage).inspect(|relay| enter(|cx| tell(relay, cx, stage.engine())));
            }
        })
    }

    fn swap(&self) -> Action {
        self.tell_relay(|relay, cx, _| relay.swap_visibility(cx))
    }

    fn run(&self, scene: &Node, action: Action) {
        enter(|cx| Relay::run(cx, self.stage.engine(), scene.engine(), &action.0));
    }

    /// Runs the action whose end is the transition's.
    fn lead(&self, scene: &Node, action: Action) {
        self.run(scene, Action::sequence([action, self.tell_relay(Relay::finish), Action::stop_effect()]));
    }

    fn overlay(&self, node: &Node, action: Action) {
        node.set_z(OVERLAY_Z);
        self.stage.add_child(node);
        node.run(action.then(self.tell_relay(Relay::finish)));
    }
}
