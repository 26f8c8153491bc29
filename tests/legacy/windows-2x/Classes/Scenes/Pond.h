#pragma once
#include "CCLayer.h"

#if CC_TARGET_PLATFORM == CC_PLATFORM_IOS
#define CROAK "croak.caf"
#elif CC_TARGET_PLATFORM == CC_PLATFORM_ANDROID
#define CROAK "Sounds\\Croak.wav"
#elif CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
#define CROAK "croak.mid"
#endif

class Pond : public cocos2d::CCLayer {
public:
    CREATE_FUNC(Pond);
    bool init();
};
