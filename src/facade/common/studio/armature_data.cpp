#include "armature_bridge.h"

using namespace cocos_rs::rig;
using cocos_rs::abi;
using cocos_rs::ArmatureBridge;
using cocos_rs::facade;

COCOS_RS_STUDIO_BEGIN

COCOS_RS_NAMED(BaseData)::COCOS_RS_NAMED(BaseData)()
    : CCBaseData(std::make_shared<CocosBonePose>(cocos_rig_blank_frame().pose)) {}

COCOS_RS_NAMED(BaseData)::COCOS_RS_NAMED(BaseData)(std::shared_ptr<CocosBonePose> pose)
    : _pose(pose),
      x(pose->x),
      y(pose->y),
      zOrder(pose->z),
      skewX(pose->skew_x),
      skewY(pose->skew_y),
      scaleX(pose->scale_x),
      scaleY(pose->scale_y),
      tweenRotate(pose->turns),
      isUseColorInfo(pose->tinted),
      r(pose->tint[0]),
      g(pose->tint[1]),
      b(pose->tint[2]),
      a(pose->tint[3]) {}

CCBaseData& CCBaseData::operator=(const CCBaseData& other) {
    *_pose = *other._pose;
    return *this;
}

void CCSpriteDisplayData::copy(CCDisplayData* other) {
    CCDisplayData::copy(other);
    if (auto* sprite = dynamic_cast<CCSpriteDisplayData*>(other)) skinData = sprite->skinData;
}

CCDisplayData* CCBoneData::getDisplayData(int index) { return item<CCDisplayData>(displayDataList, index); }

COCOS_RS_NAMED(ArmatureData)::COCOS_RS_NAMED(ArmatureData)(Shared rig)
    : _rig(rig), name(facade(cocos_rig_view(rig.get()).name)), dataVersion(cocos_rig_view(rig.get()).version) {
    for (std::size_t index = 0; index < cocos_rig_view(rig.get()).bones; ++index) {
        const CocosRigBoneView view = cocos_rig_bone(rig.get(), index);
        Fresh<CCBoneData> bone{new CCBoneData({rig, view.rest}, facade(view.name), facade(view.parent))};
        for (std::size_t slot = 0; slot < view.displays; ++slot) {
            const CocosRigDisplayView display = cocos_rig_display(rig.get(), index, slot);
            append(bone.object->displayDataList, createDisplayData(display.kind, facade(display.name), display.pose));
        }
        put(boneDataDic, bone.object->name, bone.object);
    }
}

CCBoneData* CCArmatureData::getBoneData(Text boneName) { return find<CCBoneData>(boneDataDic, string(boneName)); }

COCOS_RS_NAMED(FrameData)::COCOS_RS_NAMED(FrameData)(const std::shared_ptr<CocosBoneFrame>& frame)
    : CCBaseData(std::shared_ptr<CocosBonePose>(frame, &frame->pose)),
      frameID(frame->at),
      duration(frame->duration),
      tweenEasing(reinterpret_cast<CCTweenType&>(frame->easing)),
      easingParamNumber(frame->easing_parameter_count),
      easingParams(frame->easing_parameters),
      isTween(frame->tweens),
      displayIndex(frame->display),
      blendFunc(reinterpret_cast<Blend&>(frame->blend)) {}

#define TRACK cocos_rig_track(rig.get(), movement, track)
#define MOVEMENT cocos_rig_movement(rig.get(), movement)

COCOS_RS_NAMED(MovementBoneData)::COCOS_RS_NAMED(MovementBoneData)(Shared rig, std::size_t movement, std::size_t track)
    : _rig(rig),
      name(facade(TRACK.bone)),
      delay(TRACK.timing->delay),
      scale(TRACK.timing->stretch),
      duration(MOVEMENT.timing->duration) {
    for (std::size_t index = 0; index < TRACK.keys; ++index) {
        const CocosRigKeyView view = cocos_rig_key(rig.get(), movement, track, index);
        Fresh<CCFrameData> key{new CCFrameData({rig, view.frame})};
        key.object->strEvent = facade(view.event);
        key.object->strMovement = facade(view.movement);
        key.object->strSound = facade(view.sound);
        key.object->strSoundEffect = facade(view.sound_effect);
        append(frameList, key.object);
    }
}

CCFrameData* CCMovementBoneData::getFrameData(int index) { return item<CCFrameData>(frameList, index); }

