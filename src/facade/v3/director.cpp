#include "2d/CCActionManager.h"
#include "2d/CCAnimationCache.h"
#include "2d/CCFontAtlasCache.h"
#include "2d/CCSpriteFrameCache.h"
#include "base/CCConfiguration.h"
#include "base/CCEventCustom.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScheduler.h"
#include "base/CCUserDefault.h"
#include "common/director_class.h"
#include "common/retain.h"
#include "common/script.h"
#include "platform/CCApplication.h"
#include "platform/CCFileUtils.h"
#include "platform/CCImage.h"
#include "renderer/CCGLProgramCache.h"
#include "renderer/CCGLProgramStateCache.h"
#include "renderer/CCRenderer.h"
#include "renderer/CCTextureCache.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::block;
using cocos_rs::replaceRetained;

namespace {

Director* theDirector = nullptr;

CocosStackName stack(MATRIX_STACK_TYPE type, size_t eye = 0) { return {static_cast<uint32_t>(type), eye}; }
CocosStackName eyeStack(size_t eye) { return stack(MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION, eye); }
const Mat4& top(CocosStackName name) { return *reinterpret_cast<const Mat4*>(cocos_director_matrix(name)); }

}  // namespace

void cocos_rs::DirectorBridge::addDialect(CocosDirectorClass& table) {
    table.announce = [](CocosCx*, const CocosDirector* self, CocosDirectorEvent event) {
        owner(self)->_eventDispatcher->dispatchEvent(static_cast<EventCustom*>(owner(self)->_events.at(event)));
    };
    table.render_scene = [](CocosCx*, const CocosDirector* self, const CocosNode* scene) {
        static_cast<Scene*>(facade(scene))->render(owner(self)->_renderer, Mat4::IDENTITY);
    };
    table.set_pace = [](CocosCx*, const CocosDirector*, double seconds) {
        if (auto* application = Application::getInstance()) application->setAnimationInterval(seconds);
    };
    table.poll_events = [](CocosCx*, const CocosDirector* self) { owner(self)->_openGLView->pollEvents(); };
    table.remove_listeners = [](CocosCx*, const CocosDirector* self) {
        owner(self)->_eventDispatcher->removeAllEventListeners();
    };
    table.destroy_caches = [](CocosCx*, const CocosDirector* self) {
        FontAtlasCache::purgeCachedData();
        AnimationCache::destroyInstance();
        SpriteFrameCache::destroyInstance();
        GLProgramStateCache::destroyInstance();
        GLProgramCache::destroyInstance();
        owner(self)->_textureCache->waitForQuit();
        replaceRetained(owner(self)->_textureCache, nullptr);
        UserDefault::destroyInstance();
        FileUtils::destroyInstance();
    };
    table.start_services = [](CocosCx*, const CocosDirector* self) {
        Director* director = owner(self);
        director->_textureCache = new TextureCache();
        director->_scheduler->scheduleUpdate(director->_actionManager, Scheduler::PRIORITY_SYSTEM, false);
        const bool isRestart = !director->_events.empty();
        ScriptEvent restart(kRestartGame, nullptr);
        scripts::callWhen(isRestart, &ScriptEngineProtocol::sendEvent, &restart);
    };
}

const char* Director::EVENT_BEFORE_SET_NEXT_SCENE = "director_before_set_next_scene";
const char* Director::EVENT_AFTER_SET_NEXT_SCENE = "director_after_set_next_scene";
const char* Director::EVENT_PROJECTION_CHANGED = "director_projection_changed";
const char* Director::EVENT_BEFORE_UPDATE = "director_before_update";
const char* Director::EVENT_AFTER_UPDATE = "director_after_update";
const char* Director::EVENT_BEFORE_DRAW = "director_before_draw";
const char* Director::EVENT_AFTER_VISIT = "director_after_visit";
const char* Director::EVENT_AFTER_DRAW = "director_after_draw";
const char* Director::EVENT_RESET = "director_reset";

Director* Director::getInstance() {
    if (!theDirector) {
        theDirector = new Director();
        theDirector->init();
    }
    return theDirector;
}

Director::Director() : _cocos2d_thread_id(std::this_thread::get_id()) {
    cocos_director_construct(block(this), abi(this), cocos_rs::directorClass());
}

bool Director::init() {
    setDefaultValues();
    setContentScaleFactor(1);
    resetMatrixStack();
    _scheduler = new Scheduler();
    _actionManager = new ActionManager();
    _eventDispatcher = new EventDispatcher();
    _renderer = new Renderer();
    cocos_rs::directorClass()->start_services(nullptr, block(this));

    // In the order of CocosDirectorEvent.
    for (const char* name :
         {EVENT_BEFORE_SET_NEXT_SCENE, EVENT_AFTER_SET_NEXT_SCENE, EVENT_PROJECTION_CHANGED, EVENT_BEFORE_UPDATE,
          EVENT_AFTER_UPDATE, EVENT_BEFORE_DRAW, EVENT_AFTER_VISIT, EVENT_AFTER_DRAW, EVENT_RESET}) {
        auto* event = new EventCustom(name);
        event->setUserData(this);
        _events.pushBack(event);
        event->release();
    }
    return true;
}

