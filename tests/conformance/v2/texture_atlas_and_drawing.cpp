// Editing a CCTextureAtlas, drawing a texture from a node's own draw, and loading in the background.
#include <unistd.h>

#include "case2.h"

static void list(const char* when, CCTextureAtlas* atlas) {
    std::string marks;
    for (unsigned i = 0; i < atlas->getTotalQuads(); ++i) marks += char('0' + atlas->getQuads()[i].bl.colors.r);
    trace("%s: %s, with room for %u", when, marks.c_str(), atlas->getCapacity());
}

static void editAtlas() {
    CCTextureAtlas* atlas = CCTextureAtlas::create("red.png", 5);
    ccV3F_C4B_T2F_Quad quad = ccV3F_C4B_T2F_Quad();
    for (int i = 0; i < 4; ++i) {
        quad.bl.colors.r = i + 1;
        atlas->updateQuad(&quad, i);
    }
    quad.bl.colors.r = 9;
    atlas->insertQuad(&quad, 1);
    list("inserted", atlas);
    atlas->insertQuadFromIndex(3, 0);
    list("moved one", atlas);
    atlas->resizeCapacity(8);
    atlas->increaseTotalQuadsWith(1);
    atlas->removeQuadsAtIndex(1, 2);
    list("grown and cut", atlas);
    atlas->resizeCapacity(2);
    list("shrunk", atlas);
    trace("%s", atlas->description());
}

class Painter : public CCNode {
public:
    void draw() {
        CCTexture2D* texture = CCTextureCache::sharedTextureCache()->addImage("blue.png");
        ccGLBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        texture->drawAtPoint(ccp(10, 20));
        texture->drawInRect(CCRect(100, 20, 150, 70));
    }
};

class Waiter : public CCObject {
public:
    int answers = 0;
    void loaded(CCObject* texture) {
        ++answers;
        trace("arrived %u wide", static_cast<CCTexture2D*>(texture)->getPixelsWide());
    }
};

void run_case() {
    editAtlas();

    CCScene* scene = fresh_scene();
    scene->addChild(CCLayerColor::create(ccc4(60, 60, 60, 255)));
    Painter* painter = new Painter;
    painter->setPosition(ccp(80, 60));
    scene->addChild(painter);
    painter->release();
    scene->addChild(CCLayerColor::create(ccc4(255, 0, 0, 100), 200, 110));
    snapshot("drawn");

    Waiter* waiter = new Waiter;
    CCTextureCache* cache = CCTextureCache::sharedTextureCache();
    cache->addImageAsync("blue.png", waiter, callfuncO_selector(Waiter::loaded));
    cache->addImageAsync("green.png", waiter, callfuncO_selector(Waiter::loaded));
    trace("asked, and the target has %u references", waiter->retainCount());
    for (int wait = 0; wait < 2000 && waiter->answers < 2; ++wait) {
        usleep(5000);
        frame();
    }
    trace("done, and it has %u", waiter->retainCount());
    waiter->release();
}
