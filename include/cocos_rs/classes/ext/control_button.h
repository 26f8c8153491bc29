// A title on a nine-slice background. A state that has none of its own uses the normal state's.
#pragma once

#include <string>

#include "cocos_rs/classes/ext/control.h"

#if COCOS_RS_DIALECT == 2
#include "cocoa/CCDictionary.h"
#include "cocoa/CCString.h"
#include "extensions/GUI/CCControlExtension/CCScale9Sprite.h"
#define CCControlButtonMarginLR 8
#define CCControlButtonMarginTB 2
#else
#include "base/CCMap.h"
#include "ui/UIScale9Sprite.h"
#define ControlButtonMarginLR 8
#define ControlButtonMarginTB 2
#endif

namespace cocos_rs {
namespace ext {
using Panel = cocos2d::COCOS_RS_MEMBER(ui::Scale9Sprite, extension::CCScale9Sprite);
using Name = COCOS_RS_MEMBER(const std::string&, const char*);
using Title = COCOS_RS_MEMBER(const std::string&, std::string);
// 2.x passes these by value.
template <class T>
using Passed = COCOS_RS_MEMBER(const T&, T);
}  // namespace ext
}  // namespace cocos_rs

NS_CC_EXT_BEGIN

class COCOS_RS_NAMED(ControlButton) : public COCOS_RS_NAMED(Control) {
public:
    static COCOS_RS_NAMED(ControlButton) * create();
    static COCOS_RS_NAMED(ControlButton) * create(cocos_rs::ext::Panel* background);
    static COCOS_RS_NAMED(ControlButton) * create(cocos_rs::ext::Node* label, cocos_rs::ext::Panel* background);
    static COCOS_RS_NAMED(ControlButton) * create(cocos_rs::ext::Title title, cocos_rs::ext::Name font, float fontSize);

    COCOS_RS_NAMED(ControlButton)();
    ~COCOS_RS_NAMED(ControlButton)() override;
    bool init() override;
    virtual bool initWithBackgroundSprite(cocos_rs::ext::Panel* background);
    virtual bool initWithLabelAndBackgroundSprite(cocos_rs::ext::Node* label, cocos_rs::ext::Panel* background);
    virtual bool initWithTitleAndFontNameAndFontSize(cocos_rs::ext::Title title, cocos_rs::ext::Name font,
                                                     float fontSize);

    void needsLayout() override;
    void setHighlighted(bool highlighted) override;
    void setOpacity(GLubyte opacity) override;
    void setColor(const cocos_rs::Color3B& color) override;
    bool isPushed() const { return COCOS_RS_MEMBER(_isPushed, m_isPushed); }
    COCOS_RS_TOUCH_OVERRIDES

    virtual void setTitleColorForState(cocos_rs::ext::Passed<cocos_rs::Color3B> color, State state);
    virtual cocos_rs::ext::Node* getTitleLabelForState(State state);
    virtual void setTitleLabelForState(cocos_rs::ext::Node* label, State state);
    virtual cocos_rs::ext::Name getTitleTTFForState(State state);
    virtual void setTitleTTFForState(cocos_rs::ext::Name font, State state);
    virtual float getTitleTTFSizeForState(State state);
    virtual void setTitleTTFSizeForState(float size, State state);
    virtual cocos_rs::ext::Name getTitleBMFontForState(State state);
    virtual void setTitleBMFontForState(cocos_rs::ext::Name file, State state);
    virtual cocos_rs::ext::Panel* getBackgroundSpriteForState(State state);
    virtual void setBackgroundSpriteForState(cocos_rs::ext::Panel* background, State state);
    virtual void setBackgroundSpriteFrameForState(COCOS_RS_NAMED(SpriteFrame) * frame, State state);
    virtual const cocos_rs::Color3B& getCurrentTitleColor() const {
        return COCOS_RS_MEMBER(_currentTitleColor, m_currentTitleColor);
    }

