//! Work for the end of the process.

/// Functions run in the reverse order of their registration, among C++'s static destructors.
pub fn at_exit(function: extern "C" fn()) {
    // SAFETY: The function lasts as long as the program.
    unsafe { libc::atexit(function) };
}
