#pragma once

#include "ccTypes.h"
#include "cocoa/CCObject.h"

namespace cocos_rs {
struct AtlasAccess;
}

namespace cocos2d {

class CCTexture2D;

class CCTextureAtlas : public CCObject {
public:
    static CCTextureAtlas* create(const char* file, unsigned int capacity);
    static CCTextureAtlas* createWithTexture(CCTexture2D* texture, unsigned int capacity);

    CCTextureAtlas();
    CCTextureAtlas(const CCTextureAtlas&) = delete;
    CCTextureAtlas& operator=(const CCTextureAtlas&) = delete;
    ~CCTextureAtlas() override;

    bool initWithFile(const char* file, unsigned int capacity);
    bool initWithTexture(CCTexture2D* texture, unsigned int capacity);

    void updateQuad(ccV3F_C4B_T2F_Quad* quad, unsigned int index);
    void insertQuad(ccV3F_C4B_T2F_Quad* quad, unsigned int index) { insertQuads(quad, index, 1); }
    void insertQuads(ccV3F_C4B_T2F_Quad* quads, unsigned int index, unsigned int amount);
    void insertQuadFromIndex(unsigned int fromIndex, unsigned int newIndex) {
        moveQuadsFromIndex(fromIndex, 1, newIndex);
    }
    void removeQuadAtIndex(unsigned int index) { removeQuadsAtIndex(index, 1); }
    void removeQuadsAtIndex(unsigned int index, unsigned int amount);
    void removeAllQuads() { removeQuadsAtIndex(0, getTotalQuads()); }
    bool resizeCapacity(unsigned int capacity);
    void increaseTotalQuadsWith(unsigned int amount);
    void moveQuadsFromIndex(unsigned int oldIndex, unsigned int amount, unsigned int newIndex);
    void moveQuadsFromIndex(unsigned int index, unsigned int newIndex);
    void fillWithEmptyQuadsFromIndex(unsigned int index, unsigned int amount);

    void drawNumberOfQuads(unsigned int amount) { drawNumberOfQuads(amount, 0); }
    void drawNumberOfQuads(unsigned int amount, unsigned int start);
    void drawQuads() { drawNumberOfQuads(getTotalQuads()); }

    bool isDirty() { return m_bDirty; }
    void setDirty(bool dirty) { m_bDirty = dirty; }
    virtual unsigned int getTotalQuads();
    virtual unsigned int getCapacity();
    virtual CCTexture2D* getTexture() { return m_pTexture; }
    virtual void setTexture(CCTexture2D* texture);
    virtual ccV3F_C4B_T2F_Quad* getQuads();
    // Copies as many quads as there is capacity for.
    virtual void setQuads(ccV3F_C4B_T2F_Quad* quads);
    const char* description();

    // The members are the rest of the engine's CocosAtlas.
protected:
    CCTexture2D* m_pTexture;

private:
    friend struct cocos_rs::AtlasAccess;
    void* m_engineQuads;

protected:
    bool m_bDirty;
};

}  // namespace cocos2d
