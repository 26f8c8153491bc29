//! The logic behind cocos2d-x's general-purpose values and containers.

mod keyed_table;
mod notifications;
mod numbers;
mod scalar;
mod tree;

pub use keyed_table::{KeyedTable, TableKey};
pub use notifications::{Interest, NotificationCenter, Sender};
pub use numbers::{lossless_decimal, parse_integer, parse_real};
pub use scalar::{Scalar, ValueKind};
pub use tree::ValueTree;
