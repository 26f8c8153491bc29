//! Work for the end of the process.

use std::io::{self, Write};

/// Functions run in the reverse order of their registration, among C++'s static destructors.
pub fn at_exit(function: extern "C" fn()) {
    // SAFETY: The function lasts as long as the program.
    unsafe { libc::atexit(function) };
}

/// On Windows, Rust's own would skip those functions and the game's static destructors.
pub fn exit(status: i32) -> ! {
    io::stdout().flush().ok();
    // SAFETY: It takes any status.
    unsafe { libc::exit(status) }
}
