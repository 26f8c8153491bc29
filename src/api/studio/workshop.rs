//! The nodes of a Studio file that the engine makes through the Rust API.

use crate::api::{Armature, Node, Particles, Result, TileMap};
use crate::files::logged;
use crate::host::{Cx, Retained};
use crate::node::{self, Attachment};
use crate::studio_loader::{Languages, LayoutWorkshop, SceneWorkshop, UiAnimation, Workshop};
use crate::timeline::SkeletonBone;

pub struct RustWorkshop;

pub struct SoundFile {
    pub file: String,
    pub looping: bool,
}

impl Attachment for SoundFile {}

fn made(node: Result<impl Into<Node>>) -> Option<Retained<node::Node>> {
    logged(node).map(|node| node.into().0)
}

impl Workshop for RustWorkshop {
    fn set_name(&self, _: &mut Cx, node: &node::Node, name: &str) {
        Node::from_engine(node).inspect(|node| node.set_name(name));
    }

    fn localize(&self, cx: &mut Cx, key: &str) -> String {
        let languages = cx.state::<Languages>();
        languages.text(languages.latest, key)
    }
}

impl SceneWorkshop for RustWorkshop {
    fn particles(&self, _: &mut Cx, file: &str) -> Option<Retained<node::Node>> {
        made(Particles::load(file))
    }

    fn tile_map(&self, _: &mut Cx, file: &str) -> Option<Retained<node::Node>> {
        made(TileMap::load(file))
    }

    fn sound(&self, _: &mut Cx, file: &str, looping: bool) -> Option<Retained<node::Node>> {
        let node = Node::new().0;
        node.attach(SoundFile { file: file.into(), looping });
        Some(node)
    }

    fn bone(&self, _: &mut Cx, is_skeleton: bool) -> Option<Retained<node::Node>> {
        Some(Node::with_part(SkeletonBone::new(is_skeleton)).0)
    }

    fn armature(&self, _: &mut Cx, name: &str) -> Option<Retained<node::Node>> {
        made(Armature::new(name))
    }
}

impl LayoutWorkshop for RustWorkshop {
    fn new_animation(&self, _: &mut Cx) -> Retained<UiAnimation> {
        UiAnimation::native()
    }
}
