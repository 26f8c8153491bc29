use std::cell::RefCell;
use std::rc::Rc;

use crate::api::prelude::*;

const ASSETS: &str = "tests/conformance/assets";

#[test]
fn a_scene_has_its_sprites_user_data_and_nested_timelines() {
    testing::run_in(ASSETS, |stage| {
        let level = studio::load_scene("studio/level.csb")?.added_to(stage);
        let hero = studio::find(&level, "hero").unwrap();
        assert!(hero.downcast::<Sprite>().is_some());
        assert!(studio::user_data(&hero).is_some() && studio::user_data(&level).is_none());

        let coin = level.child_named("coin_a").unwrap();
        studio::Timeline::of(&coin).unwrap().hold(11);
        assert_eq!(coin.child_named("face").unwrap().scale().x, 0.25);
        Ok(())
    });
}

#[test]
fn a_timeline_reports_its_events_and_an_unknown_animation() {
    testing::run_in(ASSETS, |stage| {
        let intro = studio::load_scene("studio/intro.csb")?.added_to(stage);
        let timeline = studio::Timeline::load("studio/intro.csb", &intro)?;
        assert_eq!(timeline.animations(), ["enter", "leave"]);
        assert!(timeline.play("dance").unwrap_err().to_string().contains("dance"));

        let events = Rc::new(RefCell::new(0));
        let heard = events.clone();
        timeline.on_event(move |_, node| {
            *heard.borrow_mut() += 1;
            node.remove();
        });
        timeline.play_frames(timeline.frames(), false);
        stage.advance(3.0);
        assert!(*events.borrow() > 0);
        Ok(())
    });
}

#[test]
fn a_custom_class_is_made_as_the_editor_shows_it() {
    testing::run_in(ASSETS, |_| {
        let dialog = studio::load_scene("studio/dialog.csb")?;
        assert_eq!(studio::callback_name(&dialog.child_named("yes").unwrap()).as_deref(), Some("onYes"));
        let options = studio::load_scene("studio/options.csb")?;
        assert!(studio::find(&options, "list").is_some());
        Ok(())
    });
}

#[test]
fn a_layouts_animation_moves_its_widget() {
    testing::run_in(ASSETS, |stage| {
        let pause = studio::load_layout("studio/pause.json")?.added_to(stage);
        let pop = studio::LayoutAnimation::named("pause.json", "pop")?;
        pop.play();
        stage.advance(pop.duration() + 0.1);
        assert_eq!(studio::find(&pause, "badge").unwrap().position(), Vec2::new(430.0, 70.0));
        assert!(!pop.is_playing());
        Ok(())
    });
}

#[test]
fn an_error_names_the_file() {
    testing::run_in(ASSETS, |_| {
        let error = studio::load_scene("studio/level.csd").unwrap_err().to_string();
        assert!(error.contains("studio/level.csd") && error.contains("3.10.0.0"), "{error}");
        assert!(studio::load_layout("studio/level.csb").unwrap_err().to_string().contains("studio/level.csb"));
        Ok(())
    });
}
