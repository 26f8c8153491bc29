// Subclasses and clones of the controls, callbacks that destroy them, and nine-patches. The trace states the right values.
#include "trace_pixel.h"
#include "cocos/ui/CocosGUI.h"

using namespace cocos2d::ui;

class LowButton : public Button {
public:
    CREATE_FUNC(LowButton);
    void updateTitleLocation() override { _titleRenderer->setPosition(_normalTextureSize.width / 2, -10); }
    void onPressStateChangedToPressed() override {
        Button::onPressStateChangedToPressed();
        trace("pressed, with the picture at scale %.2f", _buttonNormalRenderer->getScale());
    }
};

class LoudBox : public CheckBox {
public:
    CREATE_FUNC(LoudBox);
    void setSelected(bool selected) override {
        trace("setSelected(%d) while %d", selected, _isSelected);
        CheckBox::setSelected(selected);
    }
};

template <class T>
static T* place(T* widget, float x, float y) {
    widget->setPosition(Vec2(x, y));
    Director::getInstance()->getRunningScene()->addChild(widget);
    return widget;
}

template <class T>
static T* clone_of(T* widget) {
    return dynamic_cast<T*>(widget->clone());
}

static void subclasses() {
    fresh_scene();
    auto button = place(LowButton::create(), 100, 100);
    button->loadTextureNormal("ui/button.png");
    button->setTitleText("Go");
    trace("title at %.0f %.0f", button->getTitleLabel()->getPositionX(), button->getTitleLabel()->getPositionY());
    place(LoudBox::create(), 200, 100)->loadTextureBackGround("ui/box.png");
    frame();
    tap(100, 100);
    tap(200, 100);
    button->removeAllProtectedChildren();
    button->loadTextureNormal("red.png");
    frame();
    trace("without its renderers it still loads: %.0f wide", button->getRendererNormal()->getContentSize().width);
}

static void clones() {
    fresh_scene();
    auto button = Button::create("ui/panel.png");
    button->setScale9Enabled(true);
    button->setCapInsets(Rect(10, 10, 20, 20));
    button->setContentSize(Size(150, 60));
    button->setTitleFontName("fonts/DejaVuSans.ttf");
    button->setTitleFontSize(21);
    button->setTitleText("Twin");
    auto twin = place(clone_of(button), 100, 100);
    frame();
    trace("button: %s %.0f wide, cap %.0f, '%s' in %s at %.0f", twin->getNormalFile().file.c_str(),
          twin->getRendererNormal()->getContentSize().width, twin->getRendererNormal()->getInsetRight(),
          twin->getTitleText().c_str(), twin->getTitleFontName().c_str(), twin->getTitleFontSize());

    auto bar = clone_of(LoadingBar::create("ui/fill.png", 25));
    bar->setPercent(50);
    trace("bar: %.0f of %.0f", bar->getVirtualRenderer()->getContentSize().width, bar->getContentSize().width);

    auto slider = Slider::create("ui/track.png", "ui/knob.png");
    slider->setMaxPercent(400);
    slider->setPercent(300);
    slider->addEventListener([](Ref*, Slider::EventType) { trace("the clone's listener"); });
    auto slider_twin = place(clone_of(slider), 300, 100);
    frame();
    trace("slider: ball at %.0f", slider_twin->getSlidBallRenderer()->getPositionX());
    slider_twin->setPercent(0);

    auto text = Text::create("Hello", "fonts/DejaVuSans.ttf", 20);
    text->enableOutline(Color4B::RED, 2);
    auto text_twin = clone_of(text);
    trace("text: '%s', outline %d, same width %d", text_twin->getString().c_str(), text_twin->getOutlineSize(),
          text_twin->getSize().width == text->getSize().width);
    trace("digits: %.0f and %.0f wide", clone_of(TextAtlas::create("12", "ui/digits.png", 12, 16, "0"))->getSize().width,
          clone_of(TextBMFont::create("123", "ui/digits.fnt"))->getSize().width);
    trace("image: %.0f wide", clone_of(ImageView::create("blue.png"))->getSize().width);
}

static void destroyed_by_their_listeners() {
    auto scene = fresh_scene();
    auto leave = [](Ref* sender) { static_cast<Node*>(sender)->removeFromParent(); };
    place(CheckBox::create("ui/box.png", "ui/tick.png"), 50, 200)->addClickEventListener(leave);
    auto slider = place(Slider::create("ui/track.png", "ui/knob.png"), 200, 200);
    slider->addEventListener([=](Ref* sender, Slider::EventType) { leave(sender); });
    auto field = place(TextField::create("Name", "fonts/DejaVuSans.ttf", 20), 350, 200);
    field->addEventListener([=](Ref* sender, TextField::EventType) { leave(sender); });
    auto group = place(RadioButtonGroup::create(), 0, 0);
    group->setName("group");
    for (int x : {50, 100}) {
        auto radio = RadioButton::create("ui/box.png", "ui/knob.png");
        radio->setPosition(Vec2(x, 100));
        radio->addEventListener([=](RadioButton*, RadioButton::EventType type) {
            if (type == RadioButton::EventType::UNSELECTED) scene->removeChildByName("group");
        });
        group->addChild(radio);
        group->addRadioButton(radio);
    }
    frame();
    const ssize_t before = scene->getChildrenCount();
    for (int x : {50, 200, 350}) tap(x, 200);
    tap(100, 100);
    frames(2);
    IMEDispatcher::sharedDispatcher()->dispatchInsertText("x", 1);
    trace("%d removed themselves", int(before - scene->getChildrenCount()));
}

// Twelve pixels square: a border that marks columns 4 to 6 and rows 5 to 6, around a green picture.
static void nine_patch() {
    std::vector<Color4B> pixels(12 * 12, Color4B(0, 0, 0, 0));
    for (int y = 1; y < 11; ++y) std::fill_n(&pixels[y * 12 + 1], 10, Color4B::GREEN);
    for (int mark : {4, 5, 6, 5 * 12, 6 * 12}) pixels[mark] = Color4B::BLACK;
    Image image;
    image.initWithRawData(&pixels[0].r, pixels.size() * 4, 12, 12, 8);
    const std::string file = FileUtils::getInstance()->getWritablePath() + "bubble.9.png";
    image.saveToFile(file, false);
    auto bubble = Scale9Sprite::create(file);
    const Rect center = bubble->getCapInsets();
    trace("nine-patch: %.0f wide, centre %.0f %.0f %.0f %.0f", bubble->getOriginalSize().width, center.origin.x,
          center.origin.y, center.size.width, center.size.height);
    bubble->setContentSize(Size(40, 30));
    trace_pixel("its top edge", bubble, 20, 29);

    // In a sheet, only the frame's name says what it is.
    const std::string sheet = "<plist><dict><key>frames</key><dict><key>tip.9.png</key><dict><key>frame</key><string>{{0,0},{12,12}}"
                              "</string><key>sourceSize</key><string>{12,12}</string></dict></dict>"
                              "<key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>";
    image.saveToFile(file + ".png", false);
    auto frames = SpriteFrameCache::getInstance();
    frames->addSpriteFramesWithFileContent(sheet, Director::getInstance()->getTextureCache()->addImage(file + ".png"));
    auto tip = Scale9Sprite::createWithSpriteFrame(frames->getSpriteFrameByName("tip.9.png"));
    trace("from a frame: %.0f wide, centre from %.0f", tip->getOriginalSize().width, tip->getCapInsets().origin.x);
}

void run_case() {
    subclasses();
    clones();
    destroyed_by_their_listeners();
    nine_patch();
}
