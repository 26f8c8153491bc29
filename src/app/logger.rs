//! The engine's messages, on standard error.

use std::io::{self, Write};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::platform;

struct StderrLogger;

impl Log for StderrLogger {
    /// What dependencies log is not meant for a game's player or author.
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let label = match record.level() {
                Level::Error => "error: ",
                Level::Warn => "warning: ",
                _ => "",
            };
            let line = format!("cocos-rs: {label}{}", record.args());
            platform::tell_debugger(line.as_bytes());
            // One write keeps the line whole among threads. If it fails there is nowhere left to say so.
            io::stderr().write_all((line + "\n").as_bytes()).ok();
        }
    }

    fn flush(&self) {}
}

/// A Rust program that has installed a logger of its own keeps it.
pub fn install_logger() {
    if log::set_logger(&StderrLogger).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}
