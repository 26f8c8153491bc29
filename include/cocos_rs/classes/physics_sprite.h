// A sprite that is wherever a body of Chipmunk's or Box2D's is. The setters of bodies are templates, so only a game
// that calls one needs that library.
#pragma once

#include "cocos_rs/extension_macros.h"
#include "cocos_rs/spelling.h"

struct cpBody;
class b2Body;

namespace cocos_rs {

// In the library's own units, with the angle in radians, anticlockwise.
struct BodyPose {
    double x, y, angle;
};

struct BodyAccess {
    BodyPose (*pose)(void* body);
    void (*move)(void* body, float x, float y);
    void (*turn)(void* body, float angle);
};

// Chipmunk 6's spellings come first, for a game that has its own copy.
template <class Body>
auto chipmunkPosition(Body* body, int) -> decltype(cpBodyGetPos(body)) {
    return cpBodyGetPos(body);
}
template <class Body>
auto chipmunkPosition(Body* body, long) -> decltype(cpBodyGetPosition(body)) {
    return cpBodyGetPosition(body);
}
template <class Body, class Vector>
auto chipmunkMove(Body* body, Vector to, int) -> decltype(cpBodySetPos(body, to)) {
    cpBodySetPos(body, to);
}
template <class Body, class Vector>
void chipmunkMove(Body* body, Vector to, long) {
    cpBodySetPosition(body, to);
}

template <class Body>
BodyAccess chipmunkAccess() {
    using Vector = decltype(chipmunkPosition(static_cast<Body*>(nullptr), 0));
    return {[](void* body) -> BodyPose {
                const Vector at = chipmunkPosition(static_cast<Body*>(body), 0);
                return {at.x, at.y, cpBodyGetAngle(static_cast<Body*>(body))};
            },
            [](void* body, float x, float y) {
                chipmunkMove(static_cast<Body*>(body), Vector{x, y}, 0);
            },
            [](void* body, float angle) { cpBodySetAngle(static_cast<Body*>(body), angle); }};
}

template <class Body>
BodyAccess box2dAccess() {
    return {[](void* erased) -> BodyPose {
                Body* body = static_cast<Body*>(erased);
                return {body->GetPosition().x, body->GetPosition().y, body->GetAngle()};
            },
            [](void* body, float x, float y) {
                static_cast<Body*>(body)->SetTransform({x, y}, static_cast<Body*>(body)->GetAngle());
            },
            [](void* body, float angle) {
                static_cast<Body*>(body)->SetTransform(static_cast<Body*>(body)->GetPosition(), angle);
            }};
}

}  // namespace cocos_rs

NS_CC_EXT_BEGIN

// Until it has a body it is a plain sprite. It does not own the body.
class COCOS_RS_NAMED(PhysicsSprite) : public COCOS_RS_NAMED(Sprite) {
public:
    static COCOS_RS_NAMED(PhysicsSprite) * create();
    static COCOS_RS_NAMED(PhysicsSprite) * create(const char* filename);
    static COCOS_RS_NAMED(PhysicsSprite) * create(const char* filename, const cocos_rs::Rect& rect);
    static COCOS_RS_NAMED(PhysicsSprite) * createWithTexture(COCOS_RS_NAMED(Texture2D) * texture);
    static COCOS_RS_NAMED(PhysicsSprite) *
        createWithTexture(COCOS_RS_NAMED(Texture2D) * texture, const cocos_rs::Rect& rect);
    static COCOS_RS_NAMED(PhysicsSprite) * createWithSpriteFrame(COCOS_RS_NAMED(SpriteFrame) * frame);
    static COCOS_RS_NAMED(PhysicsSprite) * createWithSpriteFrameName(const char* name);

    cpBody* getCPBody() const { return COCOS_RS_MEMBER(_CPBody, m_pCPBody); }
    template <class Body = cpBody>
    void setCPBody(cpBody* body) {
        COCOS_RS_MEMBER(_CPBody, m_pCPBody) = body;
        _chipmunk = cocos_rs::chipmunkAccess<Body>();
    }

    b2Body* getB2Body() const { return COCOS_RS_MEMBER(_pB2Body, m_pB2Body); }
    template <class Body = b2Body>
    void setB2Body(b2Body* body) {
        COCOS_RS_MEMBER(_pB2Body, m_pB2Body) = body;
        _box2d = cocos_rs::box2dAccess<Body>();
    }
    // Points to one of Box2D's metres.
    float getPTMRatio() const { return COCOS_RS_MEMBER(_PTMRatio, m_fPTMRatio); }
    void setPTMRatio(float ratio) { COCOS_RS_MEMBER(_PTMRatio, m_fPTMRatio) = ratio; }

    bool isIgnoreBodyRotation() const { return COCOS_RS_MEMBER(_ignoreBodyRotation, m_bIgnoreBodyRotation); }
    void setIgnoreBodyRotation(bool ignore) { COCOS_RS_MEMBER(_ignoreBodyRotation, m_bIgnoreBodyRotation) = ignore; }

    bool isDirty() COCOS_RS_CONST override { return true; }
    const cocos_rs::Point& getPosition() COCOS_RS_CONST override;
    void getPosition(float* x, float* y) COCOS_RS_CONST override;
    float getPositionX() COCOS_RS_CONST override { return getPosition().x; }
    float getPositionY() COCOS_RS_CONST override { return getPosition().y; }
    void setPosition(const cocos_rs::Point& position) override;
    void setPosition(float x, float y) override { setPosition(cocos_rs::Point(x, y)); }
    void setPositionX(float x) override { setPosition(x, getPositionY()); }
    void setPositionY(float y) override { setPosition(getPositionX(), y); }
    // As in cocos2d-x, a Box2D body's is anticlockwise.
    float getRotation() COCOS_RS_CONST override;
    void setRotation(float degrees) override;

#if COCOS_RS_DIALECT == 2
    CCAffineTransform nodeToParentTransform() override;
#else
    Vec3 getPosition3D() const override { return Vec3(getPositionX(), getPositionY(), 0); }
    void setPosition3D(const Vec3& position) override { setPosition(position.x, position.y); }
    using Sprite::getNodeToParentTransform;
    const Mat4& getNodeToParentTransform() const override;
    // Sets `_transform`.
    virtual void syncPhysicsTransform() const;
#endif

protected:
    bool COCOS_RS_MEMBER(_ignoreBodyRotation, m_bIgnoreBodyRotation) = false;
    cpBody* COCOS_RS_MEMBER(_CPBody, m_pCPBody) = nullptr;
    b2Body* COCOS_RS_MEMBER(_pB2Body, m_pB2Body) = nullptr;
    float COCOS_RS_MEMBER(_PTMRatio, m_fPTMRatio) = 0;

private:
    struct Body;
    Body linkedBody() const;

    cocos_rs::BodyAccess _chipmunk = {};
    cocos_rs::BodyAccess _box2d = {};
};

NS_CC_EXT_END
