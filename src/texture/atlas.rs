//! A texture with a list of quads that the game edits by index.

use std::cell::{Cell, RefCell};

use super::{QuadList, Texture};
use crate::host::{Counted, Cx, Object, Slot};
use crate::render;

/// The start of a `TextureAtlas` or `CCTextureAtlas`.
#[repr(C)]
pub struct Atlas {
    object: Object,
    pub texture: Slot<Texture>,
    pub quads: Box<RefCell<QuadList>>,
    /// The quads have been edited since they were last drawn.
    pub dirty: Cell<bool>,
}

impl Counted for Atlas {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Atlas {
    pub fn new(object: Object) -> Self {
        Self { object, texture: Slot::default(), quads: Box::default(), dirty: Cell::default() }
    }

    /// Makes one of [`QuadList`]'s edits, or logs that `call` was refused.
    pub fn edit(&self, call: &str, change: impl FnOnce(&mut QuadList) -> Option<()>) -> bool {
        let mut quads = self.quads.borrow_mut();
        let changed = change(&mut quads).is_some();
        match changed {
            true => self.dirty.set(true),
            false => log::error!(
                "{call}: out of range in an atlas of {} quads with room for {}",
                quads.count(),
                quads.slots().len()
            ),
        }
        changed
    }

    /// Draws at once.
    pub fn draw(&self, cx: &mut Cx, start: usize, amount: usize) {
        match (self.quads.borrow().get(start, amount), self.texture.get()) {
            (Some(quads), Some(texture)) => render::draw_now_as_set(cx, texture.name(), quads),
            _ => log::error!("cannot draw {amount} quads from {start}: the atlas has fewer, or no texture"),
        }
        self.dirty.set(false);
    }
}
