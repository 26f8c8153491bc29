// Every kind of label at a content scale of two.
#include "case3.h"

void run_case() {
    Director::getInstance()->setContentScaleFactor(2);
    auto scene = fresh_scene();
    float top = 310;
    auto show = [&](const char* what, Node* label) {
        label->setAnchorPoint(Vec2::ANCHOR_TOP_LEFT);
        label->setPosition(10, top);
        scene->addChild(label);
        trace("%s: %.2f x %.2f", what, label->getContentSize().width, label->getContentSize().height);
        top -= label->getContentSize().height + 5;
    };
    auto outlined = Label::createWithTTF("Waves wrap around here", "fonts/DejaVuSans.ttf", 22, Size(170, 0));
    outlined->enableOutline(Color4B::RED, 2);
    outlined->setLineSpacing(6);
    outlined->setAdditionalKerning(3);
    show("TTF", outlined);
    show("system", Label::createWithSystemFont("System text", "DejaVu Sans", 21.5f));
    auto bitmap = Label::createWithBMFont("label/font.fnt", "Bitmap text wraps too", TextHAlignment::RIGHT, 120);
    bitmap->setBMFontSize(16);
    show("bitmap", bitmap);
    auto tiles = Label::createWithCharMap("label/digits.plist");
    tiles->setString("2048");
    show("char map", tiles);
    show("atlas", LabelAtlas::create("2048", "label/digits.plist"));

    auto texture = new Texture2D();
    texture->initWithString("A texture", "DejaVu Sans", 20, Size(200, 40), TextHAlignment::RIGHT, TextVAlignment::BOTTOM);
    show("texture", Sprite::createWithTexture(texture));
    texture->release();
    snapshot("scaled_loose");
}