Director::~Director() {
    cocos_director_destruct(block(this));
    replaceRetained(_actionManager, nullptr);
    replaceRetained(_eventDispatcher, nullptr);
    replaceRetained(_textureCache, nullptr);
    delete _renderer;
    Configuration::destroyInstance();
    ScriptEngineManager::destroyInstance();
    if (theDirector == this) theDirector = nullptr;
}

void Director::setDefaultValues() {
    auto setting = [](const char* key, const Value& otherwise) -> Value {
        return Configuration::getInstance()->getValue(std::string("cocos2d.x.") + key, otherwise);
    };
    cocos_director_configure(block(this), setting("fps", Value(60)).asDouble(),
                             setting("display_fps", Value(false)).asBool(),
                             abi(setting("gl.projection", Value("3d")).asString()),
                             abi(setting("texture.pixel_format_for_png", Value("rgba8888")).asString()));
    Image::setPVRImagesHavePremultipliedAlpha(setting("texture.pvrv2_has_alpha_premultiplied", Value(false)).asBool());
}

void Director::mainLoop() { cocos_director_main_loop(block(this)); }

void Director::mainLoop(float dt) {
    cocos_director_set_delta_time(block(this), dt);
    mainLoop();
}

void Director::startAnimation() { cocos_director_start_animation(block(this)); }
void Director::stopAnimation() { _invalid = true; }
void Director::end() { _purgeDirectorInNextLoop = true; }
void Director::restart() { _restartDirectorInNextLoop = true; }
void Director::setAnimationInterval(float interval) { cocos_director_set_animation_interval(block(this), interval); }

void Director::purgeCachedData() {
    FontAtlasCache::purgeCachedData();
    _textureCache->removeUnusedTextures();
    FileUtils::getInstance()->purgeCachedEntries();
}

void Director::setOpenGLView(GLView* openGLView) {
    if (!cocos_director_accepts_view(block(this), openGLView)) return;
    Configuration::getInstance()->gatherGPUInfo();
    replaceRetained(_openGLView, openGLView);
    cocos_director_fit_view(block(this), true);
    _eventDispatcher->setEnabled(true);
}

Size Director::getWinSizeInPixels() const { return _winSizeInPoints * getContentScaleFactor(); }
Size Director::getVisibleSize() const { return _openGLView ? _openGLView->getVisibleSize() : Size(); }
Vec2 Director::getVisibleOrigin() const { return _openGLView ? _openGLView->getVisibleOrigin() : Vec2(); }
Rect Director::getSafeAreaRect() const { return _openGLView ? _openGLView->getSafeAreaRect() : Rect(); }
float Director::getContentScaleFactor() const { return cocos_director_content_scale(); }
float Director::getZEye() const { return cocos_director_eye_distance(block(this)); }

void Director::setProjection(Projection projection) {
    cocos_director_set_projection(block(this), static_cast<uint32_t>(projection));
}

const Color4F& Director::getClearColor() const { return _renderer->getClearColor(); }
void Director::setClearColor(const Color4F& clearColor) { _renderer->setClearColor(clearColor); }

void Director::setScheduler(Scheduler* scheduler) { replaceRetained(_scheduler, scheduler); }
void Director::setActionManager(ActionManager* actionManager) { replaceRetained(_actionManager, actionManager); }
void Director::setEventDispatcher(EventDispatcher* dispatcher) { replaceRetained(_eventDispatcher, dispatcher); }

void Director::pushMatrix(MATRIX_STACK_TYPE type) { cocos_director_push_matrix(stack(type)); }
void Director::popMatrix(MATRIX_STACK_TYPE type) { cocos_director_pop_matrix(stack(type)); }
void Director::loadIdentityMatrix(MATRIX_STACK_TYPE type) { loadMatrix(type, Mat4::IDENTITY); }
void Director::loadMatrix(MATRIX_STACK_TYPE type, const Mat4& mat) {
    cocos_director_load_matrix(stack(type), abi(mat));
}
const Mat4& Director::getMatrix(MATRIX_STACK_TYPE type) const { return top(stack(type)); }
void Director::resetMatrixStack() { cocos_director_reset_matrices(); }

void Director::multiplyMatrix(MATRIX_STACK_TYPE type, const Mat4& mat) {
    cocos_director_multiply_matrix(stack(type), abi(mat));
}

void Director::initProjectionMatrixStack(size_t stackCount) { cocos_director_reset_projections(stackCount); }
size_t Director::getProjectionMatrixStackSize() { return cocos_director_eye_count(); }
void Director::pushProjectionMatrix(size_t index) { cocos_director_push_matrix(eyeStack(index)); }
void Director::popProjectionMatrix(size_t index) { cocos_director_pop_matrix(eyeStack(index)); }
void Director::loadProjectionIdentityMatrix(size_t index) { loadProjectionMatrix(Mat4::IDENTITY, index); }
const Mat4& Director::getProjectionMatrix(size_t index) const { return top(eyeStack(index)); }

void Director::loadProjectionMatrix(const Mat4& mat, size_t index) {
    cocos_director_load_matrix(eyeStack(index), abi(mat));
}

void Director::multiplyProjectionMatrix(const Mat4& mat, size_t index) {
    cocos_director_multiply_matrix(eyeStack(index), abi(mat));
}
