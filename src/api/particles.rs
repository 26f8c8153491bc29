//! Nodes that emit particles.

use super::{Actor, Behavior, Blend, Director, Node, Result, Texture, enter};
use crate::gl::BlendFunc;
use crate::host::Cx;
pub use crate::particle::{Emitter, EmitterMode, GravityMotion, ParticlePreset, PositionType, RadiusMotion, Varied};
use crate::particle::{MAX_PARTICLES, ParticleNode, ParticleSystem};

node_handle! {
    /// Many small pictures that are born, move and fade by the rules of an [`Emitter`].
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let blast = Particles::preset(ParticlePreset::Explosion).at((240.0, 160.0)).added_to(stage);
    /// blast.edit_emitter(|emitter| emitter.life = Varied::exactly(0.5));
    /// blast.set_removes_itself(true);
    /// stage.advance(0.3);
    /// assert!(blast.count() > 100);
    /// stage.advance(0.5);
    /// assert_eq!(blast.parent(), None);
    /// # Ok(()) });
    /// ```
    Particles(ParticleSystem)
}

struct Emitting;

impl Behavior for Emitting {
    type Node = Particles;

    fn update(&mut self, particles: &Particles, dt: f32) {
        particles.edit(|cx, system| system.update(cx, dt));
    }
}

impl Particles {
    /// At most `total` live at once, up to 1,048,576.
    pub fn new(texture: &Texture, total: u32, emitter: Emitter) -> Self {
        let particles = Self::with_total(total.min(MAX_PARTICLES as u32) as i32);
        particles.part().emitter.set(emitter);
        particles.set_texture(texture);
        particles
    }

    /// The system of a `.plist` file from a particle editor.
    pub fn load(file: &str) -> Result<Self> {
        let particles = Self::with_total(0);
        particles.edit(|cx, system| system.load(cx, file))?;
        Ok(particles)
    }

    /// A ready-made system, placed to suit the window.
    pub fn preset(preset: ParticlePreset) -> Self {
        let (particles, screen) = (Self::with_total(preset.usual_total()), Director::size());
        particles.edit(|cx, system| system.apply_preset(cx, preset, screen));
        particles
    }

    fn with_total(total: i32) -> Self {
        let particles = Self(Node::with_part(ParticleSystem::new(None)));
        particles.part().init(total);
        Actor::new(particles.clone(), Emitting);
        particles
    }

    fn edit<R>(&self, edit: impl FnOnce(&mut Cx, ParticleNode<'_>) -> R) -> R {
        enter(|cx| edit(cx, ParticleNode::of(self.engine()).expect("a handle is made only for a node of its kind")))
    }

    /// The rules for new particles.
    pub fn emitter(&self) -> Emitter {
        self.part().emitter.get()
    }

    /// Changes [`Self::emitter`].
    pub fn edit_emitter(&self, edit: impl FnOnce(&mut Emitter)) {
        let mut emitter = self.emitter();
        edit(&mut emitter);
        self.part().emitter.set(emitter);
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.part().count.get() as usize
    }

    /// Whether it is still emitting.
    pub fn is_active(&self) -> bool {
        self.part().active.get()
    }

    /// Emits no more. Those that are alive live on.
    pub fn stop(&self) {
        self.part().stop();
    }

    /// Ends those that are alive, and starts again.
    pub fn restart(&self) {
        self.part().restart();
    }

    /// Whether it leaves its parent when its last particle dies.
    pub fn set_removes_itself(&self, removes: bool) {
        self.part().removes_itself.set(removes);
    }

    /// The picture of each particle.
    pub fn set_texture(&self, texture: &Texture) {
        self.edit(|cx, system| system.show(cx, Some(&texture.0), None));
    }

    /// Fire and sparks want [`Blend::Additive`].
    pub fn set_blend(&self, blend: Blend) {
        self.edit(|cx, system| system.set_blend(cx, blend.function(BlendFunc::PREMULTIPLIED)));
    }
}
