#pragma once

#include <functional>

#include "cocos_rs/lazy.h"

namespace cocos_rs {

// A std::function<void()> in a quarter of the room, for a member that few objects set.
class RareCallback {
public:
    using Function = std::function<void()>;

    void operator=(const Function& function) { *_function = function; }
    operator const Function&() const { return *_function; }
    explicit operator bool() const { return _function.exists() && *_function; }
    bool operator==(std::nullptr_t) const { return !*this; }
    bool operator!=(std::nullptr_t) const { return !!*this; }
    // A copy is called, since the callback may replace itself.
    void operator()() const { Function{*_function}(); }

private:
    Lazy<Function> _function;
};

}  // namespace cocos_rs
