//! The node that emits, moves and draws particles.

use std::cell::{Cell, RefCell};
use std::ops::Deref;

use super::spawn::Dice;
use super::swarm::{Brush, Swarm};
use super::{Emitter, EmitterMode, MAX_PARTICLES, ParticleBatch, PositionType};
use crate::geometry::{Affine, Mat4, Rect, Vec2};
use crate::host::{Cx, Dialect, Slot, dialect};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Quad, TexCoords};
use crate::texture::{Texture, content_scale};

/// The members of a `ParticleSystem` or `CCParticleSystem`.
#[repr(C)]
pub struct ParticleSystem {
    pub texture: Slot<Texture>,
    engine: Box<ParticleInternals>,
    pub emitter: Cell<Emitter>,
    pub blend: Cell<BlendFunc>,
    /// The most that may live at once.
    pub total: Cell<i32>,
    /// How many do, for games to read.
    pub count: Cell<i32>,
    pub elapsed: Cell<f32>,
    /// Seconds of emission that have not yet become particles.
    pub owed_time: Cell<f32>,
    /// -1 mirrors the motion, for files from editors whose y runs downwards.
    pub y_sign: Cell<i32>,
    pub active: Cell<bool>,
    pub paused: Cell<bool>,
    pub removes_itself: Cell<bool>,
    pub opacity_modifies_rgb: Cell<bool>,
    /// A file's source position places the node, and not the source within it.
    pub file_moves_node: Cell<bool>,
}

pub struct ParticleInternals {
    class: Option<&'static ParticleClass>,
    swarm: RefCell<Swarm>,
    /// As of the last step. See [`Brush`].
    drift: Cell<Affine>,
    /// None until a class that draws has been given a picture.
    tex_coords: Cell<Option<TexCoords>>,
}

/// A system's virtual functions.
#[repr(C)]
pub struct ParticleClass {
    pub init: extern "C-unwind" fn(&mut Cx, &Node, total: i32) -> bool,
    pub set_texture: extern "C-unwind" fn(&mut Cx, &Node, texture: &Texture),
    pub update_blend: extern "C-unwind" fn(&mut Cx, &Node),
    /// 3.x only.
    pub update_quads: Option<extern "C-unwind" fn(&mut Cx, &Node)>,
    pub post_step: extern "C-unwind" fn(&mut Cx, &Node),
}

impl ParticleSystem {
    /// Without a class, it is a system that draws and that nothing overrides.
    pub fn new(class: Option<&'static ParticleClass>) -> Self {
        let drift = Cell::new(Affine::IDENTITY);
        Self {
            texture: Slot::default(),
            engine: Box::new(ParticleInternals {
                class,
                swarm: RefCell::default(),
                drift,
                tex_coords: Cell::default(),
            }),
            emitter: Cell::default(),
            blend: Cell::new(BlendFunc::PREMULTIPLIED),
            total: Cell::default(),
            count: Cell::default(),
            elapsed: Cell::default(),
            owed_time: Cell::default(),
            y_sign: Cell::new(1),
            active: Cell::new(true),
            paused: Cell::default(),
            removes_itself: Cell::default(),
            opacity_modifies_rgb: Cell::default(),
            file_moves_node: Cell::new(true),
        }
    }

    pub fn init(&self, total: i32) -> bool {
        self.edit_swarm(|swarm| *swarm = Swarm::default());
        self.emitter.set(Emitter {
            mode: EmitterMode::GRAVITY,
            position_type: PositionType::FREE,
            ..self.emitter.get()
        });
        self.blend.set(BlendFunc::PREMULTIPLIED);
        self.active.set(true);
        self.removes_itself.set(false);
        self.set_total(total)
    }

    pub fn set_total(&self, total: i32) -> bool {
        let allowed = (0..=MAX_PARTICLES).contains(&total);
        match allowed {
            true => self.total.set(total),
            false => log::error!("a particle system cannot hold {total} particles: the limit is {MAX_PARTICLES}"),
        }
        allowed
    }

    /// Starts again with another total. 3.x also sets the rate that keeps it full.
    pub fn resize(&self, total: i32) {
        if self.set_total(total) && dialect() == Dialect::V3 {
            let emitter = self.emitter.get();
            self.emitter.set(Emitter { rate: total as f32 / emitter.life.mean, ..emitter });
        }
        self.restart();
    }

    /// The living particles live on.
    pub fn stop(&self) {
        self.active.set(false);
        self.elapsed.set(self.emitter.get().duration);
        self.owed_time.set(0.0);
    }

