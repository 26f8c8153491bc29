//! The system's pads, through gilrs, which maps their buttons by SDL's database.

use std::collections::VecDeque;

use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};

use super::{PadKey, PadNews};

pub struct Devices {
    gilrs: Gilrs,
    announcements: VecDeque<PadNews>,
}

impl Devices {
    pub fn open() -> Option<Self> {
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build();
        let gilrs = gilrs.inspect_err(|error| log::warn!("cannot look for gamepads: {error}")).ok()?;
        Some(Self { gilrs, announcements: VecDeque::new() })
    }

    /// What happened while nobody listened is dropped.
    pub fn announce_all(&mut self) {
        while self.gilrs.next_event().is_some() {}
        self.announcements = self.gilrs.gamepads().map(|(id, _)| self.connection(id)).collect();
    }

    fn connection(&self, id: GamepadId) -> PadNews {
        PadNews::Connected(number(id), self.gilrs.gamepad(id).os_name().into())
    }

    pub fn next_news(&mut self) -> Option<PadNews> {
        self.announcements.pop_front().or_else(|| {
            loop {
                let Event { id, event, .. } = self.gilrs.next_event()?;
                match (event, movement(event)) {
                    (EventType::Connected, _) => return Some(self.connection(id)),
                    (EventType::Disconnected, _) => return Some(PadNews::Disconnected(number(id))),
                    (_, Some((key, value))) => return Some(PadNews::Moved(number(id), key, value)),
                    _ => {}
                }
            }
        })
    }
}

fn number(id: GamepadId) -> u32 {
    usize::from(id) as u32
}

/// gilrs has a stick's top at 1.
fn movement(event: EventType) -> Option<(PadKey, f32)> {
    Some(match event {
        EventType::ButtonChanged(button, value, _) => (key_of(button)?, value),
        // A trigger whose first move is a full pull gives only this.
        EventType::ButtonPressed(button, _) => (key_of(button)?, 1.0),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => (PadKey::LeftX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => (PadKey::LeftY, 0.0 - value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => (PadKey::RightX, value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => (PadKey::RightY, 0.0 - value),
        // The triggers of a pad that the database lacks.
        EventType::AxisChanged(Axis::LeftZ, value, _) => (PadKey::LeftTrigger, pull(value)),
        EventType::AxisChanged(Axis::RightZ, value, _) => (PadKey::RightTrigger, pull(value)),
        _ => return None,
    })
}

/// gilrs puts such a trigger's rest one step above -1.
fn pull(value: f32) -> f32 {
    const SLACK: f32 = 0.01;
    ((value.midpoint(1.0) - SLACK) / (1.0 - SLACK)).max(0.0)
}

fn key_of(button: Button) -> Option<PadKey> {
    Some(match button {
        Button::South => PadKey::A,
        Button::East => PadKey::B,
        Button::West => PadKey::X,
        Button::North => PadKey::Y,
        Button::C => PadKey::C,
        Button::Z => PadKey::Z,
        Button::DPadUp => PadKey::Up,
        Button::DPadDown => PadKey::Down,
        Button::DPadLeft => PadKey::Left,
        Button::DPadRight => PadKey::Right,
        Button::LeftTrigger => PadKey::LeftShoulder,
        Button::RightTrigger => PadKey::RightShoulder,
        Button::LeftTrigger2 => PadKey::LeftTrigger,
        Button::RightTrigger2 => PadKey::RightTrigger,
        Button::LeftThumb => PadKey::LeftStick,
        Button::RightThumb => PadKey::RightStick,
        Button::Start => PadKey::Start,
        Button::Select => PadKey::Select,
        Button::Mode => PadKey::Guide,
        Button::Unknown => return None,
    })
}
