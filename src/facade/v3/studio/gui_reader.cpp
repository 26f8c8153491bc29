// Studio 1's layouts and their animations.
#include "cocos_rs/abi/studio_loader.h"
#include "common/ui/widget_bridge.h"
#include "editor-support/cocostudio/CCActionManagerEx.h"
#include "editor-support/cocostudio/CCSGUIReader.h"
#include "timeline_bridge.h"

COCOS_RS_MIRROR_OBJECT(cocostudio::ActionObject, CocosUiAnimation)

using namespace cocos_rs;

struct cocos_rs::UiAnimationAccess {
    using Animation = cocostudio::ActionObject;

    COCOS_RS_PIN_FIELD(Animation, _fUnitTime, 0, CocosUiAnimation, frame_seconds);
    COCOS_RS_PIN_FIELD(Animation, _currentTime, 0, CocosUiAnimation, time);
    COCOS_RS_PIN_FIELD(Animation, _fTotalTime, 0, CocosUiAnimation, total_seconds);
    COCOS_RS_PIN_FIELD(Animation, _loop, 0, CocosUiAnimation, looping);
    COCOS_RS_PIN_FIELD(Animation, _bPlaying, 0, CocosUiAnimation, playing);
    COCOS_RS_PIN_FIELD(Animation, _engine, 0, CocosUiAnimation, engine);
};

namespace cocostudio {

GUIReader* GUIReader::getInstance() {
    static GUIReader* const shared = new GUIReader;
    return shared;
}

void GUIReader::destroyInstance() { getInstance()->_parsers.clear(); }

Widget* GUIReader::widgetFromJsonFile(const char* fileName) {
    const std::string file = facade(abi(fileName));
    m_strFilePath = file.substr(0, file.find_last_of('/') + 1);

    CocosStudioLayoutClass table;
    table.set_name = [](CocosCx*, const CocosNode* widget, CocosStr name) { facade(widget)->setName(facade(name)); };
    table.new_animation = [](CocosCx*) -> const CocosUiAnimation* { return abi(new ActionObject); };
    table.own_widget = [](CocosCx*, CocosStr className) -> const CocosNode* {
        return abi(dynamic_cast<Node*>(cocos2d::ObjectFactory::getInstance()->createObject(facade(className))));
    };
    table.finish_own_widget = [](CocosCx*, CocosStr className, const CocosNode* widget, CocosStr properties) {
        callCopy(getInstance()->_parsers[facade(className)], facade(widget), facade(properties));
    };
    return pooled(widgetOf(cocos_studio_load_layout(&table, abi(file))));
}

cocos2d::Size GUIReader::getFileDesignSize(const char* file) const {
    return facade(cocos_studio_design_size(abi(file)));
}

void GUIReader::storeFileDesignSize(const char* file, const cocos2d::Size& size) {
    cocos_studio_set_design_size(abi(file), abi(size));
}

int GUIReader::getVersionInteger(const char* version) { return cocos_studio_version_number(abi(version)); }

ActionObject::ActionObject() { cocos_ui_animation_construct(abi(this)); }
ActionObject::~ActionObject() { cocos_ui_animation_destruct(abi(this)); }

const char* ActionObject::getName() { return cocos_ui_animation_name(abi(this)); }
void ActionObject::setName(const char* name) { cocos_ui_animation_set_name(abi(this), abi(name)); }
void ActionObject::play() { cocos_ui_animation_play(abi(this)); }
void ActionObject::stop() { cocos_ui_animation_stop(abi(this)); }
void ActionObject::updateToFrameByTime(float seconds) { cocos_ui_animation_pose(abi(this), seconds); }

void ActionObject::play(cocos2d::CallFunc* onEnd) {
    cocos_ui_animation_on_end(abi(this), abi(onEnd));
    play();
}

ActionManagerEx* ActionManagerEx::getInstance() {
    static ActionManagerEx* const shared = new ActionManagerEx;
    return shared;
}

ActionObject* ActionManagerEx::getActionByName(const char* file, const char* name) {
    return facade(cocos_ui_animation_find(abi(file), abi(name)));
}

ActionObject* ActionManagerEx::playActionByName(const char* file, const char* name) {
    ActionObject* animation = getActionByName(file, name);
    if (animation) animation->play();
    return animation;
}

ActionObject* ActionManagerEx::playActionByName(const char* file, const char* name, cocos2d::CallFunc* onEnd) {
    ActionObject* animation = getActionByName(file, name);
    if (animation) animation->play(onEnd);
    return animation;
}

ActionObject* ActionManagerEx::stopActionByName(const char* file, const char* name) {
    ActionObject* animation = getActionByName(file, name);
    if (animation) animation->stop();
    return animation;
}

void ActionManagerEx::releaseActions() { cocos_ui_animation_clear(); }

}  // namespace cocostudio
