//! Playing an armature's movements, and reporting what happens in them.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::bone::TrackPlace;
use super::clock::RigStage;
use super::rig::BoneKey;
use super::{ArmatureNode, BoneFrame, RigClock, RigClockCommand, RigMovementTiming};
use crate::host::{Counted, Cx, Object, Pinned, Weak};
use crate::node::Node;

/// What has happened to a movement.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovementPhase {
    /// Its lead-in is over.
    Started,
    /// It does not loop, and has reached its end.
    Completed,
    /// It has reached its end, and begins again.
    Looped,
}

/// What a game asks of a movement. -1 leaves each of the first three as the file has it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MovementRequest {
    pub lead_in: i32,
    pub length: i32,
    pub looping: i32,
    pub easing: i32,
}

impl MovementRequest {
    pub const AS_IN_FILE: Self = Self { lead_in: -1, length: -1, looping: -1, easing: BoneFrame::NO_EASING };

    fn applied_to(self, file: RigMovementTiming) -> RigMovementTiming {
        let asked_or = |asked: i32, unset: i32, usual: i32| if asked == unset { usual } else { asked };
        RigMovementTiming {
            lead_in: asked_or(self.lead_in, -1, file.lead_in),
            length: asked_or(asked_or(self.length, -1, file.length), 0, file.duration),
            looping: if self.looping < 0 { file.looping } else { self.looping != 0 },
            easing: asked_or(self.easing, BoneFrame::NO_EASING, file.easing),
            ..file
        }
    }
}

#[derive(Clone)]
pub enum ArmatureEvent {
    Movement { phase: MovementPhase, name: String },
    Key { bone: Pinned<Node>, name: String, keyed_at: i32, seen_at: i32 },
}

struct MovementList {
    names: Vec<String>,
    next: usize,
    lead_in: i32,
    repeats: bool,
}

type ArmatureListener = Rc<dyn Fn(&mut Cx, &ArmatureEvent)>;

#[derive(Default)]
pub struct MovementPlayer {
    /// The host's objects that listen.
    pub movement_target: Cell<Option<Weak<Object>>>,
    pub key_target: Cell<Option<Weak<Object>>>,
    pub listeners: RefCell<Vec<ArmatureListener>>,
    movement: Cell<Option<usize>>,
    list: Cell<Option<MovementList>>,
    /// Events wait until every bone has had its step, and those of keys go first.
    key_events: RefCell<VecDeque<ArmatureEvent>>,
    movement_events: RefCell<VecDeque<ArmatureEvent>>,
    /// The keys that a jump passes set off nothing, nor do those of a movement that a key's listener starts.
    ignores_keys: Cell<bool>,
}

