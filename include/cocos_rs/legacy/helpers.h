// What mended sources call.
#pragma once

namespace cocos_rs {
namespace legacy {

// The result of a function that ends without one. An `init` that does so has succeeded.
struct Anything {
    operator bool() const { return true; }

    template <class T, class Plain = typename std::remove_cv<T>::type,
              class = typename std::enable_if<!std::is_arithmetic<Plain>::value>::type>
    operator T&() const {
        return blank<Plain>(std::is_default_constructible<Plain>());
    }

    template <class T, class = typename std::enable_if<std::is_arithmetic<T>::value>::type>
    operator T() const {
        return T();
    }

private:
    template <class T>
    static T& blank(std::true_type) {
        static T value{};
        return value;
    }

    template <class T>
    static T& blank(std::false_type) {
        alignas(T) static char room[sizeof(T)];
        return *reinterpret_cast<T*>(room);
    }
};

// MSVC lets a reference that is not const take a temporary.
template <class T>
T& lvalue(T&& temporary) {
    return temporary;
}

inline const char* printable(const std::string& text) { return text.c_str(); }

template <class T, class = typename std::enable_if<!std::is_same<T, std::string>::value>::type>
T printable(T value) {
    return value;
}

// Takes the place of `iconv`. A literal that a game converts to UTF-8 is that already, and is passed through.
template <class Input>
size_t convertText(iconv_t conversion, Input input, size_t* inputLeft, char** output, size_t* outputLeft) {
    const iconv_t unchanged = iconv_open("UTF-8", "UTF-8");
    char *from = const_cast<char*>(*input), *to = *output;
    size_t fromLeft = *inputLeft, toLeft = *outputLeft;
    const bool isUtf8 = iconv(unchanged, &from, &fromLeft, &to, &toLeft) != size_t(-1);
    const size_t result =
        iconv(isUtf8 ? unchanged : conversion, const_cast<char**>(input), inputLeft, output, outputLeft);
    iconv_close(unchanged);
    return result;
}

}  // namespace legacy
}  // namespace cocos_rs