COCOS_RS_NAMED(MovementData)::COCOS_RS_NAMED(MovementData)(Shared rig, std::size_t movement)
    : _rig(rig),
      name(facade(MOVEMENT.name)),
      duration(MOVEMENT.timing->duration),
      scale(MOVEMENT.timing->speed),
      durationTo(MOVEMENT.timing->lead_in),
      durationTween(MOVEMENT.timing->length),
      loop(MOVEMENT.timing->looping),
      tweenEasing(reinterpret_cast<CCTweenType&>(MOVEMENT.timing->easing)) {
    for (std::size_t index = 0; index < MOVEMENT.tracks; ++index) {
        Fresh<CCMovementBoneData> track{new CCMovementBoneData(rig, movement, index)};
        put(movBoneDataDic, track.object->name, track.object);
    }
}

CCMovementBoneData* CCMovementData::getMovementBoneData(Text boneName) {
    return find<CCMovementBoneData>(movBoneDataDic, string(boneName));
}

COCOS_RS_NAMED(AnimationData)::COCOS_RS_NAMED(AnimationData)(Shared rig)
    : _rig(rig), name(facade(cocos_rig_view(rig.get()).name)) {
    for (std::size_t index = 0; index < cocos_rig_view(rig.get()).movements; ++index) {
        Fresh<CCMovementData> movement{new CCMovementData(rig, index)};
        put(movementDataDic, movement.object->name, movement.object);
        movementNames.push_back(movement.object->name);
    }
}

CCMovementData* CCAnimationData::getMovement(Text movementName) {
    return find<CCMovementData>(movementDataDic, string(movementName));
}

#if COCOS_RS_DIALECT == 2
void CCContourData::addVertex(CCPoint* vertex) {
    append(vertexList, Fresh<CCContourVertex2>{new CCContourVertex2(vertex->x, vertex->y)}.object);
}
#else
void CCContourData::addVertex(const cocos2d::Vec2& vertex) { vertexList.push_back(vertex); }
#endif

#define PICTURE cocos_rig_picture_view(picture)

COCOS_RS_NAMED(TextureData)::COCOS_RS_NAMED(TextureData)(const CocosRigPicture* picture)
    : name(facade(PICTURE.name)),
      width(PICTURE.size.width),
      height(PICTURE.size.height),
      pivotX(PICTURE.anchor.x),
      pivotY(PICTURE.anchor.y) {
    for (std::size_t index = 0; index < PICTURE.contours; ++index) {
        Fresh<CCContourData> contour{new CCContourData};
        std::size_t count;
        for (const CocosVec2* next = cocos_rig_contour(picture, index, &count); count > 0; --count) {
            cocos_rs::Point vertex = facade(*next++);
            contour.object->addVertex(COCOS_RS_MEMBER(vertex, &vertex));
        }
        append(contourDataList, contour.object);
    }
}

CCContourData* CCTextureData::getContourData(int index) { return item<CCContourData>(contourDataList, index); }

namespace {

CCArmatureDataManager* sharedManager = nullptr;

void loadInBackground(Text file, CocosRigSheets sheets, Object* target, cocos2d::SEL_SCHEDULE method) {
    const std::shared_ptr<Object> held(cocos_rs::retained(target), [](Object* object) { CC_SAFE_RELEASE(object); });
    auto report = [held, method](float progress) {
        if (held && method) (*held.*method)(progress);
    };
    cocos_rigs_load_in_background(abi(file), sheets, cocos_rs::invoke<decltype(report), void, float>,
                                  cocos_rs::hostData(report));
}

template <class Get>
void getEach(void (*listNames)(CocosStringSink), Get get) {
    std::vector<std::string> names;
    listNames(cocos_rs::into(names));
    for (const std::string& name : names) get(text(name));
}

template <class Data>
void dropStale(Table<Data>& table) {
    for (const std::string& name : keys(table)) {
        if (!ArmatureBridge::shows(find<Data>(table, name), cocos_rig_named(abi(name)))) erase(table, name);
    }
}

// The view in the table, or else a new one, which joins the table if the rig is still loaded.
template <class Data>
Data* viewOf(const CocosRig* rig, Table<Data>& table) {
    if (!rig) return nullptr;
    const std::string name = facade(cocos_rig_view(rig).name);
    if (ArmatureBridge::shows(find<Data>(table, name), rig)) return find<Data>(table, name);
    cocos_rig_retain(rig);
    Data* data = autoreleased(new Data(Shared(rig, cocos_rig_release)));
    if (cocos_rig_named(abi(name)) == rig) put(table, name, data);
    return data;
}

}  // namespace

CCArmatureDataManager* CCArmatureDataManager::getInstance() {
    return sharedManager ? sharedManager : sharedManager = new CCArmatureDataManager;
}

void CCArmatureDataManager::destroyInstance() {
    cocos_rigs_forget_all();
    cocos_rs::replaceRetained(sharedManager, nullptr);
}

