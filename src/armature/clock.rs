//! How far a movement has got. An armature has one clock for its events, and each bone one for its pose.

const SECONDS_PER_FRAME: f32 = 1.0 / 60.0;
/// A longer step is taken for a hitch, such as loading, and is skipped.
const LONGEST_STEP: f32 = 1.0;

/// The values of `AnimationType`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RigStage {
    Still = -4,
    LeadingToOnce = -3,
    LeadingToLoop = -2,
    Looping = 0,
    Unused = 1,
    Once = 2,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RigClock {
    pub speed: f32,
    pub paused: bool,
    pub complete: bool,
    pub playing: bool,
    /// The share of the stage that has passed. It is above 1 in the step that ends a loop.
    pub progress: f32,
    /// How many frames the keys are spread over.
    pub duration: i32,
    pub stage: RigStage,
    pub easing: i32,
    /// How many frames one pass takes.
    pub pass_length: i32,
    pub stage_length: i32,
    /// Frames since the stage began.
    pub elapsed: f32,
}

#[repr(u32)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RigClockCommand {
    Pause,
    Resume,
    Stop,
}

impl Default for RigClock {
    fn default() -> Self {
        Self {
            speed: 1.0,
            paused: true,
            complete: true,
            playing: false,
            progress: 0.0,
            duration: 0,
            stage: RigStage::Unused,
            easing: 0,
            pass_length: 0,
            stage_length: 0,
            elapsed: 0.0,
        }
    }
}

impl RigClock {
    pub(super) fn start(&mut self, timing: &super::RigMovementTiming) {
        let stage = match (timing.duration, timing.looping) {
            (0, _) => RigStage::Still,
            (_, true) => RigStage::LeadingToLoop,
            (_, false) => RigStage::LeadingToOnce,
        };
        (self.complete, self.paused, self.playing) = (false, false, true);
        (self.stage, self.stage_length, self.elapsed) = (stage, timing.lead_in, 0.0);
        (self.duration, self.easing, self.speed) = (timing.duration, timing.easing, timing.speed);
    }

    pub fn after(self, command: RigClockCommand) -> Self {
        match command {
            RigClockCommand::Pause => Self { paused: true, playing: false, ..self },
            RigClockCommand::Resume => Self { paused: false, playing: true, ..self },
            RigClockCommand::Stop => Self { complete: true, playing: false, ..self },
        }
    }

    /// Playing from that frame, with no lead-in left.
    pub(super) fn at_frame(self, frame: i32) -> Self {
        let stage = match self.stage {
            RigStage::LeadingToOnce => RigStage::Once,
            RigStage::LeadingToLoop => RigStage::Looping,
            other => other,
        };
        let progress = frame as f32 / self.last_frame().max(1.0);
        let (stage_length, elapsed) = (self.pass_length, self.pass_length as f32 * progress);
        Self { stage, progress, stage_length, elapsed, complete: false, paused: false, playing: true, ..self }
    }

    pub fn frame(&self) -> i32 {
        (self.last_frame() * self.progress) as i32
    }

    pub(super) fn last_frame(&self) -> f32 {
        self.duration as f32 - 1.0
    }

    pub(super) fn is_leading_in(&self) -> bool {
        matches!(self.stage, RigStage::Still | RigStage::LeadingToOnce | RigStage::LeadingToLoop)
    }

    /// Says whether the clock is running.
    pub(super) fn tick(&mut self, dt: f32) -> bool {
        if self.complete || self.paused || self.duration <= 0 || dt > LONGEST_STEP {
            return false;
        }
        (self.progress, self.elapsed) = if self.stage_length > 0 {
            let (elapsed, length) = (self.elapsed + self.speed * (dt / SECONDS_PER_FRAME), self.stage_length as f32);
            (elapsed / length, elapsed % length)
        } else {
            (1.0, 0.0)
        };
        true
    }

    /// The frames by which the last step ran past the end of the stage.
    pub(super) fn overrun(&self) -> f32 {
        (self.progress - 1.0) * self.stage_length as f32
    }

    pub(super) fn finish(&mut self) {
        *self = Self { progress: 1.0, ..self.after(RigClockCommand::Stop) };
    }

    pub(super) fn begin_loop(&mut self) {
        (self.stage, self.stage_length) = (RigStage::Looping, self.pass_length.max(1));
    }
}
