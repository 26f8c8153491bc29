// CSLoader, and what the nodes of a .csb file need.
#include "2d/CCParticleSystemQuad.h"
#include "2d/CCTMXTiledMap.h"
#include "base/CCDirector.h"
#include "cocos_rs/abi/studio_loader.h"
#include "common/ui/widget_bridge.h"
#include "data_bridge.h"
#include "editor-support/cocostudio/CocoStudio.h"
#include "editor-support/cocostudio/LocalizationManager.h"
#include "editor-support/cocostudio/WidgetReader/WidgetReader.h"
#include "timeline_bridge.h"
#include "ui/UIHelper.h"

using namespace cocos_rs;
using namespace cocostudio;
using cocos2d::ccNodeLoadCallback;
using cocos2d::CSLoader;
using cocos2d::Data;
using timeline::ActionTimeline;
using timeline::ActionTimelineCache;

namespace {

using Made = const CocosNode*;

const CocosNodePlan* planOf(const flatbuffers::Table* options) {
    return reinterpret_cast<const CocosNodePlan*>(options);
}

Made makeSound(CocosCx*, CocosStr file, bool looping) {
    ComAudio* audio = ComAudio::create();
    audio->setFile(facade(file).c_str());
    audio->setLoop(looping);
    audio->setName(timeline::PlayableFrame::PLAYABLE_EXTENTION);
    Node* node = Node::create();
    node->addComponent(audio);
    return abi(node);
}

bool readWithOwnReader(CocosCx*, CocosStr name, const CocosNodePlan* plan, Made* made) {
    auto* reader = dynamic_cast<NodeReaderProtocol*>(cocos2d::ObjectFactory::getInstance()->createObject(facade(name)));
    if (reader) *made = abi(reader->createNodeWithFlatBuffers(reinterpret_cast<const flatbuffers::Table*>(plan)));
    return reader != nullptr;
}

void describe(CocosCx*, const CocosNode* engineNode, const CocosStudioNodeData* data) {
    Node* node = facade(engineNode);
    ComExtensionData* component = ComExtensionData::create();
    component->setActionTag(data->action_tag);
    component->setCustomProperty(facade(data->custom_property));
    node->removeComponent(ComExtensionData::COMPONENT_NAME);
    node->addComponent(component);
    if (auto* widget = dynamic_cast<Widget*>(node)) {
        widget->setCallbackType(facade(data->callback_type));
        widget->setCallbackName(facade(data->callback_name));
    }
}

CocosStudioSceneClass makeTable() {
    CocosStudioSceneClass table;
    table.timelines = TimelineAccess::table();
    table.particles = [](CocosCx*, CocosStr file) -> Made {
        return abi(cocos2d::ParticleSystemQuad::create(facade(file)));
    };
    table.tile_map = [](CocosCx*, CocosStr file) -> Made { return abi(cocos2d::TMXTiledMap::create(facade(file))); };
    table.sound = makeSound;
    table.bone = [](CocosCx*, bool isSkeleton) -> Made {
        return abi(isSkeleton ? timeline::SkeletonNode::create() : timeline::BoneNode::create());
    };
    table.armature = [](CocosCx*, CocosStr name) -> Made { return abi(Armature::create(facade(name))); };
    table.read = readWithOwnReader;
    table.describe = describe;
    table.localize = [](CocosCx*, CocosStr key, CocosStudioText* out) {
        cocos_studio_put_text(out, abi(LocalizationHelper::getCurrentManager()->getLocalizationString(facade(key))));
    };
    table.is_handler = [](const CocosNode* node) {
        return dynamic_cast<WidgetCallBackHandlerProtocol*>(facade(node)) != nullptr;
    };
    table.bind_callback = [](CocosCx*, const CocosNode* node, const CocosNode* handler) {
        Widget* widget = widgetOf(node);
        CSLoader::getInstance()->bindCallback(widget->getCallbackName(), widget->getCallbackType(), widget,
                                              facade(handler));
    };
    table.added = [](CocosCx*, void* callback, const CocosNode* node) {
        callCopy(*static_cast<ccNodeLoadCallback*>(callback), facade(node));
    };
    return table;
}

const CocosStudioSceneClass* table() {
    static const CocosStudioSceneClass shared = makeTable();
    return &shared;
}

Node* loadScene(CocosStr name, const CocosStr* contents, ccNodeLoadCallback callback) {
    return pooled(facade(cocos_studio_load_scene(table(), name, contents, callback ? &callback : nullptr)));
}

ActionTimeline* copyOf(const ActionTimeline* cached) { return cached ? cached->clone() : nullptr; }

template <class Callback>
bool listen(Widget* widget, void (Widget::*add)(const Callback&), const Callback& callback) {
    if (callback) (widget->*add)(callback);
    return bool(callback);
}

template <CocosLanguageFormat format>
class Language : public ILocalizationManager {
public:
    static Language* shared() {
        static Language* const instance = new Language;
        return instance;
    }

    bool initLanguageData(std::string file) override { return cocos_studio_load_language(format, abi(file)); }

    std::string getLocalizationString(std::string key) override {
        return stringFrom(cocos_studio_localize, format, abi(key));
    }
};

ILocalizationManager* currentLanguage = nullptr;
bool isLanguageBinary = true;

}  // namespace

