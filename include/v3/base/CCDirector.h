#pragma once

#include <chrono>
#include <stack>
#include <thread>

#include "2d/CCScene.h"
#include "base/CCRef.h"
#include "base/CCVector.h"
#include "math/CCMath.h"
#include "platform/CCGLView.h"

namespace cocos2d {

class ActionManager;
class Camera;
class EventCustom;
class EventDispatcher;
class EventListenerCustom;
class Renderer;
class Scheduler;
class TextureCache;

enum class MATRIX_STACK_TYPE { MATRIX_STACK_MODELVIEW, MATRIX_STACK_PROJECTION, MATRIX_STACK_TEXTURE };

// Runs the frames, and keeps the stack of scenes.
class Director : public Ref {
public:
    static const char* EVENT_BEFORE_SET_NEXT_SCENE;
    static const char* EVENT_AFTER_SET_NEXT_SCENE;
    static const char* EVENT_PROJECTION_CHANGED;
    static const char* EVENT_BEFORE_UPDATE;
    static const char* EVENT_AFTER_UPDATE;
    static const char* EVENT_BEFORE_DRAW;
    static const char* EVENT_AFTER_VISIT;
    static const char* EVENT_AFTER_DRAW;
    static const char* EVENT_RESET;

    enum class Projection { _2D, _3D, CUSTOM, DEFAULT = _3D };

    static Director* getInstance();
    static Director* sharedDirector() { return getInstance(); }

    Director();
    ~Director();
    bool init();
    // Takes the frame rate, statistics, projection and pixel format from the Configuration.
    void setDefaultValues();

    // Scenes. A change takes effect in the next frame.
    Scene* getRunningScene() const { return _runningScene; }
    void runWithScene(Scene* scene);
    void replaceScene(Scene* scene);
    void pushScene(Scene* scene);
    void popScene();
    void popToRootScene();
    void popToSceneStackLevel(int level);
    bool isSendCleanupToScene() const { return _sendCleanupToScene; }
    Node* getNotificationNode() const { return _notificationNode; }
    void setNotificationNode(Node* node);

    // Frames.
    void mainLoop();
    void mainLoop(float dt);
    void drawScene();
    void startAnimation();
    void stopAnimation();
    bool isValid() const { return !_invalid; }
    void pause();
    void resume();
    bool isPaused() const { return _paused; }
    void end();
    void restart();
    // Frees fonts and unused textures. Sprite frames stay, since a game cannot tell when to load them again.
    void purgeCachedData();
    const std::thread::id& getCocos2dThreadId() const { return _cocos2d_thread_id; }

    // Time.
    float getAnimationInterval() const { return static_cast<float>(_animationInterval); }
    void setAnimationInterval(float interval);
    float getDeltaTime() const { return _deltaTime; }
    bool isNextDeltaTimeZero() const { return _nextDeltaTimeZero; }
    void setNextDeltaTimeZero(bool nextDeltaTimeZero) { _nextDeltaTimeZero = nextDeltaTimeZero; }
    unsigned int getTotalFrames() const { return _totalFrames; }
    float getFrameRate() const { return _frameRate; }
    float getSecondsPerFrame() const { return _secondsPerFrame; }
    bool isDisplayStats() const { return _displayStats; }
    void setDisplayStats(bool displayStats) { _displayStats = displayStats; }

    // The view and its coordinates.
    GLView* getOpenGLView() const { return _openGLView; }
    void setOpenGLView(GLView* openGLView);
    // An addition: the view calls it when its design resolution has changed.
    void viewSizeChanged();
    const Size& getWinSize() const { return _winSizeInPoints; }
    Size getWinSizeInPixels() const;
    Size getVisibleSize() const;
    Vec2 getVisibleOrigin() const;
    Rect getSafeAreaRect() const;
    float getContentScaleFactor() const;
    void setContentScaleFactor(float scaleFactor);
    Projection getProjection() const { return _projection; }
    void setProjection(Projection projection);
    void setViewport();
    float getZEye() const;
    Vec2 convertToGL(const Vec2& point);
    Vec2 convertToUI(const Vec2& point);

    // OpenGL state.
    void setGLDefaultValues();
    void setAlphaBlending(bool on);
    void setDepthTest(bool on);
    const Color4F& getClearColor() const;
    void setClearColor(const Color4F& clearColor);

    // Services.
    Scheduler* getScheduler() const { return _scheduler; }
    void setScheduler(Scheduler* scheduler);
    ActionManager* getActionManager() const { return _actionManager; }
    void setActionManager(ActionManager* actionManager);
    EventDispatcher* getEventDispatcher() const { return _eventDispatcher; }
    void setEventDispatcher(EventDispatcher* dispatcher);
    TextureCache* getTextureCache() const { return _textureCache; }
    Renderer* getRenderer() const { return _renderer; }

    // Matrix stacks.
    void pushMatrix(MATRIX_STACK_TYPE type);
    void popMatrix(MATRIX_STACK_TYPE type);
    void loadIdentityMatrix(MATRIX_STACK_TYPE type);
    void loadMatrix(MATRIX_STACK_TYPE type, const Mat4& mat);
    void multiplyMatrix(MATRIX_STACK_TYPE type, const Mat4& mat);
    const Mat4& getMatrix(MATRIX_STACK_TYPE type) const;
    void resetMatrixStack();

    // One projection stack for each eye. The first is MATRIX_STACK_PROJECTION.
    void initProjectionMatrixStack(size_t stackCount);
    size_t getProjectionMatrixStackSize();
    void pushProjectionMatrix(size_t index);
    void popProjectionMatrix(size_t index);
    void loadProjectionIdentityMatrix(size_t index);
    void loadProjectionMatrix(const Mat4& mat, size_t index);
    void multiplyProjectionMatrix(const Mat4& mat, size_t index);
    const Mat4& getProjectionMatrix(size_t index) const;

protected:
    // The engine's block.
    Scheduler* _scheduler;
    Scene* _runningScene;
    Node* _notificationNode;
    GLView* _openGLView;
    double _animationInterval;
    Size _winSizeInPoints;
    float _deltaTime;
    float _frameRate;
    float _secondsPerFrame;
    unsigned int _totalFrames;
    Projection _projection;
    bool _paused;
    bool _invalid;
    bool _displayStats;
    bool _nextDeltaTimeZero;
    bool _sendCleanupToScene;
    bool _purgeDirectorInNextLoop;
    bool _restartDirectorInNextLoop;
    void* _engine;

    ActionManager* _actionManager = nullptr;
    EventDispatcher* _eventDispatcher = nullptr;
    TextureCache* _textureCache = nullptr;
    Renderer* _renderer = nullptr;
    Vector<Ref*> _events;
    std::thread::id _cocos2d_thread_id;

private:
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    friend struct cocos_rs::DirectorBridge;
};

class DisplayLinkDirector : public Director {};

}  // namespace cocos2d
