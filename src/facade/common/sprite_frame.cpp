// What `SpriteFrame` and `CCSpriteFrame` have in common.
#include "create.h"
#include "sprite_bridge.h"

using namespace cocos_rs;

namespace {

using Frame = cocos_rs::SpriteFrame;

CocosVec2 times(const Point& point, float factor) { return {point.x * factor, point.y * factor}; }
CocosRect times(const Rect& rect, float factor) {
    return {times(rect.origin, factor), {rect.size.width * factor, rect.size.height * factor}};
}

}  // namespace

Frame* Frame::create(cocos_rs::Text file, const Rect& rect) {
    return COCOS_RS_CREATE(Frame, initWithTextureFilename(file, rect));
}
Frame* Frame::createWithTexture(Texture* texture, const Rect& rect) {
    return COCOS_RS_CREATE(Frame, initWithTexture(texture, rect));
}

Frame* Frame::create(cocos_rs::Text file, const Rect& rect, bool rotated, const cocos_rs::Point& offset,
                     const Size& original) {
    return COCOS_RS_CREATE(Frame, initWithTextureFilename(file, rect, rotated, offset, original));
}

Frame* Frame::createWithTexture(Texture* texture, const Rect& rect, bool rotated, const cocos_rs::Point& offset,
                                const Size& original) {
    return COCOS_RS_CREATE(Frame, initWithTexture(texture, rect, rotated, offset, original));
}

bool Frame::initWithTexture(Texture* texture, const Rect& rect) {
    const Rect pixels = facade(times(rect, contentScale()));
    return initWithTexture(texture, pixels, false, cocos_rs::Point(), pixels.size);
}

bool Frame::initWithTexture(Texture* texture, const Rect& rect, bool rotated, const cocos_rs::Point& offset,
                            const Size& original) {
    setTexture(texture);
    cocos_frame_place(abi(this), {abi(rect), abi(offset), abi(original)}, rotated);
    return true;
}

bool Frame::initWithTextureFilename(cocos_rs::Text file, const Rect& rect) {
    return initWithTexture(nullptr, rect) && cocos_frame_set_file(abi(this), abi(file));
}

bool Frame::initWithTextureFilename(cocos_rs::Text file, const Rect& rect, bool rotated, const cocos_rs::Point& offset,
                                    const Size& original) {
    return initWithTexture(nullptr, rect, rotated, offset, original) && cocos_frame_set_file(abi(this), abi(file));
}

Texture* Frame::getTexture() { return facade(cocos_frame_texture(abi(this))); }
void Frame::setTexture(Texture* texture) { cocos_frame_set_texture(abi(this), abi(texture)); }
void Frame::setRect(const Rect& rect) { cocos_frame_set_rect(abi(this), abi(rect), times(rect, contentScale())); }
void Frame::setRectInPixels(const Rect& rect) {
    cocos_frame_set_rect(abi(this), times(rect, 1 / contentScale()), abi(rect));
}
void Frame::setOffset(const cocos_rs::Point& offset) {
    cocos_frame_set_offset(abi(this), abi(offset), times(offset, contentScale()));
}
void Frame::setOffsetInPixels(const cocos_rs::Point& offset) {
    cocos_frame_set_offset(abi(this), times(offset, 1 / contentScale()), abi(offset));
}
