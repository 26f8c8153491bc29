// ui::EditBox: what its delegate hears, its limits on typing, and who has the keyboard.
#include "case3.h"
#include "cocos-ext.h"

struct Listener : ui::EditBoxDelegate {
    void editBoxEditingDidBegin(ui::EditBox* box) override { trace("  %d begins", box->getTag()); }
    void editBoxTextChanged(ui::EditBox* box, const std::string& text) override {
        trace("  %d has '%s'", box->getTag(), text.c_str());
        if (text == "bye") box->removeFromParent();
    }
    void editBoxEditingDidEndWithAction(ui::EditBox* box, EditBoxEndAction action) override {
        trace("  %d ends by %d", box->getTag(), int(action));
    }
    void editBoxReturn(ui::EditBox* box) override { trace("  %d returns '%s'", box->getTag(), box->getText()); }
};

static void type(const std::string& text) { IMEDispatcher::sharedDispatcher()->dispatchInsertText(text.data(), text.size()); }

void run_case() {
    static Listener listener;
    auto scene = fresh_scene();
    auto add = [&](int tag, float y) {
        auto box = extension::EditBox::create(Size(200, 30), extension::Scale9Sprite::create("ui/button.png"));
        box->setPosition(Vec2(240, y));
        box->setDelegate(&listener);
        scene->addChild(box, 0, tag);
        return box;
    };
    auto name = add(1, 200), age = add(2, 100);
    frame();
    trace("%.0f by %.0f, font size %d", name->getContentSize().width, name->getContentSize().height, name->getFontSize());

    trace("the limit counts characters, and the caret moves");
    name->setMaxLength(3);
    type("lost");
    tap(240, 200);
    type("中文字符");
    IMEDispatcher::sharedDispatcher()->dispatchControlKey(EventKeyboard::KeyCode::KEY_LEFT_ARROW);
    IMEDispatcher::sharedDispatcher()->dispatchDeleteBackward();
    type("ab");

    trace("another box takes the keyboard");
    age->setInputMode(ui::EditBox::InputMode::NUMERIC);
    tap(240, 100);
    type("4x2");
    type("\n");

    trace("a box that is disabled or hidden lets it go unannounced");
    age->openKeyboard();
    age->setEnabled(false);
    type("1");
    name->setText("");
    name->openKeyboard();
    name->setVisible(false);
    type("1");
    name->setVisible(true);

    trace("a box that its delegate destroys");
    name->openKeyboard();
    type("bye");
    type("more");
    frames(40);
    trace("children %d", int(scene->getChildByTag(1) != nullptr) + int(scene->getChildByTag(2) != nullptr));
}
