#pragma once

#include <memory>
#include <string>

#include "2d/CCAutoPolygon.h"
#include "2d/CCNode.h"
#include "cocos_rs/lazy.h"
#include "renderer/CCQuadCommand.h"
#include "renderer/CCTexture2D.h"
#include "renderer/CCTextureAtlas.h"

namespace cocos_rs {
struct SpriteAccess;
}

namespace cocos2d {

class Animation;
class SpriteBatchNode;
class SpriteFrame;

class Sprite : public Node, public TextureProtocol {
public:
    static const int INDEX_NOT_INITIALIZED = -1;

    static Sprite* create();
    static Sprite* create(const std::string& filename);
    static Sprite* create(const std::string& filename, const Rect& rect);
    static Sprite* create(const PolygonInfo& info);
    static Sprite* createWithTexture(Texture2D* texture);
    static Sprite* createWithTexture(Texture2D* texture, const Rect& rect, bool rotated = false);
    static Sprite* createWithSpriteFrame(SpriteFrame* frame);
    static Sprite* createWithSpriteFrameName(const std::string& name);
    Sprite();
    ~Sprite() override;
    bool init() override { return initWithTexture(nullptr, Rect::ZERO); }
    virtual bool initWithTexture(Texture2D* texture);
    virtual bool initWithTexture(Texture2D* texture, const Rect& rect) { return initWithTexture(texture, rect, false); }
    virtual bool initWithTexture(Texture2D* texture, const Rect& rect, bool rotated);
    virtual bool initWithPolygon(const PolygonInfo& info);
    virtual bool initWithSpriteFrame(SpriteFrame* frame);
    virtual bool initWithSpriteFrameName(const std::string& name);
    virtual bool initWithFile(const std::string& filename);
    virtual bool initWithFile(const std::string& filename, const Rect& rect);
    std::string getDescription() const override;
    // 0 for a file, 1 for a frame's name.
    int getResourceType() const { return _fileType; }
    const std::string& getResourceName() const { return _fileName; }

    // The picture.
    virtual void setTexture(const std::string& filename);
    void setTexture(Texture2D* texture) override;
    Texture2D* getTexture() const override { return _texture; }
    virtual void setTextureRect(const Rect& rect) { setTextureRect(rect, false, rect.size); }
    virtual void setTextureRect(const Rect& rect, bool rotated, const Size& untrimmedSize);
    virtual void setVertexRect(const Rect& rect) { _rect = rect; }
    const Rect& getTextureRect() const { return _rect; }
    bool isTextureRectRotated() const { return _rectRotated; }
    const Vec2& getOffsetPosition() const { return _offsetPosition; }
    virtual void setSpriteFrame(const std::string& name);
    virtual void setSpriteFrame(SpriteFrame* frame);
    virtual SpriteFrame* getSpriteFrame() const;
    virtual bool isFrameDisplayed(SpriteFrame* frame) const;
    virtual void setDisplayFrameWithAnimationName(const std::string& animationName, ssize_t frameIndex);
    void setFlippedX(bool flipped);
    bool isFlippedX() const { return _flippedX; }
    void setFlippedY(bool flipped);
    bool isFlippedY() const { return _flippedY; }

    // Its shape.
    void setContentSize(const Size& size) override;
    void setStretchEnabled(bool enabled);
    bool isStretchEnabled() const { return _stretchEnabled; }
    virtual void setCenterRectNormalized(const Rect& rect);
    virtual Rect getCenterRectNormalized() const;
    virtual void setCenterRect(const Rect& rect);
    virtual Rect getCenterRect() const;
    void setPolygonInfo(const PolygonInfo& info);
    const PolygonInfo& getPolygonInfo() const;
    V3F_C4B_T2F_Quad getQuad() const { return _quad; }

    // Drawing.
    void draw(Renderer*, const Mat4& transform, uint32_t flags) override { drawEnginePart(transform, flags); }
    void setBlendFunc(const BlendFunc& blend) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setOpacityModifyRGB(bool modify) override;
    bool isOpacityModifyRGB() const override { return _opacityModifyRGB; }

    // Batch nodes and atlases.
    virtual SpriteBatchNode* getBatchNode() const { return _batchNode; }
    virtual void setBatchNode(SpriteBatchNode* batch);
    TextureAtlas* getTextureAtlas() const { return _textureAtlas; }
    void setTextureAtlas(TextureAtlas* atlas) { _textureAtlas = atlas; }
    ssize_t getAtlasIndex() const;
    void setAtlasIndex(ssize_t index) { _atlasIndex = static_cast<int>(index); }
    void updateTransform() override;
    // The engine places a sprite afresh in every frame, so this flag is only for the game's own use.
    virtual bool isDirty() const { return _dirty; }
    virtual void setDirty(bool dirty) { _dirty = dirty; }

    // Older spellings.
    virtual void setDisplayFrame(SpriteFrame* frame) { setSpriteFrame(frame); }
    virtual SpriteFrame* getDisplayFrame() const { return getSpriteFrame(); }
    virtual SpriteFrame* displayFrame() const { return getSpriteFrame(); }
    void setFlipX(bool flipped) { setFlippedX(flipped); }
    bool isFlipX() { return _flippedX; }
    void setFlipY(bool flipped) { setFlippedY(flipped); }
    bool isFlipY() { return _flippedY; }
    void setStrechEnabled(bool enabled) { setStretchEnabled(enabled); }
    bool isStrechEnabled() const { return _stretchEnabled; }

protected:
    void updateColor() override;
    virtual void setTextureCoords(const Rect& rect);
    virtual void updateBlendFunc();

    // From here to `_stretchEnabled` is the engine's CocosSprite.
    V3F_C4B_T2F_Quad _quad;
    BlendFunc _blendFunc;
    Texture2D* _texture;

private:
    friend struct cocos_rs::SpriteAccess;
    std::uint64_t _engineSprite[2];

protected:
    SpriteBatchNode* _batchNode;
    TextureAtlas* _textureAtlas;
    SpriteFrame* _spriteFrame;
    Rect _rect;
    Vec2 _offsetPosition;
    Vec2 _unflippedOffsetPositionFromCenter;
    Size _originalContentSize;
    int _atlasIndex;
    bool _rectRotated;
    bool _opacityModifyRGB;
    bool _flippedX;
    bool _flippedY;
    bool _stretchEnabled;

    std::string _fileName;
    int _fileType = 0;
    bool _dirty = true;

    // For a subclass that draws itself. The renderer copies a command when it is added, so all sprites share these.
    static TrianglesCommand _trianglesCommand;
    static QuadCommand _quadCommand;
    bool _insideBounds = true;
    // The triangles of `_quad`.
    struct {
        TrianglesCommand::Triangles triangles;
    } _polyInfo;

private:
    cocos_rs::Lazy<PolygonInfo> _polygonCopy;
    // Without it, objects of a small subclass would lie exactly 1 KiB apart, and compete for the same places in the
    // cache.
    char _engineSpacing[24];
};

}  // namespace cocos2d
