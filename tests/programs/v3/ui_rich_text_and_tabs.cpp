// RichText's wrapping, alignment, links and tags, and TabControl. The trace states the right values.
#include "case3.h"
#include "ui/CocosGUI.h"

using namespace cocos2d::ui;

// Each digit of this font is 12 by 16.
static const char* const kDigits = "ui/digits.fnt";

class OpenRichText : public RichText {
public:
    void show(const char* what) {
        _formatTextDirty = true;
        formatText();
        std::string places;
        for (Node* node : _protectedChildren) {
            auto label = dynamic_cast<Label*>(node);
            places += StringUtils::format(" %s@%.0f,%.0f", label ? label->getString().c_str() : "picture",
                                          node->getPositionX(), node->getPositionY());
        }
        trace("%s, %.0f high:%s", what, getContentSize().height, places.c_str());
    }
};

static void rich_text() {
    auto scene = fresh_scene();
    RichText::setTagDescription("gem", false, [](const ValueMap& attributes) {
        RichElement* image = RichElementImage::create(0, Color3B::WHITE, 255, attributes.at("file").asString());
        return std::make_pair(ValueMap(), image);
    });
    auto text = new OpenRichText;
    text->autorelease();
    text->initWithXML("1234567<br/><a href='shop'><gem file='white.png'/>89</a>",
                      {{RichText::KEY_FONT_FACE, Value(kDigits)}}, [=](const std::string& url) {
                          trace("opens %s", url.c_str());
                          text->removeFromParent();
                      });
    text->ignoreContentAdaptWithSize(false);
    text->setContentSize(Size(60, 10));
    text->setAnchorPoint(Vec2::ZERO);
    scene->addChild(text);
    text->show("by word");
    text->setWrapMode(RichText::WRAP_PER_CHAR);
    text->setVerticalSpace(2);
    text->setHorizontalAlignment(RichText::HorizontalAlignment::RIGHT);
    text->show("by character, to the right");
    frame();
    tap(10, 8);
    tap(28, 8);
    frame();
    trace("broken markup gives null: %d", RichText::createWithXML("<b>bold") == nullptr);
}

static void tabs() {
    auto scene = fresh_scene();
    auto control = TabControl::create();
    control->setAnchorPoint(Vec2::ZERO);
    control->setContentSize(Size(300, 200));
    control->setHeaderWidth(80);
    control->setHeaderHeight(30);
    control->setTabChangedEventListener([](int index, TabControl::EventType) { trace("tab %d", index); });
    scene->addChild(control);
    for (int index : {0, 1, 0}) control->insertTab(index, TabHeader::create("", "ui/box.png", "ui/tick.png"), Layout::create());
    frame();
    trace("selected %d of %d", control->getSelectedTabIndex(), int(control->getTabCount()));
    tap(200, 185);
    Layout* page = control->getTabContainer(2);
    trace("its page is %.0f by %.0f and shows %d, the last shows %d", page->getContentSize().width,
          page->getContentSize().height, page->isVisible(), control->getTabContainer(1)->isVisible());
    control->setHeaderDockPlace(TabControl::Dock::LEFT);
    control->removeTab(0);
    TabHeader* header = control->getTabHeader(1);
    trace("header %d of selection %d at %.0f %.0f, page at %.0f", header->getIndexInTabControl(),
          control->getSelectedTabIndex(), header->getPositionX(), header->getPositionY(), page->getPositionX());
    control->setSelectTab(7);
}

void run_case() {
    rich_text();
    tabs();
}
