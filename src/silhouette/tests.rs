use proptest::prelude::*;

use super::*;
use crate::geometry::{Rect, Size, Vec2};
use crate::image_file::{Bitmap, PixelFormat};
use crate::sheet::Mesh;

fn picture(side: u32, pixels_per_point: f32, is_solid: impl Fn(u32, u32) -> bool) -> Silhouette {
    let pixels = (0..side * side).flat_map(|index| [255 * u8::from(is_solid(index % side, index / side)); 4]);
    Silhouette::new(&Bitmap::new(side, side, PixelFormat::Rgba8888, pixels.collect()), pixels_per_point)
}

fn drawn(rows: &[&str]) -> Silhouette {
    picture(rows.len() as u32, 1.0, |x, y| rows[y as usize].as_bytes()[x as usize] == b'#')
}

fn points(list: &[(f32, f32)]) -> Vec<Vec2> {
    list.iter().map(|&(x, y)| Vec2::new(x, y)).collect()
}

fn covers(mesh: &Mesh, point: Vec2) -> bool {
    let corner = |index: u16| mesh.vertices[usize::from(index)].position;
    mesh.indices.as_chunks().0.iter().any(|indices: &[u16; 3]| {
        let [a, b, c] = indices.map(corner).map(|at| Vec2::new(at.x, at.y));
        [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| (to - from).cross(point - from) >= -1e-3)
    })
}

#[test]
fn the_edge_goes_round_the_topmost_island_only() {
    let picture = drawn(&[".#...", ".##..", ".....", "#....", "....."]);
    let expected = [(1.0, 3.0), (3.0, 3.0), (3.0, 4.0), (2.0, 4.0), (2.0, 5.0), (1.0, 5.0), (1.0, 4.0)];
    assert_eq!(picture.trace(picture.area(Rect::ZERO), 0.0), Ok(points(&expected)));
}

#[test]
fn pixels_that_touch_at_a_corner_are_one_island() {
    let picture = drawn(&[".#..", "#.#.", "....", "...."]);
    let mesh = picture.mesh(picture.area(Rect::ZERO), 0.25, 0.0).unwrap();
    assert!(points(&[(1.5, 3.5), (0.5, 2.5), (2.5, 2.5)]).into_iter().all(|center| covers(&mesh, center)));
}

#[test]
fn an_area_outside_the_picture_is_clear() {
    let picture = drawn(&["##", "##"]);
    for area in [Rect::new(5.0, 5.0, 9.0, 9.0), Rect::new(-1e30, 0.0, 1.0, 1e30), Rect::ZERO * f32::NAN] {
        assert_eq!(picture.mesh(area, 2.0, 0.0), Err(SilhouetteError::Clear));
    }
}

#[test]
fn a_part_of_a_dense_picture_is_measured_in_points_and_mapped_to_its_pixels() {
    let picture = picture(40, 2.0, |x, y| (24..32).contains(&x) && (4..12).contains(&y));
    let mesh = picture.mesh(picture.area(Rect::new(10.0, 0.0, 10.0, 10.0)), 1.0, 0.0).unwrap();
    assert!((mesh.area() - 36.0).abs() < 1e-3, "{mesh:?}");
    let corner = mesh.vertices.iter().find(|vertex| vertex.position.x < 2.0 && vertex.position.y < 4.0).unwrap();
    assert!((corner.tex_coord - Vec2::new(22.0 / 40.0, 14.0 / 40.0)).length() < 1e-4, "{corner:?}");
}

#[test]
fn a_hairline_keeps_its_pixels() {
    let picture = picture(32, 1.0, |x, y| x == y);
    let mesh = picture.mesh(picture.area(Rect::ZERO), 4.0, 0.0).unwrap();
    assert!((0..31).all(|step| covers(&mesh, Vec2::new(step as f32 + 0.5, 31.5 - step as f32))));
}

#[test]
fn a_margin_stops_at_the_bounds_whichever_way_the_outline_runs() {
    let mut square = points(&[(1.0, 1.0), (5.0, 1.0), (5.0, 5.0), (1.0, 5.0)]);
    for _ in 0..2 {
        let area = triangulate(&expand(&square, Size::new(20.0, 6.0), 2.0)).unwrap().area();
        assert!((area - 42.0).abs() < 1e-3, "{area}");
        square.reverse();
    }
}

#[test]
fn outlines_that_make_no_mesh_are_refused() {
    assert_eq!(triangulate(&points(&[(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)])), Err(SilhouetteError::Flat));
    assert_eq!(triangulate(&vec![Vec2::ZERO; 70_000]), Err(SilhouetteError::TooManyCorners(70_000)));
}

proptest! {
    #![proptest_config(crate::property::seeded(64))]

    #[test]
    fn a_mesh_covers_every_pixel_of_a_cluster_of_discs(
        discs in prop::collection::vec((-9.0f32..9.0, -9.0f32..9.0, 1.5f32..9.0), 1..5),
        tolerance in 0.0f32..5.0,
    ) {
        // Each disc reaches the middle, which makes them one island.
        let is_solid = |x: u32, y: u32| discs.iter().any(|&(dx, dy, extra)| {
            Vec2::new(x as f32 - 32.0 - dx, y as f32 - 32.0 - dy).length() < Vec2::new(dx, dy).length() + extra
        });
        let picture = picture(66, 1.0, is_solid);
        let mesh = picture.mesh(picture.area(Rect::ZERO), tolerance, 0.0).unwrap();
        for (x, y) in (0..65 * 65).map(|index| (index % 65, index / 65)).filter(|&(x, y)| is_solid(x, y)) {
            prop_assert!(covers(&mesh, Vec2::new(x as f32 + 0.5, 65.5 - y as f32)), "{x} {y}");
        }
    }

    #[test]
    fn any_numbers_give_an_outline_or_none(
        list in prop::collection::vec((prop::num::f32::ANY, -50.0f32..50.0), 0..12),
        side in prop_oneof![prop::num::f32::ANY, 0.0f32..99.0],
        margin in prop_oneof![prop::num::f32::ANY, -9.0f32..9.0],
    ) {
        let (list, bounds) = (points(&list), Size::new(side, side));
        prop_assert!(reduce(&list, bounds, margin).len() <= list.len());
        prop_assert_ne!(expand(&list, bounds, margin).len(), 1);
        prop_assert!(triangulate(&list).map_or(true, |mesh| mesh.indices.len() % 3 == 0));
    }
}
