#include "cocos_rs/abi/transition.h"

#include "action_bridge.h"
#include COCOS_RS_ACTION_HEADER(CCActionEase.h)
#include COCOS_RS_ACTION_HEADER(CCActionGrid3D.h)
#include COCOS_RS_ACTION_HEADER(CCActionTiledGrid.h)

#if COCOS_RS_DIALECT == 2
#include "layers_scenes_transitions_nodes/CCTransition.h"
#else
#include "2d/CCTransition.h"
#endif

#define BLOCK reinterpret_cast<CocosRelay*>(&COCOS_RS_MEMBER(_inScene, m_pInScene))
#define STYLE                                                                         \
    CocosTransitionStyle {                                                            \
        CocosTransition(_engineKind), COCOS_RS_MEMBER(_back, m_bBack), {              \
            COCOS_RS_MEMBER(_color, m_tColor).r, COCOS_RS_MEMBER(_color, m_tColor).g, \
                COCOS_RS_MEMBER(_color, m_tColor).b                                   \
        }                                                                             \
    }

#define DEFINE_KIND(Name, Kind) \
    COCOS_RS_NAMED(Name)::COCOS_RS_NAMED(Name)() { _engineKind = CocosTransition_##Kind; }

#define DEFINE_TRANSITION(Name, Kind)                                                    \
    DEFINE_KIND(Name, Kind)                                                              \
    COCOS_RS_NAMED(Name) * COCOS_RS_NAMED(Name)::create(float duration, Scene* scene) {  \
        return COCOS_RS_CREATE(COCOS_RS_NAMED(Name), initWithDuration(duration, scene)); \
    }

// The further arguments are the actions that the class makes through its virtual functions.
#define DEFINE_ENTER(Name, ...)            \
    void COCOS_RS_NAMED(Name)::onEnter() { \
        TransitionScene::onEnter();        \
        playEngineKind(__VA_ARGS__);       \
    }

// `usual` is the orientation in which it turns forwards.
#define DEFINE_FLIP(Name, Kind, usual)                                                                           \
    DEFINE_KIND(Name, Kind)                                                                                      \
    COCOS_RS_NAMED(Name) * COCOS_RS_NAMED(Name)::create(float duration, Scene* scene) {                          \
        return create(duration, scene, Orientation(usual));                                                      \
    }                                                                                                            \
    COCOS_RS_NAMED(Name) * COCOS_RS_NAMED(Name)::create(float duration, Scene* scene, Orientation orientation) { \
        return COCOS_RS_CREATE(COCOS_RS_NAMED(Name), initWithDuration(duration, scene, orientation));            \
    }                                                                                                            \
    void COCOS_RS_NAMED(Name)::onEnter() {                                                                       \
        TransitionScene::onEnter();                                                                              \
        COCOS_RS_MEMBER(_back, m_bBack) = COCOS_RS_MEMBER(_orientation, m_eOrientation) != Orientation(usual);   \
        playEngineKind();                                                                                        \
    }

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::facade;
COCOS_RS_ALIAS(Scene)
COCOS_RS_ALIAS(TransitionScene)

TransitionScene* TransitionScene::create(float duration, Scene* scene) {
    return COCOS_RS_CREATE(TransitionScene, initWithDuration(duration, scene));
}
TransitionScene::~COCOS_RS_NAMED(TransitionScene)() { cocos_transition_destruct(abi(this), BLOCK); }

TransitionScene::COCOS_RS_NAMED(TransitionScene)() {
    COCOS_RS_PIN_FIELD(TransitionScene, _engineDrawsNeither,
                       offsetof(TransitionScene, COCOS_RS_MEMBER(_inScene, m_pInScene)), CocosRelay, draws_neither);
    cocos_transition_construct(abi(this), BLOCK);
}

bool TransitionScene::initWithDuration(float duration, Scene* scene) {
    return Scene::init() && cocos_transition_init(BLOCK, abi(this), abi(scene), duration) && (sceneOrder(), true);
}

void TransitionScene::sceneOrder() { BLOCK->new_on_top = cocos_transition_has_new_scene_on_top(STYLE); }
void TransitionScene::finish() { cocos_transition_finish(BLOCK, abi(this)); }
void TransitionScene::hideOutShowIn() { cocos_transition_swap_visibility(BLOCK); }
void TransitionScene::setNewScene(float) { cocos_transition_hand_over(BLOCK, abi(this)); }
void TransitionScene::playEngineKind(Action* leading, Action* following) {
    cocos_transition_play(abi(this), STYLE, abi(leading), abi(following));
}

COCOS_RS_NAMED(TransitionSceneOriented) *
    COCOS_RS_NAMED(TransitionSceneOriented)::create(float duration, Scene* scene, Orientation orientation) {
    return COCOS_RS_CREATE(COCOS_RS_NAMED(TransitionSceneOriented), initWithDuration(duration, scene, orientation));
}

bool COCOS_RS_NAMED(TransitionSceneOriented)::initWithDuration(float duration, Scene* scene, Orientation orientation) {
    COCOS_RS_MEMBER(_orientation, m_eOrientation) = orientation;
    return TransitionScene::initWithDuration(duration, scene);
}

DEFINE_FLIP(TransitionFlipX, FlipX, 1)
DEFINE_FLIP(TransitionFlipY, FlipY, 0)
DEFINE_FLIP(TransitionFlipAngular, FlipAngular, 1)
DEFINE_FLIP(TransitionZoomFlipX, ZoomFlipX, 1)
DEFINE_FLIP(TransitionZoomFlipY, ZoomFlipY, 0)
DEFINE_FLIP(TransitionZoomFlipAngular, ZoomFlipAngular, 1)

DEFINE_TRANSITION(TransitionFade, Fade)
DEFINE_TRANSITION(TransitionRotoZoom, RotoZoom)
DEFINE_TRANSITION(TransitionJumpZoom, JumpZoom)
DEFINE_TRANSITION(TransitionCrossFade, CrossFade)
DEFINE_TRANSITION(TransitionShrinkGrow, ShrinkGrow)
DEFINE_TRANSITION(TransitionTurnOffTiles, TurnOffTiles)
DEFINE_TRANSITION(TransitionMoveInL, MoveInLeft)
DEFINE_TRANSITION(TransitionMoveInR, MoveInRight)
DEFINE_TRANSITION(TransitionMoveInT, MoveInTop)
DEFINE_TRANSITION(TransitionMoveInB, MoveInBottom)
DEFINE_TRANSITION(TransitionSlideInL, SlideInLeft)
DEFINE_TRANSITION(TransitionSlideInR, SlideInRight)
DEFINE_TRANSITION(TransitionSlideInT, SlideInTop)
DEFINE_TRANSITION(TransitionSlideInB, SlideInBottom)
DEFINE_TRANSITION(TransitionSplitCols, SplitColumns)
DEFINE_TRANSITION(TransitionSplitRows, SplitRows)
DEFINE_TRANSITION(TransitionFadeTR, FadeTopRight)
DEFINE_TRANSITION(TransitionFadeBL, FadeBottomLeft)
DEFINE_TRANSITION(TransitionFadeUp, FadeUp)
DEFINE_TRANSITION(TransitionFadeDown, FadeDown)
DEFINE_TRANSITION(TransitionProgress, WipeClockwise)
DEFINE_TRANSITION(TransitionProgressRadialCW, WipeClockwise)
DEFINE_TRANSITION(TransitionProgressRadialCCW, WipeAnticlockwise)
DEFINE_TRANSITION(TransitionProgressHorizontal, WipeHorizontal)
DEFINE_TRANSITION(TransitionProgressVertical, WipeVertical)
DEFINE_TRANSITION(TransitionProgressInOut, WipeOutwards)
DEFINE_TRANSITION(TransitionProgressOutIn, WipeInwards)
DEFINE_KIND(TransitionPageTurn, PageTurn)

static cocos_rs::Size cellsOf(unsigned kind) { return facade(cocos_transition_cells(CocosTransition(kind))); }
static cocos_rs::Point startOf(unsigned kind) { return facade(cocos_transition_start_offset(CocosTransition(kind))); }

static ActionInterval* thereAndBack(TransitionScene* transition, ActionInterval* there) {
    auto* swap = COCOS_RS_NAMED(CallFunc)::create(transition, callfunc_selector(TransitionScene::hideOutShowIn));
    return COCOS_RS_NAMED(Sequence)::create(there, swap, there->reverse(), nullptr);
}

DEFINE_ENTER(TransitionFade, )
DEFINE_ENTER(TransitionRotoZoom, )
DEFINE_ENTER(TransitionJumpZoom, )
DEFINE_ENTER(TransitionCrossFade, )
DEFINE_ENTER(TransitionProgress, )
DEFINE_ENTER(TransitionMoveInL, (initScenes(), easeActionWithAction(action())))
DEFINE_ENTER(TransitionSlideInL, (initScenes(), easeActionWithAction(action())), easeActionWithAction(action()))
DEFINE_ENTER(TransitionShrinkGrow, easeActionWithAction(COCOS_RS_NAMED(ScaleTo)::create(getDuration(), 0.01f)),
             easeActionWithAction(COCOS_RS_NAMED(ScaleTo)::create(getDuration(), 1)))
DEFINE_ENTER(TransitionTurnOffTiles,
             easeActionWithAction(COCOS_RS_NAMED(TurnOffTiles)::create(getDuration(), cellsOf(_engineKind))))
DEFINE_ENTER(TransitionSplitCols, easeActionWithAction(thereAndBack(this, action())))
DEFINE_ENTER(TransitionFadeTR, easeActionWithAction(actionWithSize(cellsOf(_engineKind))))
DEFINE_ENTER(TransitionPageTurn, actionWithSize(cellsOf(_engineKind)))

void COCOS_RS_NAMED(TransitionMoveInL)::initScenes() { getInScene()->setPosition(startOf(_engineKind)); }
void COCOS_RS_NAMED(TransitionSlideInL)::initScenes() { getInScene()->setPosition(startOf(_engineKind)); }
ActionInterval* COCOS_RS_NAMED(TransitionMoveInL)::action() {
    return COCOS_RS_NAMED(MoveTo)::create(getDuration(), cocos_rs::Point());
}
ActionInterval* COCOS_RS_NAMED(TransitionSlideInL)::action() {
    return COCOS_RS_NAMED(MoveBy)::create(getDuration(), -startOf(_engineKind));
}
ActionInterval* COCOS_RS_NAMED(TransitionSplitCols)::action() {
    return COCOS_RS_NAMED(SplitCols)::create(getDuration() / 2, 3);
}
ActionInterval* COCOS_RS_NAMED(TransitionSplitRows)::action() {
    return COCOS_RS_NAMED(SplitRows)::create(getDuration() / 2, 3);
}

#define DEFINE_EASE(Name, Ease, rate)                                                    \
    ActionInterval* COCOS_RS_NAMED(Name)::easeActionWithAction(ActionInterval* action) { \
        return COCOS_RS_NAMED(Ease)::create(action, rate);                               \
    }

DEFINE_EASE(TransitionMoveInL, EaseOut, 2)
DEFINE_EASE(TransitionSlideInL, EaseOut, 2)
DEFINE_EASE(TransitionShrinkGrow, EaseOut, 2)
DEFINE_EASE(TransitionSplitCols, EaseInOut, 3)

#define DEFINE_TILES(Name, Effect)                                                     \
    ActionInterval* COCOS_RS_NAMED(Name)::actionWithSize(const cocos_rs::Size& size) { \
        return COCOS_RS_NAMED(Effect)::create(getDuration(), size);                    \
    }

DEFINE_TILES(TransitionFadeTR, FadeOutTRTiles)
DEFINE_TILES(TransitionFadeBL, FadeOutBLTiles)
DEFINE_TILES(TransitionFadeUp, FadeOutUpTiles)
DEFINE_TILES(TransitionFadeDown, FadeOutDownTiles)

COCOS_RS_NAMED(TransitionFade) *
    COCOS_RS_NAMED(TransitionFade)::create(float duration, Scene* scene, const cocos_rs::Color3B& color) {
    return COCOS_RS_CREATE(COCOS_RS_NAMED(TransitionFade), initWithDuration(duration, scene, color));
}

bool COCOS_RS_NAMED(TransitionFade)::initWithDuration(float duration, Scene* scene, const cocos_rs::Color3B& color) {
    COCOS_RS_MEMBER(_color, m_tColor) = {color.r, color.g, color.b, 0};
    return TransitionScene::initWithDuration(duration, scene);
}

COCOS_RS_NAMED(TransitionPageTurn) *
    COCOS_RS_NAMED(TransitionPageTurn)::create(float duration, Scene* scene, bool backwards) {
    return COCOS_RS_CREATE(COCOS_RS_NAMED(TransitionPageTurn), initWithDuration(duration, scene, backwards));
}

bool COCOS_RS_NAMED(TransitionPageTurn)::initWithDuration(float duration, Scene* scene, bool backwards) {
    COCOS_RS_MEMBER(_back, m_bBack) = backwards;
    return TransitionScene::initWithDuration(duration, scene);
}

ActionInterval* COCOS_RS_NAMED(TransitionPageTurn)::actionWithSize(const cocos_rs::Size& size) {
    ActionInterval* turn = COCOS_RS_NAMED(PageTurn3D)::create(getDuration(), size);
    return COCOS_RS_MEMBER(_back, m_bBack) ? turn->reverse() : turn;
}

}  // namespace cocos2d