namespace cocos2d {

CSLoader* CSLoader::getInstance() {
    static CSLoader shared;
    return &shared;
}

void CSLoader::destroyInstance() { ActionTimelineCache::destroyInstance(); }

Node* CSLoader::createNode(const std::string& file) { return createNode(file, nullptr); }
Node* CSLoader::createNode(const Data& data) { return createNode(data, nullptr); }
Node* CSLoader::createNodeWithVisibleSize(const std::string& file) { return createNodeWithVisibleSize(file, nullptr); }

Node* CSLoader::createNode(const std::string& file, const ccNodeLoadCallback& callback) {
    return loadScene(abi(file), nullptr, callback);
}

Node* CSLoader::createNode(const Data& data, const ccNodeLoadCallback& callback) {
    const CocosStr contents = abi(data);
    return loadScene(abi("a scene in memory"), &contents, callback);
}

Node* CSLoader::createNodeWithVisibleSize(const std::string& file, const ccNodeLoadCallback& callback) {
    Node* root = createNode(file, callback);
    if (root) {
        root->setContentSize(Director::getInstance()->getVisibleSize());
        ui::Helper::doLayout(root);
    }
    return root;
}

ActionTimeline* CSLoader::createTimeline(const std::string& file) { return ActionTimelineCache::createAction(file); }

ActionTimeline* CSLoader::createTimeline(const Data& data, const std::string& file) {
    return ActionTimelineCache::getInstance()->createActionWithDataBuffer(data, file);
}

void CSLoader::registReaderObject(const std::string& className, ObjectFactory::Instance instance) {
    const ObjectFactory::TInfo registered(className, instance);
}

bool CSLoader::bindCallback(const std::string& name, const std::string& type, ui::Widget* sender, Node* handler) {
    auto* source = dynamic_cast<WidgetCallBackHandlerProtocol*>(handler);
    if (!source || name.empty()) return false;
    if (type == "Click") return listen(sender, &Widget::addClickEventListener, source->onLocateClickCallback(name));
    if (type == "Touch") return listen(sender, &Widget::addTouchEventListener, source->onLocateTouchCallback(name));
    return type == "Event" && listen(sender, &Widget::addCCSEventListener, source->onLocateEventCallback(name));
}

}  // namespace cocos2d

namespace cocostudio {

void destroyCocosStudio() {
    CSLoader::destroyInstance();
    GUIReader::destroyInstance();
    ActionManagerEx::destroyInstance();
    ArmatureDataManager::destroyInstance();
}

Node* NodeReader::createNodeWithFlatBuffers(const flatbuffers::Table* options) {
    return pooled(facade(cocos_studio_make_node(table(), planOf(options))));
}

void NodeReader::setPropsWithFlatBuffers(Node* node, const flatbuffers::Table* options) {
    cocos_studio_apply(table(), planOf(options), abi(node), false);
}

void WidgetReader::setPropsWithFlatBuffers(Node* node, const flatbuffers::Table* options) {
    cocos_studio_apply(table(), planOf(options), abi(node), true);
}

ILocalizationManager* JsonLocalizationManager::getInstance() { return Language<CocosLanguageFormat_Json>::shared(); }
void JsonLocalizationManager::destroyInstance() { cocos_studio_forget_language(CocosLanguageFormat_Json); }
ILocalizationManager* BinLocalizationManager::getInstance() { return Language<CocosLanguageFormat_Binary>::shared(); }
void BinLocalizationManager::destroyInstance() { cocos_studio_forget_language(CocosLanguageFormat_Binary); }

ILocalizationManager* LocalizationHelper::getCurrentManager() {
    if (!currentLanguage) setCurrentManager(BinLocalizationManager::getInstance(), true);
    return currentLanguage;
}

void LocalizationHelper::setCurrentManager(ILocalizationManager* manager, bool isBinary) {
    currentLanguage = manager;
    isLanguageBinary = isBinary;
}

bool LocalizationHelper::isBinManager() { return isLanguageBinary; }

const std::string ComAudio::COMPONENT_NAME = "CCComAudio";
IMPLEMENT_CLASS_COMPONENT_INFO(ComAudio)
ComAudio* ComAudio::create() { return COCOS_RS_CREATE(ComAudio, init()); }
ComAudio::ComAudio() { _name = COMPONENT_NAME; }

void ComAudio::onRemove() {
    stopBackgroundMusic(true);
    stopAllEffects();
}

void ComAudio::preloadBackgroundMusic(const char* file) {
    engine()->preloadBackgroundMusic(file);
    setFile(file);
    setLoop(false);
}

void ComAudio::preloadEffect(const char* file) {
    engine()->preloadEffect(file);
    setFile(file);
    setLoop(false);
}

namespace timeline {

ActionTimelineCache* ActionTimelineCache::getInstance() {
    static ActionTimelineCache shared;
    return &shared;
}

void ActionTimelineCache::purge() { cocos_studio_forget_timelines(nullptr); }

void ActionTimelineCache::removeAction(const std::string& file) {
    const CocosStr name = abi(file);
    cocos_studio_forget_timelines(&name);
}

ActionTimeline* ActionTimelineCache::createAction(const std::string& file) {
    return copyOf(getInstance()->loadAnimationActionWithFlatBuffersFile(file));
}

ActionTimeline* ActionTimelineCache::createActionWithDataBuffer(Data data, const std::string& file) {
    return copyOf(loadAnimationWithDataBuffer(data, file));
}

ActionTimeline* ActionTimelineCache::loadAnimationActionWithFlatBuffersFile(const std::string& file) {
    return timelineOf(cocos_studio_timeline(TimelineAccess::table(), abi(file), nullptr));
}

ActionTimeline* ActionTimelineCache::loadAnimationWithDataBuffer(const Data& data, const std::string& file) {
    const CocosStr contents = abi(data);
    return timelineOf(cocos_studio_timeline(TimelineAccess::table(), abi(file), &contents));
}

}  // namespace timeline
}  // namespace cocostudio
