// For the callbacks that a game may leave empty.
#pragma once

#include <functional>

namespace cocos_rs {

template <class Result, class... Parameters, class... Arguments>
Result callIfSet(const std::function<Result(Parameters...)>& callback, Arguments&&... arguments) {
    return callback ? callback(arguments...) : Result();
}

}  // namespace cocos_rs
