// How CCLabelBMFont and CCLabelTTF wrap and measure, to the pixel.
#include "case2.h"

template <class Label>
static Label* place(const char* what, Label* label, float x, float top) {
    label->setAnchorPoint(ccp(0, 1));
    label->setPosition(ccp(x, top));
    CCDirector::sharedDirector()->getRunningScene()->addChild(label);
    trace("%s: %.2f x %.2f, %u children", what, label->getContentSize().width, label->getContentSize().height,
          label->getChildrenCount());
    return label;
}

static CCLabelBMFont* bitmap(const char* text, float width) {
    return CCLabelBMFont::create(text, "label/font.fnt", width, kCCTextAlignmentCenter);
}

static CCLabelTTF* trueType(const char* text, float width) {
    return CCLabelTTF::create(text, "fonts/DejaVuSans.ttf", 17, CCSizeMake(width, 0), kCCTextAlignmentRight);
}

void run_case() {
    fresh_scene();
    CCLabelBMFont* anywhere = bitmap("Seven brave knights", 80);
    anywhere->setLineBreakWithoutSpace(true);
    place("broken anywhere", anywhere, 10, 315);
    place("a long word", bitmap("go Unbreakable now", 70), 120, 315);
    place("a line break too", bitmap("one two three\nfour five six", 90), 250, 315);
    CCLabelBMFont* scaled = bitmap("big and wide", 130);
    scaled->setScale(2);
    place("scaled", scaled, 10, 220);

    CCLabelBMFont* late = CCLabelBMFont::create();
    late->setFntFile("label/font.fnt");
    late->setString("late font");
    place("font given later", late, 250, 200);
    CCBMFontConfiguration* font = late->getConfiguration();
    trace("line height %d, %d characters, shared %d", font->m_nCommonHeight,
          static_cast<int>(font->getCharacterSet()->size()), font == FNTConfigLoadFile("label/font.fnt"));
    snapshot("bitmap");

    fresh_scene();
    place("outer spaces", trueType("  AVA To  ", 0), 10, 315);
    place("hyphens", trueType("a well-known up/down game", 90), 10, 280);
    place("a long word", trueType("go Unbreakable now", 70), 130, 280);
    place("empty lines", trueType("a\n\nb\n", 0), 240, 280);
    CCLabelTTF* emptied = trueType("soon gone", 0);
    emptied->setString("");
    place("emptied", emptied, 300, 280);
    snapshot("true_type_loose");
}
