#pragma once

#include "2d/CCLabel.h"
#include "editor-support/cocostudio/CocosStudioExtension.h"
#include "ui/UIWidget.h"

namespace cocos2d {
namespace ui {

// Text from a picture that has a cell for each character, from the first of `start` on.
class TextAtlas : public Widget {
    DECLARE_CLASS_GUI_INFO

public:
    static TextAtlas* create();
    static TextAtlas* create(const std::string& text, const std::string& file, int itemWidth, int itemHeight,
                             const std::string& start);
    TextAtlas();
    ~TextAtlas() override;
    std::string getDescription() const override { return "TextAtlas"; }

    void setProperty(const std::string& text, const std::string& file, int itemWidth, int itemHeight,
                     const std::string& start);
    ResourceData getRenderFile();
    void setString(const std::string& text);
    const std::string& getString() const { return _labelAtlasRenderer->getString(); }
    ssize_t getStringLength() const { return _labelAtlasRenderer->getStringLength(); }
    void setStringValue(const std::string& text) { setString(text); }
    const std::string& getStringValue() const { return getString(); }
    using Widget::adaptRenderers;

protected:
    // These three are the engine's CocosLettering.
    Label* _labelAtlasRenderer;
    void* _engineFont;
    bool _labelAtlasRendererAdaptDirty;
};

}  // namespace ui
}  // namespace cocos2d
