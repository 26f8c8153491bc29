//! What the builders leave to their caller, which is a C++ facade or the Rust API.

use super::{NodePlan, UiAnimation};
use crate::host::{Cx, Retained};
use crate::hosting::host;
use crate::node::Node;
use crate::timeline::{EditorData, TimelineClass};

pub trait Workshop {
    fn set_name(&self, cx: &mut Cx, node: &Node, name: &str) {
        host().set_name.inspect(|set_name| set_name(cx, node, name.into()));
    }

    /// Shows the data to the game, which cannot see the node's attachment.
    fn describe(&self, _: &mut Cx, _: &Node, _: &EditorData) {}

    fn localize(&self, _: &mut Cx, key: &str) -> String {
        key.into()
    }
}

/// What comes of offering a node to a reader of the game's.
pub enum OwnReader {
    Made(Retained<Node>),
    /// The editor's class will do.
    Absent,
    /// The node is left out.
    Failed,
}

/// One that cannot make a node logs why.
pub trait SceneWorkshop: Workshop {
    fn particles(&self, cx: &mut Cx, file: &str) -> Option<Retained<Node>>;
    fn tile_map(&self, cx: &mut Cx, file: &str) -> Option<Retained<Node>>;
    fn sound(&self, cx: &mut Cx, file: &str, looping: bool) -> Option<Retained<Node>>;
    fn bone(&self, cx: &mut Cx, is_skeleton: bool) -> Option<Retained<Node>>;
    /// The file has been loaded.
    fn armature(&self, cx: &mut Cx, name: &str) -> Option<Retained<Node>>;

    fn timeline_class(&self) -> Option<&'static TimelineClass> {
        None
    }

    fn offer(&self, _: &mut Cx, _: &NodePlan) -> OwnReader {
        OwnReader::Absent
    }

    /// Whether the node supplies the callbacks that the widgets inside it name.
    fn is_handler(&self, _: &Node) -> bool {
        false
    }

    fn bind_callback(&self, _: &mut Cx, _widget: &Node, _handler: &Node) {}

    /// The node has been added to its parent, with all its own children.
    fn added(&self, _: &mut Cx, _: &Node) {}
}

pub trait LayoutWorkshop: Workshop {
    fn new_animation(&self, cx: &mut Cx) -> Retained<UiAnimation>;

    /// A widget of a class that the game has registered.
    fn own_widget(&self, _: &mut Cx, _class: &str) -> Option<Retained<Node>> {
        None
    }

    /// Hands the game the JSON text of such a widget's own properties.
    fn finish_own_widget(&self, _: &mut Cx, _class: &str, _widget: &Node, _properties: &str) {}
}
