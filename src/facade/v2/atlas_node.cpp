#include "cocos_rs/abi/label.h"
#include "common/create.h"
#include "common/retain.h"
#include "common/text.h"
#include "common/texture_bridge.h"
#include "dialect.h"
#include "label_nodes/CCLabelAtlas.h"
#include "platform/CCCommon.h"
#include "textures/CCTextureAtlas.h"
#include "textures/CCTextureCache.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::CCTextureAtlas, CocosAtlas)

using cocos_rs::abi;

namespace cocos2d {

struct AtlasNodeLayout {
#define PIN(member, field) \
    COCOS_RS_PIN_FIELD(CCAtlasNode, member, offsetof(CCAtlasNode, m_pTextureAtlas), CocosTileGrid, field)
    PIN(m_uItemsPerRow, columns);
    PIN(m_uItemsPerColumn, rows);
    PIN(m_uItemWidth, tile_width);
    PIN(m_uItemHeight, tile_height);
    PIN(m_uQuadsToDraw, quad_count);
    PIN(m_tBlendFunc, blend);
    PIN(m_tColorUnmodified, color);
    PIN(m_bIsOpacityModifyRGB, opacity_modifies_rgb);
    PIN(m_bIgnoreContentScaleFactor, in_pixels);
#undef PIN
};

CCAtlasNode::CCAtlasNode() { cocos_tile_grid_construct(grid(), abi(this)); }
CCAtlasNode::~CCAtlasNode() { cocos_tile_grid_destruct(grid(), abi(this)); }
CocosTileGrid* CCAtlasNode::grid() const {
    return reinterpret_cast<CocosTileGrid*>(const_cast<CCTextureAtlas**>(&m_pTextureAtlas));
}

CCAtlasNode* CCAtlasNode::create(const char* image, unsigned int tileWidth, unsigned int tileHeight,
                                 unsigned int quadCount) {
    return COCOS_RS_CREATE(CCAtlasNode, initWithTileFile(image, tileWidth, tileHeight, quadCount));
}

bool CCAtlasNode::initWithTileFile(const char* image, unsigned int tileWidth, unsigned int tileHeight,
                                   unsigned int quadCount) {
    return initWithTexture(CCTextureCache::sharedTextureCache()->addImage(image), tileWidth, tileHeight, quadCount);
}

bool CCAtlasNode::initWithTexture(CCTexture2D* texture, unsigned int tileWidth, unsigned int tileHeight,
                                  unsigned int quadCount) {
    return cocos_tile_grid_init(grid(), abi(CCTextureAtlas::createWithTexture(texture, quadCount)), tileWidth,
                                tileHeight);
}

void CCAtlasNode::updateAtlasValues() { CCLog("CCAtlasNode::updateAtlasValues must be overridden"); }
void CCAtlasNode::setTextureAtlas(CCTextureAtlas* atlas) { cocos_rs::replaceRetained(m_pTextureAtlas, atlas); }
CCTexture2D* CCAtlasNode::getTexture() { return cocos_rs::facade(cocos_tile_grid_texture(grid())); }
void CCAtlasNode::setTexture(CCTexture2D* texture) { cocos_tile_grid_set_texture(grid(), abi(texture)); }
void CCAtlasNode::draw() { drawEnginePart(); }
void CCAtlasNode::setColor(const ccColor3B& color) { cocos_tile_grid_set_color(grid(), abi(this), abi(color)); }

void CCAtlasNode::setOpacity(GLubyte opacity) {
    CCNodeRGBA::setOpacity(opacity);
    setColor(m_tColorUnmodified);
}

void CCAtlasNode::setOpacityModifyRGB(bool modify) {
    m_bIsOpacityModifyRGB = modify;
    setColor(m_tColorUnmodified);
}

CCLabelAtlas* CCLabelAtlas::create(const char* text, const char* image, unsigned int itemWidth, unsigned int itemHeight,
                                   unsigned int firstCharacter) {
    return COCOS_RS_CREATE(CCLabelAtlas, initWithString(text, image, itemWidth, itemHeight, firstCharacter));
}

CCLabelAtlas* CCLabelAtlas::create(const char* text, const char* plist) {
    return COCOS_RS_CREATE(CCLabelAtlas, initWithString(text, plist));
}

bool CCLabelAtlas::initWithString(const char* text, const char* image, unsigned int itemWidth, unsigned int itemHeight,
                                  unsigned int firstCharacter) {
    CCTexture2D* texture = CCTextureCache::sharedTextureCache()->addImage(image);
    return initWithString(text, texture, itemWidth, itemHeight, firstCharacter);
}

bool CCLabelAtlas::initWithString(const char* text, CCTexture2D* texture, unsigned int itemWidth,
                                  unsigned int itemHeight, unsigned int firstCharacter) {
    if (!initWithTexture(texture, itemWidth, itemHeight, static_cast<unsigned int>(abi(text).length))) return false;
    m_uMapStartChar = firstCharacter;
    setString(text);
    return true;
}

bool CCLabelAtlas::initWithString(const char* text, const char* plist) {
    std::string image;
    const CocosCharMapMetrics map = cocos_char_map_load(abi(plist), cocos_rs::into(image));
    return !image.empty() && initWithString(text, image.c_str(), map.item_width, map.item_height, map.first);
}

void CCLabelAtlas::setString(const char* text) {
    m_sString = cocos_rs::orEmpty(text);
    updateAtlasValues();
    cocos_tile_grid_fit(grid(), abi(this), m_sString.size());
}

void CCLabelAtlas::updateAtlasValues() { cocos_tile_grid_spell(grid(), abi(this), abi(m_sString), m_uMapStartChar); }

}  // namespace cocos2d
