//! The thread for asynchronous file operations. There is one, so that a read sees the write that came before it.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

static QUEUE: OnceLock<Sender<Job>> = OnceLock::new();

pub fn run(job: impl FnOnce() + Send + 'static) {
    let queue = QUEUE.get_or_init(|| {
        let (queue, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || jobs.into_iter().for_each(|job| job()));
        queue
    });
    if queue.send(Box::new(job)).is_err() {
        log::error!("an asynchronous file operation was dropped, because its thread has stopped");
    }
}

/// Waits for the jobs so far, so that a save begun just before the game ends is not lost.
pub fn finish() {
    if QUEUE.get().is_some() {
        let (reached, wait) = mpsc::channel::<()>();
        run(move || drop(reached));
        wait.iter().for_each(drop);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_run_in_order_before_finish_returns() {
        let (sender, results) = mpsc::channel();
        for (number, sender) in std::iter::repeat_n(sender, 3).enumerate() {
            run(move || sender.send(number).unwrap());
        }
        finish();
        assert_eq!(results.try_iter().collect::<Vec<_>>(), [0, 1, 2]);
    }
}
