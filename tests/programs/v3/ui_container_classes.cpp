// Subclasses, clones and the focus of layouts and scroll views, and callbacks that destroy them. The trace states the
// right values.
#include "case3.h"
#include "ui/CocosGUI.h"

using namespace cocos2d::ui;

template <class T>
static T* sized(Node* parent, float width, float height, const char* name = "") {
    T* widget = T::create();
    widget->ignoreContentAdaptWithSize(false);
    widget->setContentSize(Size(width, height));
    widget->setName(name);
    if (parent) parent->addChild(widget);
    return widget;
}

static void drag(Vec2 from, Vec2 to) {
    touch_down(from.x, from.y);
    touch_move(to.x, to.y);
    touch_up(to.x, to.y);
}

class Speaker : public Node {
public:
    explicit Speaker(const char* name) { setName(name), autorelease(); }
    using Node::draw;
    void draw(Renderer*, const Mat4&, uint32_t) override { trace("  draws %s", _name.c_str()); }
};

static void protected_children() {
    auto scene = fresh_scene();
    auto node = ProtectedNode::create();
    scene->addChild(node);
    Node* kept = new Speaker("protected, in front");
    node->addChild(new Speaker("child, in front"), 0);
    node->addProtectedChild(kept, 5, 7);
    node->addProtectedChild(new Speaker("protected, behind"), -9);
    node->addChild(new Speaker("child, behind"), -1);
    frame();
    node->setOpacity(51);
    trace("opacity without cascade: protected %d, child %d", kept->getDisplayedOpacity(),
          node->getChildren().at(0)->getDisplayedOpacity());
    node->removeAllChildren();
    kept->removeFromParent();
    trace("it stays: %d, running %d", node->getProtectedChildByTag(7) == kept, kept->isRunning());
    node->removeFromParent();
}

class Diagonal : public Layout {
public:
    CREATE_FUNC(Diagonal);
    LayoutManager* createLayoutManager() override { return &_manager; }

private:
    struct : LayoutManager {
        void doLayout(LayoutProtocol* layout) override {
            float step = 0;
            for (Node* child : layout->getLayoutElements()) child->setPosition(Vec2::ONE * (step += 10));
        }
    } _manager;
};

// It stays wherever it is let go.
class LoosePages : public PageView {
public:
    CREATE_FUNC(LoosePages);
    void handleReleaseLogic(Touch* touch) override { ScrollView::handleReleaseLogic(touch); }
};

// It leaves the touches on its items to the view around it.
class StillList : public ListView {
public:
    CREATE_FUNC(StillList);
    void interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) override {
        Widget::interceptTouchEvent(event, sender, touch);
    }
};

static void nested_views() {
    auto outer = sized<ScrollView>(fresh_scene(), 100, 100);
    outer->setInnerContainerSize(Size(100, 300));
    outer->Layout::addChild(Node::create());
    auto inner = sized<StillList>(outer, 100, 300);
    inner->pushBackCustomItem(sized<Widget>(nullptr, 100, 500));
    inner->getItem(0)->setTouchEnabled(true);
    frame();
    drag({50, 20}, {50, 70});
    trace("outer at %.0f with %d child, inner at %.0f", outer->getInnerContainerPosition().y,
          (int)outer->getChildrenCount(), inner->getInnerContainerPosition().y);
}

static void subclasses() {
    auto scene = fresh_scene();
    auto diagonal = Diagonal::create();
    scene->addChild(diagonal);
    sized<Widget>(diagonal, 5, 5);
    auto second = sized<Widget>(diagonal, 5, 5);
    auto pages = sized<LoosePages>(scene, 200, 100);
    for (int i = 0; i < 3; ++i) pages->addPage(Layout::create());
    frame();
    drag({150, 50}, {110, 50});
    frames(90);
    trace("own manager: %.0f; loose pages at %.0f", second->getPositionX(), pages->getInnerContainerPosition().x);
}

static void clones() {
    auto scene = fresh_scene();
    auto list = sized<ListView>(nullptr, 100, 50);
    list->setDirection(ScrollView::Direction::HORIZONTAL);
    list->setItemsMargin(10);
    list->setBounceEnabled(true);
    for (const char* name : {"a", "b", "c"}) list->pushBackCustomItem(sized<Widget>(nullptr, 40, 20, name));
    list->addEventListener(ListView::ccListViewCallback([](Ref*, ListView::EventType) { trace("  selected"); }));
    auto copy = dynamic_cast<ListView*>(list->clone());
    scene->addChild(copy);
    frame();
    trace("a list's clone: %.0f wide, bounces %d, c at %.0f", copy->getInnerContainerSize().width,
          copy->isBounceEnabled(), Helper::seekWidgetByName(copy, "c")->getLeftBoundary());
    copy->setCurSelectedIndex(1);
}

