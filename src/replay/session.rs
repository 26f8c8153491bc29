//! The recording or the replay that is under way.
//!
//! Input reaches the game once a frame, at the first poll after the last frame, so that both agree on its place.

use std::collections::VecDeque;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime};

use super::format::{self, Entry, Start};
use super::{clock, saves};
use crate::app::{fail, settings};
use crate::files;
use crate::host::{self, Cx, engine_state};
use crate::window::WindowNews;

#[derive(Default)]
struct Session {
    has_begun: bool,
    /// Written at once, so that a play that crashes is whole.
    recording: Option<File>,
    to_replay: VecDeque<Entry>,
    /// Of the frame under way, until it is counted.
    step: f32,
    is_committed: bool,
    has_polled: bool,
}
engine_state!(Session);

/// A replay's file. A Rust game may ask for its saves before it enters the engine, so this is no engine state.
struct Loaded {
    start: Start,
    entries: Mutex<Vec<Entry>>,
    saves_folder: PathBuf,
}

impl Loaded {
    fn get() -> Option<&'static Result<Self, String>> {
        static LOADED: OnceLock<Result<Loaded, String>> = OnceLock::new();
        let file = settings().replay.as_ref()?;
        Some(
            LOADED
                .get_or_init(|| Self::read(file).map_err(|cause| format!("cannot replay {}: {cause}", file.display()))),
        )
    }

    fn read(file: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        extern "C" fn remove_saves() {
            writable_folder().map(std::fs::remove_dir_all);
        }
        let (start, entries) = format::read(&std::fs::read(file)?)?;
        let folder = tempfile::Builder::new().prefix("cocos-rs-replay-").tempdir()?;
        saves::restore(&start.saves, folder.path())?;
        host::at_exit(remove_saves);
        Ok(Self { start, entries: entries.into(), saves_folder: folder.keep() })
    }
}

pub fn is_active() -> bool {
    settings().record.is_some() || is_replaying()
}

pub fn is_replaying() -> bool {
    settings().replay.is_some()
}

/// Where a replay keeps its saves.
pub fn writable_folder() -> Option<&'static PathBuf> {
    Some(&Loaded::get()?.as_ref().ok()?.saves_folder)
}

/// Call it before the game reads a clock or a save. A file that cannot be used ends the process.
pub fn begin(cx: &mut Cx) {
    let session = cx.state::<Session>();
    match (Loaded::get(), &settings().record) {
        _ if mem::replace(&mut session.has_begun, true) => {}
        (Some(Ok(Loaded { start, entries, .. })), _) => {
            session.to_replay.extend(entries.lock().into_iter().flat_map(|mut entries| mem::take(&mut *entries)));
            clock::start(start.clock, start.seed);
        }
        (Some(Err(message)), _) => fail(message),
        (None, Some(file)) => {
            session.create(file).unwrap_or_else(|cause| fail(format!("cannot record to {}: {cause}", file.display())));
        }
        (None, None) => {}
    }
}

impl Session {
    fn create(&mut self, file: &Path) -> std::io::Result<()> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let start = Start {
            clock: Duration::from_micros(now.as_micros() as u64),
            seed: RandomState::new().hash_one(now),
            saves: saves::gather(&files::path_of(&files::places::writable_folder())),
        };
        clock::start(start.clock, start.seed);
        self.recording.insert(File::create(file)?).write_all(format::start_text(&start).as_bytes())
    }

    fn write(&mut self, line: impl FnOnce() -> Option<String>) {
        if let Some(file) = &mut self.recording
            && let Some(line) = line()
            && let Err(error) = file.write_all((line + "\n").as_bytes())
        {
            log::error!("the recording stops here: {error}");
            self.recording = None;
        }
    }

    fn next_frames(&self) -> Option<(usize, f32)> {
        self.to_replay.iter().enumerate().find_map(|(index, entry)| match entry {
            Entry::Frames { step, .. } => Some((index, *step)),
            Entry::News(_) => None,
        })
    }
}

/// The step of the frame that begins: the measured one, unless a replay has another.
pub fn step(cx: &mut Cx, measured: f32) -> f32 {
    let session = cx.state::<Session>();
    session.step = session.next_frames().map_or(measured, |(_, step)| step);
    session.step
}

/// Writes the frame down before the game's code runs in it.
pub fn commit_frame(cx: &mut Cx) {
    let session = cx.state::<Session>();
    if !mem::replace(&mut session.is_committed, true) {
        let step = session.step;
        session.write(|| Some(format::frame_line(step)));
    }
}

pub fn count_frame(cx: &mut Cx) {
    commit_frame(cx);
    let session = cx.state::<Session>();
    if let Some((index, _)) = session.next_frames()
        && let Entry::Frames { count, .. } = &mut session.to_replay[index]
    {
        *count -= 1;
        if *count == 0 {
            session.to_replay.remove(index);
        }
    }
    clock::advance(mem::take(&mut session.step));
    (session.is_committed, session.has_polled) = (false, false);
}

pub fn has_run_out(cx: &mut Cx) -> bool {
    is_replaying() && cx.state::<Session>().next_frames().is_none()
}

pub fn is_time_to_poll(cx: &mut Cx) -> bool {
    !mem::replace(&mut cx.state::<Session>().has_polled, true) || !is_active()
}

/// Records what has happened to the window, and says whether the game is to hear of it.
pub fn takes_live_news(cx: &mut Cx, news: &WindowNews) -> bool {
    cx.state::<Session>().write(|| format::news_line(news));
    !is_replaying() || *news == WindowNews::CloseRequested
}

/// What came before the next frame.
pub fn next_recorded_news(cx: &mut Cx) -> Option<WindowNews> {
    let entries = &mut cx.state::<Session>().to_replay;
    match entries.pop_front()? {
        Entry::News(news) => Some(news),
        frames => {
            entries.push_front(frames);
            None
        }
    }
}

/// What another thread has finished. A recording or a replay waits for it, so that both get it in the same frame.
pub fn receive<T>(work: &Receiver<T>) -> Result<T, TryRecvError> {
    if is_active() { Ok(work.recv()?) } else { work.try_recv() }
}
