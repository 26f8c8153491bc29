#pragma once

#include "platform/CCPlatformMacros.h"

namespace cocos2d {

struct cc_timeval {
    long tv_sec;
    int tv_usec;
};

class CCTime {
public:
    static int gettimeofdayCocos2d(cc_timeval* now, void* unusedTimeZone);
    // In milliseconds.
    static double timersubCocos2d(cc_timeval* start, cc_timeval* end);
};

}  // namespace cocos2d
