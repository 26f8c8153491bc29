#pragma once

namespace cocos2d {

class CCDevice {
public:
    CCDevice() = delete;

    static int getDPI();
};

}  // namespace cocos2d
