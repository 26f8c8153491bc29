//! Work that any thread hands to the engine's.

use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::host::Cx;

type Task = Box<dyn FnOnce(&mut Cx) + Send>;

#[derive(Default)]
pub struct Mailbox(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    tasks: Vec<Task>,
    /// How many of the first tasks are not to run. They stay here so that the engine's thread drops them.
    cancelled: usize,
}

impl Mailbox {
    /// The task runs at the end of the scheduler's next update.
    pub fn post(&self, task: impl FnOnce(&mut Cx) + Send + 'static) {
        self.queue().tasks.push(Box::new(task));
    }

    pub fn cancel_all(&self) {
        let mut queue = self.queue();
        queue.cancelled = queue.tasks.len();
    }

    /// What the tasks post meanwhile waits for the next delivery.
    pub fn deliver(&self, cx: &mut Cx) {
        let Queue { tasks, cancelled } = mem::take(&mut *self.queue());
        tasks.into_iter().skip(cancelled).for_each(|task| task(cx));
        cx.collect();
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
