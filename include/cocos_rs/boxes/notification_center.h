// What the notification centers of both dialects have in common.
#pragma once

#include "cocos_rs/box_base.h"

struct CocosNotificationCenter;

namespace cocos_rs {
namespace boxes {

class BasicObserver : public Object {
public:
    BasicObserver(Object* target, cocos2d::SEL_CallFuncO selector, Name name, Object* sender);

    // With a null sender, the target gets the one that it was observing.
    void performSelector(Object* sender);
    Object* getTarget() const { return _target; }
    cocos2d::SEL_CallFuncO getSelector() const { return _selector; }
    int getHandler() const { return _handler; }
    void setHandler(int handler) { _handler = handler; }

protected:
    Object* _target;
    cocos2d::SEL_CallFuncO _selector;
    std::string _name;
    Object* _sender;
    int _handler = 0;
};

// Neither targets nor senders are retained.
class BasicNotificationCenter : public Object {
public:
    static NotificationCenter* sharedNotificationCenter();
    static void purgeNotificationCenter();

    BasicNotificationCenter();
    BasicNotificationCenter(const BasicNotificationCenter&) = delete;
    BasicNotificationCenter& operator=(const BasicNotificationCenter&) = delete;
    ~BasicNotificationCenter() override;

    // With a sender, the target hears only posts from that sender or from none.
    void addObserver(Object* target, cocos2d::SEL_CallFuncO selector, Name name, Object* sender);
    void removeObserver(Object* target, Name name);
    int removeAllObservers(Object* target);
    void postNotification(Name name);
    void postNotification(Name name, Object* sender);

    // 2.x tells the script engine of each post. 3.x only keeps the handler.
    void registerScriptObserver(Object* target, int handler, Name name);
    void unregisterScriptObserver(Object* target, Name name) { removeObserver(target ? target : this, name); }
    int getObserverHandlerByName(Name name);

private:
    CocosNotificationCenter* _center;
};

}  // namespace boxes
}  // namespace cocos_rs
