// Timeline and ActionTimeline, and the component that ties them to nodes.
#include "common/retain.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimelineNode.h"
#include "editor-support/cocostudio/CCComExtensionData.h"
#include "timeline_bridge.h"

using namespace cocos_rs;
using namespace cocostudio::timeline;
using cocos2d::Vector;
using cocostudio::ComExtensionData;

namespace {

CocosTimelinePlayer* player(const ActionTimeline* action) { return TimelineAccess::player(action); }

CocosTimelineCallback callback(std::function<void()> function) {
    const auto call = function ? invoke<std::function<void()>, void> : nullptr;
    return {hostData(std::move(function)), call};
}

bool actionTagOf(CocosCx*, const CocosNode* engineNode, int* tag) {
    Node* node = facade(engineNode);
    auto* component = dynamic_cast<ComExtensionData*>(node->getComponent(ComExtensionData::COMPONENT_NAME));
    auto* userObject = dynamic_cast<ActionTimelineData*>(node->getUserObject());
    if (userObject) *tag = userObject->getActionTag();
    if (component) *tag = component->getActionTag();
    return component || userObject;
}

void setBlend(CocosCx*, const CocosNode* node, CocosBlendFunc blend) {
    if (auto* blended = dynamic_cast<cocos2d::BlendProtocol*>(facade(node)))
        blended->setBlendFunc({blend.src, blend.dst});
}

}  // namespace

CocosTimelineClass TimelineAccess::makeTable() {
    using Action = const CocosAction*;
    using Track = const CocosTimelineTrack*;
    using Key = const CocosTimelineKey*;
    CocosTimelineClass table;
    table.new_player = [](CocosCx*) -> Action { return abi(new ActionTimeline); };
    table.new_track = [](CocosCx*) -> Track { return abi(new Timeline); };
    table.new_key = [](CocosCx*, const CocosTimelineValue* value) -> Key {
        return abi(retained(createFrameFor(*value)));
    };
    table.action_tag = actionTagOf;
    table.set_blend = setBlend;

    table.play_range = [](CocosCx*, Action action, int start, int end, bool loop) {
        timelineOf(action)->gotoFrameAndPlay(start, end, loop);
    };
    table.seek = [](CocosCx*, Action action, int frame) { timelineOf(action)->gotoFrame(frame); };
    table.advance = [](CocosCx*, Action action, int frame) { timelineOf(action)->stepToFrame(frame); };
    table.end_frame = [](CocosCx*, Action action, int frame) { timelineOf(action)->emitFrameEndCallFuncs(frame); };
    table.announce = [](CocosCx*, Action action, Key key) { timelineOf(action)->emitFrameEvent(facade(key)); };

    table.seek_track = [](CocosCx*, Track track, int frame) { facade(track)->gotoFrame(frame); };
    table.advance_track = [](CocosCx*, Track track, int frame) { facade(track)->stepToFrame(frame); };
    table.bind_track = [](CocosCx*, Track track, const CocosNode* node) { facade(track)->setNode(facade(node)); };
    table.clone_track = [](CocosCx*, Track track) -> Track { return abi(facade(track)->clone()); };

    table.enter_key = [](CocosCx*, Key key, Key next, int frame) { facade(key)->onEnter(facade(next), frame); };
    table.apply_key = [](CocosCx*, Key key, float fraction) { facade(key)->apply(fraction); };
    table.ease_key = [](CocosCx*, Key key, float fraction) { return facade(key)->tweenPercent(fraction); };
    table.blend_key = [](CocosCx*, Key key, float fraction) { facade(key)->onApply(fraction); };
    table.bind_key = [](CocosCx*, Key key, const CocosNode* node) { facade(key)->setNode(facade(node)); };
    table.clone_key = [](CocosCx*, Key key) -> Key { return abi(facade(key)->clone()); };
    return table;
}

const CocosTimelineClass* TimelineAccess::table() {
    static const CocosTimelineClass table = makeTable();
    return &table;
}

CocosTimelinePlayer* TimelineAccess::player(const ActionTimeline* action) {
    return reinterpret_cast<CocosTimelinePlayer*>(const_cast<double*>(&action->_time));
}

