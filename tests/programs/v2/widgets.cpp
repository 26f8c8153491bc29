// 2.x's widgets: their space, touches through a TouchGroup, lists and pages, and a subclass as games write them.
#include "case2.h"
#include "cocos-ext.h"

using namespace cocos2d::gui;

struct Listener : CCObject {
    void onTouch(CCObject* sender, TouchEventType type) {
        trace("%s: touch %d", static_cast<Widget*>(sender)->getName(), type);
    }
    void onLeave(CCObject* sender, TouchEventType) { static_cast<Widget*>(sender)->getParent()->getParent()->removeFromParent(); }
    void onItem(CCObject* list, ListViewEventType type) {
        trace("item %d: event %d", static_cast<ListView*>(list)->getCurSelectedIndex(), type);
    }
    void onPage(CCObject* pages, PageViewEventType) { trace("turned to %d", static_cast<PageView*>(pages)->getCurPageIndex()); }
    void onText(CCObject* field, TextFiledEventType type) {
        trace("field '%s': event %d", static_cast<TextField*>(field)->getStringValue(), type);
    }
};
static Listener* listener;

// It keeps its pressed look wherever the finger goes.
struct StickyButton : UIButton {
    CREATE_FUNC(StickyButton);
    void onTouchMoved(CCTouch* touch, CCEvent*) override {
        _touchMovePos = touch->getLocation();
        getWidgetParent()->checkChildInfo(TOUCH_EVENT_MOVED, this, _touchMovePos);
    }
};

static Button* dressed(Button* button, const char* name) {
    button->loadTextures("ui/button.png", "ui/button_down.png", nullptr);
    button->setName(name);
    button->addTouchEventListener(listener, toucheventselector(Listener::onTouch));
    return button;
}

static TouchGroup* groupWith(Widget* widget, float x, float y) {
    TouchGroup* group = UILayer::create();
    widget->setPosition(ccp(x, y));
    group->addWidget(widget);
    CCScene* scene = CCDirector::sharedDirector()->getRunningScene();
    scene->removeAllChildren();
    scene->addChild(group);
    frame();
    return group;
}

static void tracePlace(Widget* widget) {
    const CCPoint place = widget->getWorldPosition();
    trace("%s at %.0f %.0f, %.0f by %.0f", widget->getName(), place.x, place.y, widget->getSize().width, widget->getSize().height);
}

static void buttons() {
    Button* outer = dressed(Button::create(), "outer");
    outer->setScale9Enabled(true);
    outer->setSize(CCSize(200, 100));
    outer->setTitleFontSize(20);
    outer->setTitleFontName("DejaVu Sans");
    outer->setOpacity(90);
    Button* inner = dressed(Button::create(), "inner");
    inner->setPosition(ccp(50, 20));
    outer->addChild(inner);
    outer->addNode(CCNode::create());
    TouchGroup* group = groupWith(outer, 200, 100);
    tracePlace(group->getWidgetByName("inner"));
    const CCPoint corner = outer->getVirtualRenderer()->convertToWorldSpace(CCPointZero);
    trace("its picture starts at %.0f %.0f; %u child, %u node; title size %.0f", corner.x, corner.y, outer->getChildrenCount(), outer->getNodes()->count(), outer->getTitleFontSize());
    const auto opacityOf = [](Widget* widget) { return static_cast<CCSprite*>(widget->getVirtualRenderer())->getOpacity(); };
    trace("opacities %d %d", opacityOf(outer), opacityOf(inner));
    tap(250, 120);
    inner->setEnabled(false);
    tap(250, 120);
    tap(99, 100);
    tracePlace(static_cast<Widget*>(outer->clone()->getChildren()->lastObject()));

    outer->addTouchEventListener(listener, toucheventselector(Listener::onLeave));
    tap(110, 60);
    frame();
    trace("%u left in the scene", CCDirector::sharedDirector()->getRunningScene()->getChildrenCount());
}

static void listView() {
    ListView* list = ListView::create();
    list->setSize(CCSize(100, 100));
    list->setItemsMargin(8);
    list->setInertiaScrollEnabled(false);
    for (const char* name : {"a", "b", "c", "d", "e"}) list->pushBackCustomItem(dressed(StickyButton::create(), name));
    list->addEventListenerListView(listener, listvieweventselector(Listener::onItem));
    groupWith(list, 0, 0);
    tracePlace(list->getItem(1));
    tap(50, 44);
    touch_down(50, 44);
    touch_move(50, 74);
    touch_up(50, 74);
    tracePlace(list->getItem(1));
    list->removeItem(0);
    trace("%u items, and b is number %u", list->getItems()->count(), list->getIndex(list->getChildByName("b")));
}

// The buttons have their origin at their middle, and the first is scaled, which takes no more room.
static void arranged(LayoutType type) {
    Layout* layout = Layout::create();
    layout->setSize(CCSize(200, 100));
    layout->setLayoutType(type);
    for (bool isFirst : {true, false}) {
        Button* button = dressed(Button::create(), isFirst ? "first" : "second");
        button->setScale9Enabled(true);
        button->setSize(CCSize(40, 20));
        button->setScale(isFirst ? 2 : 1);
        RelativeLayoutParameter* relative = RelativeLayoutParameter::create();
        relative->setRelativeName(button->getName());
        relative->setRelativeToWidgetName(isFirst ? "" : "first");
        relative->setAlign(isFirst ? RELATIVE_CENTER_IN_PARENT : RELATIVE_LOCATION_BELOW_RIGHTALIGN);
        button->setLayoutParameter(type == LAYOUT_RELATIVE ? (LayoutParameter*)relative : LinearLayoutParameter::create());
        layout->addChild(button);
    }
    groupWith(layout, 0, 0);
    const CCPoint first = layout->getChildByName("first")->getPosition(), second = layout->getChildByName("second")->getPosition();
    trace("layout %d: %.0f,%.0f and %.0f,%.0f", type, first.x, first.y, second.x, second.y);
}

static void pages() {
    PageView* pages = PageView::create();
    pages->setSize(CCSize(100, 100));
    for (int index = 0; index < 3; ++index) pages->addWidgetToPage(dressed(Button::create(), "corner"), index, true);
    pages->addEventListenerPageView(listener, pagevieweventselector(Listener::onPage));
    groupWith(pages, 20, 0);
    pages->scrollToPage(2);
    trace("going to %d", pages->getCurPageIndex());
    frames(30);
    tracePlace(pages->getPage(2));
}

static void text() {
    TextField* field = TextField::create();
    field->setPlaceHolder("Name");
    field->setMaxLengthEnabled(true);
    field->setMaxLength(3);
    field->addEventListenerTextField(listener, textfieldeventselector(Listener::onText));
    groupWith(field, 100, 100);
    tap(100, 100);
    CCIMEDispatcher::sharedDispatcher()->dispatchInsertText("Anna", 4);
    frame();

    RichText* rich = RichText::create();
    rich->setName("rich");
    rich->ignoreContentAdaptWithSize(false);
    rich->setSize(CCSize(170, 0));
    for (int count = 0; count < 3; ++count) rich->pushBackElement(RichElementImage::create(0, ccWHITE, 255, "ui/button.png"));
    groupWith(rich, 100, 100);
    tracePlace(rich);
}

void run_case() {
    listener = new Listener;
    fresh_scene();
    buttons();
    listView();
    pages();
    text();
    for (LayoutType type : {LAYOUT_LINEAR_VERTICAL, LAYOUT_LINEAR_HORIZONTAL, LAYOUT_RELATIVE}) arranged(type);
}
