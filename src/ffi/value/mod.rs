//! Values, and the containers of the older API. All but notifications work on any thread.

mod array;
mod keyed_table;
mod notifications;
mod scalar;
mod tree;