    // With a size of zero, the background fits the title and the margins.
    virtual void setPreferredSize(cocos_rs::ext::Passed<cocos_rs::Size> size);
    virtual cocos_rs::ext::Passed<cocos_rs::Size> getPreferredSize() COCOS_RS_CONST {
        return COCOS_RS_MEMBER(_preferredSize, m_preferredSize);
    }
    bool doesAdjustBackgroundImage() {
        return COCOS_RS_MEMBER(_doesAdjustBackgroundImage, m_doesAdjustBackgroundImage);
    }
    void setAdjustBackgroundImage(bool adjusts);
    virtual void setMargins(int horizontal, int vertical);
    virtual int getHorizontalOrigin() const { return COCOS_RS_MEMBER(_marginH, m_marginH); }
    virtual int getVerticalMargin() const { return COCOS_RS_MEMBER(_marginV, m_marginV); }
    virtual cocos_rs::ext::Passed<cocos_rs::Point> getLabelAnchorPoint() COCOS_RS_CONST {
        return COCOS_RS_MEMBER(_labelAnchorPoint, m_labelAnchorPoint);
    }
    virtual void setLabelAnchorPoint(cocos_rs::ext::Passed<cocos_rs::Point> anchor);
    virtual bool getZoomOnTouchDown() COCOS_RS_CONST { return COCOS_RS_MEMBER(_zoomOnTouchDown, m_zoomOnTouchDown); }
    virtual void setZoomOnTouchDown(bool zooms) { COCOS_RS_MEMBER(_zoomOnTouchDown, m_zoomOnTouchDown) = zooms; }

    COCOS_RS_RETAINED(cocos_rs::ext::Node*, TitleLabel, _titleLabel, m_titleLabel)
    COCOS_RS_RETAINED(cocos_rs::ext::Panel*, BackgroundSprite, _backgroundSprite, m_backgroundSprite)

#if COCOS_RS_DIALECT == 2
    virtual CCString* getTitleForState(State state);
    virtual void setTitleForState(CCString* title, State state);
    virtual const ccColor3B getTitleColorForState(State state);

    COCOS_RS_READABLE(CCString*, CurrentTitle, , m_currentTitle)
    COCOS_RS_RETAINED(CCDictionary*, TitleDispatchTable, , m_titleDispatchTable)
    COCOS_RS_RETAINED(CCDictionary*, TitleColorDispatchTable, , m_titleColorDispatchTable)
    COCOS_RS_RETAINED(CCDictionary*, TitleLabelDispatchTable, , m_titleLabelDispatchTable)
    COCOS_RS_RETAINED(CCDictionary*, BackgroundSpriteDispatchTable, , m_backgroundSpriteDispatchTable)

protected:
#else
    static ControlButton* create(Node* label, ui::Scale9Sprite* background, bool adjustsBackground);
    virtual bool initWithLabelAndBackgroundSprite(Node* label, ui::Scale9Sprite* background, bool adjustsBackground);

    virtual std::string getTitleForState(State state);
    virtual void setTitleForState(const std::string& title, State state);
    virtual Color3B getTitleColorForState(State state) const;
    const std::string& getCurrentTitle() const { return _currentTitle; }
    virtual float getScaleRatio() const { return _scaleRatio; }
    virtual void setScaleRatio(float ratio) { _scaleRatio = ratio; }
    void updateDisplayedOpacity(GLubyte parentOpacity) override;
    void updateDisplayedColor(const Color3B& parentColor) override;

protected:
    std::string _currentTitle;
    std::unordered_map<int, std::string> _titleDispatchTable;
    std::unordered_map<int, Color3B> _titleColorDispatchTable;
    Map<int, Node*> _titleLabelDispatchTable;
    Map<int, ui::Scale9Sprite*> _backgroundSpriteDispatchTable;
#endif
    cocos_rs::Color3B COCOS_RS_MEMBER(_currentTitleColor, m_currentTitleColor) = {255, 255, 255};
    cocos_rs::Size COCOS_RS_MEMBER(_preferredSize, m_preferredSize);
    cocos_rs::Point COCOS_RS_MEMBER(_labelAnchorPoint, m_labelAnchorPoint);
    int COCOS_RS_MEMBER(_marginH, m_marginH) = COCOS_RS_NAMED(ControlButtonMarginLR);
    int COCOS_RS_MEMBER(_marginV, m_marginV) = COCOS_RS_NAMED(ControlButtonMarginTB);
    float _scaleRatio = 1.1f;
    bool COCOS_RS_MEMBER(_isPushed, m_isPushed) = false;
    bool COCOS_RS_MEMBER(_parentInited, m_bParentInited) = false;
    bool COCOS_RS_MEMBER(_doesAdjustBackgroundImage, m_doesAdjustBackgroundImage) = false;
    bool COCOS_RS_MEMBER(_zoomOnTouchDown, m_zoomOnTouchDown) = false;

private:
    friend struct cocos_rs::ControlBridge;
};

NS_CC_EXT_END
