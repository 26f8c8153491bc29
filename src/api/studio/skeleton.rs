//! Studio 2's skeletons.

use crate::api::{Node, NodeHandle, Rect, enter};
use crate::timeline::{SkeletonBone, SkeletonQuery};

node_handle! {
    /// A skeleton from a .csb file, or one of its bones. A bone's skins are those of its children that are not bones.
    Joint(SkeletonBone)
}

impl Joint {
    /// A bone anywhere below this one.
    pub fn bone(&self, name: &str) -> Option<Self> {
        let bones = self.under(SkeletonQuery::AllBones);
        bones.into_iter().find(|bone| bone.name() == name).and_then(Self::from_node)
    }

    /// Its skins, shown or not.
    pub fn skins(&self) -> Vec<Node> {
        self.under(SkeletonQuery::Skins)
    }

    /// Shows the skin of that name, and hides the others.
    pub fn show_skin(&self, name: &str) {
        self.skins().iter().for_each(|skin| skin.set_visible(skin.name() == name));
    }

    /// The box around the visible skins of this bone and of those below it, in its own space.
    pub fn skin_bounds(&self) -> Rect {
        enter(|cx| SkeletonBone::bounds(cx, self.engine(), true))
    }

    /// As long as the editor draws it, in points.
    pub fn length(&self) -> f32 {
        self.part().length.get()
    }

    fn under(&self, query: SkeletonQuery) -> Vec<Node> {
        query.under(self.engine()).iter().filter_map(|node| Node::from_engine(node)).collect()
    }
}
