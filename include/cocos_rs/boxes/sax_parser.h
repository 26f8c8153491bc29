// The XML parser of both dialects.
#pragma once

#include "cocos_rs/box_names.h"

namespace cocos2d {
typedef unsigned char CC_XML_CHAR;
}

namespace cocos_rs {
namespace boxes {

// The context of every call is the parser.
class SaxDelegate {
public:
    virtual ~SaxDelegate() {}

    // The attributes are names and values in turn, then null.
    virtual void startElement(void* context, const char* name, const char** attributes) = 0;
    virtual void endElement(void* context, const char* name) = 0;
    virtual void textHandler(void* context, const char* text, TextLength length) = 0;
};

class SaxParser {
public:
    // Text reaches the delegate as the file's own bytes, whatever the encoding.
    bool init(const char*) { return true; }
    void setDelegator(SaxDelegate* delegate) { _delegate = delegate; }

    // A broken document gives false, and the delegate hears nothing of it.
    bool parse(const char* xml, size_t length);
    bool parse(Name file);

    static void startElement(void* parser, const cocos2d::CC_XML_CHAR* name, const cocos2d::CC_XML_CHAR** attributes);
    static void endElement(void* parser, const cocos2d::CC_XML_CHAR* name);
    static void textHandler(void* parser, const cocos2d::CC_XML_CHAR* text, TextLength length);

private:
    bool hasDelegate() const;

    SaxDelegate* _delegate = nullptr;
};

}  // namespace boxes
}  // namespace cocos_rs
