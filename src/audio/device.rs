//! The system's default sound device.

use std::sync::{Arc, OnceLock};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Error, ErrorKind, FromSample, SizedSample, Stream, StreamConfig};

use super::{SILENCE, mixer};
use crate::platform;

/// About 12 ms. ALSA's own choice can be long enough to hear as a lag.
const PERIOD_FRAMES: u32 = 512;

pub struct Device {
    _stream: Stream,
    failure: Arc<OnceLock<Error>>,
}

impl Device {
    pub fn open() -> Result<Self, String> {
        platform::open_sound(Self::open_default).map_err(|error| format!("cannot open a sound device ({error})"))
    }

    fn open_default() -> Result<Self, Error> {
        let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let sample_rate = device.default_output_config()?.sample_rate();
        let config = |buffer_size| StreamConfig { channels: 2, sample_rate, buffer_size };
        Self::start::<f32>(&device, config(BufferSize::Fixed(PERIOD_FRAMES)))
            .or_else(|_| Self::start::<i16>(&device, config(BufferSize::Default)))
    }

    fn start<T: SizedSample + FromSample<f32>>(device: &cpal::Device, config: StreamConfig) -> Result<Self, Error> {
        let sample_rate = config.sample_rate;
        let mut mix = [SILENCE; PERIOD_FRAMES as usize];
        let fill = move |samples: &mut [T], _: &_| {
            for samples in samples.chunks_mut(2 * mix.len()) {
                let mix = &mut mix[..samples.len() / 2];
                mixer().render(mix, sample_rate);
                samples.iter_mut().zip(mix.as_flattened()).for_each(|(out, &mixed)| *out = T::from_sample(mixed));
            }
        };
        let failure = Arc::<OnceLock<Error>>::default();
        let noted = failure.clone();
        let note = move |error: Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                noted.get_or_init(|| error);
            }
        };
        let stream = device.build_output_stream(config, fill, note, None)?;
        stream.play()?;
        Ok(Self { _stream: stream, failure })
    }

    /// Fails once the device has gone, as when it is unplugged.
    pub fn check(&self) -> Result<(), String> {
        self.failure.get().map_or(Ok(()), |error| Err(format!("the sound device has stopped ({error})")))
    }
}
