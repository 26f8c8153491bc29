#include "2d/CCCamera.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerCustom.h"
#include "cocos_rs/abi/camera.h"
#include "common/create.h"
#include "dialect.h"

namespace cocos2d {

Scene* Scene::create() { return COCOS_RS_CREATE(Scene, init()); }
Scene* Scene::createWithSize(const Size& size) { return COCOS_RS_CREATE(Scene, initWithSize(size)); }

// The scene keeps a reference of its own to the camera, so it is still drawn if a game removes that child.
Scene::Scene() : _defaultCamera(new Camera()) {
    setIgnoreAnchorPointForPosition(true);
    setAnchorPoint(Vec2(0.5f, 0.5f));
    _defaultCamera->initDefault();
    _defaultCamera->setDepth(0);
    addChild(_defaultCamera);
    _event = _eventDispatcher->addCustomEventListener(Director::EVENT_PROJECTION_CHANGED,
                                                      [this](EventCustom* event) { onProjectionChanged(event); });
    _event->retain();
}

Scene::~Scene() {
    _eventDispatcher->removeEventListener(_event);
    _event->release();
    _defaultCamera->release();
}

bool Scene::init() { return initWithSize(Director::getInstance()->getWinSize()); }

bool Scene::initWithSize(const Size& size) {
    setContentSize(size);
    return true;
}

std::string Scene::getDescription() const { return "<Scene | tag = " + std::to_string(_tag) + ">"; }

void Scene::removeAllChildren() {
    Node::removeAllChildren();
    addChild(_defaultCamera);
}

void Scene::onProjectionChanged(EventCustom*) { _defaultCamera->initDefault(); }

void Scene::render(Renderer*, const Mat4& eyeTransform, const Mat4* eyeProjection) {
    cocos_camera_render_scene(cocos_rs::abi(this), cocos_rs::abi(_defaultCamera), cocos_rs::abi(eyeTransform),
                              reinterpret_cast<const CocosMatrix*>(eyeProjection));
}

const std::vector<Camera*>& Scene::getCameras() {
    _cameras.clear();
    cocos_camera_list(cocos_rs::abi(this), [](const CocosNode* scene, const CocosNode* camera) {
        static_cast<Scene*>(cocos_rs::facade(scene))
            ->_cameras.push_back(static_cast<Camera*>(cocos_rs::facade(camera)));
    });
    return _cameras;
}

}  // namespace cocos2d
