//! The programs that cocos2d-x has by name. The engine draws with its own, so these are built only when asked for.
//!
//! Games pair these sources with theirs, so the names of the attributes, varyings and uniforms are fixed.

use std::ffi::CStr;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{GameProgram, ProgramState};
use crate::draw::Canvas;
use crate::files::logged;
use crate::host::{Cx, Dialect, dialect, engine_state};
use crate::layer::ColorLayer;
use crate::node::Node;
use crate::sprite::Batch;

pub const CUTOUT: &str = "ShaderPositionTextureColorAlphaTest_NoMV";
const TEXTURED: &str = "ShaderPositionTextureColor";
/// For vertices that are already in the world's space.
pub const PLACED_TEXTURED: &str = "ShaderPositionTextureColor_noMVP";

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StockSource {
    TexturedVertex,
    PlacedVertex,
    UniformColorVertex,
    ShapeVertex,
    PointVertex,
    TexturedFragment,
    ColorFragment,
    TextureFragment,
    TintedTextureFragment,
    MaskFragment,
    CutoutFragment,
    GreyFragment,
    ShapeFragment,
}

macro_rules! glsl {
    ($($part:literal),+ => $body:literal) => {
        concat!($($part,)+ "\nvoid main() { ", $body, " }\n\0")
    };
}

macro_rules! vertex {
    ($($declarations:literal =>)? [$body:literal]) => {
        glsl!("attribute vec4 a_position, a_color; attribute vec2 a_texCoord; ",
              "varying vec4 v_fragmentColor; varying vec2 v_texCoord; " $(, $declarations)? => $body)
    };
}

macro_rules! fragment {
    ($($declarations:literal =>)? [$body:literal]) => {
        glsl!("varying vec4 v_fragmentColor; varying vec2 v_texCoord; " $(, $declarations)? => $body)
    };
}

