#pragma once

#include "ui/UIAbstractCheckButton.h"

namespace cocos2d {
namespace ui {

enum CheckBoxEventType { CHECKBOX_STATE_EVENT_SELECTED, CHECKBOX_STATE_EVENT_UNSELECTED };
typedef void (Ref::*SEL_SelectedStateEvent)(Ref*, CheckBoxEventType);
#define checkboxselectedeventselector(method) (cocos2d::ui::SEL_SelectedStateEvent)(&method)

class CheckBox : public AbstractCheckButton {
    DECLARE_CLASS_GUI_INFO

public:
    enum class EventType { SELECTED, UNSELECTED };
    typedef std::function<void(Ref*, CheckBox::EventType)> ccCheckBoxCallback;

    static CheckBox* create();
    static CheckBox* create(const std::string& box, const std::string& pressedBox, const std::string& mark,
                            const std::string& disabledBox, const std::string& disabledMark,
                            TextureResType type = TextureResType::LOCAL);
    static CheckBox* create(const std::string& box, const std::string& mark,
                            TextureResType type = TextureResType::LOCAL) {
        return create(box, "", mark, "", "", type);
    }
    CheckBox();
    std::string getDescription() const override { return "CheckBox"; }
    void addEventListener(const ccCheckBoxCallback& callback) { _checkBoxEventCallback = callback; }

    // Older spellings.
    void setSelectedState(bool selected) { setSelected(selected); }
    bool getSelectedState() const { return isSelected(); }
    void addEventListenerCheckBox(Ref* target, SEL_SelectedStateEvent selector) {
        _checkBoxEventListener = target;
        _checkBoxEventSelector = selector;
    }

protected:
    void callListeners(int signal, int eventType) override;
    void copySpecialProperties(Widget* model) override;

    Ref* _checkBoxEventListener = nullptr;
    SEL_SelectedStateEvent _checkBoxEventSelector = nullptr;
    ccCheckBoxCallback _checkBoxEventCallback;
};

}  // namespace ui
}  // namespace cocos2d
