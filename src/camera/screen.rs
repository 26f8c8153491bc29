//! Between the world and the window, which is measured from its bottom left.

use glam::{DMat2, DVec2, Vec3};

use super::{Camera, visiting};
use crate::director::DefaultView;
use crate::geometry::{Mat4, Size, Vec2, matrix};
use crate::host::Cx;
use crate::node::Node;

/// Points found on a plane are rounded to this many parts of a unit, so that one on an edge stays on it.
const PRECISION: f64 = 256.0;

pub fn project(view_projection: &Mat4, viewport: Size, point: Vec3) -> Vec2 {
    let fraction = (view_projection.project_point3(point) + 1.0) / 2.0;
    viewport.at(Vec2::new(fraction.x, fraction.y))
}

/// The reverse of [`project`]. The point's z runs from zero on the near plane to one on the far plane.
pub fn unproject(view_projection: &Mat4, viewport: Size, point: Vec3) -> Vec3 {
    let clip = point / Vec3::new(viewport.width, viewport.height, 1.0) * 2.0 - 1.0;
    let world = matrix::inverse(view_projection).unwrap_or(*view_projection) * clip.extend(1.0);
    world.truncate() / if world.w == 0.0 { 1.0 } else { world.w }
}

/// The point of a plane that shows at a point of the window. `None` if the plane is seen edge on.
pub fn point_on_plane(view_projection: &Mat4, viewport: Size, to_world: &Mat4, point: Vec2) -> Option<Vec2> {
    let to_clip = view_projection.as_dmat4() * to_world.as_dmat4();
    let fraction =
        DVec2::new(point.x.into(), point.y.into()) / DVec2::new(viewport.width.into(), viewport.height.into());
    let clip = fraction * 2.0 - 1.0;
    // The line of sight is where these sum to zero.
    let [x, y, origin] =
        [0, 1, 3].map(|index| to_clip.col(index)).map(|axis| DVec2::new(axis.x, axis.y) - clip * axis.w);
    let axes = DMat2::from_cols(x, y);
    let found = (axes.determinant() != 0.0).then(|| (axes.inverse() * -origin * PRECISION).round() / PRECISION)?;
    Some(Vec2::new(found.x as f32, found.y as f32))
}

/// Where a touch lands in a node's own space, as seen by the camera that is taking it.
pub fn point_in_node(cx: &mut Cx, node: &Node, point: Vec2) -> Option<Vec2> {
    let visitor = visiting(cx);
    let Some((visitor, camera)) = visitor.as_deref().and_then(|visitor| Some((visitor, visitor.part::<Camera>()?)))
    else {
        return Some(node.point_from_world(cx, point));
    };
    let (view_projection, to_world) = (camera.view_projection(cx, visitor), node.dispatch().to_world(cx).into());
    point_on_plane(&view_projection, cx.state::<DefaultView>().size, &to_world, point)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::director::Lens;

    const VIEWPORT: Size = Size::new(480.0, 320.0);

    fn projection() -> Mat4 {
        let lens = Lens { is_perspective: true, extent: Vec2::new(60.0, 1.5), near_plane: 10.0, far_plane: 100.0 };
        lens.projection().unwrap()
    }

    #[test]
    fn unprojecting_the_far_plane_gives_a_point_that_projects_back() {
        let world = unproject(&projection(), VIEWPORT, Vec3::new(100.0, 50.0, 1.0));
        assert!((world.z + 100.0).abs() < 0.01);
        assert!((project(&projection(), VIEWPORT, world) - Vec2::new(100.0, 50.0)).length() < 0.01);
    }

    #[test]
    fn a_point_of_a_tilted_plane_is_found_where_it_shows() {
        let to_world = Mat4::from_translation(Vec3::new(3.0, 0.0, -50.0)) * Mat4::from_rotation_y(0.8);
        let shown = project(&projection(), VIEWPORT, to_world.transform_point3(Vec3::new(7.0, -4.0, 0.0)));
        assert_eq!(point_on_plane(&projection(), VIEWPORT, &to_world, shown), Some(Vec2::new(7.0, -4.0)));
        assert_eq!(point_on_plane(&projection(), VIEWPORT, &Mat4::from_scale(Vec3::Z), shown), None);
    }
}
