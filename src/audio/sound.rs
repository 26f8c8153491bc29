//! A loaded sound file. A short one is decoded once, and a long one as it plays.

use std::sync::Arc;

use symphonia::core::errors::Error;

use super::decode::{Decoder, without_tags};
use super::{Frame, SILENCE};

/// About 12 seconds, or 4 MB once decoded.
const LONGEST_DECODED: usize = 1 << 19;
/// A decoder needs the packets before the wanted one to get it right.
const RUN_UP: usize = 1 << 14;

/// Clones share the samples.
#[derive(Clone)]
pub struct Sound(Arc<Contents>);

struct Contents {
    sample_rate: u32,
    length: usize,
    samples: Samples,
}

enum Samples {
    Decoded(Vec<Frame>),
    Encoded(Arc<[u8]>),
}

impl Sound {
    /// The error says why the bytes cannot be played.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        Self::decode_up_to(bytes, LONGEST_DECODED).map_err(|error| match error {
            Error::DecodeError(cause) => format!("the sound is damaged ({cause})"),
            _ => "it is not an MP3, Ogg Vorbis or WAV sound".to_owned(),
        })
    }

    pub(super) fn decode_up_to(bytes: &[u8], longest_decoded: usize) -> Result<Self, Error> {
        let bytes = Arc::<[u8]>::from(without_tags(bytes));
        let decoder = Decoder::open(bytes.clone())?;
        let (sample_rate, length) = (decoder.sample_rate, decoder.count_frames());
        if length > longest_decoded {
            return Ok(Self(Arc::new(Contents { sample_rate, length, samples: Samples::Encoded(bytes) })));
        }
        let (mut decoder, mut frames) = (Decoder::open(bytes)?, Vec::with_capacity(length));
        while decoder.decode_into(&mut frames).is_some() {}
        if frames.is_empty() {
            return Err(Error::DecodeError("it has no samples"));
        }
        Ok(Self(Arc::new(Contents { sample_rate, length: frames.len(), samples: Samples::Decoded(frames) })))
    }

    /// In seconds.
    pub fn duration(&self) -> f32 {
        (self.0.length as f64 / self.sample_rate()) as f32
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub(super) fn sample_rate(&self) -> f64 {
        self.0.sample_rate.into()
    }

    /// In frames, and never zero.
    pub(super) fn length(&self) -> usize {
        self.0.length
    }

    /// Past the end there is silence. Each reader of a sound brings its own stream.
    #[inline]
    pub(super) fn frame(&self, index: usize, stream: &mut Stream) -> Frame {
        match &self.0.samples {
            Samples::Decoded(frames) => frames.get(index).copied(),
            Samples::Encoded(bytes) => stream.frame(bytes, index),
        }
        .unwrap_or(SILENCE)
    }
}

/// One reader's place in an encoded sound. It decodes nothing until it is read, and is fastest when read in order.
#[derive(Default)]
pub(super) struct Stream {
    decoder: Option<Decoder>,
    /// The last packet's frames, and the index of the first.
    window: Vec<Frame>,
    start: usize,
}

impl Stream {
    #[inline]
    fn frame(&mut self, bytes: &Arc<[u8]>, index: usize) -> Option<Frame> {
        if !(self.start..self.end()).contains(&index) {
            self.move_to(bytes, index)?;
        }
        self.window.get(index.checked_sub(self.start)?).copied()
    }

    fn end(&self) -> usize {
        self.start + self.window.len()
    }

    fn move_to(&mut self, bytes: &Arc<[u8]>, index: usize) -> Option<()> {
        if self.decoder.is_none() || index < self.start {
            self.decoder = Decoder::open(bytes.clone()).ok();
            self.window.clear();
            self.start = 0;
        }
        let mut end = self.end();
        let decoder = self.decoder.as_mut()?;
        let has_jumped = index > end + RUN_UP && decoder.seek(index - RUN_UP).is_ok();
        while end <= index {
            self.window.clear();
            // An empty window at the index keeps the frames that follow from seeking again.
            self.start = index;
            let stated_end = decoder.decode_into(&mut self.window)?;
            end = if has_jumped { stated_end } else { end + self.window.len() };
        }
        self.start = end.saturating_sub(self.window.len()).min(index);
        Some(())
    }
}
