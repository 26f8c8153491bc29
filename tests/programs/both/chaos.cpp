// Random programs in which every callback adds, removes, reorders or releases something, and the last one quits.
// SEED picks the program, and FRAMES its length.
#include <random>

#include "harness.h"

class Actor;
static std::vector<Actor*> alive;
static std::vector<CCNode*> held;
static std::mt19937 dice;
static int budget, depth, callbacks, pushed;
static bool mayQuit, hasQuit;
// Counts the dispatches and frames. What one of them has removed may still fire in it, and in no later one.
static int step;

static void mutate();
static bool chance(int in) { return dice() % in == 0; }

struct Subscription {
    int lastStep = -1;
    void start() { lastStep = INT_MAX; }
    void stop() { lastStep = std::min(lastStep, step); }
    bool isOn() const { return lastStep == INT_MAX; }
};

#define FIRE(subscription) (REQUIRE(step <= (subscription).lastStep), mutate())

struct Limb : CCComponent {
    static int count;
    Subscription attached;
    Limb() { ++count, setName("limb"), attached.start(); }
    ~Limb() { --count; }
    void update(float) { FIRE(attached); }
    void onEnter() { mutate(); }
    void onExit() { mutate(); }
};
int Limb::count;

class Actor : public CCLayer {
public:
    CREATE_FUNC(Actor);
    Actor() { alive.push_back(this); }
    ~Actor() {
        REQUIRE(!isInside);
        alive.erase(std::find(alive.begin(), alive.end(), this));
    }

    void onEnter() {
        REQUIRE(!isInside);
        isInside = true;
        CCLayer::onEnter();
        mutate();
    }
    void onExit() {
        REQUIRE(isInside);
        isInside = false;
        CCLayer::onExit();
        mutate();
    }
    void onEnterTransitionDidFinish() { CCLayer::onEnterTransitionDidFinish(), mutate(); }
    void onExitTransitionDidStart() { CCLayer::onExitTransitionDidStart(), mutate(); }
    void cleanup() { updates.stop(), timer.stop(), actions.stop(), CCLayer::cleanup(), mutate(); }
    void update(float dt) { FIRE(updates), CCLayer::update(dt); }
    void tick(float) { FIRE(timer); }
    void act() { FIRE(actions); }

#if COCOS_RS_DIALECT == 2
    void draw() { mutate(); }
    bool ccTouchBegan(CCTouch*, CCEvent*) { return FIRE(touches), chance(8); }
    void ccTouchEnded(CCTouch*, CCEvent*) { FIRE(touches); }
    void listen(bool isOn) { setTouchMode(kCCTouchesOneByOne), setTouchEnabled(isOn); }
#else
    void draw(Renderer*, const Mat4&, uint32_t) { mutate(); }
    void listen(bool isOn) {
        if (!isOn) return _eventDispatcher->removeEventListenersForTarget(this);
        auto listener = EventListenerTouchOneByOne::create();
        listener->onTouchBegan = [this](Touch*, Event*) { return FIRE(touches), chance(8); };
        listener->onTouchEnded = [this](Touch*, Event*) { FIRE(touches); };
        _eventDispatcher->addEventListenerWithSceneGraphPriority(listener, this);
    }
#endif

    void toggleSomething() {
        switch (dice() % 5) {
            case 0:
                return toggle(updates) ? scheduleUpdate() : unscheduleUpdate();
            case 1:
                return toggle(timer) ? schedule(schedule_selector(Actor::tick), 0.02f)
                                     : unschedule(schedule_selector(Actor::tick));
            case 2:
                return toggle(actions) ? startActing() : stopAllActions();
            case 3:
                return listen(toggle(touches));
            default:
                return toggleLimb();
        }
    }

private:
    static bool toggle(Subscription& subscription) {
        subscription.isOn() ? subscription.stop() : subscription.start();
        return subscription.isOn();
    }

    void startActing() {
        CCCallFunc* call = CCCallFunc::create(this, callfunc_selector(Actor::act));
        runAction(CCRepeat::create(CCSequence::create(CCMoveBy::create(0.03f, ccp(1, 1)), call, NULL), 5));
    }

