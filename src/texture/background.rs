//! Decoding files on worker threads. Their textures are made on the engine's, in the order of the requests.

use std::collections::VecDeque;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::cache::add_file;
use super::{Texture, TextureCache, default_format};
use crate::files::{self, LoadError, logged};
use crate::host::{Counted, Cx, Dialect, dialect, engine_state, pool};
use crate::image_file::{self, Decoded, PixelFormat};
use crate::replay;

const MAX_WORKERS: usize = 4;

type Callback = Box<dyn FnOnce(&mut Cx, Option<&Texture>)>;
type Outcome = Result<Decoded, LoadError>;
type Jobs = Mutex<VecDeque<(PathBuf, Sender<Outcome>)>>;

struct Request {
    path: PathBuf,
    format: Option<PixelFormat>,
    outcome: Receiver<Outcome>,
    callback_key: Box<[u8]>,
    callback: Option<Callback>,
}

#[derive(Default)]
struct Loader {
    requests: VecDeque<Request>,
    jobs: Arc<Jobs>,
    /// A worker ends when it finds no job, so an idle game has no threads.
    workers: Vec<JoinHandle<()>>,
}
engine_state!(Loader);

impl Loader {
    fn staff(&mut self) {
        self.workers.retain(|worker| !worker.is_finished());
        let waiting = self.jobs.lock().map_or(0, |jobs| jobs.len());
        if waiting > 0 && self.workers.len() < thread::available_parallelism().map_or(1, NonZero::get).min(MAX_WORKERS)
        {
            let jobs = Arc::clone(&self.jobs);
            self.workers.push(thread::spawn(move || work(&jobs)));
        }
    }

    /// A recording or a replay waits for it, so that both get it in the same frame.
    fn next_outcome(&mut self) -> Option<Result<Outcome, TryRecvError>> {
        loop {
            let outcome = self.requests.front()?.outcome.try_recv();
            if !replay::is_active() || !matches!(outcome, Err(TryRecvError::Empty)) {
                return Some(outcome);
            }
            self.staff();
            thread::yield_now();
        }
    }

    fn take_finished(&mut self) -> Option<(Request, Option<Decoded>)> {
        let file = match self.next_outcome()? {
            Ok(outcome) => logged(outcome),
            // The decoder panicked, and has said so.
            Err(TryRecvError::Disconnected) => None,
            Err(TryRecvError::Empty) => {
                // The last worker may have been on its way out when the job came.
                self.staff();
                return None;
            }
        };
        Some((self.requests.pop_front()?, file))
    }
}

fn work(jobs: &Jobs) {
    while let Some((path, reply)) = jobs.lock().ok().and_then(|mut jobs| jobs.pop_front()) {
        // Nobody listens if loading was stopped meanwhile.
        reply.send(image_file::load(path.as_path())).ok();
    }
}

/// Calls back at once if the texture is cached or the file is missing, and otherwise from [`deliver_loaded`].
pub fn load_in_background(
    cx: &mut Cx,
    name: &[u8],
    callback_key: &[u8],
    callback: impl FnOnce(&mut Cx, Option<&Texture>) + 'static,
) {
    let Some(path) = logged(files::locate(name)) else { return callback(cx, None) };
    if let Some(texture) = cx.state::<TextureCache>().at_path(&path) {
        return callback(cx, Some(&texture));
    }
    let (loader, (reply, outcome)) = (cx.state::<Loader>(), mpsc::channel());
    if let Ok(mut jobs) = loader.jobs.lock() {
        jobs.push_back((path.clone(), reply));
    }
    let (callback_key, callback) = (callback_key.into(), Some(Box::new(callback) as Callback));
    loader.requests.push_back(Request { path, format: default_format(), outcome, callback_key, callback });
    loader.staff();
}

/// Makes textures of the files that are ready, and calls back. 2.x takes one a frame, which loading screens rely on.
pub fn deliver_loaded(cx: &mut Cx) {
    while let Some((request, file)) = cx.state::<Loader>().take_finished() {
        let texture = cx.state::<TextureCache>().at_path(&request.path).or_else(|| {
            let texture = add_file(cx, &request.path, &file?, request.format)?;
            // It does not count as unused during this frame.
            pool::autorelease(cx, texture.retain());
            Some(texture)
        });
        if let Some(callback) = request.callback {
            callback(cx, texture.as_deref());
        }
        if dialect() == Dialect::V2 {
            break;
        }
    }
}

/// Drops the callbacks that have this key, or all of them. The textures are still loaded.
pub fn unbind_callbacks(cx: &mut Cx, key: Option<&[u8]>) {
    let requests = cx.state::<Loader>().requests.iter_mut();
    requests
        .filter(|request| key.is_none_or(|key| *request.callback_key == *key))
        .for_each(|request| request.callback = None);
}

/// Abandons every request, and waits for the files that are being decoded.
pub fn stop_loading(cx: &mut Cx) {
    let loader = cx.state::<Loader>();
    loader.requests.clear();
    if let Ok(mut jobs) = loader.jobs.lock() {
        jobs.clear();
    }
    for worker in loader.workers.drain(..) {
        worker.join().ok();
    }
}
