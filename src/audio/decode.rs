//! Turning the bytes of an MP3, Ogg Vorbis or WAV file into stereo frames, a packet at a time.

use std::io::Cursor;
use std::iter;
use std::sync::Arc;

use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::well_known::FORMAT_ID_MP3;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};

use super::{Frame, SILENCE, within};

const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 1_000..=384_000;

pub struct Decoder {
    format: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    pub sample_rate: u32,
    interleaved: Vec<f32>,
}

/// What follows an MP3's ID3 tags, whose cover pictures hold bytes that look like the start of the sound.
pub fn without_tags(mut bytes: &[u8]) -> &[u8] {
    while let [b'I', b'D', b'3', _, _, _, a, b, c, d, rest @ ..] = bytes {
        let size = [a, b, c, d].into_iter().fold(0, |size, byte| size << 7 | usize::from(byte & 0x7f));
        bytes = rest.get(size..).unwrap_or(rest);
    }
    bytes
}

impl Decoder {
    /// The format is told by the content, whatever the file was called.
    pub fn open(bytes: Arc<[u8]>) -> Result<Self, Error> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let probe = symphonia::default::get_probe();
        let format = probe.probe(&Hint::new(), source, Default::default(), Default::default())?;
        let track = format.default_track(TrackType::Audio);
        let audio = track.and_then(|track| Some((track.id, track.codec_params.as_ref()?.audio()?)));
        let (track, parameters) = audio.ok_or(Error::Unsupported("it has no audio track"))?;
        let sample_rate = parameters.sample_rate.filter(|rate| SAMPLE_RATES.contains(rate));
        let sample_rate = sample_rate.ok_or(Error::DecodeError("its sample rate is not from 1 to 384 kHz"))?;
        let codec = symphonia::default::get_codecs().make_audio_decoder(parameters, &AudioDecoderOptions::default())?;
        Ok(Self { format, codec, track, sample_rate, interleaved: Vec::new() })
    }

    /// Walks the packets without decoding them. A header's count is missing or wrong in too many files.
    pub fn count_frames(mut self) -> usize {
        iter::from_fn(|| self.next_packet()).map(|packet| packet.dur.get() as usize).sum()
    }

    /// Appends the next packet's frames, and returns the index of the frame after them. A file that is cut short ends
    /// there, and a damaged packet is silent.
    pub fn decode_into(&mut self, frames: &mut Vec<Frame>) -> Option<usize> {
        let packet = self.next_packet()?;
        match self.codec.decode(&packet) {
            Ok(buffer) => {
                buffer.copy_to_vec_interleaved(&mut self.interleaved);
                let channels = buffer.spec().channels().count().max(1);
                frames.extend(self.interleaved.chunks_exact(channels).map(stereo));
            }
            Err(_) => frames.extend(iter::repeat_n(SILENCE, packet.dur.get() as usize)),
        }
        let end = packet.pts.saturating_add(packet.trim_start).saturating_add(packet.dur);
        Some(end.get().max(0) as usize)
    }

    /// Moves to a packet at or before the frame.
    pub fn seek(&mut self, frame: usize) -> Result<(), Error> {
        let target = SeekTo::Timestamp { ts: Timestamp::new(frame as i64), track_id: self.track };
        self.format.seek(SeekMode::Accurate, target)?;
        self.codec.reset();
        Ok(())
    }

    fn next_packet(&mut self) -> Option<Packet> {
        let mut packet = iter::from_fn(|| self.format.next_packet().ok()?).find(|it| it.track_id == self.track)?;
        if self.format.format_info().format == FORMAT_ID_MP3 {
            // Without an encoder's header the reader guesses the length, and would trim whatever lies beyond it.
            if self.format.tracks()[0].padding.is_none() {
                packet.trim_end = Duration::ZERO;
            }
            // Unlike the others, this reader leaves the trimmed frames in the duration.
            packet.dur = packet.dur.saturating_sub(packet.trim_start).saturating_sub(packet.trim_end);
        }
        Some(packet)
    }
}

/// Mono goes to both sides. Of more channels, the front pair is kept.
fn stereo(samples: &[f32]) -> Frame {
    [samples[0], *samples.get(1).unwrap_or(&samples[0])].map(|sample| within(sample, -1.0, 1.0))
}
