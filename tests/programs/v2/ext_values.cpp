// 2.x's stepper, potentiometer, switch and edit box, and the values that a finger gives them.
#include "case2.h"
#include "cocos-ext.h"

USING_NS_CC_EXT;

struct Options : CCLayer, CCEditBoxDelegate {
    void add(CCControl* control, float x, float y, SEL_CCControlHandler handler) {
        control->setPosition(ccp(x, y));
        control->addTargetWithActionForControlEvents(this, handler, CCControlEventValueChanged);
        addChild(control);
    }
    void onStep(CCObject* sender, CCControlEvent) { trace("  %.0f", ((CCControlStepper*)sender)->getValue()); }
    void onTurn(CCObject* sender, CCControlEvent) { trace("  %.2f", ((CCControlPotentiometer*)sender)->getValue()); }
    void onSwitch(CCObject* sender, CCControlEvent) { trace("  on %d", ((CCControlSwitch*)sender)->isOn()); }
    void editBoxEditingDidBegin(CCEditBox*) override { trace("  begins"); }
    void editBoxTextChanged(CCEditBox*, const std::string& text) override { trace("  has '%s'", text.c_str()); }
    void editBoxReturn(CCEditBox* box) override { trace("  returns '%s'", box->getText()); }
};

static CCSprite* sprite(const char* file) { return CCSprite::create(file); }

void run_case() {
    CCDirector::sharedDirector()->setProjection(kCCDirectorProjection2D);
    Options* options = new Options;
    options->init();
    fresh_scene()->addChild(options);
    options->release();

    // Its minus runs from 68 to 100, and its plus on to 132.
    CCControlStepper* stepper = CCControlStepper::create(sprite("green.png"), sprite("green.png"));
    stepper->setMaximumValue(3);
    options->add(stepper, 100, 250, cccontrol_selector(Options::onStep));
    trace("plus, then minus twice");
    for (float x : {120, 80, 80}) tap(x, 250);
    trace("plus held for a second repeats at 0.45 and 0.9, and steps as it lifts");
    touch_down(120, 250);
    frames(60);
    touch_up(120, 250);
    frames(60);
    trace("wrapping, and a cancelled touch");
    stepper->setWraps(true);
    tap(120, 250);
    touch_down(120, 250);
    touch_cancel(120, 250);
    frames(60);

    CCControlPotentiometer* dial = CCControlPotentiometer::create("red.png", "green.png", "white.png");
    options->add(dial, 300, 250, cccontrol_selector(Options::onTurn));
    trace("clockwise from the top by quarters, past the bottom");
    touch_down(300, 270);
    touch_move(320, 250);
    touch_move(300, 230);
    touch_move(280, 250);
    touch_up(280, 250);
    trace("  knob at %.0f, ring at %.0f", dial->getThumbSprite()->getRotation(), dial->getProgressTimer()->getPercentage());

    CCSprite* thumb = sprite("ui/knob.png");
    options->add(CCControlSwitch::create(sprite("ui/switch_mask.png"), sprite("ui/switch_on.png"), sprite("ui/switch_off.png"), thumb), 100, 150, cccontrol_selector(Options::onSwitch));
    trace("a switch with its thumb at %.0f", thumb->getPositionX());
    tap(100, 150);
    frames(20);
    trace("  thumb at %.0f", thumb->getPositionX());

    CCEditBox* box = CCEditBox::create(CCSizeMake(200, 30), CCScale9Sprite::create("ui/button.png"));
    box->setInputFlag(kEditBoxInputFlagInitialCapsAllCharacters);
    box->setDelegate(options);
    box->setText("a");
    box->setPosition(ccp(240, 50));
    options->addChild(box);
    trace("an edit box of %.0f", box->getContentSize().width);
    tap(240, 50);
    CCIMEDispatcher::sharedDispatcher()->dispatchInsertText("bc", 2);
    CCIMEDispatcher::sharedDispatcher()->dispatchInsertText("\n", 1);

    const HSV orange = CCControlUtils::HSVfromRGB({1, 0.5, 0, 1});
    trace("orange is at %.0f degrees", orange.h);
}
