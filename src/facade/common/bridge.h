// Conversions between the facade's types and the C ABI's. `abi(x)` goes one way and `facade(x)` the other.
#pragma once

#include <cstddef>
#include <cstring>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "cocos_rs/abi/host.h"

// Two value types with one layout.
#define COCOS_RS_MIRROR_VALUE(Facade, Abi)                                     \
    namespace cocos_rs {                                                       \
    inline Abi abi(const Facade& value) { return sameBits<Abi>(value); }       \
    inline Facade facade(const Abi& value) { return sameBits<Facade>(value); } \
    }

// A class that starts with the engine's block, so that a pointer to one is a pointer to the other.
#define COCOS_RS_MIRROR_OBJECT(Facade, Abi)                                                                  \
    namespace cocos_rs {                                                                                     \
    inline Abi* abi(const Facade* object) { return static_cast<Abi*>(checked(object)); }                     \
    inline Facade* facade(const Abi* object) { return reinterpret_cast<Facade*>(const_cast<Abi*>(object)); } \
    }

// Pins a member to a field of a block that starts `base` bytes into the class. Use it inside a friend of the class.
#define COCOS_RS_PIN_FIELD(Class, member, base, Abi, field)                                                      \
    static_assert(                                                                                               \
        offsetof(Class, member) == (base) + offsetof(Abi, field) && sizeof(Class::member) == sizeof(Abi::field), \
        #Class "::" #member " must lie where the engine expects it")

namespace cocos_rs {

// Whether COCOS_RS_CHECK is on.
extern bool checksObjects;

inline void* checked(const void* object) {
    if (checksObjects) cocos_check_use(object);
    return const_cast<void*>(object);
}

template <class To, class From>
To sameBits(const From& from) {
    static_assert(sizeof(To) == sizeof(From), "the two types must have one layout");
    To to;
    std::memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

inline CocosStr abi(const std::string& text) { return {text.data(), text.size()}; }
inline CocosStr abi(const char* text) { return {text, text ? std::strlen(text) : 0}; }
inline std::string facade(CocosStr text) { return std::string(text.data, text.length); }

inline CocosStringSink into(std::string& out) {
    return {&out,
            [](void* target, CocosStr text) { static_cast<std::string*>(target)->assign(text.data, text.length); }};
}

inline CocosStringSink into(std::vector<std::string>& out) {
    return {&out, [](void* target, CocosStr text) {
                static_cast<std::vector<std::string>*>(target)->push_back(facade(text));
            }};
}

// Calls an export whose last argument is a sink, and returns the string that it gave.
template <class Export, class... Arguments>
std::string stringFrom(Export function, Arguments... arguments) {
    std::string result;
    function(arguments..., into(result));
    return result;
}

// Gives the engine a copy of a value to own.
template <class T>
CocosHostData hostData(T value) {
    return {new T(std::move(value)), [](void* data) { delete static_cast<T*>(data); }};
}

// The function that goes with a callable in `hostData`, or with the address of one that outlives the call.
template <class Callable, class Result, class... Arguments>
Result invoke(CocosCx*, void* callable, Arguments... arguments) {
    return (*static_cast<Callable*>(callable))(arguments...);
}

}  // namespace cocos_rs
