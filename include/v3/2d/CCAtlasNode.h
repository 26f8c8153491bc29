#pragma once

#include <string>

#include "2d/CCNode.h"
#include "base/CCProtocols.h"

struct CocosTileGrid;

namespace cocos2d {

class TextureAtlas;

// Draws quads cut from a texture that is a grid of equal tiles. A subclass says which, in `updateAtlasValues`.
class AtlasNode : public Node, public TextureProtocol {
public:
    static AtlasNode* create(const std::string& image, int tileWidth, int tileHeight, int quadCount);

    AtlasNode();
    ~AtlasNode() override;
    bool initWithTileFile(const std::string& image, int tileWidth, int tileHeight, int quadCount);
    bool initWithTexture(Texture2D* texture, int tileWidth, int tileHeight, int quadCount);

    virtual void updateAtlasValues();
    void setTextureAtlas(TextureAtlas* atlas);
    TextureAtlas* getTextureAtlas() const { return _textureAtlas; }
    void setQuadsToDraw(ssize_t count) { _quadsToDraw = static_cast<int>(count); }
    ssize_t getQuadsToDraw() const { return _quadsToDraw; }
    Texture2D* getTexture() const override;
    void setTexture(Texture2D* texture) override;
    using Node::draw;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

    const Color3B& getColor() const override { return _colorUnmodified; }
    void setColor(const Color3B& color) override;
    void setOpacity(GLubyte opacity) override;
    bool isOpacityModifyRGB() const override { return _isOpacityModifyRGB; }
    void setOpacityModifyRGB(bool modify) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) override { _blendFunc = blend; }

protected:
    void setIgnoreContentScaleFactor(bool ignore) { _ignoreContentScaleFactor = ignore; }
    CocosTileGrid* grid() const;

    // These are the engine's label::TileGrid.
    TextureAtlas* _textureAtlas;
    int _itemsPerRow;
    int _itemsPerColumn;
    int _itemWidth;
    int _itemHeight;
    int _quadsToDraw;
    BlendFunc _blendFunc;
    Color3B _colorUnmodified;
    bool _isOpacityModifyRGB;
    bool _ignoreContentScaleFactor;

private:
    friend struct AtlasNodeLayout;
    AtlasNode(const AtlasNode&) = delete;
    AtlasNode& operator=(const AtlasNode&) = delete;
};

}  // namespace cocos2d
