// Long, deep and violent uses, one for each value of TRIAL.
#include <malloc.h>

#include <chrono>

#include "SimpleAudioEngine.h"
#include "harness.h"

extern "C" size_t __sanitizer_get_current_allocated_bytes() __attribute__((weak));

static void churn(int round) {
    CCScene* scene = CCScene::create();
    for (int index = 0; index < 8; ++index) {
        CCSprite* sprite = CCSprite::create(index % 2 ? "red.png" : "green.png");
        sprite->runAction(CCRepeatForever::create(CCRotateBy::create(1, 90)));
        scene->addChild(sprite);
    }
    scene->addChild(CCLabelTTF::create(std::to_string(100000 + round).c_str(), "fonts/DejaVuSans.ttf", 12 + round % 6));
    scene->addChild(CCRenderTexture::create(16, 16));
    scene->addChild(CCParticleFire::create());
    CCDirector::sharedDirector()->replaceScene(round % 2 ? scene : CCTransitionCrossFade::create(1, scene));
    CocosDenshion::SimpleAudioEngine::sharedEngine()->playEffect(getenv("SOUND"));
    frames(10, 0.5f);
    if (round % 3 == 0) CCTextureCache::sharedTextureCache()->removeUnusedTextures();
}

static void traceUse(int minute) {
    fresh_scene();
    frames(3);
    int objects = 0;
    for (GLuint name = 1; name < 20000; ++name) {
        objects += glIsTexture(name) + glIsBuffer(name) + glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsProgram(name);
    }
    const size_t bytes =
        __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes() : mallinfo2().uordblks;
    std::printf("minute %d: %d objects of OpenGL, %zu KiB\n", minute, objects, bytes >> 10);
}

static void soak() {
    const int minutes = variable("MINUTES", 60);
    for (int minute = 1; minute <= minutes; ++minute) {
        for (int round = 0; round < 12; ++round) churn(minute * 12 + round);
        if (minute == 1 || minute == minutes) traceUse(minute);
    }
}

// Everything that walks a tree, on a chain whose last node is red.
static void chain() {
    CCScene* scene = fresh_scene();
    CCLayerColor *top = CCLayerColor::create(ccc4(0, 0, 0, 255), 0, 0), *leaf = top;
    for (int level = variable("DEPTH", 10000); level > 1; --level) {
        CCLayerColor* below = CCLayerColor::create(ccc4(255, 0, 0, 255), 0, 0);
        leaf->setCascadeOpacityEnabled(true);
        leaf->addChild(below);
        leaf = below;
    }
    leaf->setContentSize(CCSizeMake(20, 1000));
    leaf->setTouchEnabled(true);
    scene->addChild(top);
    frame();
    const auto start = std::chrono::steady_clock::now();
    frames(10);
    std::fprintf(stderr, "%.2f ms a frame\n", (std::chrono::steady_clock::now() - start).count() / 1e7);
    snapshot("chain");
    tap(10, 10);
    top->setOpacity(128);
    top->setPositionX(5);
    std::printf("the leaf is at %.0f\n", leaf->convertToWorldSpace(ccp(0, 0)).x);
    fresh_scene();
}

// Both values are long, so that a kill falls within a write.
static void saveForEver() {
    CCUserDefault* saves = CCUserDefault::sharedUserDefault();
    saves->setStringForKey("kept", std::string(200000, 'k'));
    for (int count = 1;; ++count) {
        saves->setIntegerForKey("count", count);
        std::printf("%d\n", count);
        std::fflush(stdout);
    }
}

static void saveOnce() {
    CCUserDefault::sharedUserDefault()->setStringForKey("more", std::string(200000, 'm'));
    std::printf("%d\n", CCUserDefault::sharedUserDefault()->getIntegerForKey("count"));
}

static void load() {
    const std::string file = getenv("FILE"), kind = file.substr(file.rfind('.'));
    const void* loaded = kind == ".tmx"     ? (void*)CCTMXTiledMap::create(file.c_str())
                         : kind == ".plist" ? (void*)CCParticleSystemQuad::create(file.c_str())
                                            : (void*)CCSprite::create(file.c_str());
    std::puts(loaded ? "loaded" : "refused");
}

void run_case() {
    const std::map<std::string, void (*)()> trials = {
        {"load", load}, {"soak", soak}, {"chain", chain}, {"save-for-ever", saveForEver}, {"save-once", saveOnce}};
    fresh_scene();
    trials.at(getenv("TRIAL"))();
}
