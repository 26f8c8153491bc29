#pragma once

#include <string>

#include "base/CCRef.h"
#include "base/ccTypes.h"

namespace cocos_rs {
struct AtlasAccess;
}

namespace cocos2d {

class Texture2D;

class TextureAtlas : public Ref {
public:
    static TextureAtlas* create(const std::string& file, ssize_t capacity);
    static TextureAtlas* createWithTexture(Texture2D* texture, ssize_t capacity);

    TextureAtlas();
    TextureAtlas(const TextureAtlas&) = delete;
    TextureAtlas& operator=(const TextureAtlas&) = delete;
    ~TextureAtlas() override;

    bool initWithFile(const std::string& file, ssize_t capacity);
    bool initWithTexture(Texture2D* texture, ssize_t capacity);

    void updateQuad(V3F_C4B_T2F_Quad* quad, ssize_t index);
    void insertQuad(V3F_C4B_T2F_Quad* quad, ssize_t index) { insertQuads(quad, index, 1); }
    void insertQuads(V3F_C4B_T2F_Quad* quads, ssize_t index, ssize_t amount);
    void insertQuadFromIndex(ssize_t fromIndex, ssize_t newIndex) { moveQuadsFromIndex(fromIndex, 1, newIndex); }
    void removeQuadAtIndex(ssize_t index) { removeQuadsAtIndex(index, 1); }
    void removeQuadsAtIndex(ssize_t index, ssize_t amount);
    void removeAllQuads() { removeQuadsAtIndex(0, getTotalQuads()); }
    bool resizeCapacity(ssize_t capacity);
    void increaseTotalQuadsWith(ssize_t amount);
    void moveQuadsFromIndex(ssize_t oldIndex, ssize_t amount, ssize_t newIndex);
    void moveQuadsFromIndex(ssize_t index, ssize_t newIndex);
    void fillWithEmptyQuadsFromIndex(ssize_t index, ssize_t amount);

    void drawNumberOfQuads(ssize_t amount) { drawNumberOfQuads(amount, 0); }
    void drawNumberOfQuads(ssize_t amount, ssize_t start);
    void drawQuads() { drawNumberOfQuads(getTotalQuads()); }

    bool isDirty() { return _dirty; }
    void setDirty(bool dirty) { _dirty = dirty; }
    ssize_t getTotalQuads() const;
    ssize_t getCapacity() const;
    Texture2D* getTexture() const { return _texture; }
    void setTexture(Texture2D* texture);
    V3F_C4B_T2F_Quad* getQuads();
    // Copies as many quads as there is capacity for.
    void setQuads(V3F_C4B_T2F_Quad* quads);
    virtual std::string getDescription() const;

    // The members are the rest of the engine's CocosAtlas.
protected:
    Texture2D* _texture;

private:
    friend struct cocos_rs::AtlasAccess;
    void* _engineQuads;

protected:
    bool _dirty;
};

}  // namespace cocos2d
