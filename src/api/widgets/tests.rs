use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::api::testing::{self, Stage};
use crate::api::{Rgb, TouchPhase, Vec2};

fn boxes<const COUNT: usize>(parent: &Node) -> [Widget; COUNT] {
    [(); COUNT].map(|()| Widget::new((20.0, 10.0)).unwrap().added_to(parent))
}

/// Moves a finger by a step in each of five frames.
fn flick(stage: &Stage, from: Vec2, step: Vec2) {
    stage.touch(TouchPhase::Began, from);
    for frame in 1..=5 {
        stage.step();
        stage.touch(TouchPhase::Moved, from + step * frame as f32);
    }
    stage.touch(TouchPhase::Ended, from + step * 5.0);
}

#[test]
fn widgets_follow_their_siblings_and_their_parent() {
    testing::run(|stage| {
        let board = Layout::arranged(Arrangement::Relative, (200.0, 100.0)).unwrap().added_to(stage);
        let [beside, hub] = boxes(&board);
        beside.place_relative(RelativeAlign::RightOf, Some(&hub), Margin { left: 5.0, ..Margin::default() });
        hub.place_relative(RelativeAlign::Center, None, Margin::default());
        stage.step();
        assert_eq!([hub.position(), beside.position()], [Vec2::new(100.0, 50.0), Vec2::new(125.0, 50.0)]);

        let badge = Node::new().at((190.0, 30.0)).added_to(&board);
        badge.keep_to_edges(EdgeRule { edge: Edge::Far, stretches: false }, EdgeRule::default());
        board.set_size((300.0, 100.0));
        board.refit_children();
        assert_eq!(badge.position(), Vec2::new(290.0, 30.0));
        Ok(())
    });
}

#[test]
fn the_focus_skips_wraps_and_crosses_to_the_nearest_of_the_next_row() {
    testing::run(|stage| {
        let column = Layout::arranged(Arrangement::Vertical, (100.0, 100.0)).unwrap().added_to(stage);
        let rows =
            [(); 2].map(|()| Layout::arranged(Arrangement::Horizontal, (100.0, 10.0)).unwrap().added_to(&column));
        let (upper, lower) = (boxes::<3>(&rows[0]), boxes::<3>(&rows[1]));
        stage.step();
        upper[1].set_focusable(false);
        rows[1].set_loops_focus(true);
        upper[0].focus();
        use FocusDirection::*;
        let moves = [(Right, &upper[2]), (Right, &upper[2]), (Down, &lower[2]), (Right, &lower[0]), (Up, &upper[0])];
        for (direction, reached) in moves {
            Widget::move_focus(direction);
            assert_eq!(Widget::focused().as_ref(), Some(reached), "{direction:?}");
        }
        Ok(())
    });
}

#[test]
fn a_flick_glides_on_and_a_magnet_leaves_an_item_in_the_middle() {
    testing::run(|stage| {
        let list = ListView::row((200.0, 50.0)).unwrap().added_to(stage);
        (0..40).for_each(|_| list.push(&Widget::new((70.0, 50.0)).unwrap()));
        list.set_magnet(Magnet::Center);
        stage.advance(1.1);
        flick(stage, Vec2::new(180.0, 25.0), Vec2::new(-10.0, 0.0));
        let let_go_at = list.offset().x;
        stage.advance(5.0);
        assert!(!list.is_moving() && list.offset().x < let_go_at - 300.0);
        let middle = &list.items()[list.item_near(Vec2::MIDDLE).unwrap()];
        assert!((middle.position().x + list.offset().x - 100.0).abs() < 0.01);
        Ok(())
    });
}

#[test]
fn a_short_quick_flick_turns_a_page_and_a_callback_may_remove_the_view() {
    testing::run(|stage| {
        let (pages, turns) =
            (PageView::new((400.0, 100.0)).unwrap().added_to(stage), Rc::new(RefCell::new(Vec::new())));
        (0..3).for_each(|_| pages.push(&Layout::new((0.0, 0.0)).unwrap()));
        pages.set_indicator(Some(PageIndicatorStyle::default()));
        let heard = turns.clone();
        pages.on_turn(move |pages, page| {
            heard.borrow_mut().push(page);
            pages.remove();
        });
        let weak = pages.downgrade();
        drop(pages);
        stage.step();
        flick(stage, Vec2::new(300.0, 50.0), Vec2::new(-15.0, 0.0));
        stage.advance(1.5);
        assert_eq!((turns.take(), weak.upgrade()), (vec![1], None));
        Ok(())
    });
}

#[test]
fn dots_mark_the_open_page_and_bars_fade_after_a_move() {
    testing::run(|stage| {
        let pages = PageView::new((200.0, 100.0))?.added_to(stage);
        (0..2).for_each(|_| pages.push(&Layout::new((0.0, 0.0)).unwrap()));
        pages.set_indicator(Some(PageIndicatorStyle::default()));
        pages.set_page(1);
        let (dim, marked) = (Rgb::new(76, 76, 76), PageIndicatorStyle::default().selected_color);
        assert_eq!([72.0, 100.0, 128.0].map(|x| stage.pixel((x, 26.0))), [dim, Rgb::BLACK, marked]);

        let view = ScrollView::new(ScrollDirection::Vertical, (100.0, 200.0), (100.0, 400.0))?.at((300.0, 0.0));
        view.set_bars(Some(ScrollBarStyle { color: Rgb::WHITE, opacity: u8::MAX, ..ScrollBarStyle::default() }));
        stage.add_child(&view);
        view.jump_to((0.0, 1.0));
        assert!(stage.pixel((380.0, 60.0)).r > 200 && view.progress() == Vec2::new(0.0, 1.0));
        stage.advance(0.3);
        assert_eq!(stage.pixel((380.0, 60.0)), Rgb::BLACK);
        Ok(())
    });
}
