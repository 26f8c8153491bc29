// Tables, scroll views and controls survive callbacks that reload, remove or destroy them.
#include "case3.h"
#include "cocos-ext.h"

USING_NS_CC_EXT;

struct Rows : TableViewDataSource, TableViewDelegate {
    ssize_t numberOfCellsInTableView(TableView*) override { return count; }
    Size cellSizeForTable(TableView*) override { return Size(100, 40); }
    TableViewCell* tableCellAtIndex(TableView* table, ssize_t index) override {
        if (index == missing) return nullptr;
        TableViewCell* cell = table->dequeueCell();
        return cell ? cell : TableViewCell::create();
    }
    void tableCellHighlight(TableView* table, TableViewCell*) override { onHighlight(table); }
    void tableCellTouched(TableView* table, TableViewCell* cell) override {
        trace("  touched %d", int(cell->getIdx()));
        onTouch(table);
    }

    ssize_t count = 5, missing = -1;
    std::function<void(TableView*)> onHighlight = [](TableView*) {}, onTouch = [](TableView*) {};
};

struct Target : Ref {
    void note(Ref*, Control::EventType) { trace("  noted"); }
    void removeAll(Ref* sender, Control::EventType event) {
        trace("  removes the targets and the button");
        static_cast<Control*>(sender)->removeTargetWithActionForControlEvents(nullptr, nullptr, event);
        static_cast<Control*>(sender)->removeFromParent();
    }
};

static int cellsOf(TableView* table) { return int(table->getContainer()->getChildrenCount()); }

static void tables(Scene* scene) {
    static Rows rows;
    auto table = TableView::create(&rows, Size(100, 100));
    table->setVerticalFillOrder(TableView::VerticalFillOrder::TOP_DOWN);
    table->setDelegate(&rows);
    scene->addChild(table, 0, 1);
    frame();

    rows.missing = 1;
    table->reloadData();
    trace("with one null cell: %d", cellsOf(table));
    rows.missing = -1;
    rows.count = -1;
    table->reloadData();
    trace("with a negative count: %d", cellsOf(table));
    rows.count = 5;
    table->reloadData();
    rows.count = 5000;
    table->updateCellAtIndex(4999);
    trace("a row added without a reload is at %.0f", table->cellAtIndex(4999)->getPositionY());

    trace("a cell that loses its row under the finger is not reported");
    table->reloadData();
    rows.onHighlight = [](TableView* view) { rows.count = 0, view->reloadData(); };
    tap(50, 90);
    rows.onHighlight = [](TableView*) {};

    trace("a table that leaves the scene in mid drag takes touches when it is back");
    rows.count = 5;
    table->reloadData();
    touch_down(50, 10);
    touch_move(50, 60);
    table->retain();
    table->removeFromParentAndCleanup(false);
    touch_up(50, 60);
    scene->addChild(table);
    table->release();
    frame();
    rows.onTouch = [](TableView* view) { view->removeFromParent(); };
    tap(50, 50);
    trace("and is gone: %d", scene->getChildByTag(1) == nullptr);
}

static void scrollViews(Scene* scene) {
    auto view = ScrollView::create(Size(100, 100));
    scene->addChild(view);
    frame();
    view->removeAllChildren();
    auto child = Node::create();
    view->addChild(child);
    trace("a child added after removeAllChildren runs: %d", child->isRunning());

    view->stopAnimatedContentOffset();
    view->setContentOffsetInDuration(Vec2(-50, 0), 0.1f);
    RefPtr<Node> container(view->getContainer());
    container->removeFromParentAndCleanup(false);
    scene->addChild(container);
    view->removeFromParent();
    frames(10);
    trace("a container outlives its view, and arrives at %.0f", container->getPositionX());
}

static void controls(Scene* scene) {
    auto background = ui::Scale9Sprite::create("ui/button.png");
    auto button = ControlButton::create(background);
    button->setBackgroundSpriteForState(background, Control::State::HIGH_LIGHTED);
    button->setPosition(300, 200);
    scene->addChild(button);
    trace("a background of two states shows: %d", background->isVisible());

    Target *gone = new Target, *kept = new Target;
    const auto event = Control::EventType::TOUCH_UP_INSIDE;
    button->addTargetWithActionForControlEvents(gone, cccontrol_selector(Target::note), event);
    button->addTargetWithActionForControlEvents(kept, cccontrol_selector(Target::removeAll), event);
    button->addTargetWithActionForControlEvents(kept, cccontrol_selector(Target::note), event);
    gone->release();
    frame();
    tap(300, 200);
    frames(5);
    kept->release();
    trace("a slider without its files is null: %d", !ControlSlider::create("no.png", "no.png", "no.png"));
    trace("so is a colour picker: %d", !ControlColourPicker::create());
}

void run_case() {
    tables(fresh_scene());
    scrollViews(fresh_scene());
    controls(fresh_scene());
}
