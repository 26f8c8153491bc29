#include "CCAccelerometer.h"
#include "CCApplication.h"
#include "CCConfiguration.h"
#include "CCProtocols.h"
#include "CCScheduler.h"
#include "actions/CCActionManager.h"
#include "common/director_class.h"
#include "common/retain.h"
#include "keypad_dispatcher/CCKeypadDispatcher.h"
#include "label_nodes/CCLabelBMFont.h"
#include "platform/CCFileUtils.h"
#include "shaders/CCShaderCache.h"
#include "sprite_nodes/CCAnimationCache.h"
#include "sprite_nodes/CCSpriteFrameCache.h"
#include "support/CCNotificationCenter.h"
#include "support/user_default/CCUserDefault.h"
#include "textures/CCTexture2D.h"
#include "textures/CCTextureCache.h"
#include "touch_dispatcher/CCTouchDispatcher.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::block;
using cocos_rs::replaceRetained;

namespace {
CCDirector* theDirector = nullptr;
}

void cocos_rs::DirectorBridge::addDialect(CocosDirectorClass& table) {
    table.load_custom_projection = [](CocosCx*, const CocosDirector* self) {
        if (auto* delegate = owner(self)->getDelegate()) delegate->updateProjection();
    };
    table.set_pace = [](CocosCx*, const CocosDirector*, double seconds) {
        if (auto* application = CCApplication::sharedApplication()) application->setAnimationInterval(seconds);
    };
    table.remove_listeners = [](CocosCx*, const CocosDirector* self) {
        owner(self)->m_pTouchDispatcher->removeAllDelegates();
    };
    table.destroy_caches = [](CocosCx*, const CocosDirector*) {
        CCLabelBMFont::purgeCachedData();
        CCAnimationCache::purgeSharedAnimationCache();
        CCSpriteFrameCache::purgeSharedSpriteFrameCache();
        CCTextureCache::purgeSharedTextureCache();
        CCShaderCache::purgeSharedShaderCache();
        CCUserDefault::purgeSharedUserDefault();
        CCFileUtils::purgeFileUtils();
        CCConfiguration::purgeConfiguration();
        CCNotificationCenter::purgeNotificationCenter();
    };
    table.start_services = [](CocosCx*, const CocosDirector* self) {
        owner(self)->m_pScheduler->scheduleUpdateForTarget(owner(self)->m_pActionManager, kCCPrioritySystem, false);
    };
}

unsigned int cocos2d::getHashCodeByString(const char* key) { return cocos_director_hash_name(abi(key)); }

CCDirector* CCDirector::sharedDirector() {
    if (!theDirector) {
        theDirector = new CCDisplayLinkDirector();
        theDirector->init();
    }
    return theDirector;
}

CCDirector::CCDirector() { cocos_director_construct(block(this), abi(this), cocos_rs::directorClass()); }

bool CCDirector::init() {
    setDefaultValues();
    setContentScaleFactor(1);
    CCTextureCache::sharedTextureCache();
    m_pScheduler = new CCScheduler();
    m_pActionManager = new CCActionManager();
    m_pTouchDispatcher = new CCTouchDispatcher();
    m_pKeypadDispatcher = new CCKeypadDispatcher();
    m_pAccelerometer = new CCAccelerometer();
    cocos_rs::directorClass()->start_services(nullptr, block(this));
    return m_pTouchDispatcher->init();
}

CCDirector::~CCDirector() {
    cocos_director_destruct(block(this));
    replaceRetained(m_pActionManager, nullptr);
    replaceRetained(m_pTouchDispatcher, nullptr);
    replaceRetained(m_pKeypadDispatcher, nullptr);
    delete m_pAccelerometer;
    if (theDirector == this) theDirector = nullptr;
}

long CCDirector::getClassTypeInfo() { return getHashCodeByString(typeid(CCDirector).name()); }

void CCDirector::setDefaultValues() {
    const CCConfiguration* settings = CCConfiguration::sharedConfiguration();
    cocos_director_configure(block(this), settings->getNumber("cocos2d.x.fps", 60),
                             settings->getBool("cocos2d.x.display_fps"),
                             abi(settings->getCString("cocos2d.x.gl.projection", "3d")),
                             abi(settings->getCString("cocos2d.x.texture.pixel_format_for_png", "rgba8888")));
    CCTexture2D::PVRImagesHavePremultipliedAlpha(settings->getBool("cocos2d.x.texture.pvrv2_has_alpha_premultiplied"));
}

void CCDirector::end() { m_bPurgeDirecotorInNextLoop = true; }

void CCDirector::purgeCachedData() {
    CCLabelBMFont::purgeCachedData();
    CCTextureCache::sharedTextureCache()->removeUnusedTextures();
    CCFileUtils::sharedFileUtils()->purgeCachedEntries();
}

void CCDirector::setOpenGLView(CCEGLView* openGLView) {
    if (!cocos_director_accepts_view(block(this), openGLView)) return;
    CCConfiguration::sharedConfiguration()->gatherGPUInfo();
    delete m_pobOpenGLView;
    m_pobOpenGLView = openGLView;
    cocos_director_fit_view(block(this), true);
    openGLView->setTouchDelegate(m_pTouchDispatcher);
    m_pTouchDispatcher->setDispatchEvents(true);
}

CCSize CCDirector::getWinSizeInPixels() { return m_obWinSizeInPoints * getContentScaleFactor(); }
CCSize CCDirector::getVisibleSize() { return m_pobOpenGLView ? m_pobOpenGLView->getVisibleSize() : CCSize(); }
CCPoint CCDirector::getVisibleOrigin() { return m_pobOpenGLView ? m_pobOpenGLView->getVisibleOrigin() : CCPoint(); }
float CCDirector::getContentScaleFactor() { return cocos_director_content_scale(); }
float CCDirector::getZEye() { return cocos_director_eye_distance(block(this)); }
void CCDirector::setProjection(ccDirectorProjection projection) {
    cocos_director_set_projection(block(this), projection);
}

void CCDirector::reshapeProjection(const CCSize& newWindowSize) {
    if (!m_pobOpenGLView) return;
    m_obWinSizeInPoints = newWindowSize * getContentScaleFactor();
    setProjection(m_eProjection);
}

void CCDirector::setScheduler(CCScheduler* scheduler) { replaceRetained(m_pScheduler, scheduler); }
void CCDirector::setActionManager(CCActionManager* actionManager) { replaceRetained(m_pActionManager, actionManager); }
void CCDirector::setTouchDispatcher(CCTouchDispatcher* dispatcher) { replaceRetained(m_pTouchDispatcher, dispatcher); }
void CCDirector::setKeypadDispatcher(CCKeypadDispatcher* dispatcher) {
    replaceRetained(m_pKeypadDispatcher, dispatcher);
}

void CCDirector::setAccelerometer(CCAccelerometer* accelerometer) {
    if (accelerometer != m_pAccelerometer) delete m_pAccelerometer;
    m_pAccelerometer = accelerometer;
}

void CCDisplayLinkDirector::mainLoop() { cocos_director_main_loop(block(this)); }
void CCDisplayLinkDirector::startAnimation() { cocos_director_start_animation(block(this)); }
void CCDisplayLinkDirector::stopAnimation() { m_bInvalid = true; }

void CCDisplayLinkDirector::setAnimationInterval(double interval) {
    cocos_director_set_animation_interval(block(this), interval);
}
