#pragma once

#include <string>

#include "2d/CCNode.h"
#include "base/CCProtocols.h"

namespace cocos2d {

class Label;

// The 2.x interface to text in a system font. A child `Label` draws it.
class LabelTTF : public Node, public LabelProtocol, public BlendProtocol {
public:
    static LabelTTF* create();
    static LabelTTF* create(const std::string& text, const std::string& font, float size,
                            const Size& dimensions = Size::ZERO, TextHAlignment across = TextHAlignment::CENTER,
                            TextVAlignment down = TextVAlignment::TOP);
    static LabelTTF* createWithFontDefinition(const std::string& text, const FontDefinition& definition);

    LabelTTF();
    bool initWithString(const std::string& text, const std::string& font, float size,
                        const Size& dimensions = Size::ZERO, TextHAlignment across = TextHAlignment::LEFT,
                        TextVAlignment down = TextVAlignment::TOP);
    bool initWithStringAndTextDefinition(const std::string& text, const FontDefinition& definition);

    void setString(const std::string& text) override;
    const std::string& getString() const override;
    void setTextDefinition(const FontDefinition& definition);
    const FontDefinition& getTextDefinition();
    void setFontName(const std::string& font);
    const std::string& getFontName() const;
    void setFontSize(float size);
    float getFontSize() const;
    void setDimensions(const Size& dimensions);
    const Size& getDimensions() const;
    void setHorizontalAlignment(TextHAlignment across);
    TextHAlignment getHorizontalAlignment() const;
    void setVerticalAlignment(TextVAlignment down);
    TextVAlignment getVerticalAlignment() const;

    void enableShadow(const Size& offset, float opacity, float blur, bool updateNow = true);
    void disableShadow(bool updateNow = true);
    void enableStroke(const Color3B& color, float size, bool updateNow = true);
    void disableStroke(bool updateNow = true);
    void setFontFillColor(const Color3B& color, bool updateNow = true);
    void setBlendFunc(const BlendFunc& blend) override;
    const BlendFunc& getBlendFunc() const override;
    virtual void setFlippedX(bool flipped);
    virtual void setFlippedY(bool flipped);

    const Size& getContentSize() const override;
    Rect getBoundingBox() const override;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;
    std::string getDescription() const override;

protected:
    Label* _renderLabel;
    FontDefinition _fontDef;
};

}  // namespace cocos2d
