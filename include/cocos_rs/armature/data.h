// What an armature's file holds. A member that is a reference is the engine's own number, so writing it takes effect.
#pragma once

#include "cocos_rs/armature/names.h"

COCOS_RS_STUDIO_BEGIN

enum DisplayType { CS_DISPLAY_SPRITE, CS_DISPLAY_ARMATURE, CS_DISPLAY_PARTICLE, CS_DISPLAY_MAX };

class COCOS_RS_NAMED(BaseData) : public cocos_rs::rig::Object {
    friend struct cocos_rs::ArmatureBridge;
    std::shared_ptr<CocosBonePose> _pose;

public:
    static CCBaseData* create() { return cocos_rs::rig::autoreleased(new CCBaseData); }
    COCOS_RS_NAMED(BaseData)();
    COCOS_RS_NAMED(BaseData)(const CCBaseData& other) : CCBaseData() { *this = other; }
    explicit COCOS_RS_NAMED(BaseData)(std::shared_ptr<CocosBonePose> pose);
    CCBaseData& operator=(const CCBaseData& other);

    virtual void copy(const CCBaseData* other) { *this = *other; }
    virtual void setColor(const cocos_rs::Color4B& color) { r = color.r, g = color.g, b = color.b, a = color.a; }
    virtual cocos_rs::Color4B getColor() { return {GLubyte(r), GLubyte(g), GLubyte(b), GLubyte(a)}; }

    float &x, &y;
    int& zOrder;
    // Radians.
    float &skewX, &skewY;
    float &scaleX, &scaleY, &tweenRotate;
    bool& isUseColorInfo;
    int &r, &g, &b, &a;
};

class COCOS_RS_NAMED(DisplayData) : public cocos_rs::rig::Object {
public:
    static CCDisplayData* create() { return cocos_rs::rig::autoreleased(new CCDisplayData); }
    virtual void copy(CCDisplayData* other) { *this = *other; }
    void setParam(const char* name) { displayName = name; }

    DisplayType displayType = CS_DISPLAY_MAX;
    std::string displayName;
};

class COCOS_RS_NAMED(SpriteDisplayData) : public CCDisplayData {
public:
    static CCSpriteDisplayData* create() { return cocos_rs::rig::autoreleased(new CCSpriteDisplayData); }
    COCOS_RS_NAMED(SpriteDisplayData)() { displayType = CS_DISPLAY_SPRITE; }
    void copy(CCDisplayData* other) override;

    CCBaseData skinData;
};

class COCOS_RS_NAMED(ArmatureDisplayData) : public CCDisplayData {
public:
    static CCArmatureDisplayData* create() { return cocos_rs::rig::autoreleased(new CCArmatureDisplayData); }
    COCOS_RS_NAMED(ArmatureDisplayData)() { displayType = CS_DISPLAY_ARMATURE; }
};

class COCOS_RS_NAMED(ParticleDisplayData) : public CCDisplayData {
public:
    static CCParticleDisplayData* create() { return cocos_rs::rig::autoreleased(new CCParticleDisplayData); }
    COCOS_RS_NAMED(ParticleDisplayData)() { displayType = CS_DISPLAY_PARTICLE; }
};

class COCOS_RS_NAMED(BoneData) : public CCBaseData {
public:
    COCOS_RS_NAMED(BoneData)
    (std::shared_ptr<CocosBonePose> rest, std::string name, std::string parentName)
        : CCBaseData(std::move(rest)), name(std::move(name)), parentName(std::move(parentName)) {}
    CCDisplayData* getDisplayData(int index);

    const std::string name, parentName;
    cocos_rs::rig::List<CCDisplayData> displayDataList;
};

class COCOS_RS_NAMED(ArmatureData) : public cocos_rs::rig::Object {
    friend struct cocos_rs::ArmatureBridge;
    cocos_rs::rig::Shared _rig;

public:
    explicit COCOS_RS_NAMED(ArmatureData)(cocos_rs::rig::Shared rig);
    CCBoneData* getBoneData(cocos_rs::rig::Text boneName);

    const std::string name;
    const float dataVersion;
    cocos_rs::rig::Table<CCBoneData> boneDataDic;
};

class COCOS_RS_NAMED(FrameData) : public CCBaseData {
public:
    explicit COCOS_RS_NAMED(FrameData)(const std::shared_ptr<CocosBoneFrame>& frame);

    int &frameID, &duration;
    CCTweenType& tweenEasing;
    const int& easingParamNumber;
    float* const easingParams;
    bool& isTween;
    int& displayIndex;
    cocos_rs::rig::Blend& blendFunc;
    std::string strEvent, strMovement, strSound, strSoundEffect;
};

class COCOS_RS_NAMED(MovementBoneData) : public cocos_rs::rig::Object {
    cocos_rs::rig::Shared _rig;

public:
    COCOS_RS_NAMED(MovementBoneData)(cocos_rs::rig::Shared rig, std::size_t movement, std::size_t track);
    CCFrameData* getFrameData(int index);

    const std::string name;
    float &delay, &scale;
    const float duration;
    cocos_rs::rig::List<CCFrameData> frameList;
};

class COCOS_RS_NAMED(MovementData) : public cocos_rs::rig::Object {
    cocos_rs::rig::Shared _rig;

public:
    COCOS_RS_NAMED(MovementData)(cocos_rs::rig::Shared rig, std::size_t movement);
    CCMovementBoneData* getMovementBoneData(cocos_rs::rig::Text boneName);

    const std::string name;
    int& duration;
    float& scale;
    int &durationTo, &durationTween;
    bool& loop;
    CCTweenType& tweenEasing;
    cocos_rs::rig::Table<CCMovementBoneData> movBoneDataDic;
};

class COCOS_RS_NAMED(AnimationData) : public cocos_rs::rig::Object {
    friend struct cocos_rs::ArmatureBridge;
    cocos_rs::rig::Shared _rig;

public:
    explicit COCOS_RS_NAMED(AnimationData)(cocos_rs::rig::Shared rig);
    CCMovementData* getMovement(cocos_rs::rig::Text movementName);
    cocos_rs::rig::Count getMovementCount() { return cocos_rs::rig::Count(movementNames.size()); }

    const std::string name;
    cocos_rs::rig::Table<CCMovementData> movementDataDic;
    std::vector<std::string> movementNames;
};

#if COCOS_RS_DIALECT == 2
struct CCContourVertex2 : public CCObject {
    CCContourVertex2(float x, float y) : x(x), y(y) {}
    float x, y;
};
#endif

class COCOS_RS_NAMED(ContourData) : public cocos_rs::rig::Object {
public:
    static CCContourData* create() { return cocos_rs::rig::autoreleased(new CCContourData); }
    virtual void addVertex(COCOS_RS_MEMBER(const cocos2d::Vec2&, CCPoint*) vertex);

    COCOS_RS_MEMBER(std::vector<cocos2d::Vec2>, CCArray) vertexList;
};

class COCOS_RS_NAMED(TextureData) : public cocos_rs::rig::Object {
public:
    explicit COCOS_RS_NAMED(TextureData)(const CocosRigPicture* picture);
    CCContourData* getContourData(int index);

    const std::string name;
    const float width, height, pivotX, pivotY;
    cocos_rs::rig::List<CCContourData> contourDataList;
};

COCOS_RS_STUDIO_END
