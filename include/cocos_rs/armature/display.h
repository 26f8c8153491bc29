// What a bone shows: its list of displays, skins, and their contours.
#pragma once

#include "cocos_rs/armature/data.h"

COCOS_RS_STUDIO_BEGIN

class COCOS_RS_NAMED(Skin) : public cocos2d::COCOS_RS_NAMED(Sprite) {
public:
    static CCSkin* create();
    static CCSkin* create(cocos_rs::rig::Text file);
    static CCSkin* createWithSpriteFrameName(cocos_rs::rig::Text name);
    COCOS_RS_NAMED(Skin)();
    bool initWithSpriteFrameName(cocos_rs::rig::Text name) override;
    using COCOS_RS_NAMED(Sprite)::initWithFile;
    bool initWithFile(cocos_rs::rig::Text file) override;

    // Where it lies on its bone.
    virtual void setSkinData(const CCBaseData& data);
    virtual const CCBaseData& getSkinData() COCOS_RS_CONST { return COCOS_RS_MEMBER(_skinData, m_sSkinData); }
    virtual void setBone(CCBone* bone);
    virtual CCBone* getBone() COCOS_RS_CONST;
    const std::string& getDisplayName() const { return COCOS_RS_MEMBER(_displayName, m_strDisplayName); }

    void updateArmatureTransform();
    cocos_rs::rig::Transform COCOS_RS_MEMBER(getNodeToWorldTransform, nodeToWorldTransform)() COCOS_RS_CONST override;
    cocos_rs::rig::Transform COCOS_RS_MEMBER(getNodeToWorldTransformAR, nodeToWorldTransformAR)() COCOS_RS_CONST;

protected:
    CCBaseData COCOS_RS_MEMBER(_skinData, m_sSkinData);
    std::string COCOS_RS_MEMBER(_displayName, m_strDisplayName);

private:
    void rename(cocos_rs::rig::Text name);
};

// One contour of a skin.
class ColliderBody : public cocos_rs::rig::Object {
public:
    ColliderBody(CCContourData* contour, cocos_rs::rig::Node* skin);
    ~ColliderBody() override;

    CCContourData* getContourData() { return _contour; }
    // Where its points are now, in the space of the armature's parent.
    cocos_rs::rig::Lent<decltype(CCContourData::vertexList)> getCalculatedVertexList() const;

private:
    CCContourData* _contour;
    cocos_rs::rig::Node* _skin;
    mutable CCContourData _placed;
};

class COCOS_RS_NAMED(ColliderDetector) : public cocos_rs::rig::Object {
public:
    explicit COCOS_RS_NAMED(ColliderDetector)(CCSkin* skin);
    ~COCOS_RS_NAMED(ColliderDetector)() override;

    void addContourData(CCContourData* contour);
    void removeAll();
    cocos_rs::rig::Lent<cocos_rs::rig::List<ColliderBody>> getColliderBodyList();
    CCBone* getBone() const { return _skin->getBone(); }
    // Whether its skin is on show.
    bool getActive();

private:
    CCSkin* _skin;
    cocos_rs::rig::List<ColliderBody> _bodies;
};

class COCOS_RS_NAMED(DecorativeDisplay) : public cocos_rs::rig::Object {
public:
    // Any of them may be null.
    COCOS_RS_NAMED(DecorativeDisplay)(cocos_rs::rig::Node* node, CCDisplayData* data, const CocosRigPicture* picture);
    ~COCOS_RS_NAMED(DecorativeDisplay)() override;

    cocos_rs::rig::Node* getDisplay() const { return _node; }
    CCDisplayData* getDisplayData() const { return _data; }
    // Null unless the picture has contours.
    CCColliderDetector* getColliderDetector() const { return _detector; }

private:
    cocos_rs::rig::Node* _node;
    CCDisplayData* _data;
    CCColliderDetector* _detector = nullptr;
};

class COCOS_RS_NAMED(DisplayManager) : public cocos_rs::rig::Object {
public:
    COCOS_RS_NAMED(DisplayManager)(cocos_rs::rig::Node* bone, CocosBoneFields* fields) : _bone(bone), _fields(fields) {}

    // These replace the display at the index, or with any other index add one.
    void addDisplay(CCDisplayData* data, int index);
    void addDisplay(cocos_rs::rig::Node* display, int index);
    void removeDisplay(int index);
    cocos_rs::rig::Lent<cocos_rs::rig::List<CCDecorativeDisplay>> getDecorativeDisplayList() const;
    CCDecorativeDisplay* getDecorativeDisplayByIndex(int index) const;

    // A negative index shows nothing. With `force`, a movement's keys leave the display alone.
    void changeDisplayWithIndex(int index, bool force);
    void changeDisplayWithName(cocos_rs::rig::Text name, bool force);
    void changeDisplayByIndex(int index, bool force) { changeDisplayWithIndex(index, force); }
    void changeDisplayByName(cocos_rs::rig::Text name, bool force) { changeDisplayWithName(name, force); }
    void setForceChangeDisplay(bool force);
    bool isForceChangeDisplay() const;
    bool getForceChangeDisplay() const { return isForceChangeDisplay(); }

    // The display on show.
    int getCurrentDisplayIndex() const;
    CCDecorativeDisplay* getCurrentDecorativeDisplay() const {
        return getDecorativeDisplayByIndex(getCurrentDisplayIndex());
    }
    cocos_rs::rig::Node* getDisplayRenderNode() const;
    DisplayType getDisplayRenderNodeType() const;
    void setVisible(bool visible);
    bool isVisible() const;
    cocos_rs::Size getContentSize() const;
    cocos_rs::Rect getBoundingBox() const;
    cocos_rs::Point getAnchorPoint() const;
    cocos_rs::Point getAnchorPointInPoints() const;
    // The point is in the world's space.
    bool containPoint(const cocos_rs::Point& point);
    bool containPoint(float x, float y) { return containPoint(cocos_rs::Point(x, y)); }

private:
    cocos_rs::rig::Node* _bone;
    CocosBoneFields* _fields;
    mutable cocos_rs::rig::List<CCDecorativeDisplay> _list;
};

COCOS_RS_STUDIO_END
