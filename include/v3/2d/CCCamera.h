#pragma once

#include "2d/CCNode.h"

namespace cocos_rs {
struct CameraBridge;
}

namespace cocos2d {

class CameraBackgroundBrush;

enum class CameraFlag {
    DEFAULT = 1,
    USER1 = 1 << 1,
    USER2 = 1 << 2,
    USER3 = 1 << 3,
    USER4 = 1 << 4,
    USER5 = 1 << 5,
    USER6 = 1 << 6,
    USER7 = 1 << 7,
    USER8 = 1 << 8,
};

// An eye that a scene is seen through. Each scene starts with one, and moving it scrolls the scene.
class Camera : public Node {
public:
    enum class Type { PERSPECTIVE = 1, ORTHOGRAPHIC = 2 };

    static Camera* create();
    static Camera* createPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane);
    static Camera* createOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane);
    // The running scene's camera, or null.
    static Camera* getDefaultCamera();
    // Null except while a scene is drawn or takes a touch.
    static const Camera* getVisitingCamera();

    Camera();
    ~Camera() override;

    // Shows just what the director's projection does.
    bool initDefault();
    bool initPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane);
    bool initOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane);
    void setAdditionalProjection(const Mat4& mat);

    Type getType() const { return _isPerspective ? Type::PERSPECTIVE : Type::ORTHOGRAPHIC; }
    float getNearPlane() const { return _nearPlane; }
    float getFarPlane() const { return _farPlane; }

    // It sees the nodes whose camera masks include its flag.
    CameraFlag getCameraFlag() const { return _cameraFlag; }
    void setCameraFlag(CameraFlag flag) { _cameraFlag = flag; }
    // A deeper camera draws later, and takes touches earlier.
    int8_t getDepth() const { return _depth; }
    void setDepth(int8_t depth) { _depth = depth; }
    int getRenderOrder() const { return (127 << 8) + _depth; }

    void setBackgroundBrush(CameraBackgroundBrush* brush);
    CameraBackgroundBrush* getBackgroundBrush() const { return _clearBrush; }
    bool isBrushValid();
    void clearBackground();

    virtual void lookAt(const Vec3& target, const Vec3& up = Vec3::UNIT_Y);
    const Mat4& getProjectionMatrix() const { return _projection; }
    const Mat4& getViewMatrix() const;
    const Mat4& getViewProjectionMatrix() const;
    // Whether the camera moved before the latest frame.
    bool isViewProjectionUpdated() const { return _viewProjectionUpdated; }
    float getDepthInView(const Mat4& transform) const;

    // Between the world and the window. Those with GL in the name measure y from the bottom, the others from the top.
    // In the window, z runs from 0 on the near plane to 1 on the far plane.
    Vec2 project(const Vec3& src) const;
    Vec2 projectGL(const Vec3& src) const;
    Vec3 unproject(const Vec3& src) const;
    Vec3 unprojectGL(const Vec3& src) const;
    void unproject(const Size& size, const Vec3* src, Vec3* dst) const;
    void unprojectGL(const Size& size, const Vec3* src, Vec3* dst) const;

private:
    friend struct cocos_rs::CameraBridge;

    // From here to `_engineBackground` is the engine's CocosCamera.
    void (*_engineDrawBackground)();

protected:
    Mat4 _projection;
    bool _isPerspective;
    Vec2 _extent;
    float _nearPlane;
    float _farPlane;
    CameraFlag _cameraFlag;
    int8_t _depth;
    bool _viewProjectionUpdated;
    std::uint32_t _engineBackground[3];

    CameraBackgroundBrush* _clearBrush = nullptr;
    mutable Mat4 _view;
    mutable Mat4 _viewProjection;
};

}  // namespace cocos2d
