//! The cameras that a 3.x scene is seen through.

mod background;
mod screen;
mod state;
mod survey;

pub use background::Background;
pub use screen::{point_in_node, point_on_plane, project, unproject};
pub use state::{Camera, Eye, facing, view};
pub use survey::{cameras_of, enlist, render_scene, through, visiting};
