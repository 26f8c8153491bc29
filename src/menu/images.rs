//! An item that shows one of three nodes.

use super::class::adopt;
use super::{ChildField, Item};
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, dialect};
use crate::node::Node;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageRole {
    Normal,
    Selected,
    Disabled,
}

const ROLES: [ImageRole; 3] = [ImageRole::Normal, ImageRole::Selected, ImageRole::Disabled];

/// A view of a `MenuItemSprite` or `CCMenuItemSprite`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ImageItem<'a> {
    pub item: Item<'a>,
    /// One for each role.
    pub images: [&'a ChildField; 3],
}

impl ImageItem<'_> {
    pub fn set_images(self, cx: &mut Cx, images: [Option<&Node>; 3]) {
        for (role, image) in ROLES.into_iter().zip(images) {
            (self.item.class.set_image)(cx, self.item.node, role, image);
        }
    }

    /// Games pass the normal image for the other roles too, and then it is the only one.
    pub fn set_image(self, cx: &mut Cx, role: ImageRole, image: Option<&Node>) {
        let (node, field) = (self.item.node, self.images[role as usize]);
        let old = field.get(node);
        if self.images[ImageRole::Normal as usize].points_to(image) || (old.is_some() && field.points_to(image)) {
            return;
        }
        if let Some(image) = image {
            match dialect() {
                _ if image.parent.points_to(node) => {}
                Dialect::V2 => node.dispatch().add_child(cx, image, 0, role as i32 + 1),
                Dialect::V3 => adopt(cx, node, image),
            }
            image.dispatch().set_anchor(cx, Vec2::ZERO);
        }
        if let Some(old) = old {
            node.dispatch().remove_child(cx, &old, true);
        }
        field.set(image);
        if let Some(image) = image.filter(|_| role == ImageRole::Normal) {
            self.item.take_size_of(cx, image);
        }
        (self.item.class.update_images)(cx, node);
    }

    pub fn set_selected(self, cx: &mut Cx, selected: bool) {
        self.item.selected.set(selected);
        if !selected && dialect() == Dialect::V3 {
            (self.item.class.update_images)(cx, self.item.node);
        } else if self.has(ImageRole::Normal) {
            self.show(cx, if selected { ImageRole::Selected } else { ImageRole::Normal });
        }
    }

    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        if self.item.enabled.replace(enabled) != enabled {
            (self.item.class.update_images)(cx, self.item.node);
        }
    }

    pub fn update_images(self, cx: &mut Cx) {
        self.show(cx, if self.item.enabled.get() { ImageRole::Normal } else { ImageRole::Disabled });
    }

    fn has(self, role: ImageRole) -> bool {
        self.images[role as usize].get(self.item.node).is_some()
    }

    /// The normal image stands in for one that is missing.
    fn show(self, cx: &mut Cx, wanted: ImageRole) {
        let shown = self.images[if self.has(wanted) { wanted } else { ImageRole::Normal } as usize];
        for field in self.images {
            if let Some(image) = field.get(self.item.node) {
                image.dispatch().set_visible(cx, shown.points_to(Some(&image)));
            }
        }
    }
}
