#include "armature_bridge.h"

using namespace cocos_rs::rig;
using cocos_rs::abi;
using cocos_rs::ArmatureBridge;
using cocos_rs::facade;
using cocos_rs::Point;
using cocos_rs::retained;

COCOS_RS_STUDIO_BEGIN

CCSkin* CCSkin::create() { return COCOS_RS_CREATE(CCSkin, init()); }
CCSkin* CCSkin::create(Text file) { return COCOS_RS_CREATE(CCSkin, initWithFile(file)); }
CCSkin* CCSkin::createWithSpriteFrameName(Text name) { return COCOS_RS_CREATE(CCSkin, initWithSpriteFrameName(name)); }

COCOS_RS_NAMED(Skin)::COCOS_RS_NAMED(Skin)()
    : COCOS_RS_MEMBER(_skinData, m_sSkinData)(unowned(cocos_bone_skin_construct(abi(this)))) {}

bool CCSkin::initWithSpriteFrameName(Text name) {
    return rename(name), COCOS_RS_NAMED(Sprite)::initWithSpriteFrameName(name);
}
bool CCSkin::initWithFile(Text file) { return rename(file), COCOS_RS_NAMED(Sprite)::initWithFile(file); }

void CCSkin::rename(Text name) {
    COCOS_RS_MEMBER(_displayName, m_strDisplayName) = string(name);
    cocos_bone_skin_set_name(abi(this), abi(name));
}

void CCSkin::setSkinData(const CCBaseData& data) { cocos_bone_skin_set_pose(abi(this), ArmatureBridge::pose(data)); }
void CCSkin::setBone(CCBone* bone) { cocos_bone_skin_set_bone(abi(this), abi(bone)); }
CCBone* CCSkin::getBone() COCOS_RS_CONST { return dynamic_cast<CCBone*>(facade(cocos_bone_skin_bone(abi(this)))); }
void CCSkin::updateArmatureTransform() { cocos_bone_skin_catch_up(abi(this)); }

Transform CCSkin::COCOS_RS_MEMBER(getNodeToWorldTransform, nodeToWorldTransform)() COCOS_RS_CONST {
    return cocos_rs::rig::transform(cocos_bone_skin_to_world(abi(this), false));
}

Transform CCSkin::COCOS_RS_MEMBER(getNodeToWorldTransformAR, nodeToWorldTransformAR)() COCOS_RS_CONST {
    return cocos_rs::rig::transform(cocos_bone_skin_to_world(abi(this), true));
}

ColliderBody::ColliderBody(CCContourData* contour, Node* skin) : _contour(retained(contour)), _skin(retained(skin)) {}
ColliderBody::~ColliderBody() { _contour->release(), _skin->release(); }

Lent<decltype(CCContourData::vertexList)> ColliderBody::getCalculatedVertexList() const {
    clear(_placed.vertexList);
    for (const Point& point : points(lend(_contour->vertexList))) {
        Point placed = facade(cocos_bone_skin_place_contour_point(abi(_skin), abi(point)));
        _placed.addVertex(COCOS_RS_MEMBER(placed, &placed));
    }
    return lend(_placed.vertexList);
}

COCOS_RS_NAMED(ColliderDetector)::COCOS_RS_NAMED(ColliderDetector)(CCSkin* skin) : _skin(retained(skin)) {}
COCOS_RS_NAMED(ColliderDetector)::~COCOS_RS_NAMED(ColliderDetector)() { _skin->release(); }

void CCColliderDetector::addContourData(CCContourData* contour) {
    append(_bodies, Fresh<ColliderBody>{new ColliderBody(contour, _skin)}.object);
}

void CCColliderDetector::removeAll() { clear(_bodies); }
Lent<List<ColliderBody>> CCColliderDetector::getColliderBodyList() { return lend(_bodies); }
bool CCColliderDetector::getActive() { return getBone() && getBone()->getDisplayRenderNode() == _skin; }

COCOS_RS_NAMED(DecorativeDisplay)::COCOS_RS_NAMED(DecorativeDisplay)(Node* node, CCDisplayData* data,
                                                                     const CocosRigPicture* picture)
    : _node(retained(node)), _data(retained(data)) {
    CCSkin* skin = dynamic_cast<CCSkin*>(node);
    if (!skin || !picture || cocos_rig_picture_view(picture).contours == 0) return;
    _detector = new CCColliderDetector(skin);
    CCTextureData texture(picture);
    for (int index = 0; CCContourData* contour = texture.getContourData(index); ++index)
        _detector->addContourData(contour);
}

