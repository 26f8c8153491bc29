#pragma once

#include "ccTypeInfo.h"
#include "ccTypes.h"
#include "cocoa/CCGeometry.h"
#include "cocoa/CCObject.h"

namespace cocos_rs {
struct DirectorBridge;
}

namespace cocos2d {

class CCAccelerometer;
class CCActionManager;
class CCDirectorDelegate;
class CCEGLView;
class CCKeypadDispatcher;
class CCNode;
class CCScene;
class CCScheduler;
class CCTouchDispatcher;

typedef enum {
    kCCDirectorProjection2D,
    kCCDirectorProjection3D,
    kCCDirectorProjectionCustom,
    kCCDirectorProjectionDefault = kCCDirectorProjection3D,
} ccDirectorProjection;

// Runs the frames, and keeps the stack of scenes.
class CCDirector : public CCObject, public TypeInfo {
public:
    static CCDirector* sharedDirector();

    CCDirector();
    virtual ~CCDirector();
    virtual bool init();
    virtual long getClassTypeInfo();
    // Takes the frame rate, statistics, projection and pixel format from the CCConfiguration.
    void setDefaultValues();

    // Scenes. A change takes effect in the next frame.
    CCScene* getRunningScene() { return m_pRunningScene; }
    void runWithScene(CCScene* scene);
    void replaceScene(CCScene* scene);
    void pushScene(CCScene* scene);
    void popScene();
    void popToRootScene();
    void popToSceneStackLevel(int level);
    bool isSendCleanupToScene() { return m_bSendCleanupToScene; }
    CCNode* getNotificationNode() { return m_pNotificationNode; }
    void setNotificationNode(CCNode* node);

    // Frames.
    virtual void mainLoop() = 0;
    void drawScene();
    virtual void startAnimation() = 0;
    virtual void stopAnimation() = 0;
    void pause();
    void resume();
    bool isPaused() { return m_bPaused; }
    void end();
    // Frees fonts and unused textures. Sprite frames stay, since a game cannot tell when to load them again.
    void purgeCachedData();

    // Time.
    double getAnimationInterval() { return m_dAnimationInterval; }
    virtual void setAnimationInterval(double interval) = 0;
    virtual float getDeltaTime() { return m_fDeltaTime; }
    bool isNextDeltaTimeZero() { return m_bNextDeltaTimeZero; }
    void setNextDeltaTimeZero(bool nextDeltaTimeZero) { m_bNextDeltaTimeZero = nextDeltaTimeZero; }
    unsigned int getTotalFrames() { return m_uTotalFrames; }
    float getSecondsPerFrame() { return m_fSecondsPerFrame; }
    bool isDisplayStats() { return m_bDisplayStats; }
    void setDisplayStats(bool displayStats) { m_bDisplayStats = displayStats; }

    // The view and its coordinates.
    CCEGLView* getOpenGLView() { return m_pobOpenGLView; }
    void setOpenGLView(CCEGLView* openGLView);
    // An addition: the view calls it when its design resolution has changed.
    void viewSizeChanged();
    CCSize getWinSize() { return m_obWinSizeInPoints; }
    CCSize getWinSizeInPixels();
    CCSize getVisibleSize();
    CCPoint getVisibleOrigin();
    float getContentScaleFactor();
    void setContentScaleFactor(float scaleFactor);
    ccDirectorProjection getProjection() { return m_eProjection; }
    void setProjection(ccDirectorProjection projection);
    void reshapeProjection(const CCSize& newWindowSize);
    // The delegate sets up kCCDirectorProjectionCustom.
    CCDirectorDelegate* getDelegate() const { return m_pProjectionDelegate; }
    void setDelegate(CCDirectorDelegate* delegate) { m_pProjectionDelegate = delegate; }
    void setViewport();
    float getZEye();
    CCPoint convertToGL(const CCPoint& point);
    CCPoint convertToUI(const CCPoint& point);

    // OpenGL state.
    void setGLDefaultValues();
    void setAlphaBlending(bool on);
    void setDepthTest(bool on);

    // Services.
    virtual CCScheduler* getScheduler() { return m_pScheduler; }
    virtual void setScheduler(CCScheduler* scheduler);
    virtual CCActionManager* getActionManager() { return m_pActionManager; }
    virtual void setActionManager(CCActionManager* actionManager);
    virtual CCTouchDispatcher* getTouchDispatcher() { return m_pTouchDispatcher; }
    virtual void setTouchDispatcher(CCTouchDispatcher* dispatcher);
    virtual CCKeypadDispatcher* getKeypadDispatcher() { return m_pKeypadDispatcher; }
    virtual void setKeypadDispatcher(CCKeypadDispatcher* dispatcher);
    virtual CCAccelerometer* getAccelerometer() { return m_pAccelerometer; }
    virtual void setAccelerometer(CCAccelerometer* accelerometer);

protected:
    // The engine's block.
    CCScheduler* m_pScheduler;
    CCScene* m_pRunningScene;
    CCNode* m_pNotificationNode;
    CCEGLView* m_pobOpenGLView;
    double m_dAnimationInterval;
    CCSize m_obWinSizeInPoints;
    float m_fDeltaTime;
    float m_fFrameRate;
    float m_fSecondsPerFrame;
    unsigned int m_uTotalFrames;
    ccDirectorProjection m_eProjection;
    bool m_bPaused;
    bool m_bInvalid;
    bool m_bDisplayStats;
    bool m_bNextDeltaTimeZero;
    bool m_bSendCleanupToScene;
    bool m_bPurgeDirecotorInNextLoop;
    bool m_bRestartDirectorInNextLoop;
    void* m_pEngine;

    CCActionManager* m_pActionManager = nullptr;
    CCTouchDispatcher* m_pTouchDispatcher = nullptr;
    CCKeypadDispatcher* m_pKeypadDispatcher = nullptr;
    CCAccelerometer* m_pAccelerometer = nullptr;
    CCDirectorDelegate* m_pProjectionDelegate = nullptr;

private:
    CCDirector(const CCDirector&) = delete;
    CCDirector& operator=(const CCDirector&) = delete;

    friend struct cocos_rs::DirectorBridge;
};

class CCDisplayLinkDirector : public CCDirector {
public:
    virtual void mainLoop();
    virtual void startAnimation();
    virtual void stopAnimation();
    virtual void setAnimationInterval(double interval);
};

}  // namespace cocos2d
