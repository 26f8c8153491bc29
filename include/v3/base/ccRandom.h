#pragma once

#include <random>

#include "base/ccMacros.h"

namespace cocos2d {

// Seeded differently in each run. Unlike `rand_0_1`, it does not follow `srand`.
class RandomHelper {
public:
    template <class T>
    static T random_real(T low, T high) {
        return std::uniform_real_distribution<T>(low, high)(getEngine());
    }

    // Both bounds are possible results.
    template <class T>
    static T random_int(T low, T high) {
        return std::uniform_int_distribution<T>(low, high)(getEngine());
    }

private:
    static std::mt19937& getEngine();
};

template <class T>
typename std::enable_if<std::is_floating_point<T>::value, T>::type random(T low, T high) {
    return RandomHelper::random_real(low, high);
}

template <class T>
typename std::enable_if<!std::is_floating_point<T>::value, T>::type random(T low, T high) {
    return RandomHelper::random_int(low, high);
}

int random();

}  // namespace cocos2d
