use std::cell::RefCell;
use std::rc::Rc;

use super::*;

/// What happened, in order.
#[derive(Clone, Default)]
struct Journal(Rc<RefCell<Vec<String>>>);

impl Journal {
    fn note(&self, entry: impl ToString) {
        self.0.borrow_mut().push(entry.to_string());
    }

    fn take(&self) -> String {
        self.0.take().join(" ")
    }
}

/// Removes its node in its first update.
struct Mayfly(Journal);

impl Behavior for Mayfly {
    type Node = Node;
    const TAKES_INPUT: bool = true;

    fn init(&mut self, _: &Node) {
        self.0.note("init");
    }

    fn enter(&mut self, _: &Node) {
        self.0.note("enter");
    }

    fn exit(&mut self, _: &Node) {
        self.0.note("exit");
    }

    fn update(&mut self, node: &Node, _: f32) {
        node.remove();
        self.0.note("update");
    }

    fn key(&mut self, _: &Node, event: KeyEvent) {
        self.0.note(format!("{event:?}"));
    }
}

impl Drop for Mayfly {
    fn drop(&mut self) {
        self.0.note(format!("drop in frame size {}", Director::size().width));
    }
}

#[test]
fn a_behavior_that_removes_itself_exits_after_its_update_and_can_come_back() {
    testing::run(|stage| {
        let journal = Journal::default();
        let actor = Actor::new(Node::new(), Mayfly(journal.clone())).added_to(stage);
        stage.press(Key::A);
        stage.step();
        stage.release(Key::A);
        assert_eq!(journal.take(), "init enter Pressed(A) update exit");
        stage.add_child(&actor);
        drop(actor);
        stage.advance(0.1);
        assert_eq!(journal.take(), "enter update exit drop in frame size 480");
        Ok(())
    });
}

#[test]
fn a_dying_node_cannot_be_reached_from_a_closure_that_it_owned() {
    struct Peek(Weak<Node>, Node, Journal);
    impl Drop for Peek {
        fn drop(&mut self) {
            self.2.note(self.0.upgrade().is_some() || self.1.parent().is_some());
        }
    }
    testing::run(|stage| {
        let (journal, node) = (Journal::default(), Node::new());
        let peek = Peek(node.downgrade(), Node::new().added_to(&node), journal.clone());
        node.every(1.0, move |_| _ = &peek);
        drop(node);
        stage.step();
        assert_eq!(journal.take(), "false");
        Ok(())
    });
}

#[test]
fn a_second_parent_takes_the_child_and_a_cycle_is_refused() {
    testing::run(|stage| {
        let (first, second) = (Node::new().added_to(stage), Node::new().added_to(stage));
        let child = Node::new().added_to(&first);
        child.run(Action::move_by(0.1, (8.0, 0.0)));
        second.add_child(&child);
        child.add_child(&second);
        stage.advance(0.2);
        assert_eq!((first.children(), second.children()), (vec![], vec![child.clone()]));
        assert_eq!((second.parent().as_ref(), child.position().x), (Some(stage.node()), 8.0));
        Ok(())
    });
}

#[test]
fn each_action_reaches_its_goal_and_a_reverse_comes_back() {
    testing::run(|stage| {
        let path = [Vec2::new(5.0, 9.0), Vec2::new(15.0, 9.0), Vec2::new(30.0, 20.0)];
        let (offset, start) = (path[2], Vec2::new(100.0, 100.0));
        let relative = [
            Action::move_by(0.2, offset).ease(Ease::BounceOut),
            Action::jump_by(0.2, offset, 10.0, 2),
            Action::bezier_by(0.2, path),
            Action::spline_by(0.2, &[Vec2::ZERO, path[0], offset], None),
            Action::move_by(0.1, offset / 2.0).repeat(2),
        ];
        for action in relative {
            let (there, back) = (Node::new().at(start).added_to(stage), Node::new().at(start).added_to(stage));
            back.run(action.clone().then(action.reversed().unwrap()));
            there.run(action);
            stage.advance(0.5);
            assert!(there.position().distance(start + offset) < 0.01, "{there:?}");
            assert!(back.position().distance(start) < 0.01, "{back:?}");
        }
        let absolute = [Action::jump_to(0.1, offset, 9.0, 1), Action::bezier_to(0.1, path), Action::place(offset)];
        for action in absolute {
            let node = Node::new().at(start).added_to(stage);
            node.run(action);
            stage.advance(0.2);
            assert!(node.position().distance(offset) < 0.01, "{node:?}");
        }
        Ok(())
    });
}

