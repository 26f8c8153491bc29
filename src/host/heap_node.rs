//! Nodes that no C++ allocates, and parts that Rust owns.

use std::cell::OnceCell;
use std::ptr::{self, NonNull};
use std::rc::Rc;

use super::{Counted, HeapList, HeapText, Object, Retained, Str, enter};
use crate::geometry::{Matrix, Quaternion};
use crate::hosting::NodeKind;
use crate::node::{Attachment, Node, NodeClass, Part, Spatial};

/// A node, and the members that a C++ class would add to it.
#[repr(C)]
pub struct HeapNode {
    node: Node,
    pub children: HeapList<Node>,
    pub kind: NodeKind,
    texts: OnceCell<Box<NodeTexts>>,
    spatial: Spatial,
}

#[derive(Default)]
pub struct NodeTexts {
    pub name: HeapText,
    /// These two are a label's.
    pub text: HeapText,
    pub font: HeapText,
}

/// The part shares the node's allocation, since a visit reads both.
#[repr(C)]
struct WithPart<P> {
    base: HeapNode,
    part: Option<P>,
}

impl HeapNode {
    pub fn allocate<P: Part>(class: &'static NodeClass, kind: NodeKind, part: Option<P>) -> Retained<Node> {
        let spatial = Spatial {
            rotation_about_x: 0.0.into(),
            rotation_about_y: 0.0.into(),
            rotation: Quaternion::from(glam::Quat::IDENTITY).into(),
            normalized_position: Default::default(),
            model_view: Matrix::IDENTITY.into(),
        };
        // SAFETY: The box keeps the block in place until `destroy` frees it, and its first reference goes to the
        // handle. The spatial members and the part are in the same block.
        unsafe {
            let node = Node::new(Object::new(ptr::null(), destroy::<P>), class);
            let base = Self { node, children: HeapList::default(), kind, texts: OnceCell::new(), spatial };
            let block = NonNull::from(Box::leak(Box::new(WithPart { base, part })));
            let WithPart { base, part } = block.as_ref();
            base.node.spatial().set(Some(&base.spatial));
            base.node.become_engine_class().set(part.as_ref().map(|part| part as &dyn Part));
            base.node.room_for_picture().set(part.as_ref().and_then(P::picture));
            Retained::adopt(block.cast())
        }
    }

    /// # Panics
    /// If the node is a C++ object.
    #[inline]
    pub fn of(node: &Node) -> &Self {
        assert!(node.object().vtable().is_null(), "the default host was given a C++ node");
        // SAFETY: Only `allocate` makes nodes without a vtable, and each starts one of these.
        unsafe { &*ptr::from_ref(node).cast() }
    }

    pub fn texts(&self) -> &NodeTexts {
        self.texts.get_or_init(Box::default)
    }
}

unsafe extern "C-unwind" fn destroy<P: Part>(object: *mut Object) {
    let block = object.cast::<WithPart<P>>();
    // SAFETY: `allocate` boxed such a block. Nothing refers to it once the node is dismantled and its id is dead.
    enter(|cx| unsafe {
        let node = &(*block).base.node;
        node.dispatch().stop_actions_and_timers(cx);
        node.become_engine_class().set(None);
        node.dismantle(cx);
        node.object().destruct(cx);
        drop(Box::from_raw(block));
    });
}

impl Node {
    /// Gives a part to a node of any host that has none.
    pub fn own_part<P: Part>(&self, part: P) -> &P {
        assert!(self.extras().own_part.set(Box::new(part)).is_ok(), "a node has only one part");
        // SAFETY: The box is never replaced, and the node's destructor clears the link before it drops the box.
        unsafe { self.become_engine_class().set(self.extras().own_part.get().map(|part| &**part)) };
        self.part().expect("it was set above")
    }

    /// Lends a string of an attachment's, as a host lends a member. It is empty if there is no such attachment.
    pub fn attached_text<A: Attachment>(&self, pick: fn(&A) -> &HeapText) -> Str<'_> {
        // SAFETY: The node keeps its attachments until it is destroyed.
        self.attachment().map_or("".into(), |attachment| pick(unsafe { &*Rc::as_ptr(&attachment) }).lend())
    }
}
