//! Files, property lists, XML and saves. Any thread may call.

mod disk;
mod plist;
mod saves;
mod sax;
mod search;
