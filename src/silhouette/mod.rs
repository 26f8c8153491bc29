//! Polygons that follow what a picture shows, so that its clear parts cost nothing to draw.

mod edge;
mod outline;
#[cfg(test)]
mod tests;

pub use edge::Silhouette;
pub use outline::{expand, reduce, triangulate};

/// Why a picture has no polygon.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SilhouetteError {
    #[error("that part of the picture is all clear")]
    Clear,
    #[error("the outline encloses nothing")]
    Flat,
    #[error("the outline has {0} corners, and the limit is {MAX_CORNERS}")]
    TooManyCorners(usize),
}

/// As many as a mesh's indices reach.
const MAX_CORNERS: usize = u16::MAX as usize;
