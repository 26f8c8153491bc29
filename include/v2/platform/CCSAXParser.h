#pragma once

#include "cocos_rs/boxes/sax_parser.h"

namespace cocos2d {

class CCSAXDelegator : public cocos_rs::boxes::SaxDelegate {};
class CCSAXParser : public cocos_rs::boxes::SaxParser {};

}  // namespace cocos2d
