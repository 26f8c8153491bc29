//! What the user may decide instead of the command: by a flag, or else in the game's `cocos-rs.toml`.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, Parser};
use encoding_rs::Encoding;

use crate::failure::{About, Result};

pub const FILE_NAME: &str = "cocos-rs.toml";

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Decisions (also keys of cocos-rs.toml)")]
pub struct Settings {
    /// The cocos2d-x version that the game was written for, such as 2.1.5, 3.2 or 4.0
    #[arg(long, value_name = "VERSION", value_parser = Api::parse)]
    pub api: Option<Api>,
    /// The executable's name, by which saves are found
    #[arg(long, value_parser = parse_name)]
    pub name: Option<String>,
    /// The window's size, such as 480x800
    #[arg(long, value_name = "WxH", value_parser = Size::parse)]
    pub window: Option<Size>,
    /// The folder of resources, relative to DIR
    #[arg(long, value_name = "FOLDER")]
    pub resources: Option<PathBuf>,
    /// The encoding of sources that are not Unicode, such as gbk, big5, shift_jis, euc-kr or windows-1252
    #[arg(long, value_parser = parse_encoding)]
    pub encoding: Option<&'static Encoding>,
    /// The C++ standard
    #[arg(long, value_name = "YEAR", value_parser = ["11", "14", "17", "20"])]
    pub std: Option<String>,
    /// Compile this file or folder, relative to DIR, instead of the sources found (may be repeated)
    #[arg(long, value_name = "PATH")]
    pub source: Vec<PathBuf>,
    /// Leave out this file or folder, relative to DIR (may be repeated)
    #[arg(long, value_name = "PATH")]
    pub exclude: Vec<PathBuf>,
    /// Define a macro (may be repeated)
    #[arg(long, value_name = "NAME[=VALUE]", value_parser = parse_definition)]
    pub define: Vec<String>,
}

/// The file's keys go through the parser of the flags, so the two cannot differ.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct FromFile {
    #[command(flatten)]
    settings: Settings,
}

impl Settings {
    /// Fills in what the flags left open.
    pub fn or_file_in(self, folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        if !path.exists() {
            return Ok(self);
        }
        let file = Self::parse(&fs::read_to_string(&path).about(&path)?).about(&path)?;
        Ok(Self {
            api: self.api.or(file.api),
            name: self.name.or(file.name),
            window: self.window.or(file.window),
            resources: self.resources.or(file.resources),
            encoding: self.encoding.or(file.encoding),
            std: self.std.or(file.std),
            source: [file.source, self.source].concat(),
            exclude: [file.exclude, self.exclude].concat(),
            define: [file.define, self.define].concat(),
        })
    }

    fn parse(text: &str) -> Result<Self> {
        let mut flags = Vec::new();
        for (key, value) in text.parse::<toml::Table>().map_err(|error| error.to_string())? {
            for item in value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice) {
                flags.push(match item {
                    toml::Value::String(text) => format!("--{key}={text}"),
                    toml::Value::Integer(number) => format!("--{key}={number}"),
                    _ => return Err(format!("the value of `{key}` needs quotes")),
                });
            }
        }
        let complaint = |error: clap::Error| {
            error.to_string().lines().next().unwrap_or_default().replace("error: ", "").replace("'--", "'")
        };
        FromFile::try_parse_from(flags).map(|file| file.settings).map_err(complaint)
    }
}

/// A version as `COCOS_RS_API` has it: 2.1.5 is 215, 3.2 is 302 and 3.17 is 317.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Api(pub u32);

impl Api {
    pub fn parse(text: &str) -> Result<Self> {
        let numbers: Option<Vec<u16>> = text.split('.').map(|part| part.parse().ok()).collect();
        let number = match numbers.as_deref().unwrap_or_default() {
            [2] => 226,
            [3] => 317,
            [4] | [4, 0, ..] => 400,
            [2, minor @ 0..=2] => 200 + minor * 10,
            [2, minor @ 0..=2, patch @ 0..=9] => 200 + minor * 10 + patch,
            [3, minor @ 0..=17, ..] => 300 + minor,
            [number] => *number,
            _ => 0,
        };
        match number {
            200..=226 | 300..=317 | 400 => Ok(Self(number.into())),
            _ => Err("expected a version from 2.0 to 2.2.6, from 3.0 to 3.17, or 4.0".into()),
        }
    }

    /// The folder of `include` that serves it.
    pub fn dialect(self) -> &'static str {
        if self.is_2x() { "v2" } else { "v3" }
    }

    pub fn is_2x(self) -> bool {
        self.0 < 300
    }
}

impl fmt::Display for Api {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            number @ ..300 => write!(out, "2.{}.{}", number / 10 % 10, number % 10),
            number => write!(out, "{}.{}", number / 100, number % 100),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn checked(width: u32, height: u32) -> Option<Self> {
        [width, height].iter().all(|side| (1..=16384).contains(side)).then_some(Self { width, height })
    }

    fn parse(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X']);
        let size = sides.and_then(|(width, height)| Self::checked(width.parse().ok()?, height.parse().ok()?));
        size.ok_or_else(|| "expected a size such as 960x640, of at most 16384 a side".into())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

pub fn parse_name(text: &str) -> Result<String> {
    let is_file_name = !matches!(text, "" | "." | ".." | "Resources") && !text.contains(['/', '\n']);
    is_file_name.then(|| text.to_owned()).ok_or_else(|| "expected a file name other than Resources".into())
}

fn parse_encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label(label.as_bytes()).ok_or_else(|| "expected a name such as gbk or shift_jis".into())
}

fn parse_definition(text: &str) -> Result<String> {
    let name = text.split('=').next().unwrap_or_default();
    let is_valid = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_') && !text.contains('\n');
    is_valid.then(|| text.to_owned()).ok_or_else(|| "expected NAME or NAME=VALUE".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_have_one_number_however_they_are_written() {
        for (text, number) in [("2", 226), ("2.1.5", 215), ("3.10", 310), ("3.17.2", 317), ("302", 302), ("4.0", 400)] {
            assert_eq!(Api::parse(text), Ok(Api(number)));
        }
        assert!(["1.0", "3.18", "250", "", "three"].iter().all(|text| Api::parse(text).is_err()));
    }

    #[test]
    fn the_file_may_come_from_notepad() {
        let settings = Settings::parse("\u{feff}window = \"480x800\"\r\nstd = 17\r\nexclude = ['a', 'b']\r\n").unwrap();
        assert_eq!((settings.window, settings.exclude.len()), (Size::checked(480, 800), 2));
    }

    #[test]
    fn a_bad_key_or_value_is_named() {
        for (text, named) in [("windw = '1x1'", "windw"), ("window = 'big'", "big"), ("api = 3.10", "api")] {
            assert!(Settings::parse(text).unwrap_err().contains(named), "{text}");
        }
    }
}
