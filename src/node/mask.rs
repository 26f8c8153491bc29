//! Which nodes a camera sees.

use super::Node;
use crate::host::{Cx, engine_state};

/// The flag of the camera that is drawing or taking a touch. It is zero while none is, and then every node is seen.
#[derive(Default)]
pub struct CameraFilter(pub u16);
engine_state!(CameraFilter);

impl Node {
    #[inline]
    pub fn is_seen(&self, cx: &mut Cx) -> bool {
        let flag = cx.state::<CameraFilter>().0;
        flag & self.camera_mask.get() != 0 || flag == 0
    }
}
