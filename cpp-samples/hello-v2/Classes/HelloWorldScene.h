#pragma once

#include "cocos2d.h"

class HelloWorld : public cocos2d::CCLayer {
public:
    CREATE_FUNC(HelloWorld);
    virtual bool init();

private:
    void close(cocos2d::CCObject* button);
};