    /// The living particles die at the next step.
    pub fn restart(&self) {
        self.active.set(true);
        self.elapsed.set(0.0);
        self.edit_swarm(Swarm::expire_all);
    }

    pub fn set_additive(&self, additive: bool) {
        let ordinary = self.texture.read(Texture::default_blend).unwrap_or(BlendFunc::PREMULTIPLIED);
        self.blend.set(if additive { BlendFunc::ADDITIVE } else { ordinary });
    }

    /// Suits the default blend function to the texture, and leaves any other alone.
    pub fn update_blend(&self) {
        let Some(natural) = self.texture.read(Texture::default_blend) else { return };
        if self.blend.get() == BlendFunc::PREMULTIPLIED {
            self.blend.set(natural);
        }
        self.opacity_modifies_rgb.set(self.blend.get() == BlendFunc::PREMULTIPLIED);
    }

    /// Chooses the part of the texture that a particle shows, in points. The default is all of it.
    pub fn set_texture_rect(&self, rect: Option<Rect>) {
        self.engine.tex_coords.set(self.texture.get().map(|texture| {
            let rect = rect.unwrap_or(Rect::of_size(texture.content_size())) * content_scale();
            let (width, height) = (texture.pixels_wide.get() as f32, texture.pixels_high.get() as f32);
            TexCoords::new(rect.origin.x / width, rect.origin.y / height, rect.max().x / width, rect.max().y / height)
        }));
    }

    pub(super) fn has_quads(&self) -> bool {
        self.engine.tex_coords.get().is_some() && self.engine.swarm.borrow().count() > 0
    }

    pub(super) fn write_quads(&self, to_world: &Mat4, out: &mut impl Extend<Quad>) {
        let Some(tex_coords) = self.engine.tex_coords.get() else { return };
        let (drift, premultiplies) = (self.engine.drift.get(), self.opacity_modifies_rgb.get());
        self.engine.swarm.borrow().write_quads(&Brush { to_world: *to_world, drift, tex_coords, premultiplies }, out);
    }

    fn edit_swarm(&self, edit: impl FnOnce(&mut Swarm)) {
        let mut swarm = self.engine.swarm.borrow_mut();
        edit(&mut swarm);
        self.count.set(swarm.count() as i32);
    }

    fn room(&self) -> i32 {
        (self.total.get().clamp(0, MAX_PARTICLES) - self.engine.swarm.borrow().count() as i32).max(0)
    }

    /// How many particles this much more time pays for. 2.x waits until it has more than enough for each.
    pub(super) fn take_due(&self, dt: f32, dialect: Dialect) -> i32 {
        let (interval, room) = (self.emitter.get().rate.recip(), self.room());
        let (mut owed, mut due) = (self.owed_time.get() + if room > 0 { dt } else { 0.0 }, 0);
        if dialect == Dialect::V3 {
            owed = owed.max(0.0);
            due = ((owed / interval).min(room as f32) as i32).max(0);
            owed -= interval * due as f32;
        } else {
            while due < room && owed > interval {
                (owed, due) = (owed - interval, due + 1);
            }
        }
        self.owed_time.set(owed);
        due
    }
}

impl Part for ParticleSystem {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        if let Some(texture) = self.texture.read(Texture::name).filter(|_| self.has_quads()) {
            let material = Material::textured(texture, self.blend.get());
            self.write_quads(transform, render::renderer(cx).begin_run(material, node.global_z.get()));
        }
    }
}

/// A node that is a particle system.
#[derive(Clone, Copy)]
pub struct ParticleNode<'a> {
    pub node: &'a Node,
    system: &'a ParticleSystem,
}

impl Deref for ParticleNode<'_> {
    type Target = ParticleSystem;

    fn deref(&self) -> &ParticleSystem {
        self.system
    }
}

