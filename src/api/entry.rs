//! How the Rust API enters the engine.

use crate::host::{self, Cx, Task};
use crate::hosting::host;

/// An entry may reach a C++ override that throws. If cxx called the Rust above us, that exception ends the process
/// with a message about a panic, so the facade says what it was while it still can.
#[inline]
pub(crate) fn enter<R, F: FnOnce(&mut Cx) -> R>(body: F) -> R {
    host::enter(|cx| match host().explain_exceptions {
        None => body(cx),
        Some(explain) => {
            let (mut body, mut result) = (Some(body), None);
            explain(cx, Task::new(&mut |cx| result = body.take().map(|body| body(cx))));
            result.expect("the facade runs the task")
        }
    })
}
