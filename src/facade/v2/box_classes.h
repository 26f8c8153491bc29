// Every class that cocos_rs/box_names.h names, for the shared sources.
#pragma once

#include "ccMacros.h"
#include "cocoa/CCArray.h"
#include "cocoa/CCBool.h"
#include "cocoa/CCDictionary.h"
#include "cocoa/CCDouble.h"
#include "cocoa/CCFloat.h"
#include "cocoa/CCInteger.h"
#include "cocoa/CCSet.h"
#include "cocoa/CCString.h"
#include "common/boxes.h"
#include "support/CCNotificationCenter.h"
#include "support/user_default/CCUserDefault.h"
