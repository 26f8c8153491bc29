#pragma once

#include <cstdarg>
#include <string>

// The text that the enclosing variadic function's format and arguments make, as a new variable.
#define COCOS_RS_PRINT_ARGUMENTS(text, format)                   \
    va_list arguments;                                           \
    va_start(arguments, format);                                 \
    std::string text = cocos_rs::printedText(format, arguments); \
    va_end(arguments)

namespace cocos_rs {

// Of any length. Empty if the C library rejects the format.
std::string printedText(const char* format, va_list arguments);

}  // namespace cocos_rs
