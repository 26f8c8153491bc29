//! The size of window that a game was made for.

use std::collections::BTreeMap;
use std::ops::Range;

use super::resources::Resources;
use super::tree::Tree;
use super::{Decided, Source};
use crate::cpp::Code;
use crate::disk::{has_extension, plain_name};
use crate::settings::{Api, Size};

/// What the templates' `main.cpp` files say, which most authors never touched.
const TEMPLATES: [(u32, u32); 4] = [(480, 320), (800, 480), (900, 640), (2048, 1536)];
/// The screens of the day, lying down.
const SCREENS: [(u32, u32); 12] = [
    (480, 320),
    (568, 320),
    (640, 480),
    (800, 480),
    (800, 600),
    (854, 480),
    (960, 540),
    (960, 640),
    (1024, 768),
    (1136, 640),
    (1280, 720),
    (1920, 1080),
];
const UPRIGHT: Size = Size { width: 640, height: 960 };
const USUAL: Size = Size { width: 960, height: 640 };

/// `None` if the game's own code asks for a size.
pub fn decide(tree: &Tree, sources: &[Source], resources: &Resources, api: Api) -> Option<Decided<Size>> {
    let codes: Vec<_> =
        sources.iter().filter(|source| !source.path.starts_with("proj.win32")).map(|source| &source.code).collect();
    let asks = |code: &&Code| {
        code.words().any(|(_, word)| matches!(word, "createWithRect" | "createWithFullScreen" | "setFrameSize"))
    };
    if codes.iter().any(asks) {
        return None;
    }
    let mut mains: Vec<_> = tree
        .named("main.cpp")
        .filter(|path| ["proj.linux", "proj.win32"].iter().any(|folder| path.starts_with(folder)))
        .collect();
    mains.sort();
    let stated = |path: &&std::path::PathBuf| {
        let main = Code::new(tree.read(path));
        let size = size_in_call(&main, &["setFrameSize", "init"], &[&[&main], &codes[..]].concat())?;
        Some(Decided::new(size, format!("from {}", path.display())))
    };
    let (mut stock, own): (Vec<_>, Vec<_>) =
        mains.iter().filter_map(stated).partition(|size| TEMPLATES.contains(&(size.value.width, size.value.height)));
    let designed = || {
        codes.iter().find_map(|code| size_in_call(code, &["setDesignResolutionSize"], &[&[*code], &codes[..]].concat()))
    };
    own.into_iter()
        .next()
        .or_else(|| designed().map(|size| Decided::new(size, "its design resolution")))
        .or_else(|| {
            backdrop_size(resources).filter(|_| api.is_2x()).map(|size| Decided::new(size, "that of its backgrounds"))
        })
        .or_else(|| is_upright(tree).then(|| Decided::new(UPRIGHT, "upright, as on Android")))
        .or_else(|| {
            stock
                .pop()
                .filter(|stock| api.is_2x() && pictures(resources).all(|(_, (width, _))| width <= stock.value.width))
        })
        .or_else(|| api.is_2x().then(|| Decided::new(USUAL, "for want of evidence")))
}

fn is_upright(tree: &Tree) -> bool {
    tree.named("androidmanifest.xml").any(|path| tree.read(path).to_lowercase().contains("portrait\""))
}

/// The first two arguments in a row that are numbers.
fn size_in_call(code: &Code, functions: &[&str], scope: &[&Code]) -> Option<Size> {
    let calls = code.words().filter(|&(index, word)| functions.contains(&word) && code.is_member_access(index));
    calls.into_iter().find_map(|(index, _)| {
        let numbers: Vec<_> =
            code.arguments(index + 1).into_iter().map(|argument| number(code, argument, scope, 4)).collect();
        numbers.windows(2).find_map(|pair| Size::checked(pair[0]?, pair[1]?))
    })
}

/// The value of a literal, of a name that is given one, or of a side of a size that is given two.
fn number(code: &Code, tokens: Range<usize>, scope: &[&Code], depth: u8) -> Option<u32> {
    let (first, depth) = (code.at(tokens.start), depth.checked_sub(1)?);
    let side = match (tokens.len(), code.at(tokens.end - 1)) {
        (1, _) => None,
        (3, "width") => Some(0),
        (3, "height") => Some(1),
        _ => return None,
    };
    let defined = |code: &&Code| {
        code.find(&[first]).find_map(|name| {
            let is_macro = code.before(name, 1) == "define";
            let value = name + 1 + usize::from(code.at(name + 1) == "=");
            let tokens = match side {
                None if is_macro || code.reads(name + 1, &["="]) && code.at(value + 1) == ";" => value..value + 1,
                None => return None,
                Some(side) => {
                    let open =
                        (value..value + 4).find(|&at| code.at(at) == "(").filter(|_| code.at(name + 1) != ".")?;
                    code.arguments(open).get(side)?.clone()
                }
            };
            number(code, tokens, scope, depth)
        })
    };
    first
        .trim_end_matches(['f', 'F'])
        .parse::<f32>()
        .ok()
        .map(|value| value as u32)
        .or_else(|| scope.iter().find_map(defined))
}

/// The names and sizes of the game's own pictures. The templates bring some too.
fn pictures(resources: &Resources) -> impl Iterator<Item = (String, (u32, u32))> {
    let is_own = |name: &str| !["default", "helloworld", "icon"].iter().any(|stock| name.starts_with(stock));
    let files =
        resources.paths().filter(move |(_, name)| has_extension(name, &["png", "jpg"]) && is_own(&plain_name(name)));
    files.filter_map(|(path, name)| Some((plain_name(name), image::image_dimensions(path).ok()?)))
}

/// A game with no design resolution places things by the pixels of the screen that its pictures fill.
fn backdrop_size(resources: &Resources) -> Option<Size> {
    let mut counts = BTreeMap::<_, u32>::new();
    for (name, (width, height)) in pictures(resources) {
        let (long, short) = (width.max(height), width.min(height));
        let is_named_so =
            name.starts_with("background") && (480..=1920).contains(&long) && (long / 2..long).contains(&short);
        if is_named_so || SCREENS.contains(&(long, short)) {
            *counts.entry((width, height)).or_default() += 1;
        }
    }
    counts
        .into_iter()
        .max_by_key(|&(size, count)| (count, size))
        .and_then(|((width, height), _)| Size::checked(width, height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_followed_through_names() {
        for text in [
            "view->design(480.0f, 800, policy);",
            "#define W 480\nconst int h = 800; view->design(W, h, policy);",
            "static Size s = cocos2d::Size(480, 800); view->design(s.width, s.height, policy);",
            "Size s(480, 800); view.design(\"name\", s.width, s.height);",
        ] {
            let code = Code::new(text.into());
            assert_eq!(size_in_call(&code, &["design"], &[&code]), Size::checked(480, 800), "{text}");
        }
        let circular = Code::new("int w = h; int h = w; view->design(w, h);".into());
        assert_eq!(size_in_call(&circular, &["design"], &[&circular]), None);
    }
}
