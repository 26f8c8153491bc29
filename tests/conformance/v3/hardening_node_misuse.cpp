// Mistakes with nodes and references on which the original crashes, and what happens instead.
#include <stdexcept>

#include "case3.h"

struct Loud : Node {
    explicit Loud(const char* name) { setName(name); }
    ~Loud() override { trace("  %s destroyed", _name.c_str()); }
    void update(float) override { onUpdate(); }
    void onExit() override {
        Node::onExit();
        if (onLeave) onLeave();
    }
    std::function<void()> onUpdate, onLeave;
};

static Loud* add(Node* parent, const char* name) {
    auto node = new Loud(name);
    parent->addChild(node);
    node->release();
    return node;
}

void run_case() {
    auto scene = fresh_scene();
    auto root = Node::create();
    scene->addChild(root);
    auto count = [root](const char* when) { trace("%s: %d children", when, int(root->getChildrenCount())); };

    root->addChild(nullptr);
    root->addChild(root);
    auto limb = add(root, "limb");
    limb->addChild(root);
    count("after adding null, itself and a cycle");

    limb->release();
    frame();
    count("after a release too many");

    delete add(root, "deleted child");
    frame();
    count("after deleting a child");

    auto pooled = new Loud("deleted while pooled");
    pooled->autorelease();
    delete pooled;
    frame();

    auto mover = add(root, "mover");
    auto home = add(root, "home");
    mover->onUpdate = [=] {
        mover->removeFromParent();
        home->addChild(mover);
    };
    mover->scheduleUpdate();
    frames(2);
    trace("moved without a retain: in %s, count %u", mover->getParent()->getName().c_str(), mover->getReferenceCount());

    home->onLeave = [=] { root->removeAllChildren(); };
    add(root, "bystander");
    home->removeFromParent();
    count("after an onExit that removes everything");

    auto thrower = add(root, "thrower");
    thrower->onLeave = [] { throw std::runtime_error("from onExit"); };
    try {
        thrower->removeFromParent();
    } catch (const std::exception& error) {
        trace("caught %s", error.what());
    }
    thrower->removeFromParent();
    count("after removing it again");
}
