// Conversions that both dialects spell as macros. The dialect defines CC_CONTENT_SCALE_FACTOR.
#pragma once

#define CC_DEGREES_TO_RADIANS(degrees) ((degrees)*0.01745329252f)
#define CC_RADIANS_TO_DEGREES(radians) ((radians)*57.29577951f)

#define CC_POINT_PIXELS_TO_POINTS(point) COCOS_RS_RESCALED_POINT(point, / CC_CONTENT_SCALE_FACTOR())
#define CC_POINT_POINTS_TO_PIXELS(point) COCOS_RS_RESCALED_POINT(point, *CC_CONTENT_SCALE_FACTOR())
#define CC_SIZE_PIXELS_TO_POINTS(size) COCOS_RS_RESCALED_SIZE(size, / CC_CONTENT_SCALE_FACTOR())
#define CC_SIZE_POINTS_TO_PIXELS(size) COCOS_RS_RESCALED_SIZE(size, *CC_CONTENT_SCALE_FACTOR())
#define CC_RECT_PIXELS_TO_POINTS(rect) COCOS_RS_RESCALED_RECT(rect, / CC_CONTENT_SCALE_FACTOR())
#define CC_RECT_POINTS_TO_PIXELS(rect) COCOS_RS_RESCALED_RECT(rect, *CC_CONTENT_SCALE_FACTOR())

#define COCOS_RS_RESCALED_POINT(p, by) COCOS_RS_GEOMETRY(Point)((p).x by, (p).y by)
#define COCOS_RS_RESCALED_SIZE(s, by) COCOS_RS_GEOMETRY(Size)((s).width by, (s).height by)
#define COCOS_RS_RESCALED_RECT(r, by) \
    COCOS_RS_GEOMETRY(Rect)((r).origin.x by, (r).origin.y by, (r).size.width by, (r).size.height by)

#define CC_BLEND_SRC GL_ONE
#define CC_BLEND_DST GL_ONE_MINUS_SRC_ALPHA

#define CC_SWAP(first, second, Type) \
    {                                \
        Type cocosRsFirst = (first); \
        first = second;              \
        second = cocosRsFirst;       \
    }

#define CC_HOST_IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
#define CC_SWAP16(value) __builtin_bswap16(value)
#define CC_SWAP32(value) __builtin_bswap32(value)
#if CC_HOST_IS_BIG_ENDIAN
#define CC_SWAP_INT16_BIG_TO_HOST(value) (value)
#define CC_SWAP_INT32_BIG_TO_HOST(value) (value)
#define CC_SWAP_INT16_LITTLE_TO_HOST(value) CC_SWAP16(value)
#define CC_SWAP_INT32_LITTLE_TO_HOST(value) CC_SWAP32(value)
#else
#define CC_SWAP_INT16_BIG_TO_HOST(value) CC_SWAP16(value)
#define CC_SWAP_INT32_BIG_TO_HOST(value) CC_SWAP32(value)
#define CC_SWAP_INT16_LITTLE_TO_HOST(value) (value)
#define CC_SWAP_INT32_LITTLE_TO_HOST(value) (value)
#endif

// What cocos2d-x makes of these unless it is built with its profiler.
#if !CC_ENABLE_PROFILERS
#define CC_PROFILER_DISPLAY_TIMERS() COCOS_RS_NOTHING
#define CC_PROFILER_PURGE_ALL() COCOS_RS_NOTHING
#define CC_PROFILER_START(name) COCOS_RS_NOTHING
#define CC_PROFILER_STOP(name) COCOS_RS_NOTHING
#define CC_PROFILER_RESET(name) COCOS_RS_NOTHING
#define CC_PROFILER_START_CATEGORY(category, name) COCOS_RS_NOTHING
#define CC_PROFILER_STOP_CATEGORY(category, name) COCOS_RS_NOTHING
#define CC_PROFILER_RESET_CATEGORY(category, name) COCOS_RS_NOTHING
#define CC_PROFILER_START_INSTANCE(instance, name) COCOS_RS_NOTHING
#define CC_PROFILER_STOP_INSTANCE(instance, name) COCOS_RS_NOTHING
#define CC_PROFILER_RESET_INSTANCE(instance, name) COCOS_RS_NOTHING
#endif
