// TextFieldTTF: the cursor, editing in the middle of UTF-8 text, passwords and the placeholder.
#include "case3.h"

using Key = EventKeyboard::KeyCode;

static void type(const std::string& text) {
    IMEDispatcher::sharedDispatcher()->dispatchInsertText(text.c_str(), text.size());
}

static void press(Key key) { IMEDispatcher::sharedDispatcher()->dispatchControlKey(key); }

static void show(const char* what, TextFieldTTF* field) {
    std::string shown = field->Label::getString();
    std::replace(shown.begin(), shown.end(), '\b', '^');
    trace("%s: holds '%s', %d characters, shows '%s'", what, field->getString().c_str(),
          static_cast<int>(field->getCharCount()), shown.c_str());
}

static TextFieldTTF* addField(Scene* scene, const char* hint, const char* font, float y) {
    auto field = TextFieldTTF::textFieldWithPlaceHolder(hint, font, 30);
    field->setPosition(240, y);
    scene->addChild(field);
    return field;
}

void run_case() {
    auto scene = fresh_scene();
    auto name = addField(scene, "Name", "fonts/DejaVuSans.ttf", 260);
    auto secret = addField(scene, "Password", "DejaVu Sans", 180);
    addField(scene, "Left empty", "fonts/DejaVuSans.ttf", 100);
    show("at first", name);

    secret->setSecureTextEntry(true);
    secret->attachWithIME();
    type("pässword\nignored");
    type("detached");
    show("a password", secret);

    name->setTextColor(Color4B::YELLOW);
    name->attachWithIME();
    show("attached", name);
    type("Zoë");
    press(Key::KEY_LEFT_ARROW);
    type("é-");
    show("typed in the middle", name);
    IMEDispatcher::sharedDispatcher()->dispatchDeleteBackward();
    press(Key::KEY_HOME);
    press(Key::KEY_DELETE);
    press(Key::KEY_RIGHT_ARROW);
    show("deleted both ways", name);
    snapshot("fields_loose");

    name->setString("replaced");
    show("a new string", name);
    press(Key::KEY_ESCAPE);
    name->setString("");
    show("detached and emptied", name);
    scene->removeAllChildren();
}
