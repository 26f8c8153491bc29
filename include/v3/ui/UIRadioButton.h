#pragma once

#include "ui/UIAbstractCheckButton.h"

namespace cocos2d {
namespace ui {

class RadioButton : public AbstractCheckButton {
    DECLARE_CLASS_GUI_INFO

public:
    enum class EventType { SELECTED, UNSELECTED };
    typedef std::function<void(RadioButton*, EventType)> ccRadioButtonCallback;

    static RadioButton* create();
    static RadioButton* create(const std::string& box, const std::string& pressedBox, const std::string& mark,
                               const std::string& disabledBox, const std::string& disabledMark,
                               TextureResType type = TextureResType::LOCAL);
    static RadioButton* create(const std::string& box, const std::string& mark,
                               TextureResType type = TextureResType::LOCAL) {
        return create(box, "", mark, "", "", type);
    }
    RadioButton();
    std::string getDescription() const override { return "RadioButton"; }
    void addEventListener(const ccRadioButtonCallback& callback) { _radioButtonEventCallback = callback; }

protected:
    void callListeners(int signal, int eventType) override;
    void copySpecialProperties(Widget* model) override;

    ccRadioButtonCallback _radioButtonEventCallback;
};

// It retains its buttons, which need not be its children. An index of -1 stands for none.
class RadioButtonGroup : public Widget {
public:
    enum class EventType { SELECT_CHANGED };
    typedef std::function<void(RadioButton*, int, EventType)> ccRadioButtonGroupCallback;

    static RadioButtonGroup* create();
    RadioButtonGroup();
    std::string getDescription() const override { return "RadioButtonGroup"; }
    void addEventListener(const ccRadioButtonGroupCallback& callback) { _radioButtonGroupEventCallback = callback; }

    virtual void addRadioButton(RadioButton* button);
    virtual void removeRadioButton(RadioButton* button);
    virtual void removeAllRadioButtons();
    ssize_t getNumberOfRadioButtons() const;
    RadioButton* getRadioButtonByIndex(int index) const;

    virtual int getSelectedButtonIndex() const;
    virtual void setSelectedButton(int index) { setSelectedButton(getRadioButtonByIndex(index)); }
    virtual void setSelectedButton(RadioButton* button);
    virtual void setSelectedButtonWithoutEvent(int index) {
        setSelectedButtonWithoutEvent(getRadioButtonByIndex(index));
    }
    virtual void setSelectedButtonWithoutEvent(RadioButton* button);
    void setAllowedNoSelection(bool allowed);
    bool isAllowedNoSelection() const;

protected:
    void callListeners(int signal, int eventType) override;
    void copySpecialProperties(Widget* model) override;

    ccRadioButtonGroupCallback _radioButtonGroupEventCallback;
};

}  // namespace ui
}  // namespace cocos2d
