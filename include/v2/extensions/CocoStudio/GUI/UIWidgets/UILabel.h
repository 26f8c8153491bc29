#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"
#include "label_nodes/CCLabelTTF.h"

namespace cocos2d {
namespace ui {

class Label : public Widget {
    COCOS_RS_WIDGET(Label)

    void setText(const std::string& text);
    const char* getStringValue() { return _labelRenderer->getString(); }
    // In bytes.
    int getStringLength() { return int(std::strlen(getStringValue())); }
    void setFontSize(int size);
    int getFontSize();
    void setFontName(const std::string& name);
    const char* getFontName() { return _labelRenderer->getFontName(); }
    // Whether it grows under a finger.
    void setTouchScaleChangeEnabled(bool enabled);
    bool isTouchScaleChangeEnabled();

    void setTextAreaSize(const CCSize& size);
    CCSize getTextAreaSize() { return _labelRenderer->getDimensions(); }
    void setTextHorizontalAlignment(CCTextAlignment alignment) { _labelRenderer->setHorizontalAlignment(alignment); }
    void setTextVerticalAlignment(CCVerticalTextAlignment alignment) {
        _labelRenderer->setVerticalAlignment(alignment);
    }
    CCTextAlignment getTextHorizontalAlignment() { return _labelRenderer->getHorizontalAlignment(); }
    CCVerticalTextAlignment getTextVerticalAlignment() { return _labelRenderer->getVerticalAlignment(); }

protected:
    void initRenderer() override;

    CCLabelTTF* _labelRenderer = nullptr;
};

}  // namespace ui
}  // namespace cocos2d
