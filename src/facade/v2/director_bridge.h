// The director under the names that the shared sources use, and its conversions.
#pragma once

#include "CCDirector.h"
#include "CCEGLView.h"
#include "cocos_rs/abi/director.h"
#include "dialect.h"
#include "layers_scenes_transitions_nodes/CCScene.h"

namespace cocos_rs {

using Director = cocos2d::CCDirector;
using Scene = cocos2d::CCScene;

struct DirectorBridge {
    static constexpr size_t blockOffset = offsetof(Director, m_pScheduler);

#define COCOS_RS_PIN_DIRECTOR(member, field) COCOS_RS_PIN_FIELD(Director, member, blockOffset, CocosDirector, field)
    COCOS_RS_PIN_DIRECTOR(m_pScheduler, scheduler);
    COCOS_RS_PIN_DIRECTOR(m_pRunningScene, running_scene);
    COCOS_RS_PIN_DIRECTOR(m_pNotificationNode, notification_node);
    COCOS_RS_PIN_DIRECTOR(m_pobOpenGLView, view);
    COCOS_RS_PIN_DIRECTOR(m_dAnimationInterval, animation_interval);
    COCOS_RS_PIN_DIRECTOR(m_obWinSizeInPoints, win_size);
    COCOS_RS_PIN_DIRECTOR(m_fDeltaTime, delta_time);
    COCOS_RS_PIN_DIRECTOR(m_fFrameRate, frame_rate);
    COCOS_RS_PIN_DIRECTOR(m_fSecondsPerFrame, seconds_per_frame);
    COCOS_RS_PIN_DIRECTOR(m_uTotalFrames, total_frames);
    COCOS_RS_PIN_DIRECTOR(m_eProjection, projection);
    COCOS_RS_PIN_DIRECTOR(m_bPaused, paused);
    COCOS_RS_PIN_DIRECTOR(m_bInvalid, stopped);
    COCOS_RS_PIN_DIRECTOR(m_bDisplayStats, display_statistics);
    COCOS_RS_PIN_DIRECTOR(m_bNextDeltaTimeZero, next_delta_is_zero);
    COCOS_RS_PIN_DIRECTOR(m_bSendCleanupToScene, cleans_up_scene);
    COCOS_RS_PIN_DIRECTOR(m_bPurgeDirecotorInNextLoop, ends_next_frame);
    COCOS_RS_PIN_DIRECTOR(m_bRestartDirectorInNextLoop, restarts_next_frame);
    COCOS_RS_PIN_DIRECTOR(m_pEngine, engine);

    static void addDialect(CocosDirectorClass& table);
};

}  // namespace cocos_rs
