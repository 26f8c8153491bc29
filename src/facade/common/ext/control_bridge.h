// The controls under the names that the shared sources use, and the engine's views of them.
#pragma once

#include "cocos_rs/abi/control.h"
#include "common/ext/members.h"
#include "extensions/GUI/CCControlExtension/CCControlExtensions.h"

// Constructors and destructors need the class's own name, so these are macros.
#if COCOS_RS_DIALECT == 2
#define Control CCControl
#define Invocation CCInvocation
#define ControlUtils CCControlUtils
#define ControlButton CCControlButton
#define ControlSlider CCControlSlider
#define ControlSwitch CCControlSwitch
#define ControlStepper CCControlStepper
#define ControlPotentiometer CCControlPotentiometer
#define ControlHuePicker CCControlHuePicker
#define ControlSaturationBrightnessPicker CCControlSaturationBrightnessPicker
#define ControlColourPicker CCControlColourPicker
#endif

COCOS_RS_MIRROR_VALUE(cocos2d::extension::HSV, CocosHsv)
COCOS_RS_MIRROR_VALUE(cocos2d::extension::RGBA, CocosRgbaDouble)

namespace cocos_rs {

using namespace cocos2d::extension;

struct ControlBridge {
    static CocosControl base(Control* control);
    static CocosControlButton view(ControlButton* button);
    static CocosControlSlider view(ControlSlider* slider);
    static CocosControlSwitch view(ControlSwitch* toggle);
    static CocosControlStepper view(ControlStepper* stepper);
    static CocosControlDial view(ControlPotentiometer* dial);
    static CocosHuePicker view(ControlHuePicker* picker);
    static CocosShadePicker view(ControlSaturationBrightnessPicker* picker);
    static CocosColourPicker view(ControlColourPicker* picker);

    // `Control::init`, after which a 2.x control has yet to ask for touches.
    static void initForTouches(Control* control);
    static void initButton(ControlButton* button, Node* label, ext::Panel* background, bool adjustsBackground);

    // Each dialect defines the rest, since it has its own containers.
    static Invocation* invocation(Control* control, uint32_t event, size_t index);
    static Node* face(ControlButton* button, CocosFaceKind kind, uint32_t state);
    static void storeFace(ControlButton* button, CocosFaceKind kind, uint32_t state, Node* face);
    static void showTitle(ControlButton* button);
    static void copyTitle(ControlButton* button, Node* label);
};

ext::Label* systemLabel(ext::Title text, ext::Name font, float size);

// Whether a call of `removeTarget` with these arguments removes the invocation.
inline bool matches(Invocation* invocation, Ref* target, Control::Handler action) {
    return (!target || invocation->getTarget() == target) && (!action || invocation->getAction() == action);
}

}  // namespace cocos_rs
