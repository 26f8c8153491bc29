//! The application and its run loop.

use crate::app::{self, App, AppClass};
use crate::host::{Str, StringSink, check, dialect, enter};
use crate::platform::{self, locale};

/// Comes before the game's static objects. Says whether `COCOS_RS_CHECK` is on.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_app_prepare() -> bool {
    enter(app::prepare);
    app::settings().check.then(check::start).is_some()
}

/// Names the game's delegate, or with null says that it is gone.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_app_set_class(table: Option<&'static AppClass>) {
    enter(|cx| cx.state::<App>().class = table);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_app_run(table: &AppClass) {
    enter(|cx| app::run(cx, table));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_app_set_animation_interval(seconds: f64) {
    enter(|cx| cx.state::<App>().set_animation_interval(seconds));
}

/// A value of `LanguageType`.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_app_language() -> usize {
    app::language_number(&locale(), dialect())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_app_language_code(out: StringSink) {
    out.put(app::language_code(&locale()));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_app_open_url(url: Str) -> bool {
    app::open_url(&url.text())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_app_message_box(title: Str, message: Str) {
    app::message_box(&title.text(), &message.text());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_app_tell_debugger(line: Str) {
    platform::tell_debugger(line.bytes());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_app_version(out: StringSink) {
    out.put(platform::executable_version().unwrap_or_default());
}