#[test]
fn actions_change_every_property() {
    testing::run(|stage| {
        let sprite = Sprite::solid(Rgb::WHITE, (10.0, 10.0)).with_scale(2.0).added_to(stage);
        let running = sprite.run(Action::spawn([
            Action::rotate_to(0.1, 30.0).then(Action::rotate_by(0.1, 15.0)),
            Action::scale_xy_by(0.1, 2.0, 3.0),
            Action::skew_to(0.1, (10.0, 20.0)),
            Action::resize_by(0.1, (5.0, 0.0)),
            Action::tint_by(0.1, [-55, 0, -255]),
            Action::fade_to(0.1, 7),
            Action::sequence([Action::flip_y(true), Action::hide(), Action::sequence([])]),
        ]));
        assert!(running.is_running());
        stage.advance(0.3);
        assert_eq!((sprite.rotation(), sprite.scale(), sprite.skew()), (45.0, (4.0, 6.0).into(), (10.0, 20.0).into()));
        assert_eq!((sprite.size(), sprite.color(), sprite.opacity()), ((15.0, 10.0).into(), Rgb::new(200, 255, 0), 7));
        assert!(sprite.is_flipped_y() && !sprite.is_visible() && !running.is_running());
        Ok(())
    });
}

#[test]
fn a_running_action_can_be_paced_and_stopped() {
    testing::run(|stage| {
        let node = Node::new().added_to(stage);
        let running = node.run(RootAction::with_speed(Action::move_by(1.0, (60.0, 0.0)).forever(), 1.0));
        stage.step();
        running.set_speed(2.0);
        stage.advance(1.0);
        running.stop();
        stage.advance(1.0);
        assert!((node.position().x - 120.0).abs() < 0.1 && node.action_count() == 0 && !running.is_running());
        Ok(())
    });
}

#[test]
fn updates_run_in_order_and_one_may_cancel_another() {
    testing::run(|stage| {
        let (journal, node) = (Journal::default(), Node::new().added_to(stage));
        let note = |name: &'static str| {
            let journal = journal.clone();
            move |_: &Node, _| journal.note(name)
        };
        let first = node.on_update(note("a"));
        node.on_update(move |_, _| first.cancel());
        node.on_update(note("b"));
        stage.step();
        stage.step();
        node.pause();
        stage.step();
        assert_eq!(journal.take(), "a b b");
        node.remove();
        node.added_to(stage).on_update(note("c"));
        stage.step();
        assert_eq!(journal.take(), "c");
        Ok(())
    });
}

#[test]
fn the_front_node_keeps_a_touch_and_a_hidden_one_takes_none() {
    testing::run(|stage| {
        let journal = Journal::default();
        let [front, _back] = [("front", 1), ("back", 0)].map(|(name, z)| {
            let (journal, block) = (journal.clone(), Layer::color(Rgb::WHITE, (50.0, 50.0)).with_z(z));
            block.on_tap(move |_| journal.note(name));
            block.added_to(stage)
        });
        stage.tap((10.0, 10.0));
        stage.swipe((10.0, 10.0), (90.0, 10.0));
        front.set_visible(false);
        stage.tap((10.0, 10.0));
        assert_eq!(journal.take(), "front back");
        Ok(())
    });
}

#[test]
fn events_nest_and_a_closure_is_not_entered_twice() {
    testing::run(|stage| {
        let journal = Journal::default();
        let (numbers, words) = (journal.clone(), journal.clone());
        stage.on_event(|_, number: &u32| {
            emit("inner");
            emit(number + 1);
        });
        stage.on_event(move |_, number: &u32| numbers.note(number));
        stage.on_event(move |_, word: &&str| words.note(word));
        emit(1_u32);
        assert_eq!(journal.take(), "inner 2 1");
        Ok(())
    });
}

#[test]
fn a_gradient_shades_and_fades() {
    testing::run(|stage| {
        let layer = Layer::gradient(Rgb::new(255, 0, 0), Rgb::new(0, 0, 255), (1.0, 0.0)).added_to(stage);
        assert!(stage.pixel((1.0, 9.0)).r > 250 && stage.pixel((478.0, 9.0)).b > 250);
        layer.set_opacity(0);
        assert_eq!(stage.pixel((1.0, 9.0)), Rgb::BLACK);
        assert!(layer.downcast::<Layer>().is_some() && layer.downcast::<Sprite>().is_none());
        Ok(())
    });
}

#[test]
fn a_failure_to_load_names_the_file() {
    testing::run_in("cpp-samples/port/resources", |_| {
        let errors = [
            Label::ttf("", "ball.png", 9.0).unwrap_err(),
            Label::bitmap("", "ball.png").unwrap_err(),
            SpriteFrame::load_sheet("ball.png").unwrap_err(),
            Animation::load_all("ball.png").unwrap_err(),
            Sprite::from_sheet("ball.png").unwrap_err(),
            assets::read_text("ball.png").unwrap_err(),
        ];
        errors.iter().for_each(|error| assert!(error.to_string().contains("ball.png"), "{error}"));
        assert!(Texture::from_rgba(2, 2, &[0; 15]).is_err());
        Ok(())
    });
}
