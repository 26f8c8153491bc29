//! How an animation finds its nodes: by the action tags that the editor gave them.

use rustc_hash::FxHashMap;

use super::TimelineClass;
use crate::host::{Counted, Cx, Pinned};
use crate::node::{Attachment, Node};

/// What a file says about a node, beyond how it looks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EditorData {
    pub action_tag: i32,
    /// The editor's "user data".
    pub custom_property: String,
    /// "Click", "Touch" or "Event".
    pub callback_type: String,
    pub callback_name: String,
}

impl Attachment for EditorData {}

/// The nodes of a tree that have an action tag. Of two with the same one, the later wins.
pub fn tagged_nodes(cx: &mut Cx, root: &Node, class: Option<&TimelineClass>) -> FxHashMap<i32, Pinned<Node>> {
    let (mut found, mut waiting) = (FxHashMap::default(), vec![root.pin()]);
    while let Some(node) = waiting.pop() {
        waiting.extend(node.holder().children().as_slice().iter().rev().map(|child| child.pin()));
        let mut tag = 0;
        if class.is_some_and(|class| (class.action_tag)(cx, &node, &mut tag)) {
            found.insert(tag, node);
        } else if let Some(data) = node.attachment::<EditorData>() {
            found.insert(data.action_tag, node);
        }
    }
    found
}
