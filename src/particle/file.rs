//! The property lists that Particle Designer and its like write.

use std::error::Error;
use std::path::Path;

use super::{Emitter, EmitterMode, GravityMotion, MAX_PARTICLES, ParticleNode, RadiusMotion, Varied};
use crate::color::RgbaFloat;
use crate::compression::{self, MAX_UNPACKED_BYTES};
use crate::files::{self, FileName, LoadError, split_folder};
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, Pinned, dialect};
use crate::image_file;
use crate::plist::{self, Value};
use crate::render::BlendFunc;
use crate::strings::encoding::{decode_base64, md5_hex};
use crate::texture::{self, Texture};

impl ParticleNode<'_> {
    pub fn load(self, cx: &mut Cx, name: impl FileName) -> Result<(), LoadError> {
        let path = files::locate(&name)?;
        let (settings, folder) = (plist::load(&path)?, split_folder(name.name_bytes()).0);
        self.configure(cx, &settings, folder, &path).map_err(|cause| LoadError::broken(&path, cause))
    }

    /// The texture is looked for in `folder`. `file` is where the settings came from, or is empty.
    pub fn configure(self, cx: &mut Cx, settings: &Value, folder: &[u8], file: &Path) -> Result<(), Box<dyn Error>> {
        let (total, emitter) = (settings["maxParticles"].integer(), read_emitter(settings, dialect())?);
        if !self.dispatch_init(cx, total) {
            return Err(format!("maxParticles is {total}, and must be from 0 to {MAX_PARTICLES}").into());
        }
        let (before, moves_node) = (self.emitter.get(), self.file_moves_node.get());
        self.emitter.set(Emitter {
            rate: self.total.get() as f32 / emitter.life.mean,
            source: if moves_node { before.source } else { emitter.source },
            position_type: before.position_type,
            ..emitter
        });
        if moves_node {
            self.node.dispatch().set_position(cx, emitter.source);
        }
        let factor = |key| settings[key].integer() as u32;
        self.blend.set(BlendFunc { src: factor("blendFuncSource"), dst: factor("blendFuncDestination") });
        if self.is_batched() {
            return Ok(());
        }
        if dialect() == Dialect::V3 {
            self.y_sign.set(settings.get("yCoordFlipped").map_or(1, Value::integer));
        }
        self.opacity_modifies_rgb.set(false);
        if let Some(texture) = find_texture(cx, settings, folder, file)? {
            self.dispatch_set_texture(cx, &texture);
        }
        Ok(())
    }
}

pub(super) fn read_emitter(settings: &Value, dialect: Dialect) -> Result<Emitter, String> {
    let number = |key: &str| settings[key].float();
    let varied = |key: &str| Varied::new(number(key), number(&format!("{key}Variance")));
    let point = |key: &str| Vec2::new(number(&format!("{key}x")), number(&format!("{key}y")));
    let color = |key: &str| {
        let [r, g, b, a] = ["Red", "Green", "Blue", "Alpha"].map(|channel| number(&format!("{key}{channel}")));
        RgbaFloat { r, g, b, a }
    };
    if settings.get("maxParticles").is_none() {
        return Err("it is not a particle system: it has no maxParticles".into());
    }
    let mut emitter = Emitter {
        duration: number("duration"),
        source: point("sourcePosition"),
        source_spread: point("sourcePositionVariance"),
        life: varied("particleLifespan"),
        angle: varied("angle"),
        start_size: varied("startParticleSize"),
        end_size: varied("finishParticleSize"),
        start_spin: varied("rotationStart"),
        end_spin: varied("rotationEnd"),
        start_color: color("startColor"),
        start_color_spread: color("startColorVariance"),
        end_color: color("finishColor"),
        end_color_spread: color("finishColorVariance"),
        mode: EmitterMode(settings["emitterType"].integer()),
        ..Emitter::default()
    };
    match emitter.mode {
        EmitterMode::GRAVITY => {
            let acceleration =
                |kind| Varied::new(number(&format!("{kind}Acceleration")), number(&format!("{kind}AccelVariance")));
            emitter.thrown = GravityMotion {
                gravity: point("gravity"),
                speed: varied("speed"),
                tangential_acceleration: acceleration("tangential"),
                radial_acceleration: acceleration("radial"),
                faces_direction: settings["rotationIsDir"].boolean(),
            };
        }
        EmitterMode::RADIUS => {
            // 3.x takes whole numbers from Particle Designer 2, which is what writes a configName.
            let is_whole = dialect == Dialect::V3 && !settings["configName"].bytes().is_empty();
            let [start, mut end, degrees_per_second] = ["maxRadius", "minRadius", "rotatePerSecond"]
                .map(|key| if is_whole { Varied { mean: number(key).trunc(), ..varied(key) } } else { varied(key) });
            if dialect == Dialect::V2 {
                end.spread = 0.0;
            }
            emitter.circling = RadiusMotion { start, end, degrees_per_second };
        }
        EmitterMode(other) => return Err(format!("emitterType is {other}, and must be 0 or 1")),
    }
    Ok(emitter)
}

/// The image file if there is one, and otherwise the embedded image.
fn find_texture(
    cx: &mut Cx,
    settings: &Value,
    folder: &[u8],
    file: &Path,
) -> Result<Option<Pinned<Texture>>, Box<dyn Error>> {
    let (written, embedded) = (settings["textureFileName"].bytes(), settings["textureImageData"].bytes());
    let beside = [folder, split_folder(written).1].concat();
    let name = if folder.is_empty() && files::resolve(written).is_some() { written } else { &beside };
    if !written.is_empty() && (embedded.is_empty() || files::resolve(name).is_some()) {
        return Ok(texture::load(cx, name));
    }
    if embedded.is_empty() {
        return Ok(None);
    }
    // Many files embed different pictures under one name.
    let key = match file.name_bytes() {
        [] => md5_hex(embedded).into_bytes(),
        path => [path, name].concat(),
    };
    if let Some(texture) = texture::find(cx, &key) {
        return Ok(Some(texture));
    }
    let picture = decode_embedded(embedded).map_err(|cause| format!("textureImageData: {cause}"))?;
    Ok(texture::add_bitmap(cx, key, &picture.bitmap))
}

fn decode_embedded(text: &[u8]) -> Result<image_file::Decoded, Box<dyn Error>> {
    const ZLIB_START: u8 = 0x78;
    let mut bytes = decode_base64(text)?;
    if bytes.first() == Some(&ZLIB_START) {
        bytes = compression::inflate(&bytes, MAX_UNPACKED_BYTES)?;
    }
    Ok(image_file::decode(&bytes, dialect())?)
}
