//! Where the engine meets Chipmunk 7, which `library` compiles with floats.
//!
//! A space owns a share of everything that is in it, so nothing is freed while Chipmunk points to it. Where Chipmunk
//! would abort, as on a change in the middle of a step, these types refuse or clamp instead.
#![allow(unsafe_code)]

mod body;
mod constraint;
mod figures;
mod shape;
mod space;
mod sys;

pub use body::CpBody;
pub use constraint::{CpConstraint, CpLink};
pub use figures::{CpFigure, CpRole};
pub use shape::{CpShape, circle_area, circle_moment, polygon_area, polygon_centroid, polygon_moment};
pub use space::{CpArbiter, CpHit, CpPhase, CpSpace};
