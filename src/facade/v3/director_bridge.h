// The director under the names that the shared sources use, and its conversions.
#pragma once

#include "base/CCDirector.h"
#include "cocos_rs/abi/director.h"
#include "dialect.h"

namespace cocos_rs {

using Director = cocos2d::Director;
using Scene = cocos2d::Scene;

struct DirectorBridge {
    static constexpr size_t blockOffset = offsetof(Director, _scheduler);

#define COCOS_RS_PIN_DIRECTOR(member, field) COCOS_RS_PIN_FIELD(Director, member, blockOffset, CocosDirector, field)
    COCOS_RS_PIN_DIRECTOR(_scheduler, scheduler);
    COCOS_RS_PIN_DIRECTOR(_runningScene, running_scene);
    COCOS_RS_PIN_DIRECTOR(_notificationNode, notification_node);
    COCOS_RS_PIN_DIRECTOR(_openGLView, view);
    COCOS_RS_PIN_DIRECTOR(_animationInterval, animation_interval);
    COCOS_RS_PIN_DIRECTOR(_winSizeInPoints, win_size);
    COCOS_RS_PIN_DIRECTOR(_deltaTime, delta_time);
    COCOS_RS_PIN_DIRECTOR(_frameRate, frame_rate);
    COCOS_RS_PIN_DIRECTOR(_secondsPerFrame, seconds_per_frame);
    COCOS_RS_PIN_DIRECTOR(_totalFrames, total_frames);
    COCOS_RS_PIN_DIRECTOR(_projection, projection);
    COCOS_RS_PIN_DIRECTOR(_paused, paused);
    COCOS_RS_PIN_DIRECTOR(_invalid, stopped);
    COCOS_RS_PIN_DIRECTOR(_displayStats, display_statistics);
    COCOS_RS_PIN_DIRECTOR(_nextDeltaTimeZero, next_delta_is_zero);
    COCOS_RS_PIN_DIRECTOR(_sendCleanupToScene, cleans_up_scene);
    COCOS_RS_PIN_DIRECTOR(_purgeDirectorInNextLoop, ends_next_frame);
    COCOS_RS_PIN_DIRECTOR(_restartDirectorInNextLoop, restarts_next_frame);
    COCOS_RS_PIN_DIRECTOR(_engine, engine);

    static void addDialect(CocosDirectorClass& table);
};

}  // namespace cocos_rs
