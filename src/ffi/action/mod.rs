//! Actions, their manager and easing curves.

mod construct;
mod curve;
mod manager;
mod run;
