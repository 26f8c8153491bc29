//! Conversions among numbers and strings.

use crate::host::{Str, StringSink};
use crate::value::Scalar;

#[unsafe(no_mangle)]
pub extern "C" fn cocos_scalar_integer(value: Scalar<'_>) -> i64 {
    value.integer()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_scalar_real(value: Scalar<'_>) -> f64 {
    value.real()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_scalar_boolean(value: Scalar<'_>) -> bool {
    value.boolean()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scalar_string(value: Scalar<'_>, out: StringSink) {
    out.put(value.string());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_scalar_equals(value: Scalar<'_>, other: Scalar<'_>) -> bool {
    value.equals(other)
}

/// Puts each piece between any of the separators, but no empty one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_value_split(text: Str<'_>, separators: Str<'_>, out: StringSink) {
    let pieces = text.bytes().split(|byte| separators.bytes().contains(byte));
    pieces.filter(|piece| !piece.is_empty()).for_each(|piece| out.put(piece));
}

/// Logs an error that one of the host's own containers has found.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_value_log_misuse(message: Str<'_>) {
    log::error!("{}", message.text());
}
