//! The director and its services. They last as long as the process, and an end only empties them.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::action::ActionManager;
use crate::animation::AnimationCache;
use crate::app::{self, App, AppClass};
use crate::director::{Director, DirectorClass};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Retained, allocate, engine_state};
use crate::node::Node;
use crate::scheduler::{Scheduler, Target, UpdateCallback};
use crate::sheet::FrameCache;
use crate::view::{self, Views};
use crate::{font, hosting, texture};

struct Services {
    scheduler: Retained<Scheduler>,
    actions: Retained<ActionManager>,
    director: OnceCell<&'static Director>,
}
engine_state!(Services);

impl Default for Services {
    fn default() -> Self {
        let scheduler = allocate(|object| Scheduler::new(object, Dialect::V3));
        Self { scheduler, actions: ActionManager::new(), director: OnceCell::new() }
    }
}

static CLASS: DirectorClass = DirectorClass {
    announce: None,
    render_scene: None,
    load_custom_projection: None,
    set_pace: function!(|cx: &mut Cx, _: &Director, seconds: f64| cx.state::<App>().set_animation_interval(seconds)),
    poll_events: Some(function!(|cx: &mut Cx, _: &Director| app::poll_events(cx))),
    swap_buffers: function!(|cx: &mut Cx, _: &Director| app::present(cx)),
    set_viewport: function!(|cx: &mut Cx, _: &Director, size: Size| {
        view::layout(cx).set_viewport(cx, Rect::of_size(size))
    }),
    design_size: function!(|cx: &mut Cx, _: &Director| -> Size { view::layout(cx).design_size }),
    visible_origin: function!(|cx: &mut Cx, _: &Director| -> Vec2 { view::layout(cx).visible_rect().origin }),
    end_view: function!(|cx: &mut Cx, _: &Director| {
        app::close_view(cx);
        cx.state::<Views>().0.clear();
    }),
    remove_listeners: function!(|cx: &mut Cx, _: &Director| hosting::dispatcher(cx).clear(cx)),
    destroy_caches,
    start_services,
    // Ready for another window.
    release: start_services,
};

pub static APP_CLASS: AppClass = AppClass {
    launch: function!(|_: &mut Cx| -> bool { true }),
    enter_background: function!(|cx: &mut Cx| {
        hosting::announce(cx, "event_come_to_background");
        shared_director(cx).stopped.set(true);
    }),
    enter_foreground: function!(|cx: &mut Cx| {
        shared_director(cx).start_animation(cx);
        hosting::announce(cx, "event_come_to_foreground");
    }),
    run_frame: function!(|cx: &mut Cx| shared_director(cx).main_loop(cx)),
    end_director: function!(|cx: &mut Cx| shared_director(cx).ends_next_frame.set(true)),
};

pub extern "C-unwind" fn shared_director(cx: &mut Cx) -> &'static Director {
    let services = cx.state::<Services>();
    if let Some(director) = services.director.get() {
        return director;
    }
    // The scheduler is never destroyed, so it serves as the object that keeps the director alive.
    let director = Box::leak(Box::new(Director::new(services.scheduler.object(), &CLASS, Dialect::V3)));
    director.scheduler.replace(Some(services.scheduler.clone()));
    let director = *services.director.get_or_init(|| director);
    start_services(cx, director);
    director
}

pub extern "C-unwind" fn scheduler<'a>(cx: &'a mut Cx, _: &Node) -> &'a Scheduler {
    &cx.state::<Services>().scheduler
}

pub extern "C-unwind" fn action_manager<'a>(cx: &'a mut Cx, _: &Node) -> &'a ActionManager {
    &cx.state::<Services>().actions
}

extern "C-unwind" fn start_services(cx: &mut Cx, _: &Director) {
    let services = cx.state::<Services>();
    let (scheduler, actions) = (services.scheduler.pin(), services.actions.pin());
    let stepped = actions.retain();
    let update = UpdateCallback::Closure(Rc::new(move |cx, dt| stepped.update(cx, dt)));
    scheduler.schedule_update(cx, Target::object(&*actions), update, Scheduler::SYSTEM_PRIORITY, false);
}

extern "C-unwind" fn destroy_caches(cx: &mut Cx, _: &Director) {
    cx.state::<Services>().actions.pin().remove_all(cx);
    font::purge(cx);
    *cx.state() = AnimationCache::default();
    *cx.state() = FrameCache::default();
    texture::stop_loading(cx);
    texture::remove_if(cx, |_| true);
    cx.collect();
}
