// StringUtils, base64, the FromString parsers and the utils namespace.
#include "case3.h"

static void unicode() {
    const std::string mixed = "a\xc3\xa9\xe6\xbc\xa2\xf0\x9f\x98\x80";
    std::u16string utf16;
    std::u32string utf32;
    std::string back;
    StringUtils::UTF8ToUTF16(mixed, utf16), StringUtils::UTF16ToUTF32(utf16, utf32), StringUtils::UTF32ToUTF8(utf32, back);
    trace("units %d %d, characters %ld, back %d", int(utf16.size()), int(utf32.size()),
          StringUtils::getCharacterCountInUTF8String(mixed), back == mixed);
    bool converted = StringUtils::UTF8ToUTF16("a\xe6\xbc", utf16);
    trace("malformed %d, result kept %d, characters %ld", converted, int(utf16.size()), cc_utf8_strlen("a\xe6\xbc"));

    StringUtils::StringUTF8 text(mixed);
    trace("delete %d", text.deleteChar(1));
    trace("insert %d, past the end %d", text.insert(1, "xy"), text.insert(99, "z"));
    trace("length %d, middle %s", int(text.length()), text.getAsCharSequence(0, 3).c_str());
    std::vector<char16_t> padded = {' ', 'a', 'b', 'b', 0x3000, '\n'};
    StringUtils::trimUTF16Vector(padded);
    trace("trimmed %d, last not b %d", int(padded.size()), StringUtils::getIndexOfLastNotChar16(padded, 'b'));
    for (int length : {255, 256, 257, 20000}) {
        std::string wide = StringUtils::format("%*d", length, 7);
        trace("formatted %d, ends in %c", int(wide.size()), wide.back());
    }
}

static void parsing() {
    for (const char* text : {"{{1,2},{3.5,4}}", " { {1, 2} , {3, 4} } ", "{{1,2},{3,4}", "{1,2}", "{1,2,3}", ""}) {
        Rect rect = RectFromString(text);
        Vec2 point = PointFromString(text);
        trace("'%s': rect %.2f %.2f, point %.2f", text, rect.origin.y, rect.size.width, point.y);
    }
    trace("atof %.2f %.2f", utils::atof("2.5e2"), utils::atof(nullptr));
    for (int integer : utils::parseIntegerList(" 3 -4+5 6,7")) trace("integer %d", integer);
    trace("powers %d %d %d", ccNextPOT(0), ccNextPOT(64), ccNextPOT(65));
    trace("languages %d %d", int(utils::getLanguageTypeByISO2("pt_BR")), int(utils::getLanguageTypeByISO2("xx")));

    unsigned char* bytes = nullptr;
    int length = base64Decode((const unsigned char*)" Y29j\nb3M=", 10, &bytes);
    trace("decoded %.*s", length, bytes);
    Data data;
    data.fastSet(bytes, length);
    trace("digest %s", utils::getDataMD5Hash(data).c_str());
}

static Node* box(Node* parent, const char* name, int tag, Rect rect) {
    Node* node = Node::create();
    node->setName(name), node->setTag(tag), node->setPosition(rect.origin), node->setContentSize(rect.size);
    parent->addChild(node);
    return node;
}

static void nodes() {
    Node* root = box(fresh_scene(), "root", 0, Rect(10, 10, 0, 0));
    Node* branch = box(root, "branch", 1, Rect(0, 0, 20, 20));
    box(branch, "twin", 2, Rect(50, -5, 10, 10));
    box(root, "twin", 3, Rect(500, 500, 10, 10))->setVisible(false);
    Rect all = utils::getCascadeBoundingBox(root);
    trace("bounds %.2f %.2f %.2f %.2f", all.origin.x, all.origin.y, all.size.width, all.size.height);
    trace("by name %d, by tag %s, no tag %d, matches %d", utils::findChild(root, "twin")->getTag(),
          utils::findChild(root, 2)->getName().c_str(), !utils::findChild(root, -1), int(utils::findChildren(*root, "//twin").size()));

    Data png = FileUtils::getInstance()->getDataFromFile("red.png");
    char* text = nullptr;
    base64Encode(png.getBytes(), png.getSize(), &text);
    Sprite* cached = utils::createSpriteFromBase64Cached(text, "embedded");
    trace("embedded width %.2f, shared %d", utils::createSpriteFromBase64(text)->getContentSize().width,
          cached->getTexture() == utils::createSpriteFromBase64Cached("", "embedded")->getTexture());
    free(text);
    trace("digest %s", utils::getFileMD5Hash("red.png").c_str());
}

static void capture() {
    fresh_scene()->addChild(LayerColor::create(Color4B::RED, 10, 10));
    std::string saved;
    utils::captureScreen([&](bool worked, const std::string& path) { saved = worked ? path : "failed"; }, "shot.png");
    while (saved.empty()) frame();
    Image image;
    image.initWithImageFile(saved);
    const int pixel = image.getBitPerPixel() / 8, row = image.getWidth() * pixel;
    trace("captured %d x %d, red at the top %d, at the bottom %d", image.getWidth(), image.getHeight(), image.getData()[0],
          image.getData()[(image.getHeight() - 1) * row]);
}

void run_case() {
    trace("%s", cocos2dVersion());
    unicode();
    parsing();
    nodes();
    capture();
}
