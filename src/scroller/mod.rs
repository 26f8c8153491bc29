//! The scroll view and the table of cocos-ext.h. The widget of the same name moves differently, and is not here.

mod cells;
mod edges;
mod gesture;
mod motion;
mod state;
mod table;

pub use cells::{CellList, CellNews, TableClass, TableRows};
pub use state::{ScrollNews, ScrollTimer, Scroller, ScrollerClass, ScrollerNode};
