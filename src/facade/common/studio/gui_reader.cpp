// Studio 1's layouts and their animations.
#include "cocos_rs/abi/studio_loader.h"
#include "common/action_bridge.h"
#include "common/ui/widget_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "CocoStudio/Action/CCActionManager.h"
#include "CocoStudio/Reader/GUIReader.h"
#else
#include "editor-support/cocostudio/CCActionManagerEx.h"
#include "editor-support/cocostudio/CCSGUIReader.h"
#endif

COCOS_RS_MIRROR_OBJECT(COCOS_RS_STUDIO_NAMESPACE::ActionObject, CocosUiAnimation)

using namespace cocos_rs;

struct cocos_rs::UiAnimationAccess {
    using Animation = COCOS_RS_STUDIO_NAMESPACE::ActionObject;

    COCOS_RS_PIN_FIELD(Animation, _fUnitTime, 0, CocosUiAnimation, frame_seconds);
    COCOS_RS_PIN_FIELD(Animation, _currentTime, 0, CocosUiAnimation, time);
    COCOS_RS_PIN_FIELD(Animation, _fTotalTime, 0, CocosUiAnimation, total_seconds);
    COCOS_RS_PIN_FIELD(Animation, _loop, 0, CocosUiAnimation, looping);
    COCOS_RS_PIN_FIELD(Animation, _bPlaying, 0, CocosUiAnimation, playing);
    COCOS_RS_PIN_FIELD(Animation, _engine, 0, CocosUiAnimation, engine);
};

COCOS_RS_STUDIO_BEGIN

using Animations = COCOS_RS_UI_ANIMATIONS;
using Callback = cocos2d::COCOS_RS_NAMED(CallFunc);

GUIReader* GUIReader::getInstance() {
    static GUIReader* const shared = new GUIReader;
    return shared;
}

#if COCOS_RS_DIALECT == 3
void GUIReader::destroyInstance() { getInstance()->_parsers.clear(); }
#endif

Widget* GUIReader::widgetFromJsonFile(const char* fileName) {
    const std::string file = facade(abi(fileName));
    m_strFilePath = file.substr(0, file.find_last_of('/') + 1);

    CocosStudioLayoutClass table;
    table.set_name = [](CocosCx*, const CocosNode* widget, CocosStr name) {
        widgetOf(widget)->setName(facade(name).c_str());
    };
    table.new_animation = [](CocosCx*) -> const CocosUiAnimation* { return abi(new ActionObject); };
#if COCOS_RS_DIALECT == 2
    // A 2.x game cannot register classes of its own.
    table.own_widget = [](CocosCx*, CocosStr) -> const CocosNode* { return nullptr; };
    table.finish_own_widget = [](CocosCx*, CocosStr, const CocosNode*, CocosStr) {};
#else
    table.own_widget = [](CocosCx*, CocosStr className) -> const CocosNode* {
        return abi(dynamic_cast<Node*>(cocos2d::ObjectFactory::getInstance()->createObject(facade(className))));
    };
    table.finish_own_widget = [](CocosCx*, CocosStr className, const CocosNode* widget, CocosStr properties) {
        callCopy(getInstance()->_parsers[facade(className)], facade(widget), facade(properties));
    };
#endif
    Widget* root = widgetOf(cocos_studio_load_layout(&table, abi(file)));
    if (root) root->autorelease();
    return root;
}

cocos_rs::Size GUIReader::getFileDesignSize(const char* file) const {
    return facade(cocos_studio_design_size(abi(file)));
}

void GUIReader::storeFileDesignSize(const char* file, const cocos_rs::Size& size) {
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

void ActionObject::play(Callback* onEnd) {
    cocos_ui_animation_on_end(abi(this), abi(onEnd));
    play();
}

Animations* Animations::getInstance() {
    static Animations* const shared = new Animations;
    return shared;
}

ActionObject* Animations::getActionByName(const char* file, const char* name) {
    return facade(cocos_ui_animation_find(abi(file), abi(name)));
}

ActionObject* Animations::playActionByName(const char* file, const char* name) {
    ActionObject* animation = getActionByName(file, name);
    if (animation) animation->play();
    return animation;
}

ActionObject* Animations::playActionByName(const char* file, const char* name, Callback* onEnd) {
    ActionObject* animation = getActionByName(file, name);
    if (animation) animation->play(onEnd);
    return animation;
}

ActionObject* Animations::stopActionByName(const char* file, const char* name) {
    ActionObject* animation = getActionByName(file, name);
    if (animation) animation->stop();
    return animation;
}

void Animations::releaseActions() { cocos_ui_animation_clear(); }

COCOS_RS_STUDIO_END
