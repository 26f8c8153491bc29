// The kinds of node in a .csb file that the conformance cases lack, in a file that is put together here.
#include <map>

#include "case3.h"
#include "cocostudio/CocoStudio.h"
#include "cocostudio/LocalizationManager.h"
#include "cocostudio/WidgetReader/LayoutReader/LayoutReader.h"

using namespace cocostudio;
using namespace cocos2d::ui;

// A FlatBuffers value. Every offset in one is relative, so it can be put anywhere.
struct Flat {
    static constexpr int kInline = -1;
    std::string bytes;
    // Where an offset to it points.
    int entry;

    template <class T>
    static std::string bytesOf(T value) {
        return std::string(reinterpret_cast<const char*>(&value), sizeof value);
    }

    Flat(std::string content, int start) : bytes(content), entry(start) {}
    Flat(int number) : Flat(bytesOf(number), kInline) {}
    Flat(const Size& size) : Flat(bytesOf(size), kInline) {}
    Flat(const char* text) : Flat(bytesOf(int(strlen(text))) + text + std::string(4 - strlen(text) % 4, '\0'), 0) {}

    // Appends the values that offsets in this one refer to.
    void append(const std::map<size_t, Flat>& targets) {
        for (const auto& target : targets) {
            bytes.replace(target.first, 4, bytesOf(int(bytes.size() + target.second.entry - target.first)));
            bytes += target.second.bytes;
        }
    }
};

static Flat table(const std::map<int, Flat>& fields) {
    const int directorySize = 64;
    Flat made(std::string(directorySize, '\0') + Flat::bytesOf(directorySize), directorySize);
    made.bytes[0] = directorySize;
    std::map<size_t, Flat> targets;
    for (const auto& field : fields) {
        made.bytes[4 + 2 * field.first] = char(made.bytes.size() - directorySize);
        if (field.second.entry != Flat::kInline) targets.emplace(made.bytes.size(), field.second);
        made.bytes += field.second.entry == Flat::kInline ? field.second.bytes : Flat::bytesOf(0);
    }
    made.append(targets);
    return made;
}

static Flat list(const std::vector<Flat>& items) {
    Flat made(Flat::bytesOf(int(items.size())) + std::string(4 * items.size(), '\0'), 0);
    std::map<size_t, Flat> targets;
    for (const Flat& item : items) targets.emplace(4 + 4 * targets.size(), item);
    made.append(targets);
    return made;
}

static Flat common(const char* name) { return table({{0, name}, {11, Size(200, 100)}}); }
static Flat resource(const char* path) { return table({{0, path}}); }

static Flat node(const char* type, const char* name, std::map<int, Flat> options, const std::vector<Flat>& children = {},
                 const char* ownClass = "") {
    options.emplace(0, common(name));
    return table({{0, type}, {1, list(children)}, {2, table({{0, table(options)}})}, {3, ownClass}});
}

static Flat tab(const char* title) {
    return table({{0, table({{0, common("header")}, {2, 14}, {3, title}})}, {1, node("Panel", title, {})}});
}

static Node* load(const Flat& root) {
    Flat file(Flat::bytesOf(0), 0);
    file.append({{0, table({{0, "2.1.0.0"}, {3, root}})}});
    Data data;
    data.copy(reinterpret_cast<const unsigned char*>(file.bytes.data()), file.bytes.size());
    return CSLoader::createNode(data);
}

class Card : public Layout {
public:
    CREATE_FUNC(Card);
};

class CardReader : public LayoutReader {
    DECLARE_CLASS_NODE_READER_INFO
    static CardReader* getInstance() {
        static CardReader* const shared = new CardReader;
        return shared;
    }

    Node* createNodeWithFlatBuffers(const flatbuffers::Table* options) override {
        Card* card = Card::create();
        setPropsWithFlatBuffers(card, options);
        return card;
    }
};
IMPLEMENT_CLASS_NODE_READER_INFO(CardReader)

template <class T>
static T* child(Node* root, const char* name) {
    return dynamic_cast<T*>(root->getChildByName(name));
}

void run_case() {
    const std::string language = paths().output + "/french.json";
    FileUtils::getInstance()->writeStringToFile(R"({"hello": "bonjour"})", language);
    JsonLocalizationManager::getInstance()->initLanguageData(language);
    LocalizationHelper::setCurrentManager(JsonLocalizationManager::getInstance(), false);

    const std::vector<Flat> children = {
        node("Particle", "sparks", {{1, resource("particle/varied_gravity.plist")}}),
        node("GameMap", "map", {{1, resource("tilemap/ortho_csv.tmx")}}),
        node("GameMap", "lost", {{1, resource("absent.tmx")}}, {node("Sprite", "kept", {})}),
        node("SimpleAudio", "bell", {{3, 1}, {5, resource("bell.wav")}}),
        node("ArmatureNode", "knight", {{1, table({{1, "studio/knight.ExportJson"}})}, {3, 0}, {4, "walk"}}),
        node("SkeletonNode", "skeleton", {}, {node("BoneNode", "arm", {}, {node("Sprite", "sleeve", {})})}),
        node("Text", "greeting", {{3, 12}, {4, "hello"}, {19, 1}}),
        node("TextField", "pin", {{3, 12}, {4, "123456"}, {5, "PIN"}, {6, 1}, {7, "*"}, {8, 1}, {9, 4}}),
        node("PageView", "pages", {}, {node("Panel", "one", {}), node("Sprite", "stray", {}), node("Panel", "two", {})}),
        node("TabControl", "tabs", {{2, 50}, {3, 20}, {5, 1}, {7, list({tab("Arms"), tab("Armour")})}}),
        node("Panel", "card", {{2, 1}}, {}, "Card"),
        node("Sprite3D", "model", {}),
    };
    Scene* scene = fresh_scene();
    Node* root = load(node("SingleNode", "root", {}, children));
    scene->addChild(root);
    frames(3);

    trace("%d of %d children", (int)root->getChildrenCount(), (int)children.size());
    trace("particles move with their node %d",
          child<ParticleSystemQuad>(root, "sparks")->getPositionType() == ParticleSystem::PositionType::GROUPED);
    trace("the map keeps its width %.0f", child<TMXTiledMap>(root, "map")->getContentSize().width);
    trace("a missing map keeps its child %d", child<Sprite>(root->getChildByName("lost"), "kept") != nullptr);
    auto bell = static_cast<ComAudio*>(root->getChildByName("bell")->getComponent("playable_extension"));
    trace("%s loops %d", bell->getFile(), bell->isLoop());
    auto walk = child<Armature>(root, "knight")->getAnimation();
    trace("%s is paused %d", walk->getCurrentMovementID().c_str(), walk->isPause());
    trace("the arm has %d skin", (int)child<timeline::SkeletonNode>(root, "skeleton")->getBoneNode("arm")->getSkins().size());
    trace("the greeting is %s", child<Text>(root, "greeting")->getString().c_str());
    auto pin = child<TextField>(root, "pin");
    trace("%s is %s, hidden %d", pin->getPlaceHolder().c_str(), pin->getString().c_str(), pin->isPasswordEnabled());
    trace("%d pages", (int)child<PageView>(root, "pages")->getItems().size());
    auto tabs = child<TabControl>(root, "tabs");
    trace("of %d tabs, %s shows", (int)tabs->getTabCount(), tabs->getTabHeader(tabs->getSelectedTabIndex())->getTitleText().c_str());
    trace("the card clips %d, width %.0f", child<Card>(root, "card")->isClippingEnabled(),
          child<Card>(root, "card")->getContentSize().width);
}
