//! Recording a play, and playing it again frame for frame: its input, time steps, clocks, random seed and saves.

pub mod clock;
mod format;
mod saves;
mod session;

pub use session::{begin, commit_frame, count_frame, has_run_out, is_active, is_replaying, is_time_to_poll};
pub use session::{next_recorded_news, receive, step, takes_live_news, writable_folder};
