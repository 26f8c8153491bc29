//! The text of a recording. docs/debugging.md describes it.

use std::fmt::Write;
use std::str::FromStr;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::saves::SavedFile;
use crate::event::{KeyCode, TouchPhase};
use crate::gamepad::{PadKey, PadNews};
use crate::geometry::{Size, Vec2};
use crate::window::{MouseButton, WindowInput, WindowNews, checked_size};

const SIGNATURE: &str = "cocos-rs recording";
const VERSION: u32 = 1;

const BUTTONS: [(&str, MouseButton); 5] = [
    ("left", MouseButton::Left),
    ("right", MouseButton::Right),
    ("middle", MouseButton::Middle),
    ("back", MouseButton::Back),
    ("forward", MouseButton::Forward),
];
const PHASES: [(&str, TouchPhase); 4] = [
    ("began", TouchPhase::Began),
    ("moved", TouchPhase::Moved),
    ("ended", TouchPhase::Ended),
    ("cancelled", TouchPhase::Cancelled),
];

/// What a play starts from.
#[derive(Debug, Default, PartialEq)]
pub struct Start {
    /// Since 1970.
    pub clock: Duration,
    pub seed: u64,
    pub saves: Vec<SavedFile>,
}

#[derive(Debug, PartialEq)]
pub enum Entry {
    News(WindowNews),
    Frames { count: u64, step: f32 },
}

pub fn start_text(Start { clock, seed, saves }: &Start) -> String {
    let mut text = format!("{SIGNATURE} {VERSION}\nclock {}\nseed {seed}\n", clock.as_micros());
    for SavedFile { path, bytes } in saves {
        writeln!(text, "file {} {}", quoted(path), BASE64.encode(bytes)).ok();
    }
    text
}

pub fn frame_line(step: f32) -> String {
    format!("frame {step}")
}

