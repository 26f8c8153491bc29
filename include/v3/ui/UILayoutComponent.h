#pragma once

#include "2d/CCNode.h"
#include "ui/GUIExport.h"

namespace cocos_rs {
struct RulesAccess;
}

namespace cocos2d {
namespace ui {

// How its owner follows the size of its parent, whenever Helper::doLayout is called on that.
class LayoutComponent : public Component {
public:
    enum class HorizontalEdge { None, Left, Right, Center };
    enum class VerticalEdge { None, Bottom, Top, Center };

    static LayoutComponent* create();
    // The node's own, which it is given if it has none.
    static LayoutComponent* bindLayoutComponent(Node* node);
    static LayoutComponent* boundingLayoutComponent(Node* node) { return bindLayoutComponent(node); }
    LayoutComponent();

    void refreshLayout();
    void setActiveEnabled(bool enabled) { _inactive = !enabled; }
    void setPercentOnlyEnabled(bool enabled) { _isPercentOnly = enabled; }

    // Position.
    void setAnchorPosition(const Vec2& anchor);
    const Vec2& getAnchorPosition() const { return _owner->getAnchorPoint(); }
    void setPosition(const Vec2& position);
    const Vec2& getPosition() const { return _owner->getPosition(); }
    void setPositionPercentXEnabled(bool enabled);
    bool isPositionPercentXEnabled() const { return _across.usesPositionPercent; }
    void setPositionPercentX(float percent);
    float getPositionPercentX() const { return _across.positionPercent; }
    void setPositionPercentYEnabled(bool enabled);
    bool isPositionPercentYEnabled() const { return _up.usesPositionPercent; }
    void setPositionPercentY(float percent);
    float getPositionPercentY() const { return _up.positionPercent; }

    // Edges and margins.
    void setHorizontalEdge(HorizontalEdge edge);
    HorizontalEdge getHorizontalEdge() const { return HorizontalEdge(_across.edge); }
    void setVerticalEdge(VerticalEdge edge);
    VerticalEdge getVerticalEdge() const { return VerticalEdge(_up.edge); }
    void setLeftMargin(float margin) { _across.nearMargin = margin; }
    float getLeftMargin() const { return _across.nearMargin; }
    void setRightMargin(float margin) { _across.farMargin = margin; }
    float getRightMargin() const { return _across.farMargin; }
    void setBottomMargin(float margin) { _up.nearMargin = margin; }
    float getBottomMargin() const { return _up.nearMargin; }
    void setTopMargin(float margin) { _up.farMargin = margin; }
    float getTopMargin() const { return _up.farMargin; }

    // Size.
    void setSize(const Size& size);
    const Size& getSize() const { return _owner->getContentSize(); }
    void setSizeWidth(float width);
    float getSizeWidth() const { return getSize().width; }
    void setSizeHeight(float height);
    float getSizeHeight() const { return getSize().height; }
    void setPercentWidthEnabled(bool enabled);
    bool isPercentWidthEnabled() const { return _across.usesSizePercent; }
    void setPercentWidth(float percent);
    float getPercentWidth() const { return _across.sizePercent; }
    void setPercentHeightEnabled(bool enabled);
    bool isPercentHeightEnabled() const { return _up.usesSizePercent; }
    void setPercentHeight(float percent);
    float getPercentHeight() const { return _up.sizePercent; }
    void setUsingPercentContentSize(bool used) { _across.usesSizePercent = _up.usesSizePercent = used; }
    bool getUsingPercentContentSize() const { return _across.usesSizePercent && _up.usesSizePercent; }
    void setPercentContentSize(const Vec2& percent);
    Vec2 getPercentContentSize() const { return Vec2(_across.sizePercent, _up.sizePercent); }
    void setStretchWidthEnabled(bool enabled);
    bool isStretchWidthEnabled() const { return _across.stretches; }
    void setStretchHeightEnabled(bool enabled);
    bool isStretchHeightEnabled() const { return _up.stretches; }

protected:
    Node* getOwnerParent() { return _owner->getParent(); }

private:
    friend struct cocos_rs::RulesAccess;
    struct Axis {
        int edge;
        float nearMargin;
        float farMargin;
        float positionPercent;
        float sizePercent;
        bool usesPositionPercent;
        bool usesSizePercent;
        bool stretches;
    };

    // The members are the engine's CocosLayoutRules.
    Axis _across = {};
    Axis _up = {};
    bool _inactive = false;
    bool _isPercentOnly = false;
    char _enginePadding[2];
};

}  // namespace ui
}  // namespace cocos2d
