// What a widget asks of the linear or relative layout around it.
#pragma once

#include <string>

#include "cocoa/CCObject.h"

namespace cocos_rs {
struct WidgetAccess;
}

namespace cocos2d {
namespace ui {

class Margin {
public:
    Margin() {}
    Margin(float l, float t, float r, float b) : left(l), top(t), right(r), bottom(b) {}
    void setMargin(float l, float t, float r, float b) { *this = Margin(l, t, r, b); }
    bool equals(const Margin& other) const {
        return left == other.left && top == other.top && right == other.right && bottom == other.bottom;
    }

    float left = 0, top = 0, right = 0, bottom = 0;
};

const Margin MarginZero;

enum LayoutParameterType { LAYOUT_PARAMETER_NONE, LAYOUT_PARAMETER_LINEAR, LAYOUT_PARAMETER_RELATIVE };

enum LinearGravity {
    LINEAR_GRAVITY_NONE,
    LINEAR_GRAVITY_LEFT,
    LINEAR_GRAVITY_TOP,
    LINEAR_GRAVITY_RIGHT,
    LINEAR_GRAVITY_BOTTOM,
    LINEAR_GRAVITY_CENTER_VERTICAL,
    LINEAR_GRAVITY_CENTER_HORIZONTAL
};

enum RelativeAlign {
    RELATIVE_ALIGN_NONE,
    RELATIVE_ALIGN_PARENT_TOP_LEFT,
    RELATIVE_ALIGN_PARENT_TOP_CENTER_HORIZONTAL,
    RELATIVE_ALIGN_PARENT_TOP_RIGHT,
    RELATIVE_ALIGN_PARENT_LEFT_CENTER_VERTICAL,
    RELATIVE_CENTER_IN_PARENT,
    RELATIVE_ALIGN_PARENT_RIGHT_CENTER_VERTICAL,
    RELATIVE_ALIGN_PARENT_LEFT_BOTTOM,
    RELATIVE_ALIGN_PARENT_BOTTOM_CENTER_HORIZONTAL,
    RELATIVE_ALIGN_PARENT_RIGHT_BOTTOM,
    RELATIVE_LOCATION_ABOVE_LEFTALIGN,
    RELATIVE_LOCATION_ABOVE_CENTER,
    RELATIVE_LOCATION_ABOVE_RIGHTALIGN,
    RELATIVE_LOCATION_LEFT_OF_TOPALIGN,
    RELATIVE_LOCATION_LEFT_OF_CENTER,
    RELATIVE_LOCATION_LEFT_OF_BOTTOMALIGN,
    RELATIVE_LOCATION_RIGHT_OF_TOPALIGN,
    RELATIVE_LOCATION_RIGHT_OF_CENTER,
    RELATIVE_LOCATION_RIGHT_OF_BOTTOMALIGN,
    RELATIVE_LOCATION_BELOW_LEFTALIGN,
    RELATIVE_LOCATION_BELOW_CENTER,
    RELATIVE_LOCATION_BELOW_RIGHTALIGN
};

class LayoutParameter : public CCObject {
public:
    static LayoutParameter* create();
    LayoutParameter();
    LayoutParameter(const LayoutParameter&) = delete;
    LayoutParameter& operator=(const LayoutParameter&) = delete;
    ~LayoutParameter() override;

    void setMargin(const Margin& margin) { _margin = margin; }
    const Margin& getMargin() const { return _margin; }
    LayoutParameterType getLayoutType() const { return _layoutParameterType; }
    LayoutParameter* clone();
    virtual LayoutParameter* createCloneInstance() { return create(); }
    virtual void copyProperties(LayoutParameter* model);

private:
    friend struct cocos_rs::WidgetAccess;
    // The members are the engine's CocosLayoutParameter.
    void* _engineNames;

protected:
    Margin _margin;
    LayoutParameterType _layoutParameterType;
    LinearGravity _linearGravity;
    RelativeAlign _relativeAlign;
};

class LinearLayoutParameter : public LayoutParameter {
public:
    static LinearLayoutParameter* create();
    LinearLayoutParameter() { _layoutParameterType = LAYOUT_PARAMETER_LINEAR; }
    LayoutParameter* createCloneInstance() override { return create(); }

    void setGravity(LinearGravity gravity) { _linearGravity = gravity; }
    LinearGravity getGravity() const { return _linearGravity; }
};

class RelativeLayoutParameter : public LayoutParameter {
public:
    static RelativeLayoutParameter* create();
    RelativeLayoutParameter() { _layoutParameterType = LAYOUT_PARAMETER_RELATIVE; }
    LayoutParameter* createCloneInstance() override { return create(); }

    void setAlign(RelativeAlign align) { _relativeAlign = align; }
    RelativeAlign getAlign() const { return _relativeAlign; }
    // What its siblings call the widget, and the one that it lies beside.
    void setRelativeName(const char* name);
    const char* getRelativeName() const;
    void setRelativeToWidgetName(const char* name);
    const char* getRelativeToWidgetName() const;

private:
    // What the getters lend.
    mutable std::string _name, _sibling;
};

}  // namespace ui
}  // namespace cocos2d
