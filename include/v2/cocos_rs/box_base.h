// The base class of the boxes in cocos_rs/boxes, and their visitor.
#pragma once

#include "cocoa/CCDataVisitor.h"
#include "cocoa/CCObject.h"
#include "platform/CCPlatformMacros.h"
