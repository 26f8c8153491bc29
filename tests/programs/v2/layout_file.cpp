// A Cocos Studio layout in 2.x, where a child is placed from its parent's anchor.
#include "case2.h"
#include "cocos-ext.h"

using namespace cocos2d::ui;
USING_NS_CC_EXT;

struct Listener : CCObject {
    void onTouch(CCObject* sender, TouchEventType type) { trace("%s: touch %d", static_cast<Widget*>(sender)->getName(), type); }
    void onSlide(CCObject* slider, SliderEventType) { trace("volume %d", static_cast<Slider*>(slider)->getPercent()); }
};

static void listTree(Widget* widget) {
    const CCPoint place = widget->getWorldPosition();
    trace("%s %s at %.0f %.0f, %.0f by %.0f", widget->getDescription().c_str(), widget->getName(), place.x, place.y, widget->getSize().width, widget->getSize().height);
    CCObject* child;
    CCARRAY_FOREACH(widget->getChildren(), child) {
        if (static_cast<Widget*>(child)->isVisible()) listTree(static_cast<Widget*>(child));
    }
}

template <class T>
static T* named(TouchGroup* group, const char* name) {
    return dynamic_cast<T*>(group->getWidgetByName(name));
}

void run_case() {
    CCScene* scene = fresh_scene();
    Widget* root = GUIReader::shareReader()->widgetFromJsonFile("studio/pause.json");
    TouchGroup* group = TouchGroup::create();
    group->addWidget(root);
    scene->addChild(group);
    frames(1);
    listTree(root);
    trace("'%s', score %s, coins %s, health %d", named<Label>(group, "caption")->getStringValue(), named<LabelBMFont>(group, "score")->getStringValue(), named<LabelAtlas>(group, "coins")->getStringValue(), named<LoadingBar>(group, "health")->getPercent());

    Listener listener;
    named<Button>(group, "resume")->addTouchEventListener(&listener, toucheventselector(Listener::onTouch));
    named<Slider>(group, "volume")->addEventListenerSlider(&listener, sliderpercentchangedselector(Listener::onSlide));
    tap(130, 240);
    tap(170, 40);
    tap(260, 40);
    trace("muted %d", named<CheckBox>(group, "mute")->getSelectedState());

    ActionManager::shareManager()->playActionByName("pause.json", "pop");
    frames(128);
    listTree(group->getWidgetByName("badge"));
    trace("an armature is read as a layout %d", !!GUIReader::shareReader()->widgetFromJsonFile("studio/knight.ExportJson"));
}
