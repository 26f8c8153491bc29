// Until 3.7, cocos2d-x had rapidjson 0.1. There a missing member reads as null, and any `const char*` is a string.
#pragma once

#if defined(COCOS_RS_API) ? COCOS_RS_API < 307 : __has_include(<cocoa/CCObject.h>)
#define COCOS_RS_JSON_IS_EARLY true
#define COCOS_RS_JSON_EXPLICIT
#else
#define COCOS_RS_JSON_IS_EARLY false
#define COCOS_RS_JSON_EXPLICIT explicit
#endif

// cocos2d-x renamed these by accident, and its games followed.
#define MemberonBegin MemberBegin
#define MemberonEnd MemberEnd
