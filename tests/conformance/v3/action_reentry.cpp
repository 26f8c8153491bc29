// Callbacks that change the running actions, a game's own manager, and subclasses of concrete actions.
#include <stdexcept>

#include "case3.h"

class LoudManager : public ActionManager {
public:
    void removeAction(Action* action) override {
        trace("  removeAction %d", action->getTag());
        ActionManager::removeAction(action);
    }
    void removeAllActionsFromTarget(Node* target) override {
        trace("  removeAllActionsFromTarget");
        ActionManager::removeAllActionsFromTarget(target);
    }
};

class Dash : public MoveBy {
public:
    void startWithTarget(Node* target) override {
        MoveBy::startWithTarget(target);
        _positionDelta.x = 100 - _startPosition.x;
    }
    void update(float time) override { MoveBy::update(time * time); }
};

class Stepped : public EaseSineIn {
public:
    void update(float time) override { ActionEase::update(time < 0.6f ? 0 : 1); }
};

class Mirrored : public CardinalSplineBy {
public:
    void updatePosition(const Vec2& position) override { CardinalSplineBy::updatePosition(-position); }
};

template <class T>
static T* make() {
    return static_cast<T*>((new T())->autorelease());
}

static CallFunc* say(const char* what) {
    return CallFunc::create([what] { trace("  %s", what); });
}

static void follow(const char* title, Node* node, Action* action) {
    node->setPosition(20, 0);
    node->runAction(action);
    frame(0), frame(0.5f);
    float halfway = node->getPositionX();
    frame(0.5f);
    trace("%s: %.2f then %.2f", title, halfway, node->getPositionX());
}

void run_case() {
    auto scene = fresh_scene();
    auto node = Node::create(), other = Node::create();
    scene->addChild(node), scene->addChild(other);

    trace("a replacement waits a frame, but a new target does not");
    node->runAction(CallFunc::create([=] {
        node->stopAllActions();
        node->runAction(say("replacement"));
        other->runAction(say("new target"));
    }));
    node->runAction(say("never"));
    frame(), trace("  next frame"), frame();

    trace("removing an earlier action skips no later one");
    auto earlier = node->runAction(DelayTime::create(9));
    node->runAction(CallFunc::create([=] { node->stopAction(earlier); }));
    node->runAction(say("later"));
    frame();

    trace("targets keep their order while others come and go");
    std::string order;
    for (int i = 0; i < 12; ++i) {
        auto child = Node::create();
        scene->addChild(child);
        auto note = CallFunc::create([&order, i] { order += char('a' + i); });
        child->runAction(Sequence::create(DelayTime::create(i % 4 ? 0.25f : 1), note, nullptr));
    }
    frames(6, 0.25f);
    trace("  %s", order.c_str());

    trace("a manager of the game's own");
    auto manager = make<LoudManager>();
    auto move = MoveBy::create(1, Vec2(8, 0));
    move->setTag(5);
    manager->addAction(move, node, false);
    manager->update(0), manager->update(1);
    manager->addAction(CallFunc::create([] { throw std::runtime_error("thrown"); }), node, false);
    try {
        manager->update(0);
    } catch (const std::exception& error) {
        trace("  %s, with %d running", error.what(), int(manager->getNumberOfRunningActions()));
    }
    manager->removeAllActions();
    manager->update(0);

    auto dash = make<Dash>();
    dash->initWithDuration(1, Vec2::ZERO);
    follow("a MoveBy subclass in a Spawn", node, Spawn::create(dash, DelayTime::create(0.5f), nullptr));
    auto stepped = make<Stepped>();
    stepped->initWithAction(MoveBy::create(1, Vec2(8, 0)));
    follow("an ease that skips its base class's curve", node, stepped);
    auto points = PointArray::create(2);
    points->addControlPoint(Vec2::ZERO), points->addControlPoint(Vec2(16, 0));
    auto mirrored = make<Mirrored>();
    mirrored->initWithDuration(1, points, 0);
    follow("a spline that places its own target", node, mirrored);

    trace("refused: %d %d %d %d", !Sequence::create(Vector<FiniteTimeAction*>()), !Blink::create(1, -1),
          !RepeatForever::create(nullptr), !MoveTo::create(1, Vec2::ZERO)->reverse());
}
