//! What a host with a class of sliced sprites adds.

use std::rc::Rc;
use std::sync::OnceLock;

use crate::host::{Cx, Slot, Str};
use crate::node::Node;
use crate::shader::{ProgramState, stock};

const GREY: &str = "ShaderUIGrayScale";

#[repr(C)]
pub struct NineSliceHost {
    /// An initialised sprite, with a reference for the caller.
    pub new_sprite: extern "C-unwind" fn(&mut Cx) -> Slot<Node>,
    /// Gives any node a stock program, so that the host's own record of it stays true.
    pub set_program: extern "C-unwind" fn(&mut Cx, &Node, key: Str<'_>),
}

pub(super) static HOST: OnceLock<&'static NineSliceHost> = OnceLock::new();

pub fn set_host(host: &'static NineSliceHost) {
    HOST.get_or_init(|| host);
}

/// Draws any sprite without colour, or as usual again. Either way it loses a program of the game's.
pub fn set_grey(cx: &mut Cx, sprite: &Node, grey: bool) {
    match HOST.get() {
        Some(host) => (host.set_program)(cx, sprite, if grey { GREY } else { stock::PLACED_TEXTURED }.into()),
        None => {
            let program = grey.then(|| stock::shared(cx, GREY)).flatten();
            stock::shade(sprite, program.map(|program| Rc::new(ProgramState::new(program))));
        }
    }
}