impl<'a> ParticleNode<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        node.part().map(|system| Self { node, system })
    }

    pub(super) fn dispatch_init(self, cx: &mut Cx, total: i32) -> bool {
        self.engine.class.map_or_else(|| self.init(total), |class| (class.init)(cx, self.node, total))
    }

    pub(super) fn dispatch_set_texture(self, cx: &mut Cx, texture: &Texture) {
        match self.engine.class {
            Some(class) => (class.set_texture)(cx, self.node, texture),
            None => self.show(cx, Some(texture), None),
        }
    }

    fn dispatch_update_blend(self, cx: &mut Cx) {
        self.engine.class.map_or_else(|| self.update_blend(), |class| (class.update_blend)(cx, self.node));
    }

    pub fn set_texture(self, cx: &mut Cx, texture: Option<&Texture>) {
        if self.texture.as_ptr() != texture.map_or(std::ptr::null(), std::ptr::from_ref) {
            self.texture.set(cx, texture);
            self.dispatch_update_blend(cx);
        }
    }

    pub fn show(self, cx: &mut Cx, texture: Option<&Texture>, rect: Option<Rect>) {
        self.set_texture(cx, texture);
        self.set_texture_rect(rect);
    }

    pub fn set_blend(self, cx: &mut Cx, blend: BlendFunc) {
        if self.blend.replace(blend) != blend {
            self.dispatch_update_blend(cx);
        }
    }

    pub(super) fn is_batched(self) -> bool {
        self.node.parent.get().is_some_and(|parent| parent.part::<ParticleBatch>().is_some())
    }

    /// Adds as many of these as there is room for, and says whether that was any.
    pub fn emit(self, cx: &mut Cx, wanted: i32) -> bool {
        if self.paused.get() {
            return false;
        }
        let (mut dice, birthplace) = (Dice::new(dialect()), self.whereabouts(cx).0);
        let (emitter, born) = (self.emitter.get(), wanted.min(self.room()));
        self.edit_swarm(|swarm| {
            for _ in 0..born {
                let (motion, look) = emitter.spawn(&mut dice, birthplace);
                swarm.push(motion, look);
            }
        });
        born > 0
    }

    pub fn update(self, cx: &mut Cx, dt: f32) {
        if self.active.get() && self.emitter.get().rate != 0.0 {
            self.emit(cx, self.take_due(dt, dialect()));
            self.elapsed.set((self.elapsed.get() + dt).max(0.0));
            let duration = self.emitter.get().duration;
            if duration != Emitter::FOREVER && duration < self.elapsed.get() {
                self.stop();
            }
        }
        // In 2.x, time stands still for hidden particles.
        let (visible, is_v3) = (self.node.visible.get(), dialect() == Dialect::V3);
        if visible || is_v3 {
            if self.step(dt) && self.removes_itself.get() {
                return self.node.remove_from_parent(cx, true);
            }
            match self.engine.class.and_then(|class| class.update_quads) {
                Some(update_quads) => update_quads(cx, self.node),
                None => self.update_drift(cx),
            }
        }
        if let Some(class) = self.engine.class.filter(|_| (visible || !is_v3) && !self.is_batched()) {
            (class.post_step)(cx, self.node);
        }
    }

    /// True if the last particle has just died.
    fn step(self, dt: f32) -> bool {
        let (emitter, y_sign, before) = (self.emitter.get(), self.y_sign.get() as f32, self.count.get());
        self.edit_swarm(|swarm| {
            match emitter.mode {
                EmitterMode::GRAVITY => swarm.step_thrown(dt, emitter.thrown.gravity, y_sign),
                _ => swarm.step_circling(dt, y_sign),
            }
            swarm.bury_dead(dialect());
        });
        before > 0 && self.count.get() == 0
    }

    /// Notes where the system now is, so that particles are drawn back where it left them.
    pub fn update_drift(self, cx: &mut Cx) {
        let (here, to_own_axes) = self.whereabouts(cx);
        let in_batch = if self.is_batched() { self.node.position.get() } else { Vec2::default() };
        let Vec2 { x: tx, y: ty } = in_batch - to_own_axes.apply(here);
        self.engine.drift.set(Affine { tx, ty, ..to_own_axes });
    }

    /// Where the system is in the space that its particles stay in, and what a step in that space is in its own.
    fn whereabouts(self, cx: &mut Cx) -> (Vec2, Affine) {
        match self.emitter.get().position_type {
            PositionType::FREE => {
                let to_world = Affine::from(Mat4::from(self.node.dispatch().to_world(cx)));
                // 2.x does not allow for a system that is scaled or turned.
                let axes = if dialect() == Dialect::V3 { to_world.inverse() } else { Affine::IDENTITY };
                (Vec2::new(to_world.tx, to_world.ty), Affine { tx: 0.0, ty: 0.0, ..axes })
            }
            PositionType::RELATIVE => (self.node.position.get(), Affine::IDENTITY),
            _ => (Vec2::default(), Affine { a: 0.0, d: 0.0, ..Affine::IDENTITY }),
        }
    }
}
