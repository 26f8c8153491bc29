//! The nodes that show a box's text: a label for each row in sight, and blocks for the caret and the selection.
//! Only whole characters are shown, so nothing needs clipping and the box may be turned.

use std::ops::Range;

use super::BoxFont;
use super::rows::{Row, break_rows, row_of};
use crate::color::Rgba;
use crate::control::nodes::{adopt_at, new_node, place};
use crate::font::{self, Decoration};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, Retained};
use crate::hosting::{NodeKind, host};
use crate::label::{Align, LabelKind};
use crate::node::Node;
use crate::texture::content_scale;

/// Between the text and the box's sides and top.
const PADDING: f32 = 5.0;
const SELECTION_ALPHA: u8 = 90;

/// What is to be shown. Places count characters.
pub struct Page<'a> {
    pub text: &'a [char],
    pub font: &'a BoxFont,
    pub size: Size,
    pub across: Align,
    /// It starts at the top, and wraps if there is room for a second row.
    pub is_multiline: bool,
    pub caret: usize,
    pub selection: Range<usize>,
    /// What an input method is still composing.
    pub underlined: Range<usize>,
}

/// Where a page's text has been put.
#[derive(Default)]
pub struct Setting {
    pub rows: Vec<Row>,
    pub wraps: bool,
    first_row: usize,
    first_character: usize,
    /// For each row in sight: the characters shown, and the box's x of the row's start.
    shown: Vec<(Range<usize>, f32)>,
    top: f32,
    line_height: f32,
}

impl Setting {
    fn in_sight(&self) -> impl Iterator<Item = (&Row, Range<usize>, Vec2)> {
        let lines = self.rows.iter().skip(self.first_row).zip(&self.shown).zip(1..);
        lines.map(|((row, (shown, x)), line)| {
            (row, shown.clone(), Vec2::new(*x, self.top - line as f32 * self.line_height))
        })
    }

    /// The boxes that some characters cover.
    fn cover(&self, span: Range<usize>) -> impl Iterator<Item = Rect> {
        self.in_sight().filter_map(move |(row, shown, origin)| {
            let (left, right) = (row.x(span.start.max(shown.start)), row.x(span.end.min(shown.end)));
            (left < right).then(|| Rect::new(origin.x + left, origin.y, right - left, self.line_height))
        })
    }

    pub fn caret_box(&self, caret: usize) -> Rect {
        let line = row_of(&self.rows, caret).checked_sub(self.first_row).and_then(|line| self.in_sight().nth(line));
        line.map_or(Rect::ZERO, |(row, shown, origin)| {
            let width = (self.line_height / 16.0).round().max(1.0);
            Rect::new(origin.x + row.x(caret.min(shown.end)), origin.y, width, self.line_height)
        })
    }

    /// The place nearest to a point of the box.
    pub fn place_at(&self, point: Vec2) -> usize {
        let line = ((self.top - point.y) / self.line_height).floor() as isize;
        let row = self.first_row.saturating_add_signed(line).min(self.rows.len().saturating_sub(1));
        let origin = self.shown.get(row.saturating_sub(self.first_row)).map_or(PADDING, |(_, x)| *x);
        self.place_on(row, point.x - origin)
    }

    /// The end of a wrapped row is the start of the next, so the place before it stands in.
    pub fn place_on(&self, index: usize, x: f32) -> usize {
        let place = self.rows.get(index).map_or(0, |row| row.nearest(x));
        place - usize::from(row_of(&self.rows, place) > index)
    }
}

/// Nodes of one kind, of which those that are not needed are hidden.
#[derive(Default)]
struct Pool(Vec<Retained<Node>>);

impl Pool {
    fn resize(
        &mut self,
        cx: &mut Cx,
        parent: &Node,
        count: usize,
        z: i32,
        make: impl Fn(&mut Cx) -> Option<Retained<Node>>,
    ) {
        while self.0.len() < count
            && let Some(node) = make(cx)
        {
            node.camera_mask.set(parent.camera_mask.get());
            adopt_at(cx, parent, &node, z);
            self.0.push(node);
        }
        self.0.iter().enumerate().for_each(|(index, node)| node.dispatch().set_visible(cx, index < count));
    }

    fn show_blocks(&mut self, cx: &mut Cx, parent: &Node, z: i32, blocks: &[(Rect, Rgba)]) {
        self.resize(cx, parent, blocks.len(), z, |cx| {
            (host().new_color_layer)(cx, Rgba::WHITE, Size::ZERO).replace(None)
        });
        for (node, (area, color)) in self.0.iter().zip(blocks) {
            node.dispatch().set_position(cx, area.origin);
            node.dispatch().set_content_size(cx, area.size);
            tint(cx, node, *color);
        }
    }
}

fn tint(cx: &mut Cx, node: &Node, color: Rgba) {
    node.dispatch().set_color(cx, color.rgb());
    node.dispatch().set_opacity(cx, color.a);
}

