// Timelines whose nodes go away, a game's own class of key, and the order in which a skeleton draws.
#include "case3.h"
#include "cocostudio/CocoStudio.h"

using namespace cocostudio::timeline;

class Beat : public Frame {
public:
    void onEnter(Frame*, int frame) override { trace("beat %u at frame %d, node %d", _frameIndex, frame, _node != nullptr); }

    Frame* clone() override {
        auto copy = new Beat;
        copy->autorelease();
        copy->cloneProperty(this);
        return copy;
    }
};

static Timeline* track(ActionTimeline* action, std::initializer_list<Frame*> keys, unsigned int apart) {
    auto made = Timeline::create();
    made->setActionTag(1);
    for (Frame* key : keys) {
        key->setFrameIndex(apart * made->getFrames().size());
        made->addFrame(key);
    }
    action->addTimeline(made);
    return made;
}

static Node* taggedChild(Node* parent) {
    auto child = Node::create();
    child->setUserObject(ActionTimelineData::create(1));
    parent->addChild(child);
    return child;
}

// A little over a frame, so that rounding does not decide which one a step reaches.
static void step(int count) { frames(count, 1.01f / 60); }

static void vanishingNodes(Scene* scene) {
    auto model = ActionTimeline::create();
    model->setDuration(8);
    Beat first, second;
    track(model, {first.clone(), second.clone()}, 4);
    auto goal = PositionFrame::create();
    goal->setX(80);
    track(model, {PositionFrame::create(), goal}, 8);
    track(model, {EventFrame::create(), EventFrame::create()}, 6);

    auto root = Node::create();
    scene->addChild(root);
    Node* child = taggedChild(root);
    ActionTimeline* action = model->clone();
    root->runAction(action);
    action->gotoFrameAndPlay(0, true);
    step(2);
    trace("%d tracks, x %.0f", (int)action->getTimelines().size(), child->getPositionX());
    child->removeFromParent();
    action->setFrameEventCallFunc([=](Frame* key) {
        action->clearFrameEventCallFunc();
        root->removeFromParent();
        trace("event at %u, node %d", key->getFrameIndex(), key->getNode() != nullptr);
    });
    step(12);
}

class Skin : public Node {
public:
    static void add(BoneNode* bone, const char* name, bool shown = true) {
        auto skin = new Skin;
        skin->setName(name);
        skin->setContentSize(Size(10, 10));
        bone->addSkin(skin, shown);
        skin->release();
    }

    void draw(Renderer*, const Mat4& transform, uint32_t) override {
        trace("  %s at %.0f, opacity %d", getName().c_str(), transform.m[12], getDisplayedOpacity());
    }
};

static BoneNode* addBone(BoneNode* parent, const char* name, int z) {
    auto bone = BoneNode::create();
    bone->setPositionX(20);
    bone->setCascadeOpacityEnabled(true);
    parent->addChild(bone, z, name);
    return bone;
}

static void skeletons(Scene* scene) {
    auto skeleton = SkeletonNode::create();
    BoneNode* arm = addBone(skeleton, "arm", 3);
    BoneNode* hand = addBone(arm, "hand", 1);
    Skin::add(addBone(skeleton, "body", 2), "shirt");
    Skin::add(arm, "sleeve");
    Skin::add(hand, "sword");
    Skin::add(hand, "axe", false);
    arm->setOpacity(100);
    scene->addChild(skeleton);
    const Rect box = skeleton->getBoundingBox();
    trace("box from %.0f to %.0f, hand found %d", box.getMinX(), box.getMaxX(),
          skeleton->getBoneNode("hand")->getRootSkeletonNode() == skeleton);
    frame();
    skeleton->changeSkins(std::map<std::string, std::string>{{"hand", "axe"}});
    skeleton->getBoneNode("body")->setVisible(false);
    trace("with the axe and no body");
    frame();
    skeleton->removeFromParent();
}

void run_case() {
    vanishingNodes(fresh_scene());
    skeletons(fresh_scene());
}
