//! Where in the game something happened.

use std::ffi::c_void;
use std::fmt;

const MAX_FRAMES: usize = 48;
const SHOWN_GAME_CALLS: usize = 4;

const ENGINE: [&str; 3] = ["cocos2d::", "cocostudio::", "CocosDenshion::"];
/// The engine's insides and the standard libraries, which tell a game's author nothing.
const PLUMBING: [&str; 11] = [
    "cocos_",
    "backtrace::",
    "core::",
    "alloc::",
    "std::",
    "hashbrown::",
    "smallvec::",
    "stacker::",
    "psm::",
    "rust_",
    "_",
];

/// Return addresses, the innermost first. They are looked up only for a report.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Place(Box<[usize]>);

#[derive(PartialEq)]
struct Call {
    function: String,
    line: Option<String>,
}

impl Call {
    fn is_in(&self, scopes: &[&str]) -> bool {
        // A template's name starts with its result, and a trait method's with a bracket.
        let name = self.function.trim_start_matches(['<', '&']).split('<').next().unwrap_or_default();
        let name = name.rsplit(' ').next().filter(|_| !self.function.starts_with('<')).unwrap_or(name);
        scopes.iter().any(|scope| name.starts_with(scope))
    }

    fn is_the_games(&self) -> bool {
        !self.is_in(&ENGINE) && !self.is_in(&PLUMBING) && !self.is_in_the_engines_files()
    }

    /// Debug information may leave a function without its scope.
    fn is_in_the_engines_files(&self) -> bool {
        let folders = ["/src/facade/", "/include/v2/", "/include/v3/", "/include/cocos_rs/", "/include/c++/", ".rs:"];
        self.line.as_ref().is_some_and(|line| folders.iter().any(|folder| line.contains(folder)))
    }
}

impl Place {
    pub fn here() -> Self {
        let mut addresses = Vec::with_capacity(MAX_FRAMES);
        backtrace::trace(|frame| {
            addresses.push(frame.ip() as usize);
            addresses.len() < MAX_FRAMES
        });
        Self(addresses.into())
    }

    fn calls(&self) -> Vec<Call> {
        let mut calls = Vec::new();
        for &address in &self.0 {
            backtrace::resolve(address as *mut c_void, |symbol| {
                let line =
                    symbol.filename().zip(symbol.lineno()).map(|(file, line)| format!("{}:{line}", file.display()));
                calls.extend(
                    symbol.name().map(|name| Call { function: without_parameters(&format!("{name:#}")), line }),
                );
            });
        }
        // A virtual destructor is two functions.
        calls.dedup();
        calls
    }

    pub fn has_names(&self) -> bool {
        self.calls().iter().any(|call| call.function.contains("cocos_rs"))
    }

    /// The engine function that the game called, and the game's own calls up to it.
    fn entry_and_callers(&self) -> (Option<Call>, Vec<Call>) {
        let mut calls = self.calls();
        let mut outer = calls.split_off(calls.iter().position(Call::is_the_games).unwrap_or(calls.len()));
        outer.retain(Call::is_the_games);
        (calls.into_iter().rfind(|call| call.is_in(&ENGINE)), outer)
    }

    /// What such a call makes lasts as long as the process, and is no leak.
    pub fn is_in_a_singleton_of_the_engine(&self) -> bool {
        self.entry_and_callers()
            .0
            .is_some_and(|call| ["::shared", "::getInstance"].iter().any(|name| call.function.contains(name)))
    }

    /// The class whose destructor was the first to start, if this is inside one.
    pub fn destructed_class(&self) -> Option<String> {
        let class = |call: Call| Some(call.function.split_once("::~")?.0.to_owned());
        self.calls().into_iter().map(class).skip_while(Option::is_none).map_while(|class| class).last()
    }
}

fn without_parameters(function: &str) -> String {
    let function = function.replace("(anonymous namespace)::", "");
    function.split('(').next().unwrap_or_default().into()
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (entry, callers) = self.entry_and_callers();
        entry.iter().try_for_each(|call| writeln!(out, "    {}", call.function))?;
        callers.iter().take(SHOWN_GAME_CALLS).try_for_each(|call| match &call.line {
            Some(line) => writeln!(out, "    {} at {line}", call.function),
            None => writeln!(out, "    {}", call.function),
        })
    }
}
