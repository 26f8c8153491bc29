// What the action classes of both dialects declare alike.
//
// The state of a family of classes, such as MoveBy and MoveTo, is one block of the engine's. The first class of the
// family declares all of it, in the engine's order.
#pragma once

namespace cocos_rs {
struct ActionBridge;
}

// The virtual functions through which an action runs. 3.x's `isDone` is const.
#define COCOS_RS_ACTION_STEPS(Target, constness)   \
    friend struct cocos_rs::ActionBridge;          \
    void startWithTarget(Target* target) override; \
    void step(float dt) override;                  \
    void update(float time) override;              \
    void stop() override;                          \
    bool isDone() constness override
