#pragma once

#include <string>

#include "base/CCRef.h"
#include "ui/GUIExport.h"

namespace cocos_rs {
struct WidgetAccess;
}

namespace cocos2d {
namespace ui {

class Margin {
public:
    static const Margin ZERO;

    constexpr Margin() : Margin(0, 0, 0, 0) {}
    constexpr Margin(float l, float t, float r, float b) : left(l), top(t), right(r), bottom(b) {}
    void setMargin(float l, float t, float r, float b) { *this = Margin(l, t, r, b); }
    bool equals(const Margin& other) const {
        return left == other.left && top == other.top && right == other.right && bottom == other.bottom;
    }

    float left;
    float top;
    float right;
    float bottom;
};

// What a widget asks of the layout around it.
class LayoutParameter : public Ref {
public:
    enum class Type { NONE, LINEAR, RELATIVE };

    static LayoutParameter* create();
    LayoutParameter();
    LayoutParameter(const LayoutParameter&) = delete;
    LayoutParameter& operator=(const LayoutParameter&) = delete;
    ~LayoutParameter() override;

    void setMargin(const Margin& margin) { _margin = margin; }
    const Margin& getMargin() const { return _margin; }
    Type getLayoutType() const { return _layoutParameterType; }
    LayoutParameter* clone();
    virtual LayoutParameter* createCloneInstance() { return create(); }
    virtual void copyProperties(LayoutParameter* model);

private:
    friend struct cocos_rs::WidgetAccess;
    // The members are the engine's CocosLayoutParameter.
    void* _engineNames;

protected:
    Margin _margin;
    Type _layoutParameterType;
    int _engineGravity;
    int _engineAlign;
};

class LayoutParameterProtocol {
public:
    virtual ~LayoutParameterProtocol() {}
    virtual LayoutParameter* getLayoutParameter() const = 0;
};

class LinearLayoutParameter : public LayoutParameter {
public:
    enum class LinearGravity { NONE, LEFT, TOP, RIGHT, BOTTOM, CENTER_VERTICAL, CENTER_HORIZONTAL };

    static LinearLayoutParameter* create();
    LinearLayoutParameter() { _layoutParameterType = Type::LINEAR; }

    void setGravity(LinearGravity gravity) { _engineGravity = int(gravity); }
    LinearGravity getGravity() const { return LinearGravity(_engineGravity); }
    LayoutParameter* createCloneInstance() override { return create(); }
};

class RelativeLayoutParameter : public LayoutParameter {
public:
    enum class RelativeAlign {
        NONE,
        PARENT_TOP_LEFT,
        PARENT_TOP_CENTER_HORIZONTAL,
        PARENT_TOP_RIGHT,
        PARENT_LEFT_CENTER_VERTICAL,
        CENTER_IN_PARENT,
        PARENT_RIGHT_CENTER_VERTICAL,
        PARENT_LEFT_BOTTOM,
        PARENT_BOTTOM_CENTER_HORIZONTAL,
        PARENT_RIGHT_BOTTOM,
        LOCATION_ABOVE_LEFTALIGN,
        LOCATION_ABOVE_CENTER,
        LOCATION_ABOVE_RIGHTALIGN,
        LOCATION_LEFT_OF_TOPALIGN,
        LOCATION_LEFT_OF_CENTER,
        LOCATION_LEFT_OF_BOTTOMALIGN,
        LOCATION_RIGHT_OF_TOPALIGN,
        LOCATION_RIGHT_OF_CENTER,
        LOCATION_RIGHT_OF_BOTTOMALIGN,
        LOCATION_BELOW_LEFTALIGN,
        LOCATION_BELOW_CENTER,
        LOCATION_BELOW_RIGHTALIGN,
    };

    static RelativeLayoutParameter* create();
    RelativeLayoutParameter() { _layoutParameterType = Type::RELATIVE; }

    void setAlign(RelativeAlign align) { _engineAlign = int(align); }
    RelativeAlign getAlign() const { return RelativeAlign(_engineAlign); }
    // The sibling that the widget lies beside, by that one's relative name.
    void setRelativeToWidgetName(const std::string& name);
    const std::string& getRelativeToWidgetName() const;
    void setRelativeName(const std::string& name);
    const std::string& getRelativeName() const;
    LayoutParameter* createCloneInstance() override { return create(); }

private:
    // What the getters last returned.
    mutable std::string _relativeWidgetName;
    mutable std::string _relativeLayoutName;
};

}  // namespace ui
}  // namespace cocos2d
