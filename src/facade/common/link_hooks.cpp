// The linker sends a game's calls of these functions here, as cmake/link_hooks.txt asks. That lets a replay give the
// game its old clocks and seeds, and COCOS_RS_CHECK keep what it frees, with no change to its code.
#include <sys/time.h>

#include <chrono>
#include <ctime>
#include <random>

#include "cocos_rs/abi/replay.h"
#include "object.h"

namespace {

const std::int64_t second = 1000000;

template <class Clock>
typename Clock::time_point now(CocosClockOrigin origin, typename Clock::time_point (*real)()) {
    std::int64_t time;
    return cocos_replay_clock(origin, &time) ? typename Clock::time_point(std::chrono::microseconds(time)) : real();
}

}  // namespace

#define COCOS_RS_HOOK(Result, name, ...)          \
    extern "C" Result __real_##name(__VA_ARGS__); \
    extern "C" Result __wrap_##name(__VA_ARGS__)

#ifdef _WIN32
// MinGW's `time` calls through this entry of the import table.
extern "C" time_t (*__real___imp__time64)(time_t*);
#define __real_time __real___imp__time64
#define __wrap__ZdlPvm __wrap__ZdlPvy
#define __real__ZdlPvm __real__ZdlPvy
#else
extern "C" time_t __real_time(time_t*);
#endif

extern "C" time_t __wrap_time(time_t* out) {
    std::int64_t time;
    const time_t seconds = cocos_replay_clock(CocosClockOrigin_Year1970, &time) ? time / second : __real_time(nullptr);
    return out ? *out = seconds : seconds;
}

#ifdef _WIN32
extern "C" {
time_t (*__wrap___imp__time64)(time_t*) = __wrap_time;
}
#endif

COCOS_RS_HOOK(int, gettimeofday, timeval* out, void* zone) {
    std::int64_t time;
    if (!out || !cocos_replay_clock(CocosClockOrigin_Year1970, &time)) return __real_gettimeofday(out, zone);
    out->tv_sec = time / second;
    out->tv_usec = time % second;
    return 0;
}

COCOS_RS_HOOK(clock_t, clock, void) {
    std::int64_t time;
    return cocos_replay_clock(CocosClockOrigin_StartOfPlay, &time) ? time * CLOCKS_PER_SEC / second : __real_clock();
}

#ifdef __GLIBCXX__
#ifdef __clang__
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#endif

COCOS_RS_HOOK(std::chrono::system_clock::time_point, _ZNSt6chrono3_V212system_clock3nowEv, void) {
    return now<std::chrono::system_clock>(CocosClockOrigin_Year1970, __real__ZNSt6chrono3_V212system_clock3nowEv);
}

COCOS_RS_HOOK(std::chrono::steady_clock::time_point, _ZNSt6chrono3_V212steady_clock3nowEv, void) {
    return now<std::chrono::steady_clock>(CocosClockOrigin_StartOfPlay, __real__ZNSt6chrono3_V212steady_clock3nowEv);
}

COCOS_RS_HOOK(unsigned, _ZNSt13random_device9_M_getvalEv, std::random_device* device) {
    std::uint32_t bits;
    return cocos_replay_entropy(&bits) ? bits : __real__ZNSt13random_device9_M_getvalEv(device);
}
#endif

// The two forms of `operator delete`.
COCOS_RS_HOOK(void, _ZdlPv, void* block) {
    __real__ZdlPv(cocos_rs::checksObjects ? cocos_check_exchange_block(block) : block);
}

COCOS_RS_HOOK(void, _ZdlPvm, void* block, std::size_t size) {
    cocos_rs::checksObjects ? __wrap__ZdlPv(block) : __real__ZdlPvm(block, size);
}
