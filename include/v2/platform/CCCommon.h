#pragma once

#include "platform/CCPlatformMacros.h"

namespace cocos2d {

static const int kMaxLogLen = 16 * 1024;

void CCLog(const char* format, ...) CC_FORMAT_PRINTF(1, 2);
void CCLuaLog(const char* text);

// On Linux this writes to the log, as the original's does.
void CCMessageBox(const char* message, const char* title);

typedef enum LanguageType {
    kLanguageEnglish = 0,
    kLanguageChinese,
    kLanguageFrench,
    kLanguageItalian,
    kLanguageGerman,
    kLanguageSpanish,
    kLanguageDutch,
    kLanguageRussian,
    kLanguageKorean,
    kLanguageJapanese,
    kLanguageHungarian,
    kLanguagePortuguese,
    kLanguageArabic
} ccLanguageType;

}  // namespace cocos2d