void TimelineAccess::checkLayouts() {
    COCOS_RS_PIN_FIELD(Frame, _frameIndex, 0, CocosTimelineKey, index);
    COCOS_RS_PIN_FIELD(Frame, _tween, 0, CocosTimelineKey, tween);
    COCOS_RS_PIN_FIELD(Frame, _enterWhenPassed, 0, CocosTimelineKey, enter_when_passed);
    COCOS_RS_PIN_FIELD(Frame, _tweenType, 0, CocosTimelineKey, tween_type);
    COCOS_RS_PIN_FIELD(Frame, _timeline, 0, CocosTimelineKey, shown_track);
    COCOS_RS_PIN_FIELD(Frame, _node, 0, CocosTimelineKey, shown_node);
    static_assert(offsetof(Frame, _easingCopy) == sizeof(CocosTimelineKey), "Frame must have room for the engine");

    COCOS_RS_PIN_FIELD(Timeline, _actionTag, 0, CocosTimelineTrack, action_tag);
    COCOS_RS_PIN_FIELD(Timeline, _engine, 0, CocosTimelineTrack, engine);

    constexpr std::size_t base = offsetof(ActionTimeline, _time);
    COCOS_RS_PIN_FIELD(ActionTimeline, _duration, base, CocosTimelinePlayer, duration);
    COCOS_RS_PIN_FIELD(ActionTimeline, _timeSpeed, base, CocosTimelinePlayer, speed);
    COCOS_RS_PIN_FIELD(ActionTimeline, _frameInternal, base, CocosTimelinePlayer, frame_seconds);
    COCOS_RS_PIN_FIELD(ActionTimeline, _currentFrame, base, CocosTimelinePlayer, frame);
    COCOS_RS_PIN_FIELD(ActionTimeline, _startFrame, base, CocosTimelinePlayer, start);
    COCOS_RS_PIN_FIELD(ActionTimeline, _endFrame, base, CocosTimelinePlayer, end);
    COCOS_RS_PIN_FIELD(ActionTimeline, _playing, base, CocosTimelinePlayer, playing);
    COCOS_RS_PIN_FIELD(ActionTimeline, _loop, base, CocosTimelinePlayer, looping);
    COCOS_RS_PIN_FIELD(ActionTimeline, _player, base, CocosTimelinePlayer, engine);
}

