// What tinyxml2 1.0, which cocos2d-x carried, had and today's has not.
#pragma once

namespace tinyxml2 {

const XMLError XML_NO_ERROR = XML_SUCCESS;
const XMLError XML_ERROR_ELEMENT_MISMATCH = XML_ERROR_MISMATCHED_ELEMENT;
const XMLError XML_ERROR_IDENTIFYING_TAG = XML_ERROR_PARSING;

// Games read their saved flags back as numbers. This is XMLUtil::SetBoolSerialization, by a weak reference, so that a
// game that only includes the header needs no library.
void setFlagTexts(const char*, const char*) __asm__("_ZN8tinyxml27XMLUtil20SetBoolSerializationEPKcS2_")
    __attribute__((weak));
static const bool writesFlagsAsDigits = setFlagTexts && (setFlagTexts("1", "0"), true);

}  // namespace tinyxml2

#define GetErrorStr1 ErrorStr
#define GetErrorStr2 ErrorName
