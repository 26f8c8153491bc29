//! `CSLoader`, the cache of timelines, and languages.

use std::ffi::c_void;

use crate::action::Action;
use crate::files::logged;
use crate::host::{Counted, Cx, Link, Retained, Slot, Str, StringSink, enter, unpinned};
use crate::node::Node;
use crate::studio_loader::{LanguageFormat, Languages, NodePlan, OwnReader, SceneBuilder, SceneSource};
use crate::studio_loader::{SceneWorkshop, TimelineCache, Workshop, apply_settings};
use crate::timeline::{EditorData, TimelineClass};

/// The nodes that come back are autoreleased, or null.
#[repr(C)]
pub struct StudioSceneClass {
    timelines: &'static TimelineClass,
    particles: extern "C-unwind" fn(&mut Cx, file: Str<'_>) -> Link<Node>,
    tile_map: extern "C-unwind" fn(&mut Cx, file: Str<'_>) -> Link<Node>,
    sound: extern "C-unwind" fn(&mut Cx, file: Str<'_>, looping: bool) -> Link<Node>,
    bone: extern "C-unwind" fn(&mut Cx, is_skeleton: bool) -> Link<Node>,
    armature: extern "C-unwind" fn(&mut Cx, name: Str<'_>) -> Link<Node>,
    /// Has the game's reader of that name make the node, and says whether there is one.
    read: extern "C-unwind" fn(&mut Cx, reader: Str<'_>, plan: &NodePlan, made: &mut Link<Node>) -> bool,
    describe: extern "C-unwind" fn(&mut Cx, &Node, data: &StudioNodeData<'_>),
    localize: extern "C-unwind" fn(&mut Cx, key: Str<'_>, out: &mut StudioText),
    is_handler: extern "C" fn(&Node) -> bool,
    bind_callback: extern "C-unwind" fn(&mut Cx, widget: &Node, handler: &Node),
    /// Calls the game's `ccNodeLoadCallback`.
    added: extern "C-unwind" fn(&mut Cx, callback: *mut c_void, &Node),
}

#[repr(C)]
pub struct StudioNodeData<'a> {
    action_tag: i32,
    custom_property: Str<'a>,
    callback_type: Str<'a>,
    callback_name: Str<'a>,
}

/// Where the host puts a text, with `cocos_studio_put_text`.
pub struct StudioText(String);

struct Facade {
    class: &'static StudioSceneClass,
    on_added: *mut c_void,
}

pub(super) fn kept(node: Link<Node>) -> Option<Retained<Node>> {
    node.get().map(|node| node.retain())
}

impl Workshop for Facade {
    fn describe(&self, cx: &mut Cx, node: &Node, data: &EditorData) {
        let data = StudioNodeData {
            action_tag: data.action_tag,
            custom_property: Str::from(&data.custom_property),
            callback_type: Str::from(&data.callback_type),
            callback_name: Str::from(&data.callback_name),
        };
        (self.class.describe)(cx, node, &data);
    }

    fn localize(&self, cx: &mut Cx, key: &str) -> String {
        let mut text = StudioText(String::new());
        (self.class.localize)(cx, key.into(), &mut text);
        text.0
    }
}

impl SceneWorkshop for Facade {
    fn particles(&self, cx: &mut Cx, file: &str) -> Option<Retained<Node>> {
        kept((self.class.particles)(cx, file.into()))
    }

    fn tile_map(&self, cx: &mut Cx, file: &str) -> Option<Retained<Node>> {
        kept((self.class.tile_map)(cx, file.into()))
    }

    fn sound(&self, cx: &mut Cx, file: &str, looping: bool) -> Option<Retained<Node>> {
        kept((self.class.sound)(cx, file.into(), looping))
    }

    fn bone(&self, cx: &mut Cx, is_skeleton: bool) -> Option<Retained<Node>> {
        kept((self.class.bone)(cx, is_skeleton))
    }

    fn armature(&self, cx: &mut Cx, name: &str) -> Option<Retained<Node>> {
        kept((self.class.armature)(cx, name.into()))
    }

    fn timeline_class(&self) -> Option<&'static TimelineClass> {
        Some(self.class.timelines)
    }

    fn offer(&self, cx: &mut Cx, plan: &NodePlan) -> OwnReader {
        let (reader, mut made) = (format!("{}Reader", plan.class), Link::default());
        match (self.class.read)(cx, Str::from(&reader), plan, &mut made) {
            true => kept(made).map_or(OwnReader::Failed, OwnReader::Made),
            false if plan.has_own_class => {
                log::error!("CSLoader: a node of class {} is left out, as no {reader} is registered", plan.class);
                OwnReader::Failed
            }
            false => OwnReader::Absent,
        }
    }

    fn is_handler(&self, node: &Node) -> bool {
        (self.class.is_handler)(node)
    }

    fn bind_callback(&self, cx: &mut Cx, widget: &Node, handler: &Node) {
        (self.class.bind_callback)(cx, widget, handler);
    }

    fn added(&self, cx: &mut Cx, node: &Node) {
        if !self.on_added.is_null() {
            (self.class.added)(cx, self.on_added, node);
        }
    }
}

fn source<'a>(name: Str<'a>, contents: Option<&Str<'a>>) -> SceneSource<'a> {
    SceneSource { name: name.bytes(), contents: contents.map(|contents| contents.bytes()) }
}

/// Reads the file unless its contents are given. It gives the caller a reference, or null after logging why.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_load_scene<'a>(
    class: &'static StudioSceneClass,
    name: Str<'a>,
    contents: Option<&Str<'a>>,
    on_added: *mut c_void,
) -> Slot<Node> {
    enter(|cx| logged(SceneBuilder::new(&Facade { class, on_added }).load(cx, source(name, contents))).into())
}

/// For a reader that is making a node. It gives the caller a reference to one of the editor's class, or null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_make_node(class: &'static StudioSceneClass, plan: &NodePlan) -> Slot<Node> {
    enter(|cx| SceneBuilder::new(&Facade { class, on_added: std::ptr::null_mut() }).node(cx, plan, None).into())
}

/// For a reader that is making a node.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_apply(
    class: &'static StudioSceneClass,
    plan: &NodePlan,
    node: Option<&Node>,
    as_widget: bool,
) {
    let settings = plan.settings_as_widget.as_ref().filter(|_| as_widget).unwrap_or(&plan.settings);
    let facade = Facade { class, on_added: std::ptr::null_mut() };
    enter(|cx| node.map(|node| apply_settings(cx, &node.pin(), settings, &facade)));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_studio_put_text(out: &mut StudioText, text: Str<'_>) {
    out.0 = text.text().into();
}

/// The cache's own timeline, or null after logging why there is none.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_timeline<'a>(
    class: &'static TimelineClass,
    name: Str<'a>,
    contents: Option<&Str<'a>>,
) -> *const Action {
    enter(|cx| unpinned(logged(TimelineCache::load(cx, source(name, contents), class))))
}

/// That of one file, or of all if `name` is null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_forget_timelines(name: Option<&Str<'_>>) {
    enter(|cx| cx.state::<TimelineCache>().0.retain(|other, _| name.is_some_and(|name| name.bytes() != other)));
}

/// One that fails leaves the format with no texts.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_load_language(format: LanguageFormat, file: Str<'_>) -> bool {
    let texts = logged(format.read(file.bytes()));
    let is_loaded = texts.is_some();
    enter(|cx| cx.state::<Languages>().set(format, texts.unwrap_or_default()));
    is_loaded
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_forget_language(format: LanguageFormat) {
    enter(|cx| cx.state::<Languages>().set(format, Default::default()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_localize(format: LanguageFormat, key: Str<'_>, out: StringSink) {
    out.put(enter(|cx| cx.state::<Languages>().text(format, &key.text())));
}
