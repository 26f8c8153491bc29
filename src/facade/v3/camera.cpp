#include "cocos_rs/abi/camera.h"
#include "2d/CCCamera.h"
#include "2d/CCCameraBackgroundBrush.h"
#include "common/create.h"
#include "common/director_class.h"
#include "common/retain.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::facade;

namespace cocos_rs {

struct CameraBridge {
    static constexpr size_t blockOffset = offsetof(Camera, _engineDrawBackground);
    static constexpr size_t lensOffset = blockOffset + offsetof(CocosCamera, lens);
    COCOS_RS_PIN_FIELD(Camera, _projection, blockOffset, CocosCamera, projection);
    COCOS_RS_PIN_FIELD(Camera, _cameraFlag, blockOffset, CocosCamera, flag);
    COCOS_RS_PIN_FIELD(Camera, _depth, blockOffset, CocosCamera, depth);
    COCOS_RS_PIN_FIELD(Camera, _viewProjectionUpdated, blockOffset, CocosCamera, moved);
    COCOS_RS_PIN_FIELD(Camera, _engineBackground, blockOffset, CocosCamera, background);
    COCOS_RS_PIN_FIELD(Camera, _isPerspective, lensOffset, CocosLens, is_perspective);
    COCOS_RS_PIN_FIELD(Camera, _extent, lensOffset, CocosLens, extent);
    COCOS_RS_PIN_FIELD(Camera, _nearPlane, lensOffset, CocosLens, near_plane);
    COCOS_RS_PIN_FIELD(Camera, _farPlane, lensOffset, CocosLens, far_plane);
};

}  // namespace cocos_rs

namespace {

CocosCamera* blockOf(const Camera* camera) {
    return reinterpret_cast<CocosCamera*>(reinterpret_cast<char*>(abi(camera)) + cocos_rs::CameraBridge::blockOffset);
}

void drawBrush(CocosCx*, const CocosNode* node) {
    Camera* camera = static_cast<Camera*>(facade(node));
    camera->getBackgroundBrush()->drawBackground(camera);
}

const Size& winSize() { return Director::getInstance()->getWinSize(); }

}  // namespace

Camera::Camera() { cocos_camera_construct(abi(this), blockOf(this)); }
Camera::~Camera() { setBackgroundBrush(nullptr); }

Camera* Camera::create() {
    Camera* camera = COCOS_RS_CREATE(Camera, initDefault());
    camera->setDepth(0);
    return camera;
}

Camera* Camera::createPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane) {
    return COCOS_RS_CREATE(Camera, initPerspective(fieldOfView, aspectRatio, nearPlane, farPlane));
}

Camera* Camera::createOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane) {
    return COCOS_RS_CREATE(Camera, initOrthographic(zoomX, zoomY, nearPlane, farPlane));
}

const Camera* Camera::getVisitingCamera() { return static_cast<Camera*>(facade(cocos_camera_visiting())); }

Camera* Camera::getDefaultCamera() {
    Scene* scene = Director::getInstance()->getRunningScene();
    return scene ? scene->getDefaultCamera() : nullptr;
}

bool Camera::initDefault() {
    cocos_camera_reset(blockOf(this), abi(this), cocos_rs::block(Director::getInstance()));
    return true;
}

bool Camera::initPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane) {
    cocos_camera_set_lens(blockOf(this), {true, {fieldOfView, aspectRatio}, nearPlane, farPlane});
    return true;
}

bool Camera::initOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane) {
    cocos_camera_set_lens(blockOf(this), {false, {zoomX, zoomY}, nearPlane, farPlane});
    return true;
}

void Camera::setAdditionalProjection(const Mat4& mat) { _projection = mat * _projection; }

void Camera::lookAt(const Vec3& target, const Vec3& up) {
    setRotationQuat(facade(cocos_camera_facing(abi(getPosition3D()), abi(target), abi(up))));
}