static void rules() {
    auto root = Node::create();
    root->setContentSize(Size(200, 100));
    auto bar = sized<Layout>(root, 0, 0);
    auto rules = LayoutComponent::bindLayoutComponent(bar);
    rules->setSize(Size(170, 20));
    rules->setPosition(Vec2(10, 75));
    rules->setHorizontalEdge(LayoutComponent::HorizontalEdge::Center);
    rules->setStretchWidthEnabled(true);
    rules->setVerticalEdge(LayoutComponent::VerticalEdge::Top);
    auto half = sized<Widget>(bar, 1, 1);
    half->setLayoutComponentEnabled(true);
    half->setSizePercent(Vec2(0.5f, 1));
    root->setContentSize(Size(400, 300));
    Helper::doLayout(root);
    trace("a bar at %.0f %.0f, %.0f wide; half of it is %.0f", bar->getPositionX(), bar->getPositionY(),
          bar->getContentSize().width, half->getContentSize().width);
}

static void focus() {
    auto scene = fresh_scene();
    auto column = sized<VBox>(scene, 100, 100);
    auto row = sized<HBox>(column, 100, 20);
    auto first = sized<Widget>(row, 20, 20, "left");
    sized<Widget>(row, 20, 20, "right");
    sized<Widget>(column, 20, 20, "below");
    // An empty row hands the focus back to the column, which then takes it to the farthest widget.
    sized<HBox>(column, 100, 20);
    frame();
    auto listener = EventListenerFocus::create();
    listener->onFocusChanged = [](Widget*, Widget* gained) { trace("  focus on %s", gained->getName().c_str()); };
    scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(listener, scene);
    Widget::enableDpadNavigation(true);
    first->requestFocus();
    using Key = EventKeyboard::KeyCode;
    for (Key key : {Key::KEY_DPAD_RIGHT, Key::KEY_DPAD_RIGHT, Key::KEY_DPAD_DOWN, Key::KEY_DPAD_DOWN}) {
        EventKeyboard event(key, false);
        scene->getEventDispatcher()->dispatchEvent(&event);
    }
    column->removeFromParent();
    frame();
    trace("with its widget gone, the focus is on nothing: %d", Widget::getCurrentFocusedWidget() == nullptr);
    Widget::enableDpadNavigation(false);
}

static ListView* touchable_list(Node* scene) {
    auto list = sized<ListView>(scene, 100, 100);
    for (int i = 0; i < 5; ++i) {
        list->pushBackCustomItem(sized<Widget>(nullptr, 100, 40));
        list->getItem(i)->setTouchEnabled(true);
    }
    frame();
    return list;
}

static void upheaval() {
    auto scene = fresh_scene();
    const ssize_t cameras = scene->getChildrenCount();
    auto list = touchable_list(scene);
    list->addEventListener(ListView::ccListViewCallback([=](Ref*, ListView::EventType) { list->removeAllItems(); }));
    tap(50, 50);
    trace("emptied by a touch: %d items, selected %d", (int)list->getItems().size(), (int)list->getCurSelectedIndex());
    list->removeFromParent();

    for (auto fatal : {ScrollView::EventType::CONTAINER_MOVED, ScrollView::EventType::SCROLLING_ENDED,
                       ScrollView::EventType::AUTOSCROLL_ENDED}) {
        list = touchable_list(scene);
        list->setBounceEnabled(true);
        list->ScrollView::addEventListener([=](Ref*, ScrollView::EventType type) {
            if (type == fatal) list->removeFromParent();
        });
        drag({50, 80}, {50, 20});
        frames(70);
        trace("removed by event %d: %d", int(fatal), scene->getChildrenCount() == cameras);
    }

    list = touchable_list(scene);
    list->insertCustomItem(sized<Widget>(nullptr, 100, 40, "late"), 99);
    list->pushBackCustomItem(nullptr);
    list->ScrollView::addEventListener([=](Ref*, ScrollView::EventType) { list->jumpToBottom(); });
    frame();
    trace("a jump from within a layout: %s is last, at %.0f", list->getItems().back()->getName().c_str(),
          list->getInnerContainerPosition().y);
}

static void translucent_list() {
    auto list = sized<ListView>(fresh_scene(), 100, 100);
    list->pushBackCustomItem(Layout::create());
    list->setOpacity(100);
    const int before = list->getItem(0)->getDisplayedOpacity();
    list->pushBackCustomItem(Layout::create());
    trace("an item's opacity is %d, and %d once another is added", before, list->getItem(0)->getDisplayedOpacity());
}

void run_case() {
    protected_children();
    subclasses();
    nested_views();
    clones();
    rules();
    focus();
    upheaval();
    translucent_list();
}
