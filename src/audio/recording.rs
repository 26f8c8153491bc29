//! The mix as a WAV file. It is complete after every frame, however the game ends.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Mixer, SILENCE};

const SAMPLE_RATE: u32 = 44_100;
const FRAME_BYTES: u32 = 4;
const HEADER_BYTES: u32 = 44;
const MAX_FRAMES: u32 = (u32::MAX - HEADER_BYTES) / FRAME_BYTES;
const BLOCK_FRAMES: usize = 1024;

pub struct Recording {
    path: PathBuf,
    file: File,
    seconds: f64,
    frames: u32,
}

impl Recording {
    pub fn create(path: &Path) -> Result<Self, String> {
        let file = File::create(path).map_err(|error| complaint(path, error))?;
        let recording = Self { path: path.into(), file, seconds: 0.0, frames: 0 };
        recording.write_header().map_err(|error| complaint(path, error))?;
        Ok(recording)
    }

    pub fn record(&mut self, mixer: &mut Mixer, seconds: f64) -> Result<(), String> {
        self.seconds += seconds;
        let frames = (self.seconds * f64::from(SAMPLE_RATE)).round() as u32;
        self.extend_to(mixer, frames).map_err(|error| complaint(&self.path, error))
    }

    fn extend_to(&mut self, mixer: &mut Mixer, frames: u32) -> io::Result<()> {
        if frames > MAX_FRAMES {
            return Err(io::Error::other("a WAV file holds at most 4 GB"));
        }
        let (mut mix, mut bytes) = ([SILENCE; BLOCK_FRAMES], [[[0; 2]; 2]; BLOCK_FRAMES]);
        while self.frames < frames {
            let count = BLOCK_FRAMES.min((frames - self.frames) as usize);
            mixer.render(&mut mix[..count], SAMPLE_RATE);
            for (bytes, frame) in bytes.iter_mut().zip(&mix[..count]) {
                *bytes = frame.map(|sample| ((sample * 32768.0).round() as i16).to_le_bytes());
            }
            let offset = HEADER_BYTES + self.frames * FRAME_BYTES;
            self.write_at(offset, bytemuck::cast_slice(&bytes[..count]))?;
            self.frames += count as u32;
        }
        self.write_header()
    }

    fn write_header(&self) -> io::Result<()> {
        let data_bytes = self.frames * FRAME_BYTES;
        let pair = |low: u32, high: u32| (low | high << 16).to_le_bytes();
        let (pcm, channels, bits, format_bytes) = (1, 2, 16, 16_u32);
        let header = [
            *b"RIFF",
            (HEADER_BYTES - 8 + data_bytes).to_le_bytes(),
            *b"WAVE",
            *b"fmt ",
            format_bytes.to_le_bytes(),
            pair(pcm, channels),
            SAMPLE_RATE.to_le_bytes(),
            (SAMPLE_RATE * FRAME_BYTES).to_le_bytes(),
            pair(FRAME_BYTES, bits),
            *b"data",
            data_bytes.to_le_bytes(),
        ];
        self.write_at(0, header.as_flattened())
    }

    fn write_at(&self, offset: u32, bytes: &[u8]) -> io::Result<()> {
        (&self.file).seek(SeekFrom::Start(offset.into()))?;
        (&self.file).write_all(bytes)
    }
}

fn complaint(path: &Path, error: io::Error) -> String {
    format!("cannot write the sound to \"{}\" ({error})", path.display())
}
