//! The header that every source starts with, and the `main` that most games lack on Linux.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{copy_of, literal};
use crate::cpp::Code;
use crate::cpp::declarations::{self, Reach};
use crate::disk::plain_name;
use crate::project::{Project, application_class};

const WINDOWS_NAMES: &str = include_str!("../../../../include/cocos_rs/legacy/windows.h");
const WINDOWS_MACROS: [(&str, &str); 16] = [
    ("APIENTRY", ""),
    ("CALLBACK", ""),
    ("WINAPI", ""),
    ("__cdecl", ""),
    ("__stdcall", ""),
    ("__forceinline", " inline"),
    ("__declspec", "(kind)"),
    ("__int32", " int"),
    ("__int64", " long long"),
    ("FALSE", " 0"),
    ("TRUE", " 1"),
    ("MAX_PATH", " 260"),
    ("TEXT", "(text) text"),
    ("_T", "(text) text"),
    ("UNREFERENCED_PARAMETER", "(name) (void)name"),
    ("_countof", "(array) (sizeof(array) / sizeof((array)[0]))"),
];
/// A larger window is shown smaller.
const SCREEN: [f32; 2] = [1920.0, 1080.0];

/// A name from Windows is offered only to a game that uses it and has no meaning of its own for it.
pub fn header(project: &Project, globals: &BTreeSet<&str>) -> String {
    let used: BTreeSet<_> =
        project.codes().flat_map(|code| (0..code.tokens.len()).map(|index| code.at(index))).collect();
    let is_wanted = |name: &str| used.contains(name) && !globals.contains(name);
    let is_given_a_value = |name: &str| project.codes().any(|code| code.find(&[name, "="]).next().is_some());
    let windows = Code::new(WINDOWS_NAMES.into());
    let names: BTreeSet<_> =
        declarations::declared(&windows, Reach::AnyNamespace).into_iter().map(|(_, name)| name).collect();
    let mut text = format!("#define COCOS_RS_API {}\n", project.api.value.0);
    // A project's settings chose the library of the physics sprites.
    if is_wanted("setB2Body") && ["PhysicsSprite", "CCPhysicsSprite"].into_iter().any(is_wanted) {
        text += "#define CC_ENABLE_BOX2D_INTEGRATION 1\n#define CC_ENABLE_CHIPMUNK_INTEGRATION 0\n";
    } else if ["CCPhysicsSprite", "CCPhysicsDebugNode"].into_iter().any(is_wanted) {
        text += "#define CC_ENABLE_CHIPMUNK_INTEGRATION 1\n";
    }
    if project.sources.iter().any(|source| plain_name(&source.path) == "tinyxml2.h") {
        text += "#define COCOS_RS_GAME_HAS_TINYXML2\n";
    }
    text += "#include <cocos_rs/legacy/prelude.h>\n";
    for name in names.into_iter().filter(|name| is_wanted(name) && !["cocos_rs", "windows"].contains(name)) {
        writeln!(text, "using cocos_rs::windows::{name};").ok();
    }
    for (name, body) in WINDOWS_MACROS.into_iter().filter(|(name, _)| is_wanted(name) && !is_given_a_value(name)) {
        writeln!(text, "#define {name}{body}").ok();
    }
    text
}

pub fn main(project: &Project) -> String {
    let application = &project.sources[project.application];
    let (width, height) = project.window.as_ref().map_or((960, 640), |size| (size.value.width, size.value.height));
    let zoom = (SCREEN[0] / width as f32).min(SCREEN[1] / height as f32).min(1.0);
    let window = format!(
        "const float cocos_rs::legacy::windowWidth = {width}, cocos_rs::legacy::windowHeight = {height};\n\
         const float cocos_rs::legacy::windowZoom = {zoom};\n"
    );
    if project.has_own_main() {
        return window;
    }
    let opens_its_own = project
        .codes()
        .any(|code| ["GLView", "GLViewImpl"].iter().any(|class| code.find(&[class, "::"]).next().is_some()));
    format!(
        "#include \"{}\"\n{window}int main() {{\n    {} app;\n    return cocos_rs::legacy::run({}, {});\n}}\n",
        copy_of(&application.path).display(),
        application_class(&application.code).unwrap_or_default(),
        literal(&project.name.value),
        !opens_its_own,
    )
}
