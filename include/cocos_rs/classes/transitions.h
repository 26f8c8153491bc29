// The scenes that lead from one scene to the next.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

#define COCOS_RS_TRANSITION(Name) \
    COCOS_RS_NAMED(Name)();       \
    static COCOS_RS_NAMED(Name) * create(float duration, COCOS_RS_NAMED(Scene) * scene)

// One that differs from its base class only in its direction.
#define COCOS_RS_TRANSITION_VARIANT(Name, Base)                \
    class COCOS_RS_NAMED(Name) : public COCOS_RS_NAMED(Base) { \
    public:                                                    \
        COCOS_RS_TRANSITION(Name);                             \
    }

#define COCOS_RS_FLIP_TRANSITION(Name)                                                                                \
    class COCOS_RS_NAMED(Name) : public COCOS_RS_NAMED(TransitionSceneOriented) {                                     \
    public:                                                                                                           \
        COCOS_RS_TRANSITION(Name);                                                                                    \
        static COCOS_RS_NAMED(Name) * create(float duration, COCOS_RS_NAMED(Scene) * scene, Orientation orientation); \
        void onEnter() override;                                                                                      \
    }

namespace cocos2d {

#if COCOS_RS_DIALECT == 2
enum tOrientation {
    kCCTransitionOrientationLeftOver = 0,
    kCCTransitionOrientationRightOver = 1,
    kCCTransitionOrientationUpOver = 0,
    kCCTransitionOrientationDownOver = 1,
};
#endif

class COCOS_RS_NAMED(TransitionEaseScene) {
public:
    virtual ~COCOS_RS_NAMED(TransitionEaseScene)() {}
    virtual COCOS_RS_NAMED(ActionInterval) * easeActionWithAction(COCOS_RS_NAMED(ActionInterval) * action) = 0;
};

// Both scenes run, and input waits, from its `onEnter` until soon after `finish`.
class COCOS_RS_NAMED(TransitionScene) : public COCOS_RS_NAMED(Scene) {
public:
#if COCOS_RS_DIALECT == 2
    using Orientation = tOrientation;
#else
    enum class Orientation { LEFT_OVER = 0, RIGHT_OVER = 1, UP_OVER = 0, DOWN_OVER = 1 };
#endif

    COCOS_RS_TRANSITION(TransitionScene);
    ~COCOS_RS_NAMED(TransitionScene)() override;
    COCOS_RS_MEMBER(, virtual) bool initWithDuration(float duration, COCOS_RS_NAMED(Scene) * scene);

    void finish();
    void hideOutShowIn();
    COCOS_RS_NAMED(Scene) * getInScene() const { return COCOS_RS_MEMBER(_inScene, m_pInScene); }
    float getDuration() const { return COCOS_RS_MEMBER(_duration, m_fDuration); }

protected:
    virtual void sceneOrder();
    void setNewScene(float);
    // Starts what the class stands for. The actions take the place of the engine's own.
    void playEngineKind(COCOS_RS_NAMED(Action) * leading = nullptr, COCOS_RS_NAMED(Action) * following = nullptr);

    COCOS_RS_NAMED(Scene) * COCOS_RS_MEMBER(_inScene, m_pInScene);
    COCOS_RS_NAMED(Scene) * COCOS_RS_MEMBER(_outScene, m_pOutScene);
    float COCOS_RS_MEMBER(_duration, m_fDuration);
    bool COCOS_RS_MEMBER(_isInSceneOnTop, m_bIsInSceneOnTop);
    bool COCOS_RS_MEMBER(_isSendCleanupToScene, m_bIsSendCleanupToScene);
    bool _engineDrawsNeither;

