//! The scene graph.
//!
//! A method on [`Node`] is the base class's own behaviour. [`Node::dispatch`] calls the virtual function instead,
//! which a game may have overridden.

mod attachment;
mod branches;
mod class;
mod components;
mod effects;
mod leaves;
mod lifecycle;
mod look;
pub mod lookahead;
mod mask;
mod order;
mod picture;
mod placement;
mod protected;
mod resort;
mod search;
mod shortcuts;
mod state;
mod survey;
mod three_dimensions;
mod tint;
mod tree;
mod visit;

pub use attachment::Attachment;
pub use class::NodeClass;
pub use components::ComponentClass;
pub use lifecycle::{LifeObserver, running_count};
pub use look::Look;
pub use lookahead::Trail;
pub use mask::CameraFilter;
pub use order::order_epoch;
pub use picture::Picture;
pub use protected::{ProtectedClass, Protector};
pub use resort::resort;
pub use shortcuts::Overrides;
pub use state::{Node, Part, Spatial, VisitFlags};
pub use visit::draw_immediately;
