// A delegate's handler: changing its priority, its swallowing and the touches that it has claimed.
#include "case2.h"

class Follower : public CCObject, public CCTargetedTouchDelegate {
public:
    explicit Follower(const char* name) : rejoins(false), m_name(name) { autorelease(); }

    virtual bool ccTouchBegan(CCTouch*, CCEvent*) {
        trace("  %s began", m_name);
        if (rejoins) {
            CCTouchDispatcher* dispatcher = CCDirector::sharedDirector()->getTouchDispatcher();
            dispatcher->removeDelegate(this);
            dispatcher->addTargetedDelegate(this, 99, false);
        }
        return true;
    }
    virtual void ccTouchEnded(CCTouch*, CCEvent*) { trace("  %s ended", m_name); }

    bool rejoins;

private:
    const char* m_name;
};

void run_case() {
    fresh_scene();
    CCTouchDispatcher* dispatcher = CCDirector::sharedDirector()->getTouchDispatcher();
    Follower* a = new Follower("a");
    Follower* b = new Follower("b");
    Follower* c = new Follower("c");
    dispatcher->addTargetedDelegate(a, 1, false);
    dispatcher->addTargetedDelegate(b, 2, false);
    dispatcher->addTargetedDelegate(c, 3, false);
    frame();
    trace("references %u", a->retainCount());

    trace("given equal priorities, they keep their order");
    dispatcher->setPriority(2, c);
    dispatcher->setPriority(2, a);
    tap(10, 10);

    trace("b's claim is taken away");
    CCTargetedTouchHandler* handler = static_cast<CCTargetedTouchHandler*>(dispatcher->findHandler(b));
    touch_down(10, 10);
    trace("  claimed %d, priority %d", handler->getClaimedTouches()->count(), handler->getPriority());
    handler->getClaimedTouches()->removeObject(handler->getClaimedTouches()->anyObject());
    touch_up(10, 10);

    trace("b swallows, and a leaves and joins again in its callback");
    handler->setSwallowsTouches(true);
    a->rejoins = true;
    tap(10, 10);
    trace("  a's priority %d", dispatcher->findHandler(a)->getPriority());

    dispatcher->removeAllDelegates();

    CCLayer* first = CCLayer::create();
    CCLayer* second = CCLayer::create();
    CCLayerMultiplex* multiplex = CCLayerMultiplex::create(first, second, NULL);
    multiplex->switchTo(1);
    trace("the multiplex shows %d %d", first->getParent() == multiplex, second->getParent() == multiplex);
}
