//! Turning a game's shader into what a desktop driver accepts.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

const ENGINE_UNIFORMS: [(&str, &str); 12] = [
    ("mat4", "CC_PMatrix"),
    ("mat4", "CC_MVMatrix"),
    ("mat4", "CC_MVPMatrix"),
    ("mat3", "CC_NormalMatrix"),
    ("vec4", "CC_Time"),
    ("vec4", "CC_SinTime"),
    ("vec4", "CC_CosTime"),
    ("vec4", "CC_Random01"),
    ("sampler2D", "CC_Texture0"),
    ("sampler2D", "CC_Texture1"),
    ("sampler2D", "CC_Texture2"),
    ("sampler2D", "CC_Texture3"),
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)//[^\n]*|/\*.*?\*/"));
static VERSION: LazyLock<Regex> = LazyLock::new(|| pattern(r"#[ \t]*version[ \t]+(\d+)[^\n]*"));
static PRECISION: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bprecision[ \t]+\w+[ \t]+\w+[ \t]*;"));
static UNIFORM: LazyLock<Regex> = LazyLock::new(|| pattern(r"\buniform\b[^;]*;"));

/// Declares the engine's uniforms that the shader does not, since versions of cocos2d-x differ in which those are,
/// and drops the precisions of OpenGL ES. Lines keep their numbers. `defines` are separated by semicolons.
pub fn complete(header: &str, defines: &str, text: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(text);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = COMMENT
        .replace_all(&text, |comment: &Captures| " ".to_owned() + &"\n".repeat(comment[0].matches('\n').count()));
    let version = VERSION.captures(header).or_else(|| VERSION.captures(&text));
    let mut lines = Vec::new();
    match version.filter(|version| &version[1] != "100") {
        Some(version) => lines.push(version[0].to_owned()),
        None => lines.extend(["lowp", "mediump", "highp"].map(|precision| format!("#define {precision}"))),
    }
    let [header, text] = [header, &text].map(|part| PRECISION.replace_all(&VERSION.replace(part, ""), "").into_owned());
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let declared: Vec<_> = UNIFORM.find_iter(&text).flat_map(|found| found.as_str().split(|c| !is_word(c))).collect();
    lines.push(header);
    let undeclared = ENGINE_UNIFORMS.iter().filter(|(_, name)| !declared.contains(name));
    lines.extend(undeclared.map(|(kind, name)| format!("uniform {kind} {name};")));
    lines.extend(
        defines.split(';').filter(|define| !define.trim().is_empty()).map(|define| format!("#define {define}")),
    );
    format!("{}\n#line 0\n{text}\n", lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::complete;

    #[test]
    fn a_uniform_is_declared_once_whoever_declares_it() {
        for text in ["", "uniform lowp sampler2D CC_Texture0;", "// uniform sampler2D CC_Texture0;\r\n"] {
            assert_eq!(complete("", "", text.as_bytes()).matches("sampler2D CC_Texture0;").count(), 1);
        }
    }

    #[test]
    fn a_comment_ends_at_any_line_break() {
        for text in ["// a\r\nx", "// a\rx"] {
            assert_eq!(complete("", "", text.as_bytes()), complete("", "", b"// a\nx"));
        }
    }

    #[test]
    fn the_version_goes_first_and_lines_stay() {
        let source = complete("", "A 1;B", b"\xef\xbb\xbf#version 120\n/* \xff\n*/precision mediump float;\nx");
        assert!(source.starts_with("#version 120\n"));
        assert!(source.ends_with("#define A 1\n#define B\n#line 0\n\n \n\nx\n"));
    }
}
