//! Animations by name, and the property lists that describe them.

use rustc_hash::FxHashMap;

use super::Animation;
use crate::files;
use crate::host::{Counted, Cx, Pinned, Retained, engine_state};
use crate::plist::{self, Value};
use crate::sheet::{self, FrameCache, SheetTexture};

#[derive(Default)]
pub struct AnimationCache(FxHashMap<Box<[u8]>, Retained<Animation>>);
engine_state!(AnimationCache);

impl AnimationCache {
    pub fn get(&self, name: &[u8]) -> Option<Pinned<Animation>> {
        self.0.get(name).map(|animation| animation.pin())
    }

    pub fn insert(&mut self, name: &[u8], animation: Retained<Animation>) {
        self.0.insert(name.into(), animation);
    }

    pub fn remove(&mut self, name: &[u8]) {
        self.0.remove(name);
    }
}

/// `make` allocates an empty animation.
pub fn load(cx: &mut Cx, file: &[u8], make: &dyn Fn() -> Retained<Animation>) {
    match plist::load(file) {
        Ok(root) => add_animations(cx, &root, file, make),
        Err(error) => log::error!("{error}"),
    }
}

/// Also loads the sprite sheets that the list names, which lie beside `file`.
pub fn add_animations(cx: &mut Cx, root: &Value, file: &[u8], make: &dyn Fn() -> Retained<Animation>) {
    let format = root.get("properties").map_or(1, |properties| properties["format"].integer());
    if !root["animations"].is_dict() || !(1..=2).contains(&format) {
        let file = String::from_utf8_lossy(file);
        return log::error!("\"{file}\" has no \"animations\" dictionary of format 1 or 2");
    }
    for name in root["properties"]["spritesheets"].items() {
        let path = files::beside(name.bytes(), file);
        sheet::load(cx, path.as_os_str().as_encoded_bytes(), SheetTexture::NamedInSheet);
    }
    for (name, entry) in root["animations"].entries() {
        let animation = make();
        if format == 1 {
            fill_with_names(cx, &animation, entry)
        } else {
            fill_with_timed_frames(cx, &animation, entry)
        }
        if animation.frames().is_empty() {
            log::error!("the animation \"{}\" has no frames", String::from_utf8_lossy(name));
        } else {
            cx.state::<AnimationCache>().insert(name, animation);
        }
    }
}

fn fill_with_names(cx: &mut Cx, animation: &Animation, entry: &Value) {
    animation.delay_per_unit.set(entry["delay"].float());
    for name in entry["frames"].items() {
        if let Some(frame) = cx.state::<FrameCache>().require(name.bytes()) {
            animation.push(&frame, 1.0, None);
        }
    }
}

fn fill_with_timed_frames(cx: &mut Cx, animation: &Animation, entry: &Value) {
    animation.delay_per_unit.set(entry["delayPerUnit"].float());
    animation.loops.set(entry.get("loops").map_or(1, |loops| loops.integer().cast_unsigned()));
    animation.restores_original_frame.set(entry["restoreOriginalFrame"].boolean());
    for step in entry["frames"].items() {
        if let Some(frame) = cx.state::<FrameCache>().require(step["spriteframe"].bytes()) {
            animation.push(&frame, step["delayUnits"].float(), step.get("notification").filter(|info| info.is_dict()));
        }
    }
}
