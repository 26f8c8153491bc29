#pragma once

#include "cocos_rs/boxes/sax_parser.h"

namespace cocos2d {

class SAXDelegator : public cocos_rs::boxes::SaxDelegate {};

class SAXParser : public cocos_rs::boxes::SaxParser {
public:
    bool parseIntrusive(char* xml, size_t length) { return parse(xml, length); }
};

}  // namespace cocos2d
