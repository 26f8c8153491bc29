//! The scene graph.
//!
//! A method on [`Node`] is the base class's own behaviour. [`Node::dispatch`] calls the virtual function instead,
//! which a game may have overridden.

mod attachment;
mod class;
mod components;
mod effects;
mod lifecycle;
mod look;
mod mask;
mod order;
mod placement;
mod protected;
mod search;
mod state;
mod survey;
mod three_dimensions;
mod tint;
mod tree;
mod visit;

pub use attachment::Attachment;
pub use class::{NodeClass, Overrides};
pub use components::ComponentClass;
pub use lifecycle::{LifeObserver, running_count};
pub use look::Look;
pub use mask::CameraFilter;
pub use order::order_epoch;
pub use protected::{ProtectedClass, Protector};
pub use state::{Node, Part, Spatial, VisitFlags};
pub use visit::draw_immediately;
