// Things that games do with a dispatcher and that work by accident, or that its documentation leaves out.
#include "case3.h"

static EventListenerTouchOneByOne* follower(const char* name) {
    auto listener = EventListenerTouchOneByOne::create();
    listener->onTouchBegan = [=](Touch*, Event*) { return trace("  %s began", name), true; };
    listener->onTouchEnded = [=](Touch*, Event*) { trace("  %s ended", name); };
    listener->onTouchCancelled = [=](Touch*, Event*) { trace("  %s cancelled", name); };
    return listener;
}

static void cancel_for_others(EventDispatcher* events) {
    trace("a listener cancels a touch for the others, and goes on following it");
    auto scroller = follower("scroller");
    scroller->onTouchMoved = [=](Touch* touch, Event*) {
        EventTouch cancel;
        cancel.setEventCode(EventTouch::EventCode::CANCELLED);
        cancel.setTouches({touch});
        scroller->setEnabled(false);
        events->dispatchEvent(&cancel);
        scroller->setEnabled(true);
    };
    events->addEventListenerWithFixedPriority(scroller, -2);
    events->addEventListenerWithFixedPriority(follower("button"), -1);
    touch_down(10, 10);
    touch_move(20, 20);
    touch_up(20, 20);

    trace("a clone made in the middle of a touch follows it too");
    touch_down(10, 10);
    events->addEventListenerWithFixedPriority(scroller->clone(), 1);
    touch_up(10, 10);
    events->removeEventListenersForType(EventListener::Type::TOUCH_ONE_BY_ONE);
}

static void survive_exception(EventDispatcher* events) {
    trace("an exception passes through a dispatch");
    events->addCustomEventListener("throw", [](EventCustom*) { throw 7; });
    try {
        events->dispatchCustomEvent("throw");
    } catch (int number) {
        trace("  caught %d", number);
    }
    events->addCustomEventListener("after", [](EventCustom*) { trace("  a later listener is called"); });
    events->dispatchCustomEvent("after");
}

static void own_dispatcher() {
    trace("a game's own dispatcher");
    auto own = new EventDispatcher;
    RefPtr<EventListener> listener = own->addCustomEventListener("hello", [](EventCustom*) { trace("  hello"); });
    frame();
    own->dispatchCustomEvent("hello");
    trace("  enabled %d, references %u", own->isEnabled(), listener->getReferenceCount());
    own->setEnabled(true);
    own->dispatchCustomEvent("hello");
    own->release();
    trace("  references once it is gone %u", listener->getReferenceCount());
}

void run_case() {
    Scene* scene = fresh_scene();
    auto events = Director::getInstance()->getEventDispatcher();
    cancel_for_others(events);
    survive_exception(events);
    own_dispatcher();

    trace("removing a listener that went with its node");
    Node* node = Node::create();
    scene->addChild(node);
    auto gone = follower("gone");
    events->addEventListenerWithSceneGraphPriority(gone, node);
    frame();
    node->removeFromParent();
    events->removeEventListener(gone);
    events->setPriority(gone, 3);
    trace("  listeners left %d", events->hasEventListener(EventListenerTouchOneByOne::LISTENER_ID));

    trace("a node that removes itself as a touch begins does not swallow it");
    Node* bubble = Node::create();
    scene->addChild(bubble);
    auto pop = follower("bubble");
    pop->setSwallowTouches(true);
    pop->onTouchBegan = [=](Touch*, Event*) { return bubble->removeFromParent(), true; };
    events->addEventListenerWithSceneGraphPriority(pop, bubble);
    events->addEventListenerWithSceneGraphPriority(follower("background"), scene);
    frame();
    tap(10, 10);

    trace("acceleration and focus");
    events->addEventListenerWithFixedPriority(
        EventListenerAcceleration::create([](Acceleration* tilt, Event*) { trace("  tilt %.1f", tilt->y); }), 1);
    Acceleration tilt;
    tilt.y = 0.5;
    EventAcceleration tilted(tilt);
    events->dispatchEvent(&tilted);
    auto focus = EventListenerFocus::create();
    focus->onFocusChanged = [](ui::Widget*, ui::Widget*) { trace("  focus changed"); };
    events->addEventListenerWithFixedPriority(focus->clone(), 1);
    EventFocus focused(nullptr, nullptr);
    events->dispatchEvent(&focused);
}
