#include "legacy_values.h"

namespace cocos2d {

// Every channel is given, so that the constants are ready before any static constructor of the game's runs.
#define COCOS_RS_NAMED_COLOR(name, r, g, b) \
    const Color3B Color3B::name(r, g, b);   \
    const Color4B Color4B::name(r, g, b, 255)
COCOS_RS_NAMED_COLOR(BLACK, 0, 0, 0);
COCOS_RS_NAMED_COLOR(GRAY, 166, 166, 166);
COCOS_RS_NAMED_COLOR(WHITE, 255, 255, 255);
COCOS_RS_NAMED_COLOR(RED, 255, 0, 0);
COCOS_RS_NAMED_COLOR(GREEN, 0, 255, 0);
COCOS_RS_NAMED_COLOR(BLUE, 0, 0, 255);
COCOS_RS_NAMED_COLOR(ORANGE, 255, 127, 0);
COCOS_RS_NAMED_COLOR(YELLOW, 255, 255, 0);
COCOS_RS_NAMED_COLOR(MAGENTA, 255, 0, 255);

const Color4F Color4F::BLACK(0, 0, 0, 1), Color4F::GRAY(0.65f, 0.65f, 0.65f, 1), Color4F::WHITE(1, 1, 1, 1);
const Color4F Color4F::RED(1, 0, 0, 1), Color4F::GREEN(0, 1, 0, 1), Color4F::BLUE(0, 0, 1, 1);
const Color4F Color4F::ORANGE(1, 0.5f, 0, 1), Color4F::YELLOW(1, 1, 0, 1), Color4F::MAGENTA(1, 0, 1, 1);

Color4B::Color4B(const Color4F& color) : Color4B(ccc4BFromccc4F(color)) {}

const BlendFunc BlendFunc::DISABLE{GL_ONE, GL_ZERO};
const BlendFunc BlendFunc::ADDITIVE{GL_SRC_ALPHA, GL_ONE};
const BlendFunc BlendFunc::ALPHA_PREMULTIPLIED{GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
const BlendFunc BlendFunc::ALPHA_NON_PREMULTIPLIED{GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};

const std::string STD_STRING_EMPTY;

}  // namespace cocos2d
