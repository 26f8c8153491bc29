#pragma once

#include <string>
#include <vector>

#include "2d/CCNode.h"

namespace cocos_rs {
struct DirectorBridge;
}

namespace cocos2d {

class Camera;
class EventCustom;
class EventListenerCustom;
class PhysicsWorld;
class Renderer;

// The root of a tree of nodes that the director shows. Its first child is the camera that it is seen through.
class Scene : public Node {
public:
    static Scene* create();
    static Scene* createWithSize(const Size& size);
    static Scene* createWithPhysics();

    Scene();
    virtual ~Scene();
    bool init() override;
    bool initWithSize(const Size& size);
    bool initWithPhysics();

    using Node::addChild;
    using Node::draw;
    void draw(Renderer*, const Mat4& transform, uint32_t flags) override { drawEnginePart(transform, flags); }
    std::string getDescription() const override;
    // Keeps the default camera.
    void removeAllChildren() override;

    Camera* getDefaultCamera() const { return _defaultCamera; }
    // Those that are running, in the order in which they draw.
    const std::vector<Camera*>& getCameras();
    void onProjectionChanged(EventCustom* event);

    // Null unless it was made with physics.
    PhysicsWorld* getPhysicsWorld() const { return _physicsWorld; }
    // The director does this in each frame of the running scene.
    void stepPhysicsAndNavigation(float deltaTime);

    // Draws the scene as seen by an eye that is displaced from the camera.
    virtual void render(Renderer* renderer, const Mat4& eyeTransform, const Mat4* eyeProjection = nullptr);

protected:
    std::vector<Camera*> _cameras;
    Camera* _defaultCamera;
    EventListenerCustom* _event;
    PhysicsWorld* _physicsWorld = nullptr;

private:
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    friend struct cocos_rs::DirectorBridge;
    friend struct cocos_rs::PhysicsBridge;
};

}  // namespace cocos2d
