//! Programs and their states. The host owns a handle to each, and the engine may keep either for longer.

mod program;
mod state;

pub use state::StateHandle;
