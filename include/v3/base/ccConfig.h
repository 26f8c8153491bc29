#pragma once

#include "cocos_rs/config.h"
#include "platform/CCPlatformConfig.h"

#ifndef CC_DIRECTOR_FPS_POSITION
#define CC_DIRECTOR_FPS_POSITION Vec2(0, 0)
#endif
#ifndef CC_TEXTURE_ATLAS_USE_VAO
#define CC_TEXTURE_ATLAS_USE_VAO 1
#endif
#ifndef CC_LABEL_DEBUG_DRAW
#define CC_LABEL_DEBUG_DRAW 0
#endif
#ifndef CC_USE_CULLING
#define CC_USE_CULLING 1
#endif
#ifndef CC_USE_PNG
#define CC_USE_PNG 1
#endif
#ifndef CC_USE_JPEG
#define CC_USE_JPEG 1
#endif
#ifndef CC_ENABLE_PREMULTIPLIED_ALPHA
#define CC_ENABLE_PREMULTIPLIED_ALPHA 1
#endif
#ifndef CC_CONSTRUCTOR_ACCESS
#define CC_CONSTRUCTOR_ACCESS public
#endif
#ifndef CC_ENABLE_CHIPMUNK_INTEGRATION
#define CC_ENABLE_CHIPMUNK_INTEGRATION 1
#endif
#ifndef CC_ENABLE_BOX2D_INTEGRATION
#define CC_ENABLE_BOX2D_INTEGRATION 0
#endif
#ifndef CC_USE_PHYSICS
#define CC_USE_PHYSICS 1
#endif

// Parts of cocos2d-x that this library does not have.
#ifndef CC_USE_3D_PHYSICS
#define CC_USE_3D_PHYSICS 0
#endif
#ifndef CC_USE_NAVMESH
#define CC_USE_NAVMESH 0
#endif
#ifndef CC_ENABLE_SCRIPT_BINDING
#define CC_ENABLE_SCRIPT_BINDING 1
#endif
#ifndef CC_ENABLE_ALLOCATOR
#define CC_ENABLE_ALLOCATOR 0
#endif

#define CC_LABEL_MAX_LENGTH 16384
