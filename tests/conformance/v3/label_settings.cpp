// TrueType labels to the pixel: kerning, shrinking, clamping, glows, letters, and a font that fails to load.
#include "case3.h"

static const char* kFont = "fonts/DejaVuSans.ttf";

static Label* show(const char* what, Label* label, float x, float top) {
    label->setAnchorPoint(Vec2::ANCHOR_TOP_LEFT);
    label->setPosition(x, top);
    Director::getInstance()->getRunningScene()->addChild(label);
    Size size = label->getContentSize();
    trace("%s: %.2f x %.2f, %d lines, size %.2f", what, size.width, size.height, label->getStringNumLines(),
          label->getRenderingFontSize());
    return label;
}

static Label* boxed(const char* text, Label::Overflow overflow, bool wrap) {
    auto label = Label::createWithTTF(text, kFont, 24, Size(140, 50));
    label->enableWrap(wrap);
    label->setOverflow(overflow);
    return label;
}

void run_case() {
    fresh_scene()->addChild(LayerColor::create(Color4B(30, 30, 60, 255)));
    for (float size : {9.0f, 13.5f, 14.0f, 20.0f, 31.0f, 64.0f}) {
        Size measured = Label::createWithTTF("AVATAR, To Wave yY. 1171", kFont, size)->getContentSize();
        trace("at %.2f: %.2f x %.2f", size, measured.width, measured.height);
    }

    const char* story = "Nine lives are not nearly enough";
    auto shrunk = show("shrunk", boxed(story, Label::Overflow::SHRINK, true), 10, 315);
    show("shrunk to one line", boxed("Nine lives are few", Label::Overflow::SHRINK, false), 165, 315);
    show("clamped", boxed(story, Label::Overflow::CLAMP, false), 320, 315);

    auto glowing = Label::createWithTTF("Glow", kFont, 40);
    glowing->enableGlow(Color4B::YELLOW);
    show("glow", glowing, 10, 250);
    TTFConfig outlined(kFont, 30, GlyphCollection::DYNAMIC, nullptr, false, 2);
    show("first outlined", Label::createWithTTF(outlined, "One"), 165, 250)->enableOutline(Color4B::BLUE);
    show("second outlined", Label::createWithTTF(outlined, "Two"), 320, 250)->enableOutline(Color4B::RED);

    auto struck = Label::createWithTTF("struck\nout", kFont, 20);
    struck->enableStrikethrough();
    struck->setLineHeight(30);
    show("struck", struck, 10, 180);
    auto scaled = show("scaled shadow", Label::createWithTTF("Far", kFont, 20), 165, 180);
    scaled->setScale(3);
    scaled->enableShadow(Color4B::GREEN, Size(6, -6));

    auto jumping = Label::createWithTTF("Jump up", kFont, 32);
    jumping->setTextColor(Color4B::ORANGE);
    jumping->enableOutline(Color4B::WHITE, 1);
    show("letters", jumping, 10, 80);
    Sprite* letter = jumping->getLetter(1);
    trace("a letter at %.2f %.2f, and a space has none: %d", letter->getPositionX(), letter->getPositionY(),
          jumping->getLetter(4) == nullptr);
    letter->setPositionY(letter->getPositionY() + 15);
    trace("its atlas has %d page", static_cast<int>(jumping->getFontAtlas()->getTextures().size()));
    snapshot("settings_loose");

    shrunk->setDimensions(400, 100);
    trace("more room restores size %.2f", shrunk->getTTFConfig().fontSize);
    bool loaded = struck->setBMFontFilePath("label/absent.fnt");
    trace("a missing font loads %d, and leaves '%s' in type %d", loaded, struck->getString().c_str(),
          static_cast<int>(struck->getLabelType()));
}
