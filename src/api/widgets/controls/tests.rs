//! The controls with no C++.

use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::api::testing::{self, Stage};
use crate::api::{Align, Key, Rgb, Size, Vec2};

fn run(test: impl FnOnce(&Stage) -> Result<()> + Send + 'static) {
    testing::run_in("tests/conformance/assets", test);
}

/// A list, and a closure that adds to it.
fn diary<T>() -> (Rc<RefCell<Vec<T>>>, impl Fn(T)) {
    let entries = Rc::new(RefCell::new(Vec::new()));
    (entries.clone(), move |entry| entries.borrow_mut().push(entry))
}

#[test]
fn taps_toggle_a_box_and_move_a_groups_selection() {
    run(|stage| {
        let (toggles, note) = diary();
        let check = CheckBox::load("ui/box.png", "ui/tick.png")?.at((50.0, 50.0)).added_to(stage);
        check.on_toggle(move |_, on| note(on));
        let radio =
            |x| RadioButton::load("ui/box.png", "ui/knob.png").map(|radio| radio.at((x, 150.0)).added_to(stage));
        let (first, second) = (radio(50.0)?, radio(100.0)?);
        let group = RadioGroup::new(&[&first, &second])?;
        [(50.0, 50.0), (50.0, 50.0), (100.0, 150.0)].into_iter().for_each(|point| stage.tap(point));
        assert_eq!(*toggles.borrow(), [true, false]);
        assert_eq!((group.selected(), first.is_selected()), (Some(1), false));
        group.remove(&second);
        assert!(first.is_selected() && !second.is_selected());
        Ok(())
    });
}

#[test]
fn a_field_reports_each_kind_of_event_once_a_frame() {
    run(|stage| {
        let (events, note) = diary();
        let field = TextField::new("Name", "fonts/DejaVuSans.ttf", 20)?.at((100.0, 100.0)).added_to(stage);
        field.on_edit(move |_, event| note(event));
        field.set_password(true);
        field.set_editing(true);
        ["a", "bé"].into_iter().for_each(|text| stage.type_text(text));
        stage.advance(0.1);
        assert_eq!(text::label(&field).text(), "•••");
        stage.press(Key::Backspace);
        stage.advance(0.1);
        stage.tap((400.0, 300.0));
        stage.type_text("lost");
        stage.advance(0.1);
        use TextFieldEvent::*;
        assert_eq!((field.text().as_str(), &events.borrow()[..]), ("ab", &[Began, Inserted, Deleted, Ended][..]));
        Ok(())
    });
}

#[test]
fn text_widgets_follow_the_size_of_their_text() {
    run(|_| {
        let digits = AtlasText::load("12", "ui/digits.png", [12, 16], b'0')?;
        digits.set_text("1234");
        assert_eq!(
            [digits.size(), BitmapText::load("1", "ui/digits.fnt")?.size()].map(|size| size.width),
            [48.0, 12.0]
        );
        let text = Text::new("two words", "fonts/DejaVuSans.ttf", 20.0)?;
        let line = text.size().height;
        text.set_box((70.0, 0.0));
        assert_eq!(text.size(), Size::new(70.0, 2.0 * line));
        assert!(Button::load("ui/buton.png").unwrap_err().to_string().contains("ui/buton.png"));
        Ok(())
    });
}

#[test]
fn a_grey_panel_has_no_colour() {
    run(|stage| {
        let panel = Panel::load("red.png")?.at((100.0, 100.0)).added_to(stage);
        panel.set_size((150.0, 100.0));
        panel.set_grey(true);
        let Rgb { r, g, b } = stage.pixel((160.0, 80.0));
        assert!(r > 0 && r == g && g == b);
        Ok(())
    });
}

#[test]
fn a_link_in_rich_text_may_remove_the_text() {
    run(|stage| {
        let (links, note) = diary();
        let text = RichText::new(60.0, "ui/digits.fnt", 16.0)?.with_anchor(Vec2::ZERO).added_to(stage);
        text.append("123<a href='more'>456</a>")?;
        text.set_lines(Align::End, 4.0);
        text.on_link(move |text, url| (note(url.to_owned()), text.remove()).0);
        assert_eq!(text.size(), Size::new(60.0, 36.0));
        drop(text);
        [(40.0, 28.0), (10.0, 8.0), (40.0, 8.0), (40.0, 8.0)].into_iter().for_each(|point| stage.tap(point));
        assert_eq!(*links.borrow(), ["more"]);
        Ok(())
    });
}

#[test]
fn a_tap_on_a_header_shows_its_page() {
    run(|stage| {
        let tabs = Tabs::new((200.0, 150.0), Dock::Bottom, (60.0, 30.0))?.with_anchor(Vec2::ZERO).added_to(stage);
        let pages = [Node::new(), Node::new()];
        pages.iter().try_for_each(|page| tabs.add("", "ui/box.png", "ui/tick.png", page))?;
        stage.tap((90.0, 15.0));
        assert_eq!((tabs.selected(), pages.each_ref().map(Node::is_visible)), (Some(1), [false, true]));
        assert_eq!(pages[1].size(), Size::new(200.0, 120.0));
        Ok(())
    });
}
