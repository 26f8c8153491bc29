#include "cocos_rs/boxes/misuse.h"

#include "cocos_rs/abi/value.h"
#include "common/bridge.h"

void cocos_rs::boxes::logMisuse(const char* message) { cocos_value_log_misuse(abi(message)); }
