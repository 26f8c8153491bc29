//! What an older engine, or MSVC, spelt differently.

use crate::cpp::{Code, Edits, Kind};
use crate::project::Project;

const FORMATTERS: [&str; 16] = [
    "CCLOG",
    "CCLOGERROR",
    "CCLOGWARN",
    "CCLog",
    "_snprintf",
    "appendWithFormat",
    "createWithFormat",
    "format",
    "fprintf",
    "initWithFormat",
    "log",
    "printf",
    "snprintf",
    "sprintf",
    "sprintf_s",
    "stringWithFormat",
];
const OPERATOR_WORDS: [&str; 7] = ["and", "bitand", "bitor", "compl", "not", "or", "xor"];

pub fn mend(project: &Project, edits: &mut Edits) {
    let code = edits.code;
    for (index, word) in code.words() {
        match word {
            "draw" | "visit" | "onDraw" if !project.api.value.is_2x() => widen_flags(edits, index),
            "create" | "createWithRect" | "createWithFullScreen"
                if project.window.is_some() && matches!(code.before(index, 2), "GLView" | "GLViewImpl") =>
            {
                let start = if code.before(index, 4) == "cocos2d" { index - 4 } else { index - 2 };
                edits.replace_all(start..index + 1, "cocos_rs::legacy::openWindow");
            }
            "setFrameSize" if project.window.is_some() && code.is_member_access(index) => {
                for (argument, side) in code.arguments(index + 1).into_iter().zip(["Width", "Height"]) {
                    edits.replace_all(argument, format!("cocos_rs::legacy::window{side}"));
                }
            }
            "for" if code.at(index + 1) == "each" => range_for(edits, index),
            // With its types named, C++11's takes only temporaries.
            "make_pair" if code.at(index + 1) == "<" => edits.replace(index, "pair"),
            "iconv" if code.at(index + 1) == "(" && !code.is_member_access(index) => {
                edits.replace(index, "cocos_rs::legacy::convertText");
            }
            _ if FORMATTERS.contains(&word) => pass_strings_as_text(edits, index),
            _ if OPERATOR_WORDS.contains(&word) && project.codes().any(|code| is_used_as_a_name(code, word)) => {
                edits.replace(index, format!("{word}_"));
            }
            _ => {}
        }
    }
}

/// 3.0 and 3.1 passed a `bool` where later versions pass flags, so such an override would never be called.
fn widen_flags(edits: &mut Edits, name: usize) {
    let code = edits.code;
    if let [.., transform, flags] = &code.arguments(name + 1)[..]
        && code.at(flags.start) == "bool"
        && transform.clone().any(|index| matches!(code.at(index), "Mat4" | "kmMat4" | "Matrix"))
    {
        edits.replace(flags.start, "uint32_t");
    }
}

fn range_for(edits: &mut Edits, keyword: usize) {
    let code = edits.code;
    if let Some(word) = (keyword..code.closing(keyword + 2).unwrap_or(keyword)).find(|&index| code.at(index) == "in") {
        edits.replace(keyword + 1, "");
        edits.replace(word, ":");
    }
}

/// MSVC's `std::string` starts with its characters while they are few, so `%s` seemed to accept one.
fn pass_strings_as_text(edits: &mut Edits, name: usize) {
    let code = edits.code;
    let is_format =
        |argument: &std::ops::Range<usize>| code.string(argument.start).is_some_and(|text| text.contains("%s"));
    for argument in code.arguments(name + 1).into_iter().skip_while(|argument| !is_format(argument)).skip(1) {
        let is_plain = argument.clone().all(|index| !matches!(code.at(index), "#" | "__VA_ARGS__"));
        if is_plain && !code.is(argument.start, Kind::Literal) {
            edits.wrap(argument, "cocos_rs::legacy::printable");
        }
    }
}

/// No operator is followed by these.
fn is_used_as_a_name(code: &Code, word: &str) -> bool {
    code.find(&[word]).any(|index| matches!(code.at(index + 1), "=" | ";" | "," | ")" | "." | "->"))
}
