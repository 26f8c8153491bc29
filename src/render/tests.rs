use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec3;
use proptest::prelude::*;

use super::*;
use crate::color::Rgba;
use crate::gl::MAX_TEXTURES;
use crate::host::enter;

const UNIT: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

fn textured(texture: u32) -> Material {
    Material::textured(texture, BlendFunc::PREMULTIPLIED)
}

/// Queues quads that can be told apart by their x.
fn queued(quads: impl IntoIterator<Item = (Material, f32)>) -> Renderer {
    let mut renderer = Renderer::default();
    for (x, (material, global_z)) in (0..).zip(quads) {
        let transform = Mat4::from_translation(Vec3::X * x as f32);
        renderer.add_rect(material, global_z, &transform, UNIT, TexCoords::WHOLE, Rgba::WHITE);
    }
    renderer.queue.make_plan(&mut renderer.statistics);
    renderer
}

/// Each quad's x and material, in the order in which the plan draws them.
fn drawn(renderer: &Renderer) -> Vec<(usize, Material)> {
    let mut drawn = Vec::new();
    for batch in &renderer.queue.plan.batches {
        assert!(batch.textures.len() <= MAX_TEXTURES);
        for index in batch.quads.clone() {
            let slot = if batch.textures.len() > 1 { renderer.queue.plan.slots[index][0] } else { 0 };
            let material =
                Material { texture: batch.textures[usize::from(slot)], shader: batch.shader, blend: batch.blend };
            drawn.push((renderer.queue.quads[index].corners[0].position.x as usize, material));
        }
    }
    drawn
}

#[test]
fn alternating_textures_share_a_draw_call_but_count_as_batches() {
    let renderer = queued((0..1000).map(|index| (textured(1 + index % 2), 0.0)));
    assert_eq!(renderer.queue.plan.batches.len(), 1);
    assert_eq!(renderer.statistics, DrawStatistics { batches: 1000, vertices: 6000 });
}

#[test]
fn a_long_run_has_its_texture_to_itself() {
    let textures = [1].into_iter().chain([2; 500]).chain([3]);
    let renderer = queued(textures.map(|texture| (textured(texture), 0.0)));
    let batches: Vec<_> = renderer.queue.plan.batches.iter().map(|batch| batch.textures.to_vec()).collect();
    assert_eq!(batches, [[1], [2], [3]]);
}

#[test]
fn a_triangle_counts_three_vertices_and_a_bad_index_none() {
    let mut renderer = Renderer::default();
    renderer.add_triangles(textured(1), 0.0, &Mat4::IDENTITY, &[Vertex::default(); 4], &[0, 1, 2, 1, 2, 4, 3, 2, 1, 0]);
    renderer.queue.make_plan(&mut renderer.statistics);
    assert_eq!(renderer.statistics.vertices, 6);
}

#[test]
fn only_quads_wholly_beyond_an_edge_are_dropped() {
    enter(|cx| {
        cx.state::<MatrixStacks>().projection.top = Mat4::from_scale(Vec3::splat(0.01));
        let mut is_kept = |rect| {
            renderer(cx).add_rect(textured(1), 0.0, &Mat4::IDENTITY, rect, TexCoords::WHOLE, Rgba::WHITE);
            let kept = !cx.state::<Renderer>().queue.quads.is_empty();
            flush(cx);
            kept
        };
        assert!(is_kept(Rect::new(99.0, 99.0, 10.0, 10.0)));
        assert!(is_kept(Rect::new(-500.0, -500.0, 1000.0, 1000.0)));
        assert!(!is_kept(Rect::new(101.0, 0.0, 10.0, 10.0)));
        assert!(!is_kept(Rect::new(0.0, -111.0, 10.0, 10.0)));
    });
}

/// The numbers of the callbacks that have run.
#[derive(Clone, Default)]
struct Calls(Rc<RefCell<Vec<u32>>>);

impl Calls {
    fn queue(&self, cx: &mut Cx, global_z: f32, number: u32) {
        let calls = self.clone();
        renderer(cx).add_callback(global_z, move |_| calls.0.borrow_mut().push(number));
    }

    fn flushed(&self, cx: &mut Cx) -> Vec<u32> {
        flush(cx);
        self.0.take()
    }
}

#[test]
fn a_group_is_sorted_as_one_and_within_itself() {
    enter(|cx| {
        let calls = Calls::default();
        calls.queue(cx, 2.0, 5);
        renderer(cx).begin_group(1.0, Culling::On);
        calls.queue(cx, 9.0, 3);
        calls.queue(cx, -9.0, 2);
        renderer(cx).end_group();
        calls.queue(cx, 1.0, 4);
        calls.queue(cx, 0.0, 1);
        assert_eq!(calls.flushed(cx), [1, 2, 3, 4, 5]);
    });
}

#[test]
fn a_group_goes_on_after_a_flush_inside_it() {
    enter(|cx| {
        let calls = Calls::default();
        renderer(cx).begin_group(1.0, Culling::On);
        calls.queue(cx, 0.0, 1);
        assert_eq!(calls.flushed(cx), [1]);
        calls.queue(cx, -5.0, 3);
        renderer(cx).end_group();
        calls.queue(cx, 0.0, 2);
        assert_eq!(calls.flushed(cx), [2, 3]);
    });
}

#[test]
fn what_a_callback_queues_is_drawn_in_its_place() {
    enter(|cx| {
        let calls = Calls::default();
        let inner = calls.clone();
        renderer(cx).add_callback(0.0, move |cx| inner.queue(cx, 7.0, 1));
        calls.queue(cx, 0.0, 2);
        assert_eq!(calls.flushed(cx), [1, 2]);
    });
}

#[test]
fn a_group_inside_itself_is_drawn_once() {
    enter(|cx| {
        let (calls, group) = (Calls::default(), renderer(cx).new_group());
        renderer(cx).add_group(0.0, group);
        renderer(cx).enter_group(group, 0.0, Culling::On);
        renderer(cx).add_group(0.0, group);
        calls.queue(cx, 0.0, 1);
        renderer(cx).end_group();
        assert_eq!(calls.flushed(cx), [1]);
    });
}

#[test]
fn a_callback_parts_the_batches_around_it() {
    let mut renderer = Renderer::default();
    for _ in 0..2 {
        renderer.add_rect(textured(1), 0.0, &Mat4::IDENTITY, UNIT, TexCoords::WHOLE, Rgba::WHITE);
        renderer.add_callback(0.0, |_| {});
    }
    renderer.queue.make_plan(&mut renderer.statistics);
    assert_eq!((renderer.queue.plan.batches.len(), renderer.queue.plan.steps.len()), (2, 4));
}

proptest! {
    #![proptest_config(crate::property::seeded(64))]

    #[test]
    fn batching_keeps_each_quad_its_material_and_its_place(
        choices in prop::collection::vec((1..12u32, 0..20u8, prop::sample::select(&[-1.0f32, -0.0, 0.0, 0.0, 2.5])), 1..300)
    ) {
        let blend = |choice| if choice == 0 { BlendFunc::ADDITIVE } else { BlendFunc::PREMULTIPLIED };
        let quads: Vec<_> = choices.iter().map(|&(texture, choice, z)| (Material::textured(texture, blend(choice)), z)).collect();
        let mut expected: Vec<_> = quads.iter().map(|&(material, _)| material).enumerate().collect();
        expected.sort_by(|a, b| quads[a.0].1.partial_cmp(&quads[b.0].1).unwrap());
        prop_assert_eq!(drawn(&queued(quads)), expected);
    }
}