    unsigned _engineKind = 0;
    bool COCOS_RS_MEMBER(_back, m_bBack) = false;
    cocos_rs::Color4B COCOS_RS_MEMBER(_color, m_tColor) = {0, 0, 0, 0};
};

class COCOS_RS_NAMED(TransitionSceneOriented) : public COCOS_RS_NAMED(TransitionScene) {
public:
    static COCOS_RS_NAMED(TransitionSceneOriented) *
        create(float duration, COCOS_RS_NAMED(Scene) * scene, Orientation orientation);
    using COCOS_RS_NAMED(TransitionScene)::initWithDuration;
    bool initWithDuration(float duration, COCOS_RS_NAMED(Scene) * scene, Orientation orientation);

protected:
    Orientation COCOS_RS_MEMBER(_orientation, m_eOrientation) = Orientation();
};

COCOS_RS_FLIP_TRANSITION(TransitionFlipX);
COCOS_RS_FLIP_TRANSITION(TransitionFlipY);
COCOS_RS_FLIP_TRANSITION(TransitionFlipAngular);
COCOS_RS_FLIP_TRANSITION(TransitionZoomFlipX);
COCOS_RS_FLIP_TRANSITION(TransitionZoomFlipY);
COCOS_RS_FLIP_TRANSITION(TransitionZoomFlipAngular);

class COCOS_RS_NAMED(TransitionFade) : public COCOS_RS_NAMED(TransitionScene) {
public:
    COCOS_RS_TRANSITION(TransitionFade);
    static COCOS_RS_NAMED(TransitionFade) *
        create(float duration, COCOS_RS_NAMED(Scene) * scene, const cocos_rs::Color3B& color);
    using COCOS_RS_NAMED(TransitionScene)::initWithDuration;
    bool initWithDuration(float duration, COCOS_RS_NAMED(Scene) * scene, const cocos_rs::Color3B& color);
    void onEnter() override;
};

class COCOS_RS_NAMED(TransitionPageTurn) : public COCOS_RS_NAMED(TransitionScene) {
public:
    COCOS_RS_NAMED(TransitionPageTurn)();
    static COCOS_RS_NAMED(TransitionPageTurn) * create(float duration, COCOS_RS_NAMED(Scene) * scene, bool backwards);
    using COCOS_RS_NAMED(TransitionScene)::initWithDuration;
    bool initWithDuration(float duration, COCOS_RS_NAMED(Scene) * scene, bool backwards);
    COCOS_RS_NAMED(ActionInterval) * actionWithSize(const cocos_rs::Size& size);
    void onEnter() override;
};

class COCOS_RS_NAMED(TransitionRotoZoom) : public COCOS_RS_NAMED(TransitionScene) {
public:
    COCOS_RS_TRANSITION(TransitionRotoZoom);
    void onEnter() override;
};

class COCOS_RS_NAMED(TransitionJumpZoom) : public COCOS_RS_NAMED(TransitionScene) {
public:
    COCOS_RS_TRANSITION(TransitionJumpZoom);
    void onEnter() override;
};

class COCOS_RS_NAMED(TransitionCrossFade) : public COCOS_RS_NAMED(TransitionScene) {
public:
    COCOS_RS_TRANSITION(TransitionCrossFade);
    void onEnter() override;
};

class COCOS_RS_NAMED(TransitionShrinkGrow)
    : public COCOS_RS_NAMED(TransitionScene), public COCOS_RS_NAMED(TransitionEaseScene) {
public:
    COCOS_RS_TRANSITION(TransitionShrinkGrow);
    void onEnter() override;
    COCOS_RS_NAMED(ActionInterval) * easeActionWithAction(COCOS_RS_NAMED(ActionInterval) * action) override;
};

class COCOS_RS_NAMED(TransitionTurnOffTiles)
    : public COCOS_RS_NAMED(TransitionScene), public COCOS_RS_NAMED(TransitionEaseScene) {
public:
    COCOS_RS_TRANSITION(TransitionTurnOffTiles);
    void onEnter() override;
    COCOS_RS_NAMED(ActionInterval) * easeActionWithAction(COCOS_RS_NAMED(ActionInterval) * action) override {
        return action;
    }
};

class COCOS_RS_NAMED(TransitionMoveInL)
    : public COCOS_RS_NAMED(TransitionScene), public COCOS_RS_NAMED(TransitionEaseScene) {
public:
    COCOS_RS_TRANSITION(TransitionMoveInL);
    void onEnter() override;
    COCOS_RS_NAMED(ActionInterval) * easeActionWithAction(COCOS_RS_NAMED(ActionInterval) * action) override;
    virtual COCOS_RS_NAMED(ActionInterval) * action();
    virtual void initScenes();
};

COCOS_RS_TRANSITION_VARIANT(TransitionMoveInR, TransitionMoveInL);
COCOS_RS_TRANSITION_VARIANT(TransitionMoveInT, TransitionMoveInL);
COCOS_RS_TRANSITION_VARIANT(TransitionMoveInB, TransitionMoveInL);

class COCOS_RS_NAMED(TransitionSlideInL)
    : public COCOS_RS_NAMED(TransitionScene), public COCOS_RS_NAMED(TransitionEaseScene) {
public:
    COCOS_RS_TRANSITION(TransitionSlideInL);
    void onEnter() override;
    COCOS_RS_NAMED(ActionInterval) * easeActionWithAction(COCOS_RS_NAMED(ActionInterval) * action) override;
    virtual COCOS_RS_NAMED(ActionInterval) * action();
    virtual void initScenes();
};

COCOS_RS_TRANSITION_VARIANT(TransitionSlideInR, TransitionSlideInL);
COCOS_RS_TRANSITION_VARIANT(TransitionSlideInT, TransitionSlideInL);
COCOS_RS_TRANSITION_VARIANT(TransitionSlideInB, TransitionSlideInL);

class COCOS_RS_NAMED(TransitionSplitCols)
    : public COCOS_RS_NAMED(TransitionScene), public COCOS_RS_NAMED(TransitionEaseScene) {
public:
    COCOS_RS_TRANSITION(TransitionSplitCols);
    void onEnter() override;
    COCOS_RS_NAMED(ActionInterval) * easeActionWithAction(COCOS_RS_NAMED(ActionInterval) * action) override;
    virtual COCOS_RS_NAMED(ActionInterval) * action();
};

class COCOS_RS_NAMED(TransitionSplitRows) : public COCOS_RS_NAMED(TransitionSplitCols) {
public:
    COCOS_RS_TRANSITION(TransitionSplitRows);
    COCOS_RS_NAMED(ActionInterval) * action() override;
};

class COCOS_RS_NAMED(TransitionFadeTR)
    : public COCOS_RS_NAMED(TransitionScene), public COCOS_RS_NAMED(TransitionEaseScene) {
public:
    COCOS_RS_TRANSITION(TransitionFadeTR);
    void onEnter() override;
    COCOS_RS_NAMED(ActionInterval) * easeActionWithAction(COCOS_RS_NAMED(ActionInterval) * action) override {
        return action;
    }
    virtual COCOS_RS_NAMED(ActionInterval) * actionWithSize(const cocos_rs::Size& size);
};

class COCOS_RS_NAMED(TransitionFadeBL) : public COCOS_RS_NAMED(TransitionFadeTR) {
public:
    COCOS_RS_TRANSITION(TransitionFadeBL);
    COCOS_RS_NAMED(ActionInterval) * actionWithSize(const cocos_rs::Size& size) override;
};

class COCOS_RS_NAMED(TransitionFadeUp) : public COCOS_RS_NAMED(TransitionFadeTR) {
public:
    COCOS_RS_TRANSITION(TransitionFadeUp);
    COCOS_RS_NAMED(ActionInterval) * actionWithSize(const cocos_rs::Size& size) override;
};

class COCOS_RS_NAMED(TransitionFadeDown) : public COCOS_RS_NAMED(TransitionFadeTR) {
public:
    COCOS_RS_TRANSITION(TransitionFadeDown);
    COCOS_RS_NAMED(ActionInterval) * actionWithSize(const cocos_rs::Size& size) override;
};

class COCOS_RS_NAMED(TransitionProgress) : public COCOS_RS_NAMED(TransitionScene) {
public:
    COCOS_RS_TRANSITION(TransitionProgress);
    void onEnter() override;
};

COCOS_RS_TRANSITION_VARIANT(TransitionProgressRadialCW, TransitionProgress);
COCOS_RS_TRANSITION_VARIANT(TransitionProgressRadialCCW, TransitionProgress);
COCOS_RS_TRANSITION_VARIANT(TransitionProgressHorizontal, TransitionProgress);
COCOS_RS_TRANSITION_VARIANT(TransitionProgressVertical, TransitionProgress);
COCOS_RS_TRANSITION_VARIANT(TransitionProgressInOut, TransitionProgress);
COCOS_RS_TRANSITION_VARIANT(TransitionProgressOutIn, TransitionProgress);

}  // namespace cocos2d
