//! Particle systems and their batch nodes. Each block is a member of the object that `node` starts.

use crate::files::{logged, path_of};
use crate::geometry::{Rect, Size};
use crate::host::{Counted, Cx, Str, StringSink, enter};
use crate::node::Node;
use crate::particle::{ParticleBatch, ParticleClass, ParticleNode, ParticlePreset, ParticleSystem};
use crate::render::BlendFunc;
use crate::texture::Texture;
use crate::{files, plist};

fn with_system<R>(node: &Node, body: impl FnOnce(&mut Cx, ParticleNode) -> R) -> R {
    enter(|cx| body(cx, ParticleNode::of(&node.pin()).expect("only a particle system makes these calls")))
}

fn with_batch(node: &Node, body: impl FnOnce(&mut Cx, &ParticleBatch)) {
    enter(|cx| body(cx, node.pin().part().expect("only a particle batch node makes these calls")));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_particles_construct(
    node: &Node,
    system: *mut ParticleSystem,
    class: &'static ParticleClass,
) {
    // SAFETY: `system` is room among the node's own members, which its destructor gives up.
    unsafe { super::node::attach_part(node, system, ParticleSystem::new(Some(class))) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_particles_destruct(node: &Node, system: *mut ParticleSystem) {
    // SAFETY: It was constructed above, and nothing uses it after this.
    unsafe { super::node::drop_part(node, system) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_init(node: &Node, total: i32) -> bool {
    with_system(node, |_, system| system.init(total))
}

/// `path` is given the file's full name first.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_load(node: &Node, name: Str<'_>, path: StringSink) -> bool {
    path.put(files::resolve(name).unwrap_or_default().as_os_str().as_encoded_bytes());
    with_system(node, |cx, system| logged(system.load(cx, name)).is_some())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_configure(node: &Node, settings: &plist::Value, folder: Str<'_>) -> bool {
    with_system(node, |cx, system| system.configure(cx, settings, folder.bytes(), &path_of("")))
        .inspect_err(|cause| log::error!("cannot make a particle system from a dictionary: {cause}"))
        .is_ok()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_particles_preset_total(preset: ParticlePreset) -> i32 {
    preset.usual_total()
}

/// Always true, to end an `init` with.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_apply_preset(node: &Node, preset: ParticlePreset, screen: Size) -> bool {
    with_system(node, |cx, system| system.apply_preset(cx, preset, screen));
    true
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_set_total(node: &Node, total: i32) {
    with_system(node, |_, system| system.set_total(total));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_resize(node: &Node, total: i32) {
    with_system(node, |_, system| system.resize(total));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_stop(node: &Node) {
    with_system(node, |_, system| system.stop());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_restart(node: &Node) {
    with_system(node, |_, system| system.restart());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_emit(node: &Node, count: i32) -> bool {
    with_system(node, |cx, system| system.emit(cx, count))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_update(node: &Node, dt: f32) {
    with_system(node, |cx, system| system.update(cx, dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_update_drift(node: &Node) {
    with_system(node, |cx, system| system.update_drift(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_set_texture(node: &Node, texture: Option<&Texture>) {
    with_system(node, |cx, system| system.set_texture(cx, texture));
}

/// With no rectangle, particles show the whole texture.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_show(node: &Node, texture: Option<&Texture>, rect: Option<&Rect>) {
    with_system(node, |cx, system| system.show(cx, texture, rect.copied()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_set_blend(node: &Node, blend: BlendFunc) {
    with_system(node, |cx, system| system.set_blend(cx, blend));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_set_additive(node: &Node, additive: bool) {
    with_system(node, |_, system| system.set_additive(additive));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_update_blend(node: &Node) {
    with_system(node, |_, system| system.update_blend());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particles_atlas_index(node: &Node) -> i32 {
    with_system(node, |cx, system| system.atlas_index(cx))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_particle_batch_construct(node: &Node, batch: *mut ParticleBatch) {
    // SAFETY: `batch` is room among the node's own members, which its destructor gives up.
    unsafe { super::node::attach_part(node, batch, ParticleBatch::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_particle_batch_destruct(node: &Node, batch: *mut ParticleBatch) {
    // SAFETY: It was constructed above, and nothing uses it after this.
    unsafe { super::node::drop_part(node, batch) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particle_batch_set_texture(node: &Node, texture: Option<&Texture>) {
    with_batch(node, |cx, batch| batch.set_texture(cx, texture));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_particle_batch_fill_atlas(node: &Node) {
    with_batch(node, |cx, batch| batch.fill_atlas(cx, node));
}
