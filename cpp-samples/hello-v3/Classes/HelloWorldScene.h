#pragma once

#include "cocos2d.h"

class HelloWorld : public cocos2d::Scene {
public:
    CREATE_FUNC(HelloWorld);
    bool init() override;

private:
    void close(cocos2d::Ref* button);
};
