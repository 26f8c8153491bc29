//! 3.x's physics. A `construct` fills in a block after its object header, and a `destruct` is the last call on it.

mod body;
mod joint;
mod shape;
mod world;

use crate::geometry::{Affine, Vec2};
use crate::host::{Object, enter};
use crate::node::Node;
use crate::rigid_body::{self, PhysicsClass};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_physics_set_class(class: &'static PhysicsClass) {
    rigid_body::set_class(class);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_posed_transform(node: &Node, position: Vec2, angle: f32) -> Affine {
    rigid_body::posed_transform(node, position, angle)
}

/// # Safety
/// The object has its header and room for the rest.
unsafe fn construct<'a, T>(block: *mut T, new: fn(Object) -> T) -> &'a T {
    // SAFETY: The caller promises it.
    unsafe {
        block.write(new(block.cast::<Object>().read()));
        &*block
    }
}

/// # Safety
/// The block was constructed. After this only its header is used, which has nothing to drop.
unsafe fn destruct<T>(block: *mut T) {
    // SAFETY: The caller promises it.
    enter(|_| unsafe { block.drop_in_place() });
}
