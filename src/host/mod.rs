//! Where the engine meets the program that hosts it: entries, call-outs, and objects that the host allocates.
//! The rest of the engine is safe Rust on top of these types.
#![allow(unsafe_code)]

mod borrowed;
pub mod check;
mod class_name;
mod cx;
mod dialect;
mod exit;
mod fields;
mod graveyard;
mod handles;
mod heap;
pub mod heap_animation;
pub mod heap_node;
pub mod heap_touch;
mod object;
#[allow(missing_docs, reason = "it is public only for the examples of the token")]
pub mod pool;
mod processor;
mod random;
mod stack;
#[cfg(test)]
pub mod testing;

pub use borrowed::{HeapList, HeapText, ObjectList, Str, StringSink, Task, slice, slice_mut};
pub use cx::{Cx, EngineState, StateSlot};
pub(crate) use cx::{engine_state, enter, let_panics_unwind};
pub use dialect::{Dialect, always_virtual, dialect, set_dialect};
pub use exit::{at_exit, exit};
pub use fields::{Embedded, Link, Slot};
pub use graveyard::{Deferred, HostData};
pub use handles::{Counted, Pinned, Retained, Weak, unpinned};
pub use heap::allocate;
pub use object::{Object, ObjectId};
pub use processor::{prefetch, vectorized};
pub use random::{c_random, c_random_below, seed_c_random};
pub use stack::deeper;

#[cfg(test)]
mod tests;