const Mat4& Camera::getViewMatrix() const { return _view = facade(cocos_camera_view(abi(this))); }

const Mat4& Camera::getViewProjectionMatrix() const {
    return _viewProjection = facade(cocos_camera_view_projection(blockOf(this), abi(this)));
}

float Camera::getDepthInView(const Mat4& transform) const { return -(getViewMatrix() * transform).m[14]; }

Vec2 Camera::project(const Vec3& src) const {
    Vec2 point = projectGL(src);
    return Vec2(point.x, winSize().height - point.y);
}

Vec2 Camera::projectGL(const Vec3& src) const {
    return facade(cocos_camera_project(abi(getViewProjectionMatrix()), abi(winSize()), abi(src)));
}

Vec3 Camera::unproject(const Vec3& src) const { return unprojectGL(Vec3(src.x, winSize().height - src.y, src.z)); }

Vec3 Camera::unprojectGL(const Vec3& src) const {
    Vec3 point;
    unprojectGL(winSize(), &src, &point);
    return point;
}

void Camera::unproject(const Size& size, const Vec3* src, Vec3* dst) const {
    Vec3 fromBottom(src->x, size.height - src->y, src->z);
    unprojectGL(size, &fromBottom, dst);
}

void Camera::unprojectGL(const Size& size, const Vec3* src, Vec3* dst) const {
    *dst = facade(cocos_camera_unproject(abi(getViewProjectionMatrix()), abi(size), abi(*src)));
}

void Camera::setBackgroundBrush(CameraBackgroundBrush* brush) {
    cocos_rs::replaceRetained(_clearBrush, brush);
    blockOf(this)->draw_background = brush ? drawBrush : nullptr;
}

bool Camera::isBrushValid() { return _clearBrush && _clearBrush->isValid(); }
void Camera::clearBackground() { cocos_camera_clear_background(blockOf(this), abi(this)); }

CameraBackgroundBrush* CameraBackgroundBrush::createNoneBrush() {
    return COCOS_RS_CREATE(CameraBackgroundBrush, init());
}

CameraBackgroundDepthBrush* CameraBackgroundBrush::createDepthBrush(float depth) {
    return CameraBackgroundDepthBrush::create(depth);
}

CameraBackgroundColorBrush* CameraBackgroundBrush::createColorBrush(const Color4F& color, float depth) {
    return CameraBackgroundColorBrush::create(color, depth);
}

CameraBackgroundDepthBrush* CameraBackgroundDepthBrush::create(float depth) {
    auto* brush = COCOS_RS_CREATE(CameraBackgroundDepthBrush, init());
    brush->setDepth(depth);
    return brush;
}

CameraBackgroundColorBrush* CameraBackgroundColorBrush::create(const Color4F& color, float depth) {
    auto* brush = COCOS_RS_CREATE(CameraBackgroundColorBrush, init());
    brush->setColor(color);
    brush->setDepth(depth);
    return brush;
}

void CameraBackgroundDepthBrush::drawBackground(Camera*) { cocos_camera_paint_background({{}, _depth, true}); }

void CameraBackgroundColorBrush::drawBackground(Camera*) {
    cocos_camera_paint_background({abi(Color4B(_color)), _depth, true});
}

void Node::setCameraMask(unsigned short mask, bool applyChildren) {
    _cameraMask = mask;
    if (applyChildren) {
        for (Node* child : _children) child->setCameraMask(mask, true);
    }
}

bool Node::isVisitableByVisitingCamera() const { return cocos_camera_sees(abi(this)); }

bool cocos2d::isScreenPointInRect(const Vec2& point, const Camera* camera, const Mat4& worldToNode, const Rect& rect,
                                  Vec3* hit) {
    return camera && cocos_camera_hits(abi(camera->getViewProjectionMatrix()), abi(winSize()), abi(worldToNode),
                                       abi(rect), abi(point), reinterpret_cast<CocosVec3*>(hit));
}
