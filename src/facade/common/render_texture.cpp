#include "cocos_rs/abi/offscreen.h"
#include "create.h"
#include "dialect.h"
#include "platform/CCFileUtils.h"
#include "retain.h"

#if COCOS_RS_DIALECT == 2
#include "misc_nodes/CCRenderTexture.h"
#else
#include "2d/CCRenderTexture.h"
#endif

#define BLOCK reinterpret_cast<CocosRenderTexture*>(&_engineInternals)

namespace cocos2d {

using cocos_rs::abi;
using Target = COCOS_RS_NAMED(RenderTexture);

Target* Target::create(int width, int height) {
    return create(width, height, COCOS_RS_MEMBER(Format::RGBA8888, kCCTexture2DPixelFormat_RGBA8888));
}

Target* Target::create(int width, int height, Format format, GLuint depthStencilFormat) {
    return COCOS_RS_CREATE(Target, initWithWidthAndHeight(width, height, format, depthStencilFormat));
}

Target::COCOS_RS_NAMED(RenderTexture)() {
    COCOS_RS_PIN_FIELD(Target, _keepMatrix, offsetof(Target, _engineInternals), CocosRenderTexture, keeps_matrices);
    cocos_render_texture_construct(abi(this), BLOCK);
}

Target::~COCOS_RS_NAMED(RenderTexture)() { cocos_render_texture_destruct(abi(this), BLOCK); }

bool Target::initWithWidthAndHeight(int width, int height, Format format, GLuint depthStencilFormat) {
    return cocos_render_texture_init(BLOCK, abi(this), {float(width), float(height)}, int(format), depthStencilFormat);
}

void Target::setSprite(COCOS_RS_NAMED(Sprite) * sprite) {
    cocos_rs::replaceRetained(COCOS_RS_MEMBER(_sprite, m_pSprite), sprite);
}
void Target::begin() { cocos_render_texture_begin(BLOCK, abi(this)); }
void Target::end() { cocos_render_texture_end(BLOCK); }

void Target::beginWithClear(float r, float g, float b, float a, float depth, int stencil, GLbitfield flags) {
    const CocosClearing clearing = {flags, {r, g, b, a}, depth, stencil};
#if COCOS_RS_DIALECT == 3
    BLOCK->clearing = clearing;
#endif
    begin();
    cocos_render_texture_clear(clearing);
}

void Target::clearDepth(float depth) {
    begin(), cocos_render_texture_clear({GL_DEPTH_BUFFER_BIT, {}, depth, 0}), end();
}
void Target::clearStencil(int stencil) {
    begin(), cocos_render_texture_clear({GL_STENCIL_BUFFER_BIT, {}, 0, stencil}), end();
}

COCOS_RS_NAMED(Image) * Target::newCCImage(bool topRowFirst) {
    std::string pixels;
    const CocosSize size = cocos_render_texture_read(BLOCK, topRowFirst, cocos_rs::into(pixels));
    if (pixels.empty()) return nullptr;
    auto* image = new COCOS_RS_NAMED(Image)();
#if COCOS_RS_DIALECT == 2
    image->initWithImageData(&pixels[0], int(pixels.size()), CCImage::kFmtRawData, int(size.width), int(size.height),
                             8);
#else
    image->initWithRawData(reinterpret_cast<const unsigned char*>(pixels.data()), pixels.size(), int(size.width),
                           int(size.height), 8);
#endif
    return image;
}

#if COCOS_RS_DIALECT == 2
bool Target::saveToFile(const char* path) { return cocos_render_texture_save(BLOCK, abi(path), false); }

bool Target::saveToFile(const char* name, tCCImageFormat) {
    return name &&
           cocos_render_texture_save(BLOCK, abi(CCFileUtils::sharedFileUtils()->getWritablePath() + name), true);
}
#else
bool Target::saveToFile(const std::string& name, bool withAlpha, SaveCallback saved) {
    _saveFileCallback = std::move(saved);
    const auto tell = [](CocosCx*, const CocosNode* node, CocosStr path) {
        auto* target = static_cast<Target*>(cocos_rs::facade(node));
        if (SaveCallback callback = target->_saveFileCallback) callback(target, cocos_rs::facade(path));
    };
    cocos_render_texture_save_later(abi(this), abi(FileUtils::getInstance()->getWritablePath() + name), !withAlpha,
                                    tell);
    return true;
}

void Target::setVirtualViewport(const Vec2& corner, const Rect& fullRect, const Rect& fullViewport) {
    cocos_render_texture_set_viewport(BLOCK, {abi(corner), abi(fullRect), abi(fullViewport.size)});
}
#endif

}  // namespace cocos2d
