//! The switches by which a layer asks for input.

use std::cell::Cell;

use crate::host::{Cx, Dialect, dialect};
use crate::node::Node;

/// One kind of input to one layer. A 3.x layer is connected while the switch is on, since its listeners pause by
/// themselves. A 2.x layer is connected only while it also runs.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct InputSwitch<'a> {
    pub layer: &'a Node,
    pub on: &'a Cell<bool>,
    /// Calls the layer's setter, which leads to [`Self::set`].
    pub turn: extern "C-unwind" fn(&mut Cx, &Node, on: bool),
    pub connect: extern "C-unwind" fn(&mut Cx, &Node),
    pub disconnect: extern "C-unwind" fn(&mut Cx, &Node),
}

impl InputSwitch<'_> {
    pub fn set(self, cx: &mut Cx, on: bool) {
        if self.on.replace(on) != on && (dialect() == Dialect::V3 || self.layer.running.get()) {
            self.set_connected(cx, on);
        }
    }

    /// Changes a setting that the connection depends on, such as a priority. A switch that is on is turned off and
    /// on again, through a function that the game may have overridden.
    pub fn configure<T: PartialEq + Copy>(self, cx: &mut Cx, setting: &Cell<T>, value: T) {
        if setting.replace(value) != value && self.on.get() {
            (self.turn)(cx, self.layer, false);
            (self.turn)(cx, self.layer, true);
        }
    }

    /// For a 2.x layer that enters or exits.
    pub fn follow_layer(self, cx: &mut Cx, running: bool) {
        if self.on.get() {
            self.set_connected(cx, running);
        }
    }

    fn set_connected(self, cx: &mut Cx, connected: bool) {
        (if connected { self.connect } else { self.disconnect })(cx, self.layer);
    }
}