/// `None` for what no game hears of.
pub fn news_line(news: &WindowNews) -> Option<String> {
    fn name<T: PartialEq>(names: &[(&'static str, T)], wanted: &T) -> Option<&'static str> {
        names.iter().find(|(_, value)| value == wanted).map(|(name, _)| *name)
    }
    let input = match news {
        WindowNews::CloseRequested => return None,
        WindowNews::Minimized(is_so) => return Some(if *is_so { "minimize" } else { "restore" }.into()),
        WindowNews::Gamepad(PadNews::Connected(id, name)) => return Some(format!("plug {id} {}", quoted(name))),
        WindowNews::Gamepad(PadNews::Disconnected(id)) => return Some(format!("unplug {id}")),
        WindowNews::Gamepad(PadNews::Moved(id, key, value)) => return Some(format!("pad {id} {key:?} {value}")),
        WindowNews::Input(input) => input,
    };
    Some(match input {
        WindowInput::Resized([width, height]) => format!("resize {width} {height}"),
        WindowInput::Stretched([width, height]) => format!("stretch {width} {height}"),
        WindowInput::Focused(is_so) => if *is_so { "focus" } else { "unfocus" }.into(),
        WindowInput::CursorMoved(Vec2 { x, y }) => format!("move {x} {y}"),
        WindowInput::Button { button, pressed } => {
            format!("{} {}", if *pressed { "press" } else { "release" }, name(&BUTTONS, button)?)
        }
        WindowInput::Scrolled(Vec2 { x, y }) => format!("scroll {x} {y}"),
        WindowInput::Finger { phase, id, position: Vec2 { x, y } } => {
            format!("finger {} {id} {x} {y}", name(&PHASES, phase)?)
        }
        WindowInput::KeyPressed { code, is_repeat, shift } => {
            format!("key-{} {code:?}{}", if *is_repeat { "repeat" } else { "down" }, if *shift { " shift" } else { "" })
        }
        WindowInput::KeyReleased(code) => format!("key-up {code:?}"),
        WindowInput::Text(text) => format!("text {}", quoted(text)),
        WindowInput::Composition(text) => format!("compose {}", quoted(text)),
        WindowInput::Shortcut(letter) => format!("shortcut {letter}"),
    })
}

fn quoted(text: &str) -> String {
    serde_json::json!(text).to_string()
}

/// An error names the line.
pub fn read(bytes: &[u8]) -> Result<(Start, Vec<Entry>), String> {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = (1..).zip(text.lines().map(Words)).filter(|(_, words)| !words.is_over());
    let version = lines.next().and_then(|(_, line)| Words(line.0.trim().strip_prefix(SIGNATURE)?).number::<u32>().ok());
    match version {
        Some(VERSION) => {}
        Some(other) => return Err(format!("it is of version {other}, and this engine reads version {VERSION}")),
        None => return Err(format!("it does not start with `{SIGNATURE} {VERSION}`")),
    }
    let (mut start, mut entries) = (Start::default(), Vec::new());
    for (number, words) in lines {
        read_line(words, &mut start, &mut entries).map_err(|cause| format!("line {number}: {cause}"))?;
    }
    Ok((start, entries))
}

fn read_line(mut words: Words, start: &mut Start, entries: &mut Vec<Entry>) -> Result<(), String> {
    match &*words.word().to_lowercase() {
        "clock" => start.clock = Duration::from_micros(words.number()?),
        "seed" => start.seed = words.number()?,
        "file" => {
            let (path, bytes) = (words.text()?, BASE64.decode(words.word()).map_err(|error| error.to_string())?);
            start.saves.push(SavedFile::new(path, bytes)?);
        }
        "frame" => entries.push(Entry::Frames { count: 1, step: words.step()? }),
        "frames" => {
            let (count, step) = (words.number()?, words.step()?);
            entries.extend((count > 0).then_some(Entry::Frames { count, step }));
        }
        "minimize" => entries.push(Entry::News(WindowNews::Minimized(true))),
        "restore" => entries.push(Entry::News(WindowNews::Minimized(false))),
        command @ ("plug" | "unplug" | "pad") => {
            entries.push(Entry::News(WindowNews::Gamepad(read_pad(command, &mut words)?)))
        }
        command => entries.push(Entry::News(WindowNews::Input(read_input(command, &mut words)?))),
    }
    if words.is_over() { Ok(()) } else { Err(format!("`{}` is left over", words.0.trim())) }
}

fn read_pad(command: &str, words: &mut Words) -> Result<PadNews, String> {
    let id = words.number()?;
    Ok(match command {
        "plug" => PadNews::Connected(id, words.text()?),
        "unplug" => PadNews::Disconnected(id),
        _ => PadNews::Moved(id, words.parsed("a pad's key, such as A, Up or LeftX,", PadKey::named)?, words.real()?),
    })
}

fn read_input(command: &str, words: &mut Words) -> Result<WindowInput, String> {
    Ok(match command {
        "resize" => WindowInput::Resized(checked_size(words.point().map(|size| Size::new(size.x, size.y))?)?),
        "stretch" => WindowInput::Stretched(checked_size(words.point().map(|size| Size::new(size.x, size.y))?)?),
        "focus" | "unfocus" => WindowInput::Focused(command == "focus"),
        "move" => WindowInput::CursorMoved(words.point()?),
        "press" | "release" => WindowInput::Button { button: words.one_of(&BUTTONS)?, pressed: command == "press" },
        "scroll" => WindowInput::Scrolled(words.point()?),
        "finger" => {
            WindowInput::Finger { phase: words.one_of(&PHASES)?, id: words.number()?, position: words.point()? }
        }
        "key-down" | "key-repeat" => WindowInput::KeyPressed {
            code: words.key()?,
            is_repeat: command == "key-repeat",
            shift: words.has("shift"),
        },
        "key-up" => WindowInput::KeyReleased(words.key()?),
        "compose" => WindowInput::Composition(words.text()?),
        "shortcut" => WindowInput::Shortcut(words.parsed("a letter", |word| word.to_lowercase().parse().ok())?),
        "text" => WindowInput::Text(words.text()?),
        _ => return Err(format!("`{command}` is not a command")),
    })
}

/// The rest of a line.
#[derive(Clone, Copy)]
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn is_over(&self) -> bool {
        self.0.trim_start().chars().next().is_none_or(|first| first == '#')
    }

    fn word(&mut self) -> &'a str {
        let rest = self.0.trim_start();
        let word;
        (word, self.0) = rest.split_at(rest.find(|c: char| c.is_whitespace() || c == '#').unwrap_or(rest.len()));
        word
    }

    fn parsed<T>(&mut self, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, String> {
        let word = self.word();
        parse(word).ok_or_else(|| format!("{expected} is expected, not `{word}`"))
    }

    fn has(&mut self, wanted: &str) -> bool {
        let is_next = self.clone().word().eq_ignore_ascii_case(wanted);
        is_next.then(|| self.word()).is_some()
    }

    fn number<T: FromStr>(&mut self) -> Result<T, String> {
        self.parsed("a whole number", |word| word.parse().ok())
    }

    fn step(&mut self) -> Result<f32, String> {
        self.parsed("a number of seconds", |word| {
            word.parse().ok().filter(|step: &f32| step.is_finite() && *step >= 0.0)
        })
    }

    fn real(&mut self) -> Result<f32, String> {
        self.parsed("a number", |word| word.parse().ok().filter(|real: &f32| real.is_finite()))
    }

    fn point(&mut self) -> Result<Vec2, String> {
        Ok(Vec2::new(self.real()?, self.real()?))
    }

    fn one_of<T: Copy>(&mut self, names: &[(&str, T)]) -> Result<T, String> {
        let choice = Vec::from_iter(names.iter().map(|(name, _)| *name)).join(" or ");
        self.parsed(&choice, |word| names.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, it)| *it))
    }

    fn key(&mut self) -> Result<KeyCode, String> {
        self.parsed("a key, such as Space, A or LeftArrow,", KeyCode::named)
    }

    fn text(&mut self) -> Result<String, String> {
        let mut values = serde_json::Deserializer::from_str(self.0).into_iter();
        let text = values.next().and_then(Result::ok).ok_or("text in double quotes is expected")?;
        self.0 = &self.0[values.byte_offset()..];
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::property::{damaged, seeded};

    const EVENTS: &str = "move 3.5 -4\npress left\nrelease forward\nscroll 0 1\nfinger cancelled 7 1 2\nkey-down F1 shift\n\
                          key-repeat A\nkey-up Space\ntext \"é #\\\"\\n\"\ncompose \"a\"\nshortcut v\nresize 80 60\nunfocus\nminimize\nrestore\n\
                          plug 1 \"a pad\"\npad 1 LeftX -0.25\nunplug 1\nframe 0.016666668";

    #[test]
    fn what_is_read_is_written_the_same() {
        let saves =
            vec![SavedFile::new("a b/c".into(), vec![0, 255]).unwrap(), SavedFile::new("d".into(), vec![]).unwrap()];
        let start = Start { clock: Duration::new(1_400_000_000, 5000), seed: u64::MAX, saves };
        let (again, entries) = read((start_text(&start) + EVENTS).as_bytes()).unwrap();
        let line = |entry: &Entry| match entry {
            Entry::News(news) => news_line(news).unwrap(),
            Entry::Frames { step, .. } => frame_line(*step),
        };
        assert_eq!((again, Vec::from_iter(entries.iter().map(line)).join("\n")), (start, EVENTS.into()));
    }

    #[test]
    fn a_person_may_write_it_loosely() {
        let clean = read(b"cocos-rs recording 1\nkey-down Space\nframes 3 0.5\n");
        let loose =
            "\u{feff}# jump\r\ncocos-rs recording 1 # ok\r\n\r\n  KEY-DOWN\tspace# up\rframes 0 1\r\nframes 3 .5";
        assert_eq!(read(loose.as_bytes()), clean);
        assert_eq!(clean.unwrap().1.len(), 2);
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (line, cause) in [
            ("jump", "`jump` is not a command"),
            ("frame -1", "a number of seconds is expected, not `-1`"),
            ("move 1", "a number is expected, not ``"),
            ("press left now", "`now` is left over"),
            ("text hello", "text in double quotes is expected"),
            ("file \"../x\" AA==", "../x is not inside the folder of the saves"),
        ] {
            assert_eq!(read(format!("cocos-rs recording 1\n\n{line}").as_bytes()), Err(format!("line 3: {cause}")));
        }
        assert_eq!(read(b"cocos-rs recording 2"), Err("it is of version 2, and this engine reads version 1".into()));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_damaged_recording_reads_or_names_its_line(
            bytes in damaged([format!("{SIGNATURE} 1\nclock 5\nseed 6\nfile \"a\" AP8=\nframes 2 1\n{EVENTS}")]),
        ) {
            if let Err(cause) = read(&bytes) {
                prop_assert!(cause.starts_with("line ") || cause.contains("version") || cause.contains(SIGNATURE));
            }
        }
    }
}
