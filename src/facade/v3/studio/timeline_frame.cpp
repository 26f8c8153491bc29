#include "2d/CCComponent.h"
#include "timeline_bridge.h"

using namespace cocos_rs;
using cocos2d::Vec2;

namespace cocostudio {
namespace timeline {
namespace {

CocosTimelineValue& valueOf(const Frame* frame) { return abi(frame)->value; }
std::string textOf(const Frame* frame) { return stringFrom(cocos_timeline_key_text, abi(frame)); }

void become(Frame* frame, CocosTimelineValue_Tag kind) {
    CocosTimelineValue value;
    std::memset(&value, 0, sizeof value);
    value.tag = kind;
    cocos_timeline_key_become(abi(frame), &value);
}

template <class Class>
Frame* createOne() {
    return Class::create();
}

}  // namespace

Frame::Frame() { cocos_timeline_key_construct(abi(this), TimelineAccess::table()); }
Frame::~Frame() { cocos_timeline_key_destruct(abi(this)); }

Timeline* Frame::getTimeline() const { return facade(cocos_timeline_key_track(abi(this))); }
void Frame::setTimeline(Timeline* timeline) { cocos_timeline_key_set_track(abi(this), abi(timeline)); }
Node* Frame::getNode() const { return facade(cocos_timeline_key_node(abi(this))); }
void Frame::setNode(Node* node) { cocos_timeline_key_bind(abi(this), abi(node)); }
void Frame::apply(float percent) { cocos_timeline_key_apply(abi(this), percent); }
void Frame::onApply(float percent) { cocos_timeline_key_blend(abi(this), percent); }
float Frame::tweenPercent(float percent) { return cocos_timeline_key_ease(abi(this), percent); }
void Frame::emitEvent() { cocos_timeline_key_announce(abi(this)); }
void Frame::cloneProperty(Frame* frame) { cocos_timeline_key_copy_timing(abi(this), abi(frame)); }

const std::vector<float>& Frame::getEasingParams() const {
    std::size_t count;
    const float* numbers = cocos_timeline_key_easing(abi(this), &count);
    _easingCopy.assign(numbers, numbers + count);
    return _easingCopy;
}

void Frame::setEasingParams(const std::vector<float>& numbers) {
    cocos_timeline_key_set_easing(abi(this), numbers.data(), numbers.size());
}

void ValueFrame::onEnter(Frame* next, int frameIndex) { cocos_timeline_key_enter(abi(this), abi(next), frameIndex); }
Frame* ValueFrame::clone() { return pooled(facade(cocos_timeline_key_duplicate(abi(this)))); }

// `setup` gives the key a first value other than zero.
#define COCOS_RS_FRAME(Class, Kind, setup)               \
    Class* Class::create() { return pooled(new Class); } \
    Class::Class() {                                     \
        become(this, CocosTimelineValue_##Kind);         \
        setup;                                           \
    }

#define COCOS_RS_FRAME_NUMBER(Class, Type, Name, field)           \
    Type Class::get##Name() const { return valueOf(this).field; } \
    void Class::set##Name(Type number) { valueOf(this).field = number; }

COCOS_RS_FRAME(VisibleFrame, Visible, setVisible(true))
bool VisibleFrame::isVisible() const { return valueOf(this).visible; }
void VisibleFrame::setVisible(bool visible) { valueOf(this).visible = visible; }

COCOS_RS_FRAME(TextureFrame, Texture, )
std::string TextureFrame::getTextureName() const { return textOf(this); }
void TextureFrame::setTextureName(std::string name) { cocos_timeline_key_set_text(abi(this), abi(name)); }

COCOS_RS_FRAME(RotationFrame, Rotation, )
COCOS_RS_FRAME_NUMBER(RotationFrame, float, Rotation, rotation)

// The two kinds of skew lie at one place in the union.
COCOS_RS_FRAME(SkewFrame, Skew, )
COCOS_RS_FRAME(RotationSkewFrame, RotationSkew, )
COCOS_RS_FRAME_NUMBER(SkewFrame, float, SkewX, skew.x)
COCOS_RS_FRAME_NUMBER(SkewFrame, float, SkewY, skew.y)

COCOS_RS_FRAME(PositionFrame, Position, )
Vec2 PositionFrame::getPosition() const { return facade(valueOf(this).position); }
void PositionFrame::setPosition(const Vec2& position) { valueOf(this).position = abi(position); }

COCOS_RS_FRAME(ScaleFrame, Scale, setScale(1))
COCOS_RS_FRAME_NUMBER(ScaleFrame, float, ScaleX, scale.x)
COCOS_RS_FRAME_NUMBER(ScaleFrame, float, ScaleY, scale.y)
void ScaleFrame::setScale(float scale) { valueOf(this).scale = {scale, scale}; }

COCOS_RS_FRAME(AnchorPointFrame, Anchor, setAnchorPoint(Vec2::ANCHOR_MIDDLE))
Vec2 AnchorPointFrame::getAnchorPoint() const { return facade(valueOf(this).anchor); }
void AnchorPointFrame::setAnchorPoint(const Vec2& point) { valueOf(this).anchor = abi(point); }

const std::string InnerActionFrame::AnimationAllName = "-- ALL --";
COCOS_RS_FRAME(InnerActionFrame, Nested, setInnerActionType(SingleFrame))
InnerActionType InnerActionFrame::getInnerActionType() const { return InnerActionType(valueOf(this).nested.mode); }
void InnerActionFrame::setInnerActionType(InnerActionType type) { valueOf(this).nested.mode = CocosNestedMode(type); }
COCOS_RS_FRAME_NUMBER(InnerActionFrame, int, StartFrameIndex, nested.start)
COCOS_RS_FRAME_NUMBER(InnerActionFrame, int, EndFrameIndex, nested.end)
COCOS_RS_FRAME_NUMBER(InnerActionFrame, int, SingleFrameIndex, nested.still_frame)
void InnerActionFrame::setEnterWithName(bool byName) { valueOf(this).nested.by_name = byName; }
void InnerActionFrame::setAnimationName(const std::string& name) { cocos_timeline_key_set_text(abi(this), abi(name)); }

COCOS_RS_FRAME(ColorFrame, Color, setColor(cocos2d::Color3B::WHITE))
cocos2d::Color3B ColorFrame::getColor() const { return facade(valueOf(this).color); }
void ColorFrame::setColor(const cocos2d::Color3B& color) { valueOf(this).color = abi(color); }

COCOS_RS_FRAME(AlphaFrame, Alpha, setAlpha(255))
COCOS_RS_FRAME_NUMBER(AlphaFrame, GLubyte, Alpha, alpha)

COCOS_RS_FRAME(EventFrame, Event, init())
std::string EventFrame::getEvent() const { return textOf(this); }
void EventFrame::setEvent(std::string event) { cocos_timeline_key_set_text(abi(this), abi(event)); }

COCOS_RS_FRAME(ZOrderFrame, ZOrder, )
COCOS_RS_FRAME_NUMBER(ZOrderFrame, int, ZOrder, z_order)

COCOS_RS_FRAME(BlendFuncFrame, Blend, setBlendFunc(cocos2d::BlendFunc::ALPHA_PREMULTIPLIED))
cocos2d::BlendFunc BlendFuncFrame::getBlendFunc() const { return sameBits<cocos2d::BlendFunc>(valueOf(this).blend); }
void BlendFuncFrame::setBlendFunc(cocos2d::BlendFunc blend) { valueOf(this).blend = {blend.src, blend.dst}; }

const std::string PlayableFrame::PLAYABLE_EXTENTION = "playable_extension";
PlayableFrame* PlayableFrame::create() { return pooled(new PlayableFrame); }

void PlayableFrame::onEnter(Frame*, int) {
    auto* playable = dynamic_cast<cocos2d::PlayableProtocol*>(_node);
    if (_node && !playable)
        playable = dynamic_cast<cocos2d::PlayableProtocol*>(_node->getComponent(PLAYABLE_EXTENTION));
    if (!playable) return;
    if (_playableAct == "start") playable->start();
    if (_playableAct == "stop") playable->stop();
}

Frame* PlayableFrame::clone() {
    PlayableFrame* copy = create();
    copy->cloneProperty(this);
    copy->_playableAct = _playableAct;
    return copy;
}

}  // namespace timeline
}  // namespace cocostudio

cocostudio::timeline::Frame* cocos_rs::createFrameFor(const CocosTimelineValue& value) {
    using namespace cocostudio::timeline;
    // In the order of the tags.
    static Frame* (*const creators[])() = {[] { return static_cast<Frame*>(pooled(new ValueFrame)); },
                                           createOne<VisibleFrame>,
                                           createOne<TextureFrame>,
                                           createOne<RotationFrame>,
                                           createOne<SkewFrame>,
                                           createOne<RotationSkewFrame>,
                                           createOne<PositionFrame>,
                                           createOne<ScaleFrame>,
                                           createOne<AnchorPointFrame>,
                                           createOne<InnerActionFrame>,
                                           createOne<ColorFrame>,
                                           createOne<AlphaFrame>,
                                           createOne<EventFrame>,
                                           createOne<ZOrderFrame>,
                                           createOne<BlendFuncFrame>};
    static_assert(sizeof creators / sizeof *creators == CocosTimelineValue_Blend + 1, "one class for each value");
    return creators[value.tag]();
}
