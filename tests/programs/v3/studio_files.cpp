// Studio's files when they are broken, nested in themselves, or name a game's own widgets.
#include "case3.h"
#include "editor-support/cocostudio/CocoStudio.h"

using namespace cocostudio;

static std::string contents(const std::string& file) {
    const Data data = FileUtils::getInstance()->getDataFromFile(file);
    return std::string(reinterpret_cast<const char*>(data.getBytes()), data.getSize());
}

static std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) text.replace(at, old.size(), fresh);
    return text;
}

static std::string saved(const std::string& name, const std::string& bytes) {
    Data data;
    data.copy(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    FileUtils::getInstance()->writeDataToFile(data, paths().output + "/" + name);
    return name;
}

static void brokenScenes() {
    const std::string level = contents("studio/level.csb");
    for (auto file : {saved("half.csb", level.substr(0, level.size() / 2)), saved("empty.csb", ""),
                      saved("later.csb", replaced(level, "2.1.0.0", "9.1.0.0")), std::string("absent.csb")}) {
        trace("%s: scene %d, timeline %d", file.c_str(), CSLoader::createNode(file) != nullptr,
              CSLoader::createTimeline(file) != nullptr);
    }
    Node* root = CSLoader::createNode(saved("a_loop_file.csb", replaced(level, "studio/coin.csb", "a_loop_file.csb")));
    trace("nested in itself: a stand-in with %d children", (int)root->getChildByName("coin_a")->getChildrenCount());
    trace("a custom root with no reader %d", CSLoader::createNode("studio/dialog.csb") != nullptr);
}

class Badge : public ui::ImageView {
public:
    CREATE_FUNC(Badge);
};

class BadgeParser : public Ref {
public:
    void parse(const std::string& type, Ref* widget, const rapidjson::Value& properties) {
        trace("a %s %d, of rank %d and %s", type.c_str(), dynamic_cast<Badge*>(widget) != nullptr,
              DICTOOL->getIntValue_json(properties, "rank"), DICTOOL->getStringValue_json(properties, "motto", "no motto"));
    }
};

static void ownWidgets(Scene* scene) {
    BadgeParser parser;
    GUIReader* reader = GUIReader::getInstance();
    reader->registerTypeAndCallBack("Badge", Badge::create, &parser, parseselector(BadgeParser::parse));
    saved("own.json", "\xEF\xBB\xBF" R"({"version": "1.6.0.0", "designWidth": 100, "designHeight": 50,
        "widgetTree": {"classname": "Panel", "options": {}, "children": [
            {"classname": "Unheard", "options": {}},
            {"classname": "Badge", "options": {"name": "badge", "actiontag": 3, "customProperty": "{\"rank\": 4}"}}]},
        "animation": {"actionlist": [{"name": "slide", "loop": true, "unittime": 0.1, "actionnodelist": [
            {"ActionTag": 3, "actionframelist": [{"frameid": 0, "positionx": 0}, {"frameid": 2, "positionx": 80}]}]}]}})");
    ui::Widget* root = reader->widgetFromJsonFile("own.json");
    scene->addChild(root);
    trace("%d child, and the design's width %.0f", (int)root->getChildrenCount(), root->getContentSize().width);

    int laps = 0;
    ActionObject* slide = ActionManagerEx::getInstance()->getActionByName("some/folder/own.json", "slide");
    slide->updateToFrameByTime(0.05f);
    trace("posed at %.0f", root->getChildByName("badge")->getPositionX());
    slide->play(CallFunc::create([&] {
        if (++laps == 2) root->removeFromParent();
    }));
    frames(60);
    trace("laps %d, playing without its widgets %d", laps, slide->isPlaying());

    saved("old.json", replaced(contents("own.json"), "1.6.0.0", "0.2.0.0"));
    trace("too old a layout %d", reader->widgetFromJsonFile("old.json") != nullptr);
    destroyCocosStudio();
}

void run_case() {
    FileUtils::getInstance()->addSearchPath(paths().output);
    brokenScenes();
    ownWidgets(fresh_scene());
}
