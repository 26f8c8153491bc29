#pragma once

#include "CCProtocols.h"
#include "base_nodes/CCNode.h"

struct CocosTileGrid;

namespace cocos2d {

class CCTextureAtlas;

// Draws quads cut from a texture that is a grid of equal tiles. A subclass says which, in `updateAtlasValues`.
class CCAtlasNode : public CCNodeRGBA, public CCTextureProtocol {
public:
    static CCAtlasNode* create(const char* image, unsigned int tileWidth, unsigned int tileHeight,
                               unsigned int quadCount);

    CCAtlasNode();
    ~CCAtlasNode() override;
    bool initWithTileFile(const char* image, unsigned int tileWidth, unsigned int tileHeight, unsigned int quadCount);
    bool initWithTexture(CCTexture2D* texture, unsigned int tileWidth, unsigned int tileHeight, unsigned int quadCount);

    virtual void updateAtlasValues();
    virtual void setTextureAtlas(CCTextureAtlas* atlas);
    virtual CCTextureAtlas* getTextureAtlas() { return m_pTextureAtlas; }
    virtual void setQuadsToDraw(unsigned int count) { m_uQuadsToDraw = count; }
    virtual unsigned int getQuadsToDraw() { return m_uQuadsToDraw; }
    CCTexture2D* getTexture() override;
    void setTexture(CCTexture2D* texture) override;
    void draw() override;

    const ccColor3B& getColor() override { return m_tColorUnmodified; }
    void setColor(const ccColor3B& color) override;
    void setOpacity(GLubyte opacity) override;
    bool isOpacityModifyRGB() override { return m_bIsOpacityModifyRGB; }
    void setOpacityModifyRGB(bool modify) override;
    ccBlendFunc getBlendFunc() override { return m_tBlendFunc; }
    void setBlendFunc(ccBlendFunc blend) override { m_tBlendFunc = blend; }

protected:
    CocosTileGrid* grid() const;

    // These are the engine's label::TileGrid.
    CCTextureAtlas* m_pTextureAtlas;
    unsigned int m_uItemsPerRow;
    unsigned int m_uItemsPerColumn;
    unsigned int m_uItemWidth;
    unsigned int m_uItemHeight;
    unsigned int m_uQuadsToDraw;
    ccBlendFunc m_tBlendFunc;
    ccColor3B m_tColorUnmodified;
    bool m_bIsOpacityModifyRGB;
    bool m_bIgnoreContentScaleFactor;

private:
    friend struct AtlasNodeLayout;
    CCAtlasNode(const CCAtlasNode&) = delete;
    CCAtlasNode& operator=(const CCAtlasNode&) = delete;
};

}  // namespace cocos2d