namespace cocostudio {

const std::string ComExtensionData::COMPONENT_NAME = "ComExtensionData";
IMPLEMENT_CLASS_COMPONENT_INFO(ComExtensionData)
ComExtensionData* ComExtensionData::create() { return COCOS_RS_CREATE(ComExtensionData, init()); }
ComExtensionData::ComExtensionData() { _name = COMPONENT_NAME; }

namespace timeline {

Timeline* Timeline::create() { return pooled(new Timeline); }
Timeline::Timeline() { cocos_timeline_track_construct(abi(this), TimelineAccess::table()); }
Timeline::~Timeline() { cocos_timeline_track_destruct(abi(this)); }

void Timeline::gotoFrame(int frameIndex) { cocos_timeline_track_seek(abi(this), frameIndex); }
void Timeline::stepToFrame(int frameIndex) { cocos_timeline_track_advance(abi(this), frameIndex); }
void Timeline::addFrame(Frame* frame) { cocos_timeline_track_insert(abi(this), abi(frame), SIZE_MAX); }
void Timeline::insertFrame(Frame* frame, int index) { cocos_timeline_track_insert(abi(this), abi(frame), index); }
Node* Timeline::getNode() const { return facade(cocos_timeline_track_node(abi(this))); }
void Timeline::setNode(Node* node) { cocos_timeline_track_bind(abi(this), abi(node)); }
ActionTimeline* Timeline::getActionTimeline() const { return timelineOf(cocos_timeline_track_player(abi(this))); }
void Timeline::setActionTimeline(ActionTimeline* action) { cocos_timeline_track_set_player(abi(this), abi(action)); }
Timeline* Timeline::clone() { return pooled(facade(cocos_timeline_track_duplicate(abi(this)))); }

const Vector<Frame*>& Timeline::getFrames() const {
    return refresh(_framesCopy, itemsOf<Frame>(abi(this), cocos_timeline_track_key));
}

void Timeline::removeFrame(Frame* frame) {
    cocos_timeline_track_remove(abi(this), abi(frame));
    Timeline::getFrames();
}

ActionTimelineData* ActionTimelineData::create(int tag) { return COCOS_RS_CREATE(ActionTimelineData, init(tag)); }

bool ActionTimelineData::init(int actionTag) {
    _actionTag = actionTag;
    return true;
}

ActionTimeline* ActionTimeline::create() { return COCOS_RS_CREATE(ActionTimeline, init()); }
ActionTimeline::ActionTimeline() { cocos_timeline_construct(abi(this), player(this), TimelineAccess::table()); }
ActionTimeline::~ActionTimeline() { cocos_timeline_destruct(abi(this), player(this)); }
ActionTimeline* ActionTimeline::clone() const { return replica<ActionTimeline>(this); }

void ActionTimeline::startWithTarget(Node* target) {
    cocos_action_start(abi(this), CocosActionLevel_Nearest, abi(target));
}

void ActionTimeline::step(float delta) { cocos_action_step(abi(this), CocosActionLevel_Nearest, delta); }

void ActionTimeline::play(std::string name, bool loop) {
    CocosTimelineClip clip;
    if (cocos_timeline_clip(player(this), abi(name), &clip)) gotoFrameAndPlay(clip.start, clip.end, loop);
}

void ActionTimeline::gotoFrameAndPlay(int start) { gotoFrameAndPlay(start, true); }
void ActionTimeline::gotoFrameAndPlay(int start, bool loop) { gotoFrameAndPlay(start, _duration, loop); }
void ActionTimeline::gotoFrameAndPlay(int start, int end, bool loop) { gotoFrameAndPlay(start, end, start, loop); }

void ActionTimeline::gotoFrameAndPlay(int start, int end, int current, bool loop) {
    cocos_timeline_play(abi(this), start, end, current, loop);
}

void ActionTimeline::gotoFrameAndPause(int frameIndex) { cocos_timeline_hold(abi(this), frameIndex); }
void ActionTimeline::setCurrentFrame(int frameIndex) { cocos_timeline_set_frame(player(this), frameIndex); }
void ActionTimeline::gotoFrame(int frameIndex) { cocos_timeline_seek(abi(this), frameIndex); }
void ActionTimeline::stepToFrame(int frameIndex) { cocos_timeline_advance(abi(this), frameIndex); }
void ActionTimeline::emitFrameEndCallFuncs(int frameIndex) { cocos_timeline_end_frame(abi(this), frameIndex); }
void ActionTimeline::emitFrameEvent(Frame* frame) { cocos_timeline_announce(abi(this), abi(frame)); }

const Vector<Timeline*>& ActionTimeline::getTimelines() const {
    return refresh(_timelinesCopy, itemsOf<Timeline>(player(this), cocos_timeline_track));
}

void ActionTimeline::addTimeline(Timeline* timeline) { cocos_timeline_add_track(abi(this), abi(timeline)); }

void ActionTimeline::removeTimeline(Timeline* timeline) {
    cocos_timeline_remove_track(abi(this), abi(timeline));
    ActionTimeline::getTimelines();
}

void ActionTimeline::addAnimationInfo(const AnimationInfo& info) {
    const CocosTimelineClip clip = {info.startIndex, info.endIndex};
    if (cocos_timeline_add_clip(player(this), abi(info.name), clip, callback(info.clipEndCallBack))) {
        _animationsCopy[info.name] = info;
    }
}

void ActionTimeline::removeAnimationInfo(std::string name) {
    cocos_timeline_remove_clip(player(this), abi(name));
    _animationsCopy.erase(name);
}

bool ActionTimeline::IsAnimationInfoExists(const std::string& name) {
    return cocos_timeline_has_clip(player(this), abi(name));
}

const AnimationInfo& ActionTimeline::getAnimationInfo(const std::string& name) {
    CocosTimelineClip clip = {};
    cocos_timeline_clip(player(this), abi(name), &clip);
    AnimationInfo& info = _animationsCopy[name];
    info.name = name;
    info.startIndex = clip.start;
    info.endIndex = clip.end;
    return info;
}

void ActionTimeline::setAnimationEndCallFunc(const std::string name, std::function<void()> func) {
    if (cocos_timeline_on_clip_end(player(this), abi(name), callback(func)))
        _animationsCopy[name].clipEndCallBack = func;
}

void ActionTimeline::setFrameEventCallFunc(std::function<void(Frame*)> listener) {
    void (*const call)(CocosCx*, void*, const CocosTimelineKey*) = [](CocosCx*, void* data,
                                                                      const CocosTimelineKey* key) {
        (*static_cast<std::function<void(Frame*)>*>(data))(facade(key));
    };
    cocos_timeline_on_event(player(this), hostData(listener), listener ? call : nullptr);
}

void ActionTimeline::setLastFrameCallFunc(std::function<void()> listener) {
    cocos_timeline_on_last_frame(player(this), callback(listener));
}

void ActionTimeline::addFrameEndCallFunc(int frameIndex, const std::string& key, std::function<void()> func) {
    cocos_timeline_on_frame_end(player(this), frameIndex, abi(key), callback(func));
}

void ActionTimeline::removeFrameEndCallFunc(int frameIndex, const std::string& key) {
    cocos_timeline_remove_frame_end(player(this), frameIndex, abi(key));
}

void ActionTimeline::removeFrameEndCallFuncs(int frame) { cocos_timeline_clear_frame_ends(player(this), &frame); }
void ActionTimeline::clearFrameEndCallFuncs() { cocos_timeline_clear_frame_ends(player(this), nullptr); }

ActionTimelineNode* ActionTimelineNode::create(Node* root, ActionTimeline* action) {
    return COCOS_RS_CREATE(ActionTimelineNode, init(root, action));
}

bool ActionTimelineNode::init(Node* root, ActionTimeline* action) {
    _root = root;
    _action = action;
    if (root) {
        retained(root)->autorelease();
        root->removeFromParent();
        addChild(root);
    }
    return true;
}

}  // namespace timeline
}  // namespace cocostudio
