// Text, pictures and nodes that flow in lines.
#pragma once

#include "CocoStudio/GUI/BaseClasses/UIWidget.h"
#include "cocoa/CCArray.h"

namespace cocos2d {
namespace ui {

enum RichElementType { RICH_TEXT, RICH_IMAGE, RICH_CUSTOM };

class RichElement : public CCObject {
public:
    ~RichElement() override { CC_SAFE_RELEASE(_customNode); }

protected:
    friend class RichText;
    RichElement(RichElementType type, int tag, const ccColor3B& color, GLubyte opacity)
        : _type(type), _tag(tag), _color(color), _opacity(opacity) {}

    RichElementType _type;
    int _tag;
    ccColor3B _color;
    GLubyte _opacity;
    // The text, or the picture's file.
    std::string _text;
    std::string _fontName;
    float _fontSize = 0;
    CCNode* _customNode = nullptr;
};

class RichElementText : public RichElement {
    using RichElement::RichElement;

public:
    static RichElementText* create(int tag, const ccColor3B& color, GLubyte opacity, const char* text,
                                   const char* fontName, float fontSize);
};

class RichElementImage : public RichElement {
    using RichElement::RichElement;

public:
    static RichElementImage* create(int tag, const ccColor3B& color, GLubyte opacity, const char* file);
};

class RichElementCustomNode : public RichElement {
    using RichElement::RichElement;

public:
    static RichElementCustomNode* create(int tag, const ccColor3B& color, GLubyte opacity, CCNode* node);
};

class RichText : public Widget {
    COCOS_RS_WIDGET(RichText)

    void pushBackElement(RichElement* element) { _elements.addObject(element), _isStale = true; }
    void insertElement(RichElement* element, int index) { _elements.insertObject(element, index), _isStale = true; }
    void removeElement(RichElement* element) { _elements.removeObject(element), _isStale = true; }
    void removeElement(int index) { _elements.removeObjectAtIndex(index), _isStale = true; }
    void setVerticalSpace(float space) { _verticalSpace = space, _isStale = true; }
    void ignoreContentAdaptWithSize(bool ignore) override {
        Widget::ignoreContentAdaptWithSize(ignore), _isStale = true;
    }
    // Lays the elements out if they have changed, as is done before it is drawn.
    void formatText();

private:
    CCArray _elements;
    float _verticalSpace = 0;
    bool _isStale = true;
};

}  // namespace ui
}  // namespace cocos2d
