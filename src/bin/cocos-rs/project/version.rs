//! Which cocos2d-x a game was written for.

use std::path::Path;

use super::tree::Tree;
use super::{Decided, Source};
use crate::cpp::{Code, declarations};
use crate::settings::Api;

/// Where the templates keep the engine, from the project's root.
const ENGINE_HEADERS: [&str; 7] = [
    "cocos2d/cocos/cocos2d.h",
    "cocos2d/cocos/2d/cocos2d.h",
    "libs/cocos2dx/include/cocos2d.h",
    "cocos2dx/include/cocos2d.h",
    "../cocos2dx/include/cocos2d.h",
    "../../cocos2dx/include/cocos2d.h",
    "../../cocos/2d/cocos2d.h",
];

pub fn decide(tree: &Tree, sources: &[Source]) -> Decided<Api> {
    let spelled = from_spellings(&sources.iter().map(|source| &source.code).collect::<Vec<_>>());
    let stated = ENGINE_HEADERS.iter().chain(&[".cocos-project.json"]).find_map(|file| {
        let api = stated_version(&tree.read(Path::new(file))).filter(|api| api.is_2x() == spelled.is_2x())?;
        Some(Decided::new(api, format!("from {file}")))
    });
    stated.unwrap_or_else(|| Decided::new(spelled, "from the names that its code uses"))
}

fn stated_version(text: &str) -> Option<Api> {
    let version = match text.split_once("COCOS2D_VERSION 0x00") {
        // Its hexadecimal digits are to be read as decimal ones.
        Some((_, digits)) => [digits.get(..2)?, digits.get(2..4)?, digits.get(4..6)?].join("."),
        None => text.split_once("\"cocos2d-x-")?.1.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.to_owned(),
    };
    Api::parse(&version).ok()
}

fn from_spellings(files: &[&Code]) -> Api {
    let uses = |pattern: &[&str]| files.iter().any(|code| code.find(pattern).next().is_some());
    let uses_any = |words: &[&str]| files.iter().any(|code| code.words().any(|(_, word)| words.contains(&word)));
    let bases = || files.iter().flat_map(|code| declarations::derived_classes(code)).map(|class| class.first_base);
    let is_3x = bases().any(|base| base.rsplit([':', ' ']).next() == Some("Application"))
        || uses_any(&["GLView", "GLViewImpl"])
        || uses(&["Director", "::", "getInstance"])
        || uses(&["CCDirector", "::", "getInstance"]);
    Api(if !is_3x {
        let is_2_0 = uses_any(&["enableRetinaDisplay", "setResourceDirectory", "LAYER_CREATE_FUNC", "LAYER_NODE_FUNC"]);
        // Beside a newer name, an older one is in code that no longer compiled.
        if uses_any(&["CCComponent", "CCArmatureDataManager", "GUIReader"]) {
            226
        } else if is_2_0 && !uses_any(&["fullPathForFilename", "setSearchPaths", "addSearchPath"]) {
            204
        } else if uses_any(&["fullPathFromRelativePath"]) {
            215
        } else {
            226
        }
    } else if uses(&["backend", "::"]) || (uses(&["AudioEngine", "::"]) && !uses_any(&["experimental"])) {
        400
    } else if uses_any(&["GLViewImpl"]) {
        317
    } else if uses_any(&["EGLView", "kmMat4"]) {
        300
    } else if uses(&["GLView", "::"]) {
        302
    } else {
        317
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stated_version_is_read() {
        assert_eq!(stated_version("#define COCOS2D_VERSION 0x00031001"), Some(Api(310)));
        assert_eq!(stated_version("#define COCOS2D_VERSION 0x00020105"), Some(Api(215)));
        assert_eq!(stated_version("{\"engine_version\": \"cocos2d-x-3.3rc0\"}"), Some(Api(303)));
        assert_eq!(stated_version("{\"project_type\": \"cpp\"}"), None);
    }

    #[test]
    fn spellings_tell_the_versions_apart() {
        for (text, number) in [
            ("class A : private cocos2d::CCApplication {}; // Director::getInstance", 226),
            ("director->enableRetinaDisplay(true);", 204),
            ("director->enableRetinaDisplay(true); files->addSearchPath(hd);", 226),
            ("CCDirector::sharedDirector(); GLView::create(name);", 302),
            ("GLViewImpl::create(name); experimental::AudioEngine::play2d(file);", 317),
            ("GLViewImpl::create(name); AudioEngine::play2d(file);", 400),
        ] {
            assert_eq!(from_spellings(&[&Code::new(text.into())]), Api(number), "{text}");
        }
    }
}