impl ArmatureNode<'_> {
    pub(super) fn forget_movement(self) {
        self.player.movement.set(None);
        self.player.list.set(None);
        self.fields.clock.set(RigClock::default());
    }

    /// The name of the movement, until it is complete.
    pub fn movement_name(self) -> Option<String> {
        let movement = self.player.movement.get().filter(|_| !self.fields.clock.get().complete)?;
        Some(self.rig().movements[movement].name.clone())
    }

    pub fn name_of_movement(self, index: i32) -> Option<String> {
        let rig = self.rig();
        let movement = usize::try_from(index).ok().and_then(|index| rig.movements.get(index));
        if movement.is_none() {
            log::error!("armature \"{}\" has no movement {index}", rig.name);
        }
        movement.map(|movement| movement.name.clone())
    }

    /// Logs a name that no movement has, and returns false.
    pub fn play(self, cx: &mut Cx, name: &str, request: MovementRequest) -> bool {
        self.play_then(cx, name, request, None)
    }

    fn play_then(self, cx: &mut Cx, name: &str, request: MovementRequest, list: Option<MovementList>) -> bool {
        let rig = self.rig();
        let Some(movement) = rig.movement_named(name) else {
            log::error!("armature \"{}\" has no movement \"{name}\"", rig.name);
            return false;
        };
        let mut timing = request.applied_to(rig.movements[movement].timing.get());
        timing.speed *= self.fields.speed.get();
        let mut clock = RigClock { pass_length: timing.length, ..self.fields.clock.get() };
        clock.start(&timing);
        self.fields.clock.set(clock);
        self.player.movement.set(Some(movement));
        self.player.list.set(list);
        self.for_each_bone(|bone| {
            let track = rig.movements[movement].track_of(&bone.name.borrow());
            bone.is_animated.set(track.is_some());
            if let Some(track) = track {
                bone.start(cx, self, TrackPlace { rig: rig.clone(), movement, track }, &timing);
                bone.with_nested(|nested| nested.set_speed(timing.speed));
            } else if !bone.fields.stays_shown.get() {
                bone.show(cx, -1, false);
                bone.fields.clock.update(|clock| clock.after(RigClockCommand::Stop));
            }
        });
        self.dispatch_update(cx, 0.0);
        true
    }

    /// Plays each movement once, in turn.
    pub fn play_list(self, cx: &mut Cx, names: Vec<String>, lead_in: i32, repeats: bool) {
        self.play_next(cx, MovementList { names, next: 0, lead_in, repeats });
    }

    fn play_next(self, cx: &mut Cx, list: MovementList) {
        let index = if list.repeats && list.next == list.names.len() { 0 } else { list.next };
        if let Some(name) = list.names.get(index).cloned() {
            let request = MovementRequest { lead_in: list.lead_in, looping: 0, ..MovementRequest::AS_IN_FILE };
            self.play_then(cx, &name, request, Some(MovementList { next: index + 1, ..list }));
        }
    }

    /// Plays on from a frame of the current movement.
    pub fn go_to_frame(self, cx: &mut Cx, frame: i32) {
        let clock = self.fields.clock.get();
        if !(0..clock.duration).contains(&frame) {
            return log::error!("the movement of armature \"{}\" has no frame {frame}", self.rig().name);
        }
        self.fields.clock.set(clock.at_frame(frame));
        self.for_each_bone(|bone| _ = bone.is_animated.get().then(|| bone.go_to_frame(frame)));
        let ignored = self.player.ignores_keys.replace(true);
        self.dispatch_update(cx, 0.0);
        self.player.ignores_keys.set(ignored);
    }

    pub fn command(self, command: RigClockCommand) {
        self.fields.clock.update(|clock| clock.after(command));
        self.for_each_bone(|bone| {
            if bone.is_animated.get() {
                bone.fields.clock.update(|clock| clock.after(command));
                bone.is_animated.set(command != RigClockCommand::Stop);
            }
        });
    }

    pub fn set_speed(self, factor: f32) {
        if self.fields.speed.replace(factor) == factor {
            return;
        }
        let own = self.player.movement.get().map_or(1.0, |index| self.rig().movements[index].timing.get().speed);
        let speed = factor * own;
        self.fields.clock.update(|clock| RigClock { speed, ..clock });
        self.for_each_bone(|bone| {
            bone.fields.clock.update(|clock| RigClock { speed, ..clock });
            bone.with_nested(|nested| nested.set_speed(speed));
        });
    }

    /// Moves the movement on, without placing the bones.
    pub fn advance(self, cx: &mut Cx, dt: f32) {
        let mut clock = self.fields.clock.get();
        let phase = (clock.tick(dt) && clock.progress >= 1.0).then(|| end_stage(&mut clock)).flatten();
        self.fields.clock.set(clock);
        if let (Some(phase), Some(movement)) = (phase, self.player.movement.get()) {
            let name = self.rig().movements[movement].name.clone();
            self.player.movement_events.borrow_mut().push_back(ArmatureEvent::Movement { phase, name });
            if let Some(list) = (phase == MovementPhase::Completed).then(|| self.player.list.take()).flatten() {
                self.play_next(cx, list);
            }
        }
        self.for_each_bone(|bone| _ = bone.is_animated.get().then(|| bone.step(cx, self, |step| step.advance(dt))));

        for event in std::iter::from_fn(|| self.player.key_events.borrow_mut().pop_front()) {
            self.player.ignores_keys.set(true);
            self.tell(cx, &event);
            self.player.ignores_keys.set(false);
        }
        std::iter::from_fn(|| self.player.movement_events.borrow_mut().pop_front()).for_each(|it| self.tell(cx, &it));
    }

    pub(super) fn note_key(self, bone: &Node, key: &BoneKey, seen_at: i32) {
        if !self.player.ignores_keys.get() {
            let event =
                ArmatureEvent::Key { bone: bone.pin(), name: key.event.clone(), keyed_at: key.frame.get().at, seen_at };
            self.player.key_events.borrow_mut().push_back(event);
        }
    }

    fn tell(self, cx: &mut Cx, event: &ArmatureEvent) {
        match event {
            ArmatureEvent::Movement { phase, name } => {
                let target = self.player.movement_target.get().and_then(|target| target.upgrade(cx));
                self.class.tell_movement.inspect(|tell| tell(cx, self.node, target.as_deref(), *phase, name.into()));
            }
            ArmatureEvent::Key { bone, name, keyed_at, seen_at } => {
                let target = self.player.key_target.get().and_then(|target| target.upgrade(cx));
                if let Some(tell) = self.class.tell_frame {
                    tell(cx, self.node, target.as_deref(), bone, name.into(), *keyed_at, *seen_at);
                }
            }
        }
        let listeners = self.player.listeners.borrow().clone();
        listeners.iter().for_each(|listener| listener(cx, event));
    }
}

/// Unlike a bone's clock, the armature's carries what is left of a lead-in over into a loop.
fn end_stage(clock: &mut RigClock) -> Option<MovementPhase> {
    match clock.stage {
        RigStage::LeadingToOnce => {
            (clock.stage, clock.elapsed) = (RigStage::Once, clock.overrun());
            clock.progress = clock.elapsed / clock.pass_length as f32;
            (clock.progress < 1.0).then(|| {
                clock.stage_length = clock.pass_length;
                MovementPhase::Started
            })
        }
        RigStage::LeadingToLoop => {
            clock.progress %= 1.0;
            clock.begin_loop();
            Some(MovementPhase::Started)
        }
        RigStage::Once | RigStage::Still => {
            clock.finish();
            Some(MovementPhase::Completed)
        }
        RigStage::Looping | RigStage::Unused => Some(MovementPhase::Looped),
    }
}