COCOS_RS_NAMED(DecorativeDisplay)::~COCOS_RS_NAMED(DecorativeDisplay)() {
    for (Object* held : std::initializer_list<Object*>{_detector, _data, _node}) CC_SAFE_RELEASE(held);
}

void CCDisplayManager::addDisplay(CCDisplayData* data, int index) {
    CCSpriteDisplayData spec;
    spec.copy(data);
    cocos_bone_make_display(abi(_bone), CocosRigDisplayKind(spec.displayType), abi(spec.displayName),
                            ArmatureBridge::pose(spec.skinData), index);
}

void CCDisplayManager::addDisplay(Node* display, int index) {
    cocos_bone_adopt_display(abi(_bone), abi(display), index);
}
void CCDisplayManager::removeDisplay(int index) { cocos_bone_remove_display(abi(_bone), index); }

// A game may be looping over the list, so it is replaced only when the bone's displays have changed.
Lent<List<CCDecorativeDisplay>> CCDisplayManager::getDecorativeDisplayList() const {
    std::vector<CCDecorativeDisplay*> current;
    CocosBoneDisplayInfo info;
    std::string name;
    bool changed = false;
    for (int index = 0; cocos_bone_display(abi(_bone), index, &info, cocos_rs::into(name)); ++index) {
        CCDecorativeDisplay* known = item<CCDecorativeDisplay>(_list, index);
        const bool isSame = known && known->getDisplay() == facade(info.node);
        changed |= !isSame;
        current.push_back(isSame ? retained(known)
                                 : new CCDecorativeDisplay(
                                       facade(info.node), createDisplayData(info.kind, name, info.pose), info.picture));
    }
    if (changed || item<CCDecorativeDisplay>(_list, int(current.size()))) {
        clear(_list);
        for (CCDecorativeDisplay* display : current) append(_list, display);
    }
    for (CCDecorativeDisplay* display : current) display->release();
    return lend(_list);
}

CCDecorativeDisplay* CCDisplayManager::getDecorativeDisplayByIndex(int index) const {
    getDecorativeDisplayList();
    return item<CCDecorativeDisplay>(_list, index);
}

void CCDisplayManager::changeDisplayWithIndex(int index, bool force) { cocos_bone_show(abi(_bone), index, force); }
void CCDisplayManager::changeDisplayWithName(Text name, bool force) {
    cocos_bone_show_named(abi(_bone), abi(name), force);
}
void CCDisplayManager::setForceChangeDisplay(bool force) { _fields->display_is_forced = force; }
bool CCDisplayManager::isForceChangeDisplay() const { return _fields->display_is_forced; }
int CCDisplayManager::getCurrentDisplayIndex() const { return _fields->display_index; }
Node* CCDisplayManager::getDisplayRenderNode() const { return facade(cocos_bone_shown_node(abi(_bone))); }
DisplayType CCDisplayManager::getDisplayRenderNodeType() const {
    return DisplayType(cocos_bone_shown_kind(abi(_bone)));
}
void CCDisplayManager::setVisible(bool visible) { cocos_bone_set_display_visible(abi(_bone), visible); }
bool CCDisplayManager::isVisible() const { return _fields->display_is_visible; }
cocos_rs::Rect CCDisplayManager::getBoundingBox() const { return facade(cocos_bone_display_bounds(abi(_bone))); }
bool CCDisplayManager::containPoint(const Point& point) { return cocos_bone_covers(abi(_bone), abi(point)); }

#define OF_DISPLAY(Type, getter) \
    Type CCDisplayManager::getter() const { return getDisplayRenderNode() ? getDisplayRenderNode()->getter() : Type(); }
OF_DISPLAY(cocos_rs::Size, getContentSize)
OF_DISPLAY(Point, getAnchorPoint)
OF_DISPLAY(Point, getAnchorPointInPoints)

CCBone* CCBone::create(Text name) { return COCOS_RS_CREATE(CCBone, init(name)); }

COCOS_RS_NAMED(Bone)::COCOS_RS_NAMED(Bone)()
    : _fields(const_cast<CocosBoneFields*>(cocos_bone_construct(abi(this), ArmatureBridge::table()))),
      _displays(this, _fields) {}

COCOS_RS_NAMED(Bone)::~COCOS_RS_NAMED(Bone)() { CC_SAFE_RELEASE(_data); }

