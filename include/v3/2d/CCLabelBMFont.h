#pragma once

#include "2d/CCLabel.h"

namespace cocos2d {

// The 2.x interface to text in a bitmap font. A child `Label` draws it.
class LabelBMFont : public Node, public LabelProtocol, public BlendProtocol {
public:
    static LabelBMFont* create();
    static LabelBMFont* create(const std::string& text, const std::string& file, float width = 0,
                               TextHAlignment across = TextHAlignment::LEFT, const Vec2& imageOffset = Vec2::ZERO);

    LabelBMFont();
    bool initWithString(const std::string& text, const std::string& file, float width = 0,
                        TextHAlignment across = TextHAlignment::LEFT, const Vec2& imageOffset = Vec2::ZERO);

    void setString(const std::string& text) override;
    const std::string& getString() const override { return _label->getString(); }
    void setFntFile(const std::string& file, const Vec2& imageOffset = Vec2::ZERO);
    const std::string& getFntFile() const { return _label->getBMFontFilePath(); }
    virtual void setAlignment(TextHAlignment across);
    virtual void setWidth(float width);
    virtual void setLineBreakWithoutSpace(bool anywhere);
    virtual Sprite* getLetter(int index) { return _label->getLetter(index); }
    // The letter at that index.
    Node* getChildByTag(int tag) const override;

    void setColor(const Color3B& color) override { _label->setColor(color); }
    bool isOpacityModifyRGB() const override { return _label->isOpacityModifyRGB(); }
    void setOpacityModifyRGB(bool modify) override { _label->setOpacityModifyRGB(modify); }
    void setBlendFunc(const BlendFunc& blend) override { _label->setBlendFunc(blend); }
    const BlendFunc& getBlendFunc() const override { return _label->getBlendFunc(); }

    const Size& getContentSize() const override;
    std::string getDescription() const override;

private:
    void fitLabel() { setContentSize(_label->getContentSize()); }

    Label* _label;
};

}  // namespace cocos2d
