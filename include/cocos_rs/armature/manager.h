// Loading armature files: Cocos Studio's JSON up to 1.6, and DragonBones' XML up to 2.2.
#pragma once

#include "cocos_rs/armature/data.h"

COCOS_RS_STUDIO_BEGIN

class COCOS_RS_NAMED(ArmatureDataManager) : public cocos_rs::rig::Object {
    using Text = cocos_rs::rig::Text;

public:
    static CCArmatureDataManager* getInstance();
    static void destroyInstance();
    static CCArmatureDataManager* sharedArmatureDataManager() { return getInstance(); }
    static void purge() { destroyInstance(); }
    static void purgeArmatureSystem() { destroyInstance(); }

    // Without an image and a list, the sheets are those that the file names.
    void addArmatureFileInfo(Text file);
    void addArmatureFileInfo(Text image, Text list, Text file);
    // The method gets the share of all waiting files that is done. The target is retained until then.
    void addArmatureFileInfoAsync(Text file, cocos_rs::rig::Object* target, cocos2d::SEL_SCHEDULE method);
    void addArmatureFileInfoAsync(Text image, Text list, Text file, cocos_rs::rig::Object* target,
                                  cocos2d::SEL_SCHEDULE method);
    void addSpriteFrameFromFile(Text list, Text image, Text file = "");
    void removeArmatureFileInfo(Text file);
    bool isAutoLoadSpriteFile();

    CCArmatureData* getArmatureData(Text name);
    CCAnimationData* getAnimationData(Text name);
    CCTextureData* getTextureData(Text name);
    cocos_rs::rig::Lent<cocos_rs::rig::Table<CCArmatureData>> getArmatureDatas();
    cocos_rs::rig::Lent<cocos_rs::rig::Table<CCAnimationData>> getAnimationDatas();
    cocos_rs::rig::Lent<cocos_rs::rig::Table<CCTextureData>> getTextureDatas();
    // An armature's bones and its movements go together.
    void removeArmatureData(Text name);
    void removeAnimationData(Text name) { removeArmatureData(name); }
    void removeTextureData(Text name);

private:
    friend struct cocos_rs::ArmatureBridge;
    void dropUnloaded();

    // The engine's data that has been asked for.
    cocos_rs::rig::Table<CCArmatureData> _armatures;
    cocos_rs::rig::Table<CCAnimationData> _animations;
    cocos_rs::rig::Table<CCTextureData> _textures;
};

class COCOS_RS_NAMED(DataReaderHelper) {
public:
    // A factor on the positions in files that are read from now on. 2.x applies it only to XML.
    static void setPositionReadScale(float scale);
    static float getPositionReadScale();
};

COCOS_RS_STUDIO_END
