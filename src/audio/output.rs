//! What pulls the mix: the sound device at its own pace, or else the game's frames.

use std::sync::{Mutex, OnceLock};

use super::device::Device;
use super::recording::Recording;
use super::{lock, mixer};
use crate::app::settings;
use crate::replay;

enum Output {
    Device(Device),
    File(Recording),
    Nowhere,
}

static OUTPUT: OnceLock<Mutex<Output>> = OnceLock::new();

/// Only the first call does anything. A game that plays nothing never opens the device.
pub fn open_output() {
    // A bad setting ends the process, whose destructors may come back here.
    let file = settings().audio_out.as_deref();
    OUTPUT.get_or_init(|| {
        let output = match file {
            Some(file) => Recording::create(file).map(Output::File),
            // The device keeps its own time, which would end a sound in another frame.
            None if replay::is_active() => Ok(Output::Nowhere),
            None => Device::open().map(Output::Device),
        };
        Mutex::new(output.unwrap_or_else(give_up))
    });
}

/// Says that a frame's time has passed.
pub fn advance(seconds: f32) {
    if settings().audio_out.is_some() {
        open_output();
    }
    let Some(mut output) = OUTPUT.get().map(lock) else { return };
    let outcome = match &mut *output {
        Output::Device(device) => device.check(),
        Output::File(recording) => recording.record(&mut mixer(), seconds.into()),
        Output::Nowhere => return mixer().skip(seconds.into()),
    };
    if let Err(cause) = outcome {
        *output = give_up(cause);
    }
}

fn give_up(cause: String) -> Output {
    log::warn!("{cause}; the game plays on without sound");
    Output::Nowhere
}
