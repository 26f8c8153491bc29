// Every kind of label, and an image of text, at a content scale of two.
#include "case2.h"

static void show(const char* what, CCNode* label, float top) {
    label->setAnchorPoint(ccp(0, 1));
    label->setPosition(ccp(10, top));
    CCDirector::sharedDirector()->getRunningScene()->addChild(label);
    trace("%s: %.2f x %.2f", what, label->getContentSize().width, label->getContentSize().height);
}

void run_case() {
    CCDirector::sharedDirector()->setContentScaleFactor(2);
    fresh_scene();
    show("TTF", CCLabelTTF::create("Waves wrap around here", "DejaVu Sans", 21.5f, CCSizeMake(170, 0), kCCTextAlignmentLeft), 310);
    show("bitmap", CCLabelBMFont::create("Bitmap text wraps too", "label/font.fnt", 60, kCCTextAlignmentRight), 230);
    show("atlas", CCLabelAtlas::create("2048", "label/digits.plist"), 170);

    CCImage image;
    image.initWithString("An image", 400, 160, CCImage::kAlignBottomRight, "DejaVu Sans", 48);
    CCTexture2D* texture = new CCTexture2D();
    texture->initWithImage(&image);
    show("image", CCSprite::createWithTexture(texture), 140);
    texture->release();
    snapshot("scaled_loose");
}