void CCArmatureDataManager::addArmatureFileInfo(Text file) { cocos_rigs_load(abi(file), CocosRigSheets_NamedInFile); }

void CCArmatureDataManager::addArmatureFileInfo(Text image, Text list, Text file) {
    cocos_rigs_load(abi(file), CocosRigSheets_LoadedByGame);
    addSpriteFrameFromFile(list, image, file);
}

void CCArmatureDataManager::addArmatureFileInfoAsync(Text file, Object* target, cocos2d::SEL_SCHEDULE method) {
    loadInBackground(file, CocosRigSheets_NamedInFile, target, method);
}

void CCArmatureDataManager::addArmatureFileInfoAsync(Text image, Text list, Text file, Object* target,
                                                     cocos2d::SEL_SCHEDULE method) {
    addSpriteFrameFromFile(list, image, file);
    loadInBackground(file, CocosRigSheets_LoadedByGame, target, method);
}

void CCArmatureDataManager::addSpriteFrameFromFile(Text list, Text image, Text file) {
    cocos_rigs_add_sheet(abi(file), abi(list), abi(image));
}

bool CCArmatureDataManager::isAutoLoadSpriteFile() { return cocos_rigs_load_their_sheets(); }

CCArmatureData* CCArmatureDataManager::getArmatureData(Text name) {
    return ArmatureBridge::armatureData(cocos_rig_named(abi(name)));
}

CCAnimationData* CCArmatureDataManager::getAnimationData(Text name) {
    return ArmatureBridge::animationData(cocos_rig_named(abi(name)));
}

CCTextureData* CCArmatureDataManager::getTextureData(Text name) {
    const CocosRigPicture* picture = cocos_rig_picture_named(abi(name));
    if (picture && !find<CCTextureData>(_textures, name))
        put(_textures, name, autoreleased(new CCTextureData(picture)));
    return find<CCTextureData>(_textures, string(name));
}

Lent<Table<CCArmatureData>> CCArmatureDataManager::getArmatureDatas() {
    getEach(cocos_rig_names, [this](Text name) { getArmatureData(name); });
    return lend(_armatures);
}

Lent<Table<CCAnimationData>> CCArmatureDataManager::getAnimationDatas() {
    getEach(cocos_rig_names, [this](Text name) { getAnimationData(name); });
    return lend(_animations);
}

Lent<Table<CCTextureData>> CCArmatureDataManager::getTextureDatas() {
    getEach(cocos_rig_picture_names, [this](Text name) { getTextureData(name); });
    return lend(_textures);
}

void CCArmatureDataManager::removeArmatureFileInfo(Text file) { cocos_rigs_forget_file(abi(file)), dropUnloaded(); }
void CCArmatureDataManager::removeArmatureData(Text name) { cocos_rig_forget(abi(name)), dropUnloaded(); }
void CCArmatureDataManager::removeTextureData(Text name) { cocos_rig_picture_forget(abi(name)), dropUnloaded(); }

void CCArmatureDataManager::dropUnloaded() {
    dropStale<CCArmatureData>(_armatures);
    dropStale<CCAnimationData>(_animations);
    for (const std::string& name : keys(_textures)) {
        if (!cocos_rig_picture_named(abi(name))) erase(_textures, name);
    }
}

void CCDataReaderHelper::setPositionReadScale(float scale) { cocos_rigs_set_position_scale(scale); }
float CCDataReaderHelper::getPositionReadScale() { return cocos_rigs_position_scale(); }

COCOS_RS_STUDIO_END

CCArmatureData* ArmatureBridge::armatureData(const CocosRig* rig) {
    return viewOf<CCArmatureData>(rig, CCArmatureDataManager::getInstance()->_armatures);
}

CCAnimationData* ArmatureBridge::animationData(const CocosRig* rig) {
    return viewOf<CCAnimationData>(rig, CCArmatureDataManager::getInstance()->_animations);
}

CCDisplayData* cocos_rs::rig::createDisplayData(CocosRigDisplayKind kind, const std::string& name,
                                                const CocosBonePose& pose) {
    CCDisplayData* data = nullptr;
    switch (kind) {
        case CocosRigDisplayKind_Skin:
            data = CCSpriteDisplayData::create();
            ArmatureBridge::pose(static_cast<CCSpriteDisplayData*>(data)->skinData) = pose;
            break;
        case CocosRigDisplayKind_Armature:
            data = CCArmatureDisplayData::create();
            break;
        case CocosRigDisplayKind_Particles:
            data = CCParticleDisplayData::create();
            break;
        default:
            data = CCDisplayData::create();
    }
    data->displayName = name;
    return data;
}
