//! Pages behind tabs.

use super::choice::with_pictures;
use super::{edit, listen};
use crate::api::widgets::{Widget, make};
use crate::api::{Node, Result, Size};
use crate::ui_controls::{TabStyle, UiTabHeader, UiTabs};

control! {
    /// Shows one of its pages at a time. A tap on a header brings up its page.
    Tabs(UiTabs)
}

/// The side that the headers are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dock {
    /// From left to right, above the page.
    Top,
    /// From the top down, left of the page.
    Left,
    /// From left to right, below the page.
    Bottom,
    /// From the top down, right of the page.
    Right,
}

impl Tabs {
    /// The size includes the headers, whose pictures are scaled to `header_size`.
    pub fn new(size: impl Into<Size>, dock: Dock, header_size: impl Into<Size>) -> Result<Self> {
        let (tabs, header_size) = (Self::create()?, header_size.into());
        tabs.set_size(size);
        tabs.edit(|cx, widget, tabs| {
            tabs.set_style(cx, widget, TabStyle { header_size, dock: dock as i32, ..tabs.style() })
        });
        Ok(tabs)
    }

    /// Adds a page, and sizes it to fit. Its header shows the mark over the frame while it is selected.
    pub fn add(&self, title: &str, frame: &str, mark: &str, page: &Node) -> Result<()> {
        let header = with_pictures(make::<UiTabHeader, Widget>()?, frame, mark)?;
        edit(&header, |cx, widget, header: &UiTabHeader| header.title(cx, widget).set_text(cx, title.as_bytes()));
        self.edit(|cx, widget, tabs| tabs.insert(cx, widget, tabs.count(), header.engine(), page.engine()));
        Ok(())
    }

    /// Removes a page and its header. If it was selected, none is then.
    pub fn remove(&self, index: usize) {
        self.edit(|cx, widget, tabs| tabs.remove(cx, widget, index));
    }

    /// The index of the page that shows.
    pub fn selected(&self) -> Option<usize> {
        self.edit(|_, _, tabs| tabs.selected())
    }

    /// Shows a page, or none.
    pub fn select(&self, index: Option<usize>) {
        self.edit(|cx, widget, tabs| tabs.select(cx, widget, index));
    }

    /// Calls the closure whenever a page is selected, by a tap or by the game.
    pub fn on_select(&self, mut chosen: impl FnMut(&Self, Option<usize>) + 'static) {
        listen(self, move |tabs, _| chosen(tabs, tabs.selected()));
    }
}