bool CCBone::init(Text name) {
    setName(string(name));
    return true;
}

CCArmature* CCBone::getChildArmature() const { return dynamic_cast<CCArmature*>(_displays.getDisplayRenderNode()); }

CCColliderDetector* CCBone::getColliderDetector() const {
    CCDecorativeDisplay* display = _displays.getCurrentDecorativeDisplay();
    return display ? display->getColliderDetector() : nullptr;
}

void CCBone::setIgnoreMovementBoneData(bool ignore) { _fields->stays_shown = ignore; }
bool CCBone::isIgnoreMovementBoneData() const { return _fields->stays_shown; }

CCArmature* CCBone::getArmature() const { return dynamic_cast<CCArmature*>(facade(cocos_bone_armature(abi(this)))); }
CCBone* CCBone::getParentBone() const { return static_cast<CCBone*>(facade(cocos_bone_parent(abi(this)))); }
void CCBone::addChildBone(CCBone* child) { cocos_bone_add_child(abi(this), abi(child)); }
void CCBone::removeChildBone(CCBone* child, bool recursion) {
    cocos_bone_remove_child(abi(this), abi(child), recursion);
}
void CCBone::removeFromParent(bool recursion) { cocos_bone_leave_parent(abi(this), recursion); }

void CCBone::update(float dt) { cocos_bone_update(abi(this), dt); }
void CCBone::updateZOrder() { cocos_bone_reorder(abi(this)); }
void CCBone::setTransformDirty(bool dirty) { _fields->moved = dirty; }
bool CCBone::isTransformDirty() const { return _fields->moved; }

CCBoneData* CCBone::getBoneData() const {
    CCArmatureData* all = getArmature() ? getArmature()->getArmatureData() : nullptr;
    if (all && !_data) _data = retained(all->getBoneData(text(getName())));
    return _data ? _data : _data = new CCBoneData(unowned(cocos_bone_rest(abi(this))), getName(), "");
}

template <class T, class... Arguments>
static T* madeOnce(std::unique_ptr<T>& member, Arguments... arguments) {
    if (!member) member.reset(new T(arguments...));
    return member.get();
}

CCTween* CCBone::getTween() const { return madeOnce(_tween, const_cast<CCBone*>(this), &_fields->clock); }
CCFrameData* CCBone::getTweenData() const { return madeOnce(_tweenData, unowned(&_fields->shown)); }
CCBaseData* CCBone::getWorldInfo() const { return madeOnce(_worldInfo, unowned(&_fields->placed)); }

Transform CCBone::COCOS_RS_MEMBER(getNodeToArmatureTransform, nodeToArmatureTransform)() const {
    return cocos_rs::rig::transform(_fields->transform);
}

Transform CCBone::COCOS_RS_MEMBER(getNodeToWorldTransform, nodeToWorldTransform)() COCOS_RS_CONST {
    return cocos_rs::rig::transform(cocos_bone_to_world(abi(this)));
}

void CCBone::updateColor() { cocos_bone_tint_display(abi(this)); }
void CCBone::setBlendFunc(const Blend& blend) { cocos_bone_set_blend(abi(this), abi(blend)); }
Blend CCBone::getBlendFunc() const { return facade(_fields->blend); }
void CCBone::setBlendDirty(bool dirty) { _fields->blend_changed = dirty; }
bool CCBone::isBlendDirty() const { return _fields->blend_changed; }

#if COCOS_RS_DIALECT == 2
CCArray* CCBone::getColliderBodyList() {
    return getColliderDetector() ? getColliderDetector()->getColliderBodyList() : nullptr;
}

void CCBone::setZOrder(int z) {
    if (z != m_nZOrder) CCNode::setZOrder(z);
}

void CCBone::setColor(const ccColor3B& color) { CCNodeRGBA::setColor(color), updateColor(); }
void CCBone::setOpacity(GLubyte opacity) { CCNodeRGBA::setOpacity(opacity), updateColor(); }

void CCBone::updateDisplayedColor(const ccColor3B& parentColor) {
    _realColor = {255, 255, 255};
    CCNodeRGBA::updateDisplayedColor(parentColor);
    updateColor();
}

void CCBone::updateDisplayedOpacity(GLubyte parentOpacity) {
    _realOpacity = 255;
    CCNodeRGBA::updateDisplayedOpacity(parentOpacity);
    updateColor();
}
#endif

COCOS_RS_STUDIO_END