impl StockSource {
    pub fn text(self) -> &'static CStr {
        let text = match self {
            Self::TexturedVertex => {
                vertex!([
                    "v_fragmentColor = a_color; v_texCoord = a_texCoord; gl_Position = CC_MVPMatrix * a_position;"
                ])
            }
            Self::PlacedVertex => {
                vertex!(["v_fragmentColor = a_color; v_texCoord = a_texCoord; gl_Position = CC_PMatrix * a_position;"])
            }
            Self::UniformColorVertex => vertex!("uniform vec4 u_color; uniform float u_pointSize;" =>
                ["v_fragmentColor = u_color; gl_PointSize = u_pointSize; gl_Position = CC_MVPMatrix * a_position;"]),
            Self::ShapeVertex => vertex!("varying vec4 v_color; varying vec2 v_texcoord; uniform float u_alpha;" =>
                ["v_color = vec4(a_color.rgb, 1.0) * a_color.a * u_alpha; v_texcoord = a_texCoord;
                  gl_Position = CC_MVPMatrix * a_position;"]),
            Self::PointVertex => vertex!("uniform float u_alpha;" =>
                ["v_fragmentColor = vec4(a_color.rgb, 1.0) * a_color.a * u_alpha; gl_PointSize = a_texCoord.x;
                  gl_Position = CC_MVPMatrix * a_position;"]),
            Self::TexturedFragment => {
                fragment!(["gl_FragColor = texture2D(CC_Texture0, v_texCoord) * v_fragmentColor;"])
            }
            Self::ColorFragment => fragment!(["gl_FragColor = v_fragmentColor;"]),
            Self::TextureFragment => fragment!(["gl_FragColor = texture2D(CC_Texture0, v_texCoord);"]),
            Self::TintedTextureFragment => {
                fragment!("uniform vec4 u_color;" => ["gl_FragColor = u_color * texture2D(CC_Texture0, v_texCoord);"])
            }
            Self::MaskFragment => {
                fragment!(["gl_FragColor = v_fragmentColor; gl_FragColor.a *= texture2D(CC_Texture0, v_texCoord).a;"])
            }
            Self::CutoutFragment => fragment!("uniform float CC_alpha_value;" =>
                ["vec4 texel = texture2D(CC_Texture0, v_texCoord);
                  if (texel.a > CC_alpha_value) gl_FragColor = v_fragmentColor * texel; else discard;"]),
            Self::GreyFragment => fragment!(["vec4 color = texture2D(CC_Texture0, v_texCoord) * v_fragmentColor;
                  gl_FragColor = vec4(vec3(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722))), color.a);"]),
            Self::ShapeFragment => fragment!("varying vec4 v_color; varying vec2 v_texcoord;" =>
                ["gl_FragColor = length(v_texcoord) <= 1.0 ? v_color : vec4(0.0);"]),
        };
        CStr::from_bytes_with_nul(text.as_bytes()).expect("each ends with its only null")
    }
}

const PROGRAMS: [(&str, [StockSource; 2]); 14] = {
    use StockSource::*;
    [
        (TEXTURED, [TexturedVertex, TexturedFragment]),
        (PLACED_TEXTURED, [PlacedVertex, TexturedFragment]),
        ("ShaderPositionTextureColorAlphaTest", [TexturedVertex, CutoutFragment]),
        (CUTOUT, [PlacedVertex, CutoutFragment]),
        ("ShaderPositionColor", [TexturedVertex, ColorFragment]),
        ("ShaderPositionColor_noMVP", [PlacedVertex, ColorFragment]),
        ("ShaderPositionColorTexAsPointsize", [PointVertex, ColorFragment]),
        ("ShaderPositionTexture", [TexturedVertex, TextureFragment]),
        ("ShaderPositionTexture_uColor", [TexturedVertex, TintedTextureFragment]),
        ("ShaderPositionTextureA8Color", [TexturedVertex, MaskFragment]),
        ("ShaderPosition_uColor", [UniformColorVertex, ColorFragment]),
        ("ShaderPositionLengthTextureColor", [ShapeVertex, ShapeFragment]),
        ("ShaderUIGrayScale", [PlacedVertex, GreyFragment]),
        ("ShaderLabelNormal", [TexturedVertex, MaskFragment]),
    ]
};

pub fn exists(key: &str) -> bool {
    PROGRAMS.iter().any(|(other, _)| *other == key)
}

/// Makes `program` the stock one of that key. A failure is logged.
pub fn build(cx: &mut Cx, program: &GameProgram, key: &str) -> Option<()> {
    let (key, sources) = PROGRAMS.iter().find(|(other, _)| *other == key)?;
    let built =
        program.compile(cx, sources.map(|source| source.text().to_bytes()), "", "").and_then(|()| program.link());
    logged(built)?;
    program.location("u_alpha").inspect(|&location| program.set(location, crate::gl::Numbers::Floats(1, &[1.0])));
    program.stock.set(Some(key));
    Some(())
}

#[derive(Default)]
struct Shared(FxHashMap<&'static str, Rc<GameProgram>>);
engine_state!(Shared);

/// The engine's own copy, whose uniforms no game sets.
pub fn shared(cx: &mut Cx, key: &'static str) -> Option<Rc<GameProgram>> {
    let program = cx.state::<Shared>().0.entry(key).or_default().clone();
    if program.name() == 0 {
        build(cx, &program, key)?;
    }
    Some(program)
}

/// The program that cocos2d-x draws a node with, which draws just what the engine does by itself.
pub fn usual(node: &Node) -> Option<&'static str> {
    let is_placed = dialect() == Dialect::V3;
    match node.has_part() {
        false => None,
        true if node.part::<Canvas>().is_some() => Some("ShaderPositionLengthTextureColor"),
        true if node.part::<ColorLayer>().is_some() => {
            Some(if is_placed { "ShaderPositionColor_noMVP" } else { "ShaderPositionColor" })
        }
        true if is_placed && node.part::<Batch>().is_none() => Some(PLACED_TEXTURED),
        true => Some(TEXTURED),
    }
}

/// Gives a node a program. Its usual one is left to the engine, which batches better.
pub fn shade(node: &Node, state: Option<Rc<ProgramState>>) {
    let is_usual = |state: &Rc<ProgramState>| state.program().stock.get().is_some_and(|key| usual(node) == Some(key));
    node.set_shading(state.filter(|state| !is_usual(state)).map(|state| state as _));
}
