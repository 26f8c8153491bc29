#pragma once

namespace cocos_rs {
namespace boxes {

void logMisuse(const char* message);

// Passes a condition on, after logging the message if it does not hold.
inline bool expect(bool condition, const char* message) {
    if (!condition) logMisuse(message);
    return condition;
}

}  // namespace boxes
}  // namespace cocos_rs
