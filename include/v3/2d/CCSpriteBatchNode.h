#pragma once

#include <string>
#include <vector>

#include "2d/CCNode.h"
#include "renderer/CCTextureAtlas.h"

namespace cocos_rs {
struct BatchAccess;
}

namespace cocos2d {

class Sprite;

class SpriteBatchNode : public Node, public TextureProtocol {
    static const int DEFAULT_CAPACITY = 29;

public:
    static SpriteBatchNode* create(const std::string& file, ssize_t capacity = DEFAULT_CAPACITY);
    static SpriteBatchNode* createWithTexture(Texture2D* texture, ssize_t capacity = DEFAULT_CAPACITY);
    SpriteBatchNode();
    ~SpriteBatchNode() override;
    bool init() override;
    bool initWithFile(const std::string& file, ssize_t capacity = DEFAULT_CAPACITY);
    bool initWithTexture(Texture2D* texture, ssize_t capacity = DEFAULT_CAPACITY);
    std::string getDescription() const override;

    Texture2D* getTexture() const override { return _textureAtlas->getTexture(); }
    void setTexture(Texture2D* texture) override;
    void setBlendFunc(const BlendFunc& blend) override { _blendFunc = blend; }
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void draw(Renderer*, const Mat4& transform, uint32_t flags) override { drawEnginePart(transform, flags); }

    void reorderChild(Node* child, int localZOrder) override;
    void removeChildAtIndex(ssize_t index, bool cleanup) { removeChild(_children.at(index), cleanup); }
    void reorderBatch(bool reorder) { _reorderChildDirty = reorder; }

    // These two bring what they return up to date with the sprites.
    const std::vector<Sprite*>& getDescendants() const;
    TextureAtlas* getTextureAtlas();
    void setTextureAtlas(TextureAtlas* atlas);
    void increaseAtlasCapacity() { reserveCapacity((_textureAtlas->getCapacity() + 1) * 4 / 3); }
    void reserveCapacity(ssize_t capacity) {
        _textureAtlas->resizeCapacity(std::max(capacity, _textureAtlas->getCapacity()));
    }
    void insertQuadFromSprite(Sprite* sprite, ssize_t index);

protected:
    // From here to `_engineBatch` is the engine's CocosBatch.
    TextureAtlas* _textureAtlas;
    BlendFunc _blendFunc;

private:
    friend struct cocos_rs::BatchAccess;
    std::uint64_t _engineBatch[4];
    std::vector<Sprite*> _descendants;
};

}  // namespace cocos2d
