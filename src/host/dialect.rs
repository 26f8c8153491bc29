//! How the engine treats the game's code: which cocos2d-x it was written for, and when to call its virtuals.

use std::env;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    V2,
    V3,
}

static IS_V2: AtomicBool = AtomicBool::new(false);

/// The dialect of the facade that is linked, or 3.x without one.
#[inline]
pub fn dialect() -> Dialect {
    if IS_V2.load(Ordering::Relaxed) { Dialect::V2 } else { Dialect::V3 }
}

/// It holds for the whole process, so logic that unit tests cover in both dialects takes a [`Dialect`] instead.
pub fn set_dialect(dialect: Dialect) {
    IS_V2.store(dialect == Dialect::V2, Ordering::Relaxed);
}

/// Whether `COCOS_RS_ALWAYS_VIRTUAL=1` asks for every virtual call, even to functions that are not overridden.
pub fn always_virtual() -> bool {
    static ASKED: LazyLock<bool> = LazyLock::new(|| env::var_os("COCOS_RS_ALWAYS_VIRTUAL").is_some_and(|on| on == "1"));
    *ASKED
}
