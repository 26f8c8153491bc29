// The cases' harness, for a program that is built in both dialects. It is written in 2.x's names, which 3.x kept.
#pragma once

#include "cocos2d.h"

#if COCOS_RS_DIALECT == 2
#include "case2.h"
#else
#include "case3.h"
#endif

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #condition), std::abort()))

inline int variable(const char* name, int otherwise) { return getenv(name) ? atoi(getenv(name)) : otherwise; }
