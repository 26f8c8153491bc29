//! The stencil test and the alpha test.

use glow::HasContext;

use super::Gl;

// glow leaves out the fixed-function calls.
pub(super) type AlphaFunc = unsafe extern "system" fn(u32, f32);
const ALPHA_TEST: u32 = 0x0BC0;
const ALPHA_TEST_FUNC: u32 = 0x0BC1;
const ALPHA_TEST_REF: u32 = 0x0BC2;
const STENCIL_BITS: u32 = 0x0D57;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StencilState {
    enabled: bool,
    write_mask: u32,
    function: u32,
    reference: u32,
    read_mask: u32,
    /// On failing the stencil test, on failing the depth test, and on passing both.
    operations: [u32; 3],
}

impl StencilState {
    /// Drawing shows nothing, and sets or clears a bit wherever it lands.
    pub fn marking(bit: u32, set: bool) -> Self {
        let operations = [if set { glow::REPLACE } else { glow::ZERO }, glow::KEEP, glow::KEEP];
        Self { enabled: true, write_mask: bit, function: glow::NEVER, reference: bit, read_mask: bit, operations }
    }

    /// Drawing shows only where all these bits are set.
    pub fn requiring(bits: u32) -> Self {
        let operations = [glow::KEEP; 3];
        Self { enabled: true, write_mask: !0, function: glow::EQUAL, reference: bits, read_mask: bits, operations }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AlphaTest {
    enabled: bool,
    function: u32,
    reference: f32,
}

impl AlphaTest {
    pub const REJECT_ALL: Self = Self { enabled: true, function: glow::NEVER, reference: 0.0 };

    pub fn above(reference: f32) -> Self {
        Self { enabled: true, function: glow::GREATER, reference }
    }
}

impl Gl {
    /// How deep the stencil buffer of the current framebuffer is.
    pub fn stencil_bits(&self) -> u32 {
        self.parameter(STENCIL_BITS)
    }

    pub fn stencil(&self) -> StencilState {
        let operations = [glow::STENCIL_FAIL, glow::STENCIL_PASS_DEPTH_FAIL, glow::STENCIL_PASS_DEPTH_PASS];
        StencilState {
            enabled: self.parameter(glow::STENCIL_TEST) != 0,
            write_mask: self.parameter(glow::STENCIL_WRITEMASK),
            function: self.parameter(glow::STENCIL_FUNC),
            reference: self.parameter(glow::STENCIL_REF),
            read_mask: self.parameter(glow::STENCIL_VALUE_MASK),
            operations: operations.map(|name| self.parameter(name)),
        }
    }

    pub fn set_stencil(&self, state: StencilState) {
        self.switch(glow::STENCIL_TEST, state.enabled);
        let [stencil_fails, depth_fails, both_pass] = state.operations;
        // SAFETY: The context is current.
        unsafe {
            self.api.stencil_mask(state.write_mask);
            self.api.stencil_func(state.function, state.reference as i32, state.read_mask);
            self.api.stencil_op(stencil_fails, depth_fails, both_pass);
        }
    }

    /// Sets or clears the bits that may be written, within the scissor box.
    pub fn fill_stencil(&self, set: bool) {
        let games_value = self.parameter(glow::STENCIL_CLEAR_VALUE);
        // SAFETY: The context is current.
        unsafe {
            self.api.clear_stencil(if set { !0 } else { 0 });
            self.api.clear(glow::STENCIL_BUFFER_BIT);
            self.api.clear_stencil(games_value as i32);
        }
    }

    pub fn alpha_test(&self) -> AlphaTest {
        // SAFETY: The context is current.
        let reference = unsafe { self.api.get_parameter_f32(ALPHA_TEST_REF) };
        AlphaTest { enabled: self.parameter(ALPHA_TEST) != 0, function: self.parameter(ALPHA_TEST_FUNC), reference }
    }

    pub fn set_alpha_test(&self, test: AlphaTest) {
        self.switch(ALPHA_TEST, test.enabled);
        // SAFETY: The context is current, and is a compatibility one.
        unsafe { (self.alpha_func)(test.function, test.reference) }
    }

    fn parameter(&self, name: u32) -> u32 {
        // SAFETY: The context is current, and each name in this file has one value.
        unsafe { self.api.get_parameter_i32(name) as u32 }
    }
}
