//! Values that outlast the process.

use super::pointers::{LentText, Text};
use super::status::{attempt, lend};
use crate::api::saves;

/// A saved value, or null if there is none. It is C++'s `UserDefault`, in the same file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_save_get(key: Text) -> LentText {
    attempt(|| Ok(saves::get::<String>(key.get()?).map(|value| LentText(lend(&value))).unwrap_or_default()))
}

/// Saves a value at once.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_save_set(key: Text, value: Text) {
    attempt(|| {
        saves::set(key.get()?, value.get()?);
        Ok(())
    });
}
