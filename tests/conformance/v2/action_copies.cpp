// Copies and reverses play as they should, and a subclass of a concrete action can use its copyWithZone.
#include "case2.h"

class Hop : public CCJumpBy {
public:
    virtual CCObject* copyWithZone(CCZone*) {
        Hop* copy = new Hop;
        CCZone zone(copy);
        return CCJumpBy::copyWithZone(&zone);
    }
    virtual void update(float time) { CCJumpBy::update(time / 2); }
};

class Listener : public CCObject {
public:
    void withObject(CCObject* object) { trace("  %s", static_cast<CCString*>(object)->getCString()); }
    void withData(CCNode* node, void* data) { trace("  %s on %d", static_cast<char*>(data), node != NULL); }
};

static CCAction* copyOf(CCAction* action) { return static_cast<CCAction*>(action->copy()->autorelease()); }

static void play(const char* title, CCAction* action) {
    CCNodeRGBA* node = new CCNodeRGBA;
    node->init();
    node->setPosition(ccp(10, 20));
    node->setColor(ccc3(100, 100, 100));
    node->setOpacity(100);
    trace("%s, tag %d", title, action->getTag());
    action->startWithTarget(node);
    action->step(0);
    for (int i = 0; i < 3; ++i) {
        action->step(0.375f);
        trace("  at %.2f %.2f, turn %.2f, scale %.2f, skew %.2f, red %d, opacity %d, visible %d, done %d",
              node->getPositionX(), node->getPositionY(), node->getRotationX(), node->getScaleX(), node->getSkewX(),
              node->getColor().r, node->getOpacity(), node->isVisible(), action->isDone());
    }
    node->release();
}

static void playCopy(const char* title, CCAction* action) {
    action->setTag(7);
    play(title, copyOf(action));
}

void run_case() {
    CCPointArray* points = CCPointArray::create(3);
    points->addControlPoint(ccp(4, 0));
    points->addControlPoint(ccp(40, 8));
    points->addControlPoint(ccp(16, 64));
    ccBezierConfig curve = {ccp(64, 0), ccp(0, 32), ccp(32, 48)};
    CCArray* goals = CCArray::create(CCMoveTo::create(1, ccp(90, 4)), CCRotateTo::create(0.5f, 270),
                                     CCScaleTo::create(1, 3), CCSkewTo::create(1, 8, 0), CCFadeTo::create(1, 20),
                                     CCTintTo::create(1, 200, 0, 0), NULL);
    CCSpawn* amounts = CCSpawn::create(CCBezierBy::create(1, curve), CCRotateBy::create(0.5f, 90),
                                       CCScaleBy::create(1, 4), CCFadeIn::create(1), CCBlink::create(1, 2), NULL);
    Hop* hop = new Hop;
    hop->initWithDuration(1, ccp(16, 0), 8, 1);
    hop->autorelease();

    playCopy("goals", CCSpawn::create(goals));
    playCopy("amounts", amounts);
    play("amounts reversed", amounts->reverse());
    playCopy("a subclass", hop);
    playCopy("a spline", CCCardinalSplineTo::create(1, points, 0.25f));
    play("a relative spline reversed", CCCatmullRomBy::create(1, points)->reverse());
    playCopy("an ease", CCEaseElasticOut::create(CCTintBy::create(1, 64, 0, 0), 0.5f));
    play("an ease reversed", CCEaseIn::create(CCSkewBy::create(1, 16, 0), 2)->reverse());
    playCopy("speed", CCSpeed::create(CCRepeatForever::create(CCMoveBy::create(1, ccp(8, 0))), 2));
    playCopy("backwards", CCReverseTime::create(CCMoveBy::create(1, ccp(8, 0))));
    play("a jump to one place, twice", CCRepeat::create(CCJumpTo::create(0.5f, ccp(50, 20), 8, 1), 2));
    play("a lone instant reversed", CCSequence::create(CCShow::create(), NULL)->reverse());

    static char data[] = "data";
    Listener* listener = new Listener;
    listener->autorelease();
    CCSequence* calls = CCSequence::create(
        CCCallFuncO::create(listener, callfuncO_selector(Listener::withObject), CCString::create("object")),
        CCDelayTime::create(0.5f), CCCallFuncND::create(listener, callfuncND_selector(Listener::withData), data), NULL);
    play("calls reversed", calls->reverse());
}
