// Alignment of items with fractional sizes, items that change their content, and a multiplex layer.
#include "case3.h"

static void report(const char* layout, Menu* menu) {
    trace("%s", layout);
    for (Node* item : menu->getChildren()) trace("  %.2f %.2f", item->getPositionX(), item->getPositionY());
}

static Node* box(float width, float height) {
    Node* node = Node::create();
    node->setContentSize(Size(width, height));
    return node;
}

void run_case() {
    Scene* scene = fresh_scene();
    Menu* menu = Menu::create();
    for (int i = 0; i < 5; ++i) menu->addChild(MenuItemSprite::create(box(30.7f + 11 * i, 41.3f - 6.5f * i), nullptr));
    menu->getChildren().at(1)->setScale(1.5f, 0.5f);
    menu->setContentSize(Size(301, 203));
    menu->alignItemsVerticallyWithPadding(-2.5f);
    report("vertically", menu);
    menu->alignItemsHorizontally();
    report("horizontally", menu);
    menu->alignItemsInColumns(3, 2, NULL);
    report("three and two across", menu);
    menu->alignItemsInRowsWithArray({Value(1), Value(3), Value(1)});
    report("one, three and one down", menu);

    Node* face = box(20, 10);
    auto item = MenuItemSprite::create(face, face, face);
    item->selected();
    trace("one image for all: children %d, visible %d, has a selected image %d", int(item->getChildrenCount()),
          face->isVisible(), item->getSelectedImage() != nullptr);
    item->setNormalImage(box(44, 33));
    item->setPosition(100, 50);
    trace("a new image: children %d, rect %.1f %.1f %.1f", int(item->getChildrenCount()), item->rect().origin.x,
          item->rect().origin.y, item->rect().size.width);

    auto toggle = MenuItemToggle::create();
    toggle->addSubItem(MenuItemLabel::create(box(10, 10)));
    toggle->addSubItem(MenuItemLabel::create(box(30, 20)));
    for (int i = 0; i < 3; ++i) {
        toggle->activate();
        trace("toggle: index %u, width %.0f", toggle->getSelectedIndex(), toggle->getContentSize().width);
    }

    Layer* first = Layer::create();
    Layer* second = Layer::create();
    auto multiplex = LayerMultiplex::create(first, second, nullptr);
    scene->addChild(multiplex);
    first->runAction(DelayTime::create(10));
    multiplex->switchTo(1, false);
    trace("%s: running %d %d, actions %d", multiplex->getDescription().c_str(), first->isRunning(), second->isRunning(),
          int(first->getNumberOfRunningActions()));
}
