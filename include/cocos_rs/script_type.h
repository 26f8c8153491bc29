#pragma once

namespace cocos2d {

// The kind of script engine that was set when an object was made, which decides what the object reports to it.
enum ccScriptType { kScriptTypeNone = 0, kScriptTypeLua, kScriptTypeJavascript };

}  // namespace cocos2d
