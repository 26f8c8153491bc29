//! Which nodes a camera sees.

use super::Node;
use crate::host::{Cx, engine_state};

/// The flag of the camera that is drawing or taking a touch. It is zero while none is, and then every node is seen.
#[derive(Clone, Copy, Default)]
pub struct CameraFilter(pub u16);
engine_state!(CameraFilter);

impl CameraFilter {
    #[inline(always)]
    pub fn sees(self, node: &Node) -> bool {
        self.0 & node.camera_mask.get() != 0 || self.0 == 0
    }
}

impl Node {
    #[inline]
    pub fn is_seen(&self, cx: &mut Cx) -> bool {
        cx.state::<CameraFilter>().sees(self)
    }
}
