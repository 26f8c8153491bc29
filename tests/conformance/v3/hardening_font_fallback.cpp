// A character that the font lacks is drawn from another font, and fonts that cannot be used give null.
#include "case3.h"

static const char* kFont = "fonts/DejaVuSans.ttf";

// Boxes for missing glyphs would all be one size.
static bool drawsChinese(Label* label) {
    label->setString("一国");
    return label->getLetter(0)->getContentSize().height < label->getLetter(1)->getContentSize().height / 2;
}

void run_case() {
    fresh_scene();
    trace("a TTF label draws Chinese: %d", drawsChinese(Label::createWithTTF("", kFont, 32)));
    for (auto name : {"Arial", "Marker Felt", "Thonburi", "fonts/absent.ttf"}) {
        trace("in %s it is ~%.2f wide", name, Label::createWithSystemFont("中文字", name, 32)->getContentSize().width);
    }
    trace("an image as a font gives null: %d", Label::createWithTTF("x", "white.png", 20) == nullptr);
    trace("a size past the limit gives null: %d", Label::createWithTTF("x", kFont, 1e6f) == nullptr);
    trace("items of no size give null: %d %d", Label::createWithCharMap("label/digits.png", 0, 0, '.') == nullptr,
          LabelAtlas::create("1", "label/digits.png", 0, 0, '.') == nullptr);
    trace("a missing image gives null: %d %d", Label::createWithCharMap("absent.png", 8, 8, '.') == nullptr,
          LabelAtlas::create("1", "absent.png", 8, 8, '.') == nullptr);
    trace("a missing plist gives null: %d %d", Label::createWithCharMap("absent.plist") == nullptr,
          LabelAtlas::create("1", "absent.plist") == nullptr);

    auto label = Label::createWithTTF("\xCB\xCE broken", kFont, 20);
    trace("text that is not UTF-8 still shows: %d", label->getContentSize().width > 0);
    label->getLetter(4)->removeFromParent();
    FontAtlasCache::purgeCachedData();
    Director::getInstance()->getRunningScene()->addChild(label);
    frames(1);
    trace("a removed letter is made again: %d", label->getLetter(4)->getParent() == label);
    trace("a negative index has no letter: %d", label->getLetter(-1) == nullptr);
}
