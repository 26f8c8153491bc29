// The base class of the boxes in cocos_rs/boxes, and their visitor.
#pragma once

#include "base/CCDataVisitor.h"
#include "base/CCRef.h"
#include "platform/CCPlatformMacros.h"
