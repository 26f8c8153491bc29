#include "2d/CCLabelAtlas.h"
#include "base/CCDirector.h"
#include "base/ccUTF8.h"
#include "cocos_rs/abi/label.h"
#include "common/create.h"
#include "common/retain.h"
#include "common/texture_bridge.h"
#include "dialect.h"
#include "renderer/CCTextureAtlas.h"
#include "renderer/CCTextureCache.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::TextureAtlas, CocosAtlas)

using cocos_rs::abi;

namespace cocos2d {

struct AtlasNodeLayout {
#define PIN(member, field) \
    COCOS_RS_PIN_FIELD(AtlasNode, member, offsetof(AtlasNode, _textureAtlas), CocosTileGrid, field)
    PIN(_itemsPerRow, columns);
    PIN(_itemsPerColumn, rows);
    PIN(_itemWidth, tile_width);
    PIN(_itemHeight, tile_height);
    PIN(_quadsToDraw, quad_count);
    PIN(_blendFunc, blend);
    PIN(_colorUnmodified, color);
    PIN(_isOpacityModifyRGB, opacity_modifies_rgb);
    PIN(_ignoreContentScaleFactor, in_pixels);
#undef PIN
};

AtlasNode::AtlasNode() { cocos_tile_grid_construct(grid(), abi(this)); }
AtlasNode::~AtlasNode() { cocos_tile_grid_destruct(grid(), abi(this)); }
CocosTileGrid* AtlasNode::grid() const {
    return reinterpret_cast<CocosTileGrid*>(const_cast<TextureAtlas**>(&_textureAtlas));
}

AtlasNode* AtlasNode::create(const std::string& image, int tileWidth, int tileHeight, int quadCount) {
    return COCOS_RS_CREATE(AtlasNode, initWithTileFile(image, tileWidth, tileHeight, quadCount));
}

bool AtlasNode::initWithTileFile(const std::string& image, int tileWidth, int tileHeight, int quadCount) {
    return initWithTexture(_director->getTextureCache()->addImage(image), tileWidth, tileHeight, quadCount);
}

bool AtlasNode::initWithTexture(Texture2D* texture, int tileWidth, int tileHeight, int quadCount) {
    return cocos_tile_grid_init(grid(), abi(TextureAtlas::createWithTexture(texture, quadCount)), tileWidth,
                                tileHeight);
}

void AtlasNode::updateAtlasValues() { log("AtlasNode::updateAtlasValues must be overridden"); }
void AtlasNode::setTextureAtlas(TextureAtlas* atlas) { cocos_rs::replaceRetained(_textureAtlas, atlas); }
Texture2D* AtlasNode::getTexture() const { return cocos_rs::facade(cocos_tile_grid_texture(grid())); }
void AtlasNode::setTexture(Texture2D* texture) { cocos_tile_grid_set_texture(grid(), abi(texture)); }
void AtlasNode::draw(Renderer*, const Mat4& transform, uint32_t flags) { drawEnginePart(transform, flags); }
void AtlasNode::setColor(const Color3B& color) { cocos_tile_grid_set_color(grid(), abi(this), abi(color)); }

void AtlasNode::setOpacity(GLubyte opacity) {
    Node::setOpacity(opacity);
    setColor(_colorUnmodified);
}

void AtlasNode::setOpacityModifyRGB(bool modify) {
    _isOpacityModifyRGB = modify;
    setColor(_colorUnmodified);
}

LabelAtlas* LabelAtlas::create() { return COCOS_RS_CREATE(LabelAtlas, init()); }

LabelAtlas* LabelAtlas::create(const std::string& text, const std::string& image, int itemWidth, int itemHeight,
                               int firstCharacter) {
    return COCOS_RS_CREATE(LabelAtlas, initWithString(text, image, itemWidth, itemHeight, firstCharacter));
}

LabelAtlas* LabelAtlas::create(const std::string& text, const std::string& plist) {
    return COCOS_RS_CREATE(LabelAtlas, initWithString(text, plist));
}

bool LabelAtlas::initWithString(const std::string& text, const std::string& image, int itemWidth, int itemHeight,
                                int firstCharacter) {
    return initWithString(text, _director->getTextureCache()->addImage(image), itemWidth, itemHeight, firstCharacter);
}

bool LabelAtlas::initWithString(const std::string& text, Texture2D* texture, int itemWidth, int itemHeight,
                                int firstCharacter) {
    if (!initWithTexture(texture, itemWidth, itemHeight, static_cast<int>(text.size()))) return false;
    _mapStartChar = firstCharacter;
    setString(text);
    return true;
}

bool LabelAtlas::initWithString(const std::string& text, const std::string& plist) {
    std::string image;
    const CocosCharMapMetrics map = cocos_char_map_load(abi(plist), cocos_rs::into(image));
    return !image.empty() && initWithString(text, image, map.item_width, map.item_height, map.first);
}

void LabelAtlas::setString(const std::string& text) {
    _string = text;
    updateAtlasValues();
    cocos_tile_grid_fit(grid(), abi(this), _string.size());
}

void LabelAtlas::updateAtlasValues() { cocos_tile_grid_spell(grid(), abi(this), abi(_string), _mapStartChar); }
void LabelAtlas::updateColor() { cocos_tile_grid_paint_quads(grid(), abi(this)); }

std::string LabelAtlas::getDescription() const {
    return StringUtils::format("<LabelAtlas | Tag = %d, Label = '%s'>", _tag, _string.c_str());
}

}  // namespace cocos2d
