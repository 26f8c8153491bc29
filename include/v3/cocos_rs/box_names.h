// What 3.x calls the boxes, containers and stores that are declared once, in cocos_rs/boxes.
#pragma once

#include <sys/types.h>

#include <string>

namespace cocos2d {
class Ref;
class __Array;
class __Bool;
class __Dictionary;
class __Double;
class __Float;
class __Integer;
class __Set;
class __String;
class DataVisitor;
class DictElement;
class __NotificationCenter;
class UserDefault;
}  // namespace cocos2d

namespace cocos_rs {
namespace boxes {

using Object = cocos2d::Ref;
using Array = cocos2d::__Array;
using Bool = cocos2d::__Bool;
using Dictionary = cocos2d::__Dictionary;
using Double = cocos2d::__Double;
using Float = cocos2d::__Float;
using Integer = cocos2d::__Integer;
using Set = cocos2d::__Set;
using String = cocos2d::__String;
using Visitor = cocos2d::DataVisitor;
using Element = cocos2d::DictElement;
using NotificationCenter = cocos2d::__NotificationCenter;
using UserDefault = cocos2d::UserDefault;

using Index = ssize_t;
using Count = int;
using Name = const std::string&;
using TextLength = size_t;

}  // namespace boxes
}  // namespace cocos_rs
