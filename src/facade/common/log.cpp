#include "common/printf.h"
#include "legacy_values.h"

namespace cocos_rs {

std::string printedText(const char* format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char buffer[256];
    const size_t length = std::max(vsnprintf(buffer, sizeof buffer, format, arguments), 0);
    std::string text(buffer, std::min(length, sizeof buffer));
    if (length >= sizeof buffer) {
        text.resize(length);
        vsnprintf(&text[0], length + 1, format, again);
    }
    va_end(again);
    return text;
}

void logInFunction(const char* function, const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(text, format);
    COCOS_RS_LOG("%s : %s", function, text.c_str());
}

void logFailedAssertion(const char* message) {
    if (!cc_assert_script_compatible(message)) COCOS_RS_LOG("Assert failed: %s", facade(abi(message)).c_str());
}

void logGlError(unsigned int error, const char* file, const char* function, int line) {
    if (error != GL_NO_ERROR) {
        COCOS_RS_LOG("OpenGL error 0x%04X in %s %s %d", error, file, function, line);
    }
}

}  // namespace cocos_rs
