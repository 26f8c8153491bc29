#pragma once

#include "cocos_rs/boxes/user_default.h"

namespace cocos2d {

class CCUserDefault : public cocos_rs::boxes::BasicUserDefault {};

}  // namespace cocos2d