pub struct Display {
    pub root: Retained<Node>,
    pub setting: Setting,
    labels: Pool,
    /// The name and size of the labels' font.
    font: (String, f32),
    marks: Pool,
    caret: Pool,
}

impl Display {
    pub fn new(cx: &mut Cx) -> Self {
        let root = new_node(cx, NodeKind::Plain);
        root.set_cascade_opacity(cx, true);
        root.set_cascade_color(cx, true);
        let (labels, marks, caret) = Default::default();
        Self { root, setting: Setting::default(), labels, font: Default::default(), marks, caret }
    }

    pub fn show(&mut self, cx: &mut Cx, page: &Page<'_>) {
        let lines = self.set(cx, page).unwrap_or_default();
        let (BoxFont { name, color, .. }, size) = (page.font, &page.font.size_in(page.size.height));
        if (&self.font.0, &self.font.1) != (name, size) {
            self.font = (name.clone(), *size);
            self.labels
                .0
                .iter()
                .for_each(|label| (host().labels.set_font)(cx, label, LabelKind::System, name.into(), *size));
        }
        self.labels.resize(cx, &self.root, lines.len(), 1, |cx| {
            (host().labels.new_system)(cx, name.into(), *size).replace(None)
        });
        for (label, (text, corner)) in self.labels.0.iter().zip(lines) {
            (host().labels.set_text)(cx, label, (&text).into());
            place(cx, label, Vec2::ZERO, corner);
            tint(cx, label, *color);
        }

        let selected =
            self.setting.cover(page.selection.clone()).map(|area| (area, color.rgb().with_alpha(SELECTION_ALPHA)));
        let underline = |area: Rect| (Rect { size: Size::new(area.size.width, 1.0), ..area }, *color);
        let marks: Vec<_> = selected.chain(self.setting.cover(page.underlined.clone()).map(underline)).collect();
        self.marks.show_blocks(cx, &self.root, 0, &marks);
    }

    pub fn show_caret(&mut self, cx: &mut Cx, caret: Option<(Rect, Rgba)>) {
        self.caret.show_blocks(cx, &self.root, 2, caret.as_slice());
    }

    /// Lays the page out. It gives the text of each label, and its bottom left.
    fn set(&mut self, cx: &mut Cx, page: &Page<'_>) -> Option<Vec<(String, Vec2)>> {
        let scale = content_scale();
        let atlas = font::system_atlas(
            cx,
            &page.font.name,
            (page.font.size_in(page.size.height) * scale).trunc(),
            Decoration::Plain,
        )?;
        let atlas = atlas.borrow();
        let font = atlas.outlines()?;
        let points = |pixels: i32| pixels as f32 / scale;
        let visible = |character: char| if character.is_control() { ' ' } else { character };
        let bearing =
            |place: usize| page.text.get(place).map_or(0.0, |first| points(font.glyph(visible(*first)).bearing));

        let (width, line_height) = ((page.size.width - 2.0 * PADDING).max(0.0), points(font.line_height.max(1)));
        let capacity =
            if page.is_multiline { ((page.size.height - PADDING) / line_height).max(1.0) as usize } else { 1 };
        let rows = break_rows(page.text, (capacity > 1).then_some(width), |before, character| {
            let kerning = before.map_or(0, |before| font.kerning(visible(before), visible(character)));
            points(font.glyph(visible(character)).advance + kerning)
        });
        let caret_row = row_of(&rows, page.caret);
        let first_row = self.setting.first_row.min(rows.len().saturating_sub(capacity));
        let first_row = first_row.clamp((caret_row + 1).saturating_sub(capacity), caret_row);
        let show_row = |row: &Row| {
            let follows = if capacity > 1 { row.start } else { page.caret };
            let shown = row.window(self.setting.first_character, follows, width);
            let (left, right) = (row.x(shown.start), row.x(shown.end));
            // A label starts with the ink of its first character.
            (shown.clone(), PADDING + page.across.offset(width - (right - left)).floor() - left - bearing(shown.start))
        };
        let shown: Vec<_> = rows.iter().skip(first_row).take(capacity).map(show_row).collect();
        let top = if page.is_multiline {
            page.size.height - PADDING
        } else {
            ((page.size.height + line_height) / 2.0).ceil()
        };
        let first_character = shown.first().map_or(0, |(shown, _)| shown.start);
        self.setting = Setting { rows, wraps: capacity > 1, first_row, first_character, shown, top, line_height };

        let label = |(row, shown, origin): (&Row, Range<usize>, Vec2)| {
            // 2.x's labels drop the spaces at their start.
            let first = shown.clone().find(|place| visible(page.text[*place]) != ' ')?;
            let text = page.text[first..shown.end].iter().copied().map(visible).collect();
            Some((text, origin + Vec2::new(row.x(first) + bearing(first), 0.0)))
        };
        Some(self.setting.in_sight().filter_map(label).collect())
    }
}
