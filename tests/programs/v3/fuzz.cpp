// Damages the cases' files in seeded ways, and loads and draws each result. Any outcome will do but a crash or a hang.
// The assets must be a copy. SEED picks the damage, ROUNDS says how often, and ONLY is a part of the paths to take.
#include <fstream>
#include <random>

#include "case3.h"
#include "cocostudio/CocoStudio.h"

static std::mt19937 dice;
static size_t below(size_t bound) { return dice() % std::max<size_t>(bound, 1); }

static void replaceNumber(std::string& bytes) {
    const char* extremes[] = {"0", "-1", "65536", "2147483647", "-2147483648", "4294967295", "1e39", "1e-40", "nan", ""};
    const size_t start = bytes.find_first_of("0123456789", below(bytes.size()));
    if (start != std::string::npos) {
        bytes.replace(start, bytes.find_first_not_of("0123456789.", start) - start, extremes[below(10)]);
    }
}

static void damage(std::string& bytes) {
    const uint32_t words[] = {0, 1, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff, 0x7f800000, 0x7fc00000};
    const bool isText = bytes.find('\0') == std::string::npos;
    // The headers of binary files matter most.
    const size_t at = below(isText || below(2) ? bytes.size() : std::min<size_t>(bytes.size(), 64));
    switch (below(12)) {
        case 0:
            return bytes.resize(at);
        case 1:
            return (void)bytes.erase(at, below(60));
        case 2:
            return (void)bytes.insert(at, bytes.substr(below(bytes.size()), below(400)));
        case 3:
        case 4:
            return (void)bytes.replace(at, 1, 1, char(dice()));
        default:
            return isText ? replaceNumber(bytes) : (void)bytes.replace(at / 4 * 4, 4, (const char*)&words[below(8)], 4);
    }
}

static Node* loadPlist(const std::string& path) {
    FileUtils::getInstance()->getValueMapFromFile(path);
    SpriteFrameCache::getInstance()->addSpriteFramesWithFile(path);
    AnimationCache::getInstance()->addAnimationsWithFile(path);
    return path.find("particle") != std::string::npos ? ParticleSystemQuad::create(path) : nullptr;
}

static Node* loadScene(const std::string& path) {
    Node* root = CSLoader::createNode(path);
    auto timeline = CSLoader::createTimeline(path);
    if (root && timeline) root->runAction(timeline), timeline->gotoFrameAndPlay(0, true);
    return root;
}

static Node* loadArmature(const std::string& path) {
    auto manager = cocostudio::ArmatureDataManager::getInstance();
    manager->addArmatureFileInfo(path);
    auto armature = cocostudio::Armature::create(path.find("knight") != std::string::npos ? "knight" : "mill");
    if (armature) armature->getAnimation()->playWithIndex(below(2));
    manager->removeArmatureFileInfo(path);
    return armature;
}

static Node* loadTileset(const std::string& path) {
    const std::string layer = "<layer width='2' height='1'><data encoding='csv'>1,3</data></layer>";
    const std::string tileset = "<tileset firstgid='1' source='" + path + "'/>";
    return TMXTiledMap::createWithXML("<map width='2' height='1' tilewidth='16' tileheight='16'>" + tileset + layer + "</map>", "");
}

static Node* loadPicture(const std::string& path) { return Sprite::create(path); }

void run_case() {
    const std::map<std::string, std::function<Node*(const std::string&)>> loaders = {
        {".plist", loadPlist},
        {".xml", loadPlist},
        {".csb", loadScene},
        {".exportjson", loadArmature},
        {".json", [](const std::string& path) { return cocostudio::GUIReader::getInstance()->widgetFromJsonFile(path.c_str()); }},
        {".tmx", [](const std::string& path) { return TMXTiledMap::create(path); }},
        {".tsx", loadTileset},
        {".fnt", [](const std::string& path) { return Label::createWithBMFont(path, "AV 012\nab", TextHAlignment::CENTER, 50); }},
        {".pvr", loadPicture},
        {".ccz", loadPicture},
        {".gz", loadPicture},
        {".tga", loadPicture}};
    auto files = FileUtils::getInstance();
    std::vector<std::string> originals;
    files->listFilesRecursively(paths().assets, &originals);
    std::sort(originals.begin(), originals.end());
    dice.seed(atoi(getenv("SEED")));
    int tried = 0, loaded = 0;
    for (const std::string& original : originals) {
        const auto loader = loaders.find(files->getFileExtension(original));
        if (loader == loaders.end() || original.find(getenv("ONLY") ? getenv("ONLY") : "") == std::string::npos) continue;
        const std::string whole = files->getStringFromFile(original);
        for (int round = atoi(getenv("ROUNDS")); round > 0; --round) {
            std::string bytes = whole;
            for (size_t count = 1 + below(3); count > 0; --count) damage(bytes);
            // A new name each time gets past the caches. After a crash, the file is still there.
            const std::string path = original + "." + std::to_string(++tried) + loader->first;
            std::ofstream(path, std::ios::binary) << bytes;
            Scene* scene = fresh_scene();
            if (Node* node = loader->second(path)) {
                scene->addChild(node);
                frames(2, 0.3f);
                ++loaded;
            }
            std::remove(path.c_str());
        }
    }
    std::printf("%d of %d loaded\n", loaded, tried);
}
