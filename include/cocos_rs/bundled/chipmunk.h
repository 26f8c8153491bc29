// The Chipmunk of a game's day: 6 until cocos2d-x 3.10, and 7 after that. COCOS_RS_CHIPMUNK_API chooses otherwise.
#pragma once

#ifndef COCOS_RS_CHIPMUNK_API
#if __has_include("cocoa/CCObject.h") || (defined(COCOS_RS_API) && COCOS_RS_API < 311)
#define COCOS_RS_CHIPMUNK_API 6
#else
#define COCOS_RS_CHIPMUNK_API 7
#endif
#endif

// The build decides between floats and doubles.
#undef CP_USE_DOUBLES

#if COCOS_RS_CHIPMUNK_API == 6
#include <six/chipmunk_private.h>
#include <six/chipmunk_unsafe.h>
#else
#include <seven/chipmunk.h>
#include <seven/chipmunk_unsafe.h>
#endif

#ifdef __cplusplus
#include "chipmunk_sketch.h"
#endif

#if COCOS_RS_CHIPMUNK_API == 6
#include "chipmunk6/bodies.h"
#include "chipmunk6/shapes.h"
#include "chipmunk6/spaces.h"
#else
#define CP_PI ((cpFloat)M_PI)

// A hasty space is a plain one here, which solves on one thread.
static inline cpSpace* cpHastySpaceNew(void) { return cpSpaceNew(); }
static inline void cpHastySpaceFree(cpSpace* space) { cpSpaceFree(space); }
static inline void cpHastySpaceStep(cpSpace* space, cpFloat dt) { cpSpaceStep(space, dt); }
static inline void cpHastySpaceSetThreads(cpSpace* space, unsigned long most) { (void)space, (void)most; }
static inline unsigned long cpHastySpaceGetThreads(cpSpace* space) { return (void)space, 1; }
#endif