    void toggleLimb() {
        if (Limb* limb = static_cast<Limb*>(getComponent("limb"))) {
            limb->attached.stop();
            removeComponent("limb");
        } else {
            limb = new Limb;
            limb->autorelease();
            // In 3.x, a component schedules its owner's update.
            if (COCOS_RS_DIALECT == 3) updates.start();
            addComponent(limb);
        }
    }

    bool isInside = false;
    Subscription updates, timer, actions, touches;
};

static CCScene* populatedScene() {
    CCScene* scene = CCScene::create();
    for (int count = 0; count < 6; ++count) {
        Actor* actor = Actor::create();
        scene->addChild(actor);
        actor->toggleSomething();
    }
    return scene;
}

static void changeScene() {
    CCDirector* director = CCDirector::sharedDirector();
    if (pushed > 0 && chance(2)) return --pushed, director->popScene();
    CCScene* scene = chance(2) ? populatedScene() : CCTransitionFade::create(0.1f, populatedScene());
    chance(3) ? (++pushed, director->pushScene(scene)) : director->replaceScene(scene);
}

static void move(Actor* actor, Actor* parent) {
    actor->retain();
    actor->removeFromParentAndCleanup(chance(2));
    bool isAllowed = !actor->getParent() && std::count(alive.begin(), alive.end(), parent);
    for (CCNode* above = parent; isAllowed && above; above = above->getParent()) isAllowed = above != actor;
    if (isAllowed) parent->addChild(actor, dice() % 5 - 2);
    actor->release();
}

static void releaseOne() {
    CCNode* node = held.back();
    held.pop_back();
    node->release();
}

static void changeSomething() {
    // An engine call may free what has been removed, so the choice comes after this one.
    CCNode* newcomer = Actor::create();
    Actor *actor = alive[dice() % alive.size()], *other = alive[dice() % alive.size()];
    switch (dice() % 16) {
        case 0:
        case 1:
        case 2:
            return actor == newcomer ? void() : actor->addChild(newcomer, dice() % 5 - 2);
        case 3:
            return chance(3) ? actor->removeAllChildrenWithCleanup(chance(2)) : actor->removeFromParentAndCleanup(chance(2));
        case 4:
            return move(actor, other);
        case 5:
            return actor->setZOrder(dice() % 5 - 2);
        case 6:
            return !held.empty() && chance(2) ? releaseOne() : (actor->retain(), held.push_back(actor));
        case 7:
            return chance(8) ? changeScene() : void();
        default:
            return actor->toggleSomething();
    }
}

static void mutate() {
    ++callbacks;
    if (hasQuit || budget <= 0 || depth > 3 || alive.empty() || !chance(3)) return;
    --budget, ++depth;
    changeSomething();
    --depth;
    if (mayQuit && !hasQuit) hasQuit = true, CCDirector::sharedDirector()->end();
}

static void checkThatNothingLeaked() {
    REQUIRE(alive.empty() && Limb::count == 0);
    std::printf("%d callbacks\n", callbacks);
}

void run_case() {
    dice.seed(variable("SEED", 1));
    std::atexit(checkThatNothingLeaked);
    fresh_scene();
    for (int left = variable("FRAMES", 300); !hasQuit; --left) {
        mayQuit = left <= 0;
        if (left % 40 == 0) CCDirector::sharedDirector()->replaceScene(populatedScene());
        ++step, budget = 8, touch_down(10, 10);
        ++step, budget = 8, touch_up(10, 10);
        if (!hasQuit) ++step, budget = mayQuit ? 0 : 20, frame();
    }
    while (!held.empty()) releaseOne();
    // As in the originals, a node that was removed without its cleanup is kept alive by its actions.
    CCDirector::sharedDirector()->getActionManager()->removeAllActions();
    COCOS_RS_MEMBER(PoolManager::destroyInstance, CCPoolManager::purgePoolManager)();
    frame();
}
