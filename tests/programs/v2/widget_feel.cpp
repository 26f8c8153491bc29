// How 2.x's scroll views, pages and text fields answer a player. The trace was recorded from 2.2.6.
#include "case2.h"
#include "cocos-ext.h"

using namespace cocos2d::ui;

template <class Kind>
static Kind* shown(Kind* widget) {
    TouchGroup* group = TouchGroup::create();
    widget->setPosition(ccp(100, 100));
    widget->setSize(CCSize(120, 90));
    widget->setTouchEnabled(true);
    group->addWidget(widget);
    CCScene* scene = CCDirector::sharedDirector()->getRunningScene();
    scene->removeAllChildren();
    scene->addChild(group);
    frame();
    return widget;
}

static void drag(CCPoint step, int count) {
    CCPoint at(160, 140);
    touch_down(at.x, at.y);
    for (; count > 0; --count) {
        frame();
        at = at + step;
        touch_move(at.x, at.y);
    }
    touch_up(at.x, at.y);
}

static void traceMotion(const char* what, CCNode* node) {
    for (int count : {0, 8, 120}) {
        frames(count);
        const CCPoint corner = node->convertToWorldSpace(CCPointZero);
        trace("%s, after %d frames: ~%.0f ~%.0f", what, count, corner.x, corner.y);
    }
}

static ScrollView* scrollView(bool bounces) {
    ScrollView* view = shown(ScrollView::create());
    view->setDirection(SCROLLVIEW_DIR_HORIZONTAL);
    view->setInnerContainerSize(CCSize(2000, 90));
    view->setBounceEnabled(bounces);
    return view;
}

static void scrolling() {
    ScrollView* view = scrollView(false);
    drag(ccp(-10, 0), 12);
    traceMotion("flicked out of the view", view->getInnerContainer());

    view = scrollView(false);
    drag(ccp(-40, 0), 3);
    traceMotion("flicked too fast", view->getInnerContainer());

    view = scrollView(false);
    view->scrollToPercentHorizontal(10, 0.5f, true);
    traceMotion("sent", view->getInnerContainer());

    view = scrollView(true);
    drag(ccp(10, 0), 9);
    traceMotion("pulled past its edge", view->getInnerContainer());
}

static void paging(const char* what, int moves) {
    PageView* pages = shown(PageView::create());
    for (int count = 0; count < 3; ++count) {
        Layout* page = Layout::create();
        page->setSize(pages->getSize());
        pages->addPage(page);
    }
    frame();
    drag(ccp(-20, 0), moves);
    traceMotion(what, pages->getPage(0));
}

static void typing() {
    TextField* field = shown(TextField::create());
    field->setPlaceHolder("Name");
    field->setColor(ccRED);
    field->attachWithIME();
    CCIMEDispatcher::sharedDispatcher()->dispatchInsertText("Ann", 3);
    frame();
    const ccColor3B color = static_cast<CCLabelTTF*>(field->getVirtualRenderer())->getColor();
    trace("typed in %d %d %d", color.r, color.g, color.b);
}

void run_case() {
    fresh_scene();
    scrolling();
    paging("a short flick", 2);
    paging("past half a page", 4);
    typing();
}
