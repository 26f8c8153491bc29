// What 2.x calls the boxes, containers and stores that are declared once, in cocos_rs/boxes.
#pragma once

#include <sys/types.h>

#include <string>

namespace cocos2d {
class CCObject;
class CCArray;
class CCBool;
class CCDictionary;
class CCDouble;
class CCFloat;
class CCInteger;
class CCSet;
class CCString;
class CCDataVisitor;
class CCDictElement;
class CCNotificationCenter;
class CCUserDefault;
}  // namespace cocos2d

namespace cocos_rs {
namespace boxes {

using Object = cocos2d::CCObject;
using Array = cocos2d::CCArray;
using Bool = cocos2d::CCBool;
using Dictionary = cocos2d::CCDictionary;
using Double = cocos2d::CCDouble;
using Float = cocos2d::CCFloat;
using Integer = cocos2d::CCInteger;
using Set = cocos2d::CCSet;
using String = cocos2d::CCString;
using Visitor = cocos2d::CCDataVisitor;
using Element = cocos2d::CCDictElement;
using NotificationCenter = cocos2d::CCNotificationCenter;
using UserDefault = cocos2d::CCUserDefault;

using Index = unsigned int;
using Count = unsigned int;
using Name = const char*;
using TextLength = int;

}  // namespace boxes
}  // namespace cocos_rs
