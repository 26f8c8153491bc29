#pragma once

#include "2d/CCLabel.h"
#include "editor-support/cocostudio/CocosStudioExtension.h"
#include "ui/UIWidget.h"

namespace cocos2d {
namespace ui {

class TextBMFont : public Widget {
    DECLARE_CLASS_GUI_INFO

public:
    static TextBMFont* create();
    static TextBMFont* create(const std::string& text, const std::string& file);
    TextBMFont();
    ~TextBMFont() override;
    std::string getDescription() const override { return "TextBMFont"; }

    void setFntFile(const std::string& file);
    ResourceData getRenderFile();
    // Starts again with an empty label.
    void resetRender();
    void setString(const std::string& text);
    const std::string& getString() const { return _labelBMFontRenderer->getString(); }
    ssize_t getStringLength() const { return _labelBMFontRenderer->getStringLength(); }
    void setText(const std::string& text) { setString(text); }
    const std::string& getStringValue() const { return getString(); }

protected:
    // These three are the engine's CocosLettering.
    Label* _labelBMFontRenderer;
    void* _engineFont;
    bool _labelBMFontRendererAdaptDirty;
};

}  // namespace ui
}  // namespace cocos2d
