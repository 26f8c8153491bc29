// Every class that cocos_rs/box_names.h names, for the shared sources.
#pragma once

#include "base/CCUserDefault.h"
#include "base/ccMacros.h"
#include "common/boxes.h"
#include "deprecated/CCArray.h"
#include "deprecated/CCBool.h"
#include "deprecated/CCDictionary.h"
#include "deprecated/CCDouble.h"
#include "deprecated/CCFloat.h"
#include "deprecated/CCInteger.h"
#include "deprecated/CCNotificationCenter.h"
#include "deprecated/CCSet.h"
#include "deprecated/CCString.h"
