#pragma once

#include "platform/CCGL.h"

namespace cocos2d {

struct Color4B;
struct Color4F;

// To compare colours of two types, the right one is converted; a colour with no alpha is opaque.
struct Color3B {
    GLubyte r, g, b;

    constexpr Color3B() : r(0), g(0), b(0) {}
    constexpr Color3B(GLubyte red, GLubyte green, GLubyte blue) : r(red), g(green), b(blue) {}
    explicit Color3B(const Color4B& color);
    explicit Color3B(const Color4F& color);

    bool equals(const Color3B& other) const { return *this == other; }
    bool operator==(const Color3B& other) const { return r == other.r && g == other.g && b == other.b; }
    bool operator==(const Color4B& other) const;
    bool operator==(const Color4F& other) const;
    bool operator!=(const Color3B& other) const { return !(*this == other); }
    bool operator!=(const Color4B& other) const { return !(*this == other); }
    bool operator!=(const Color4F& other) const { return !(*this == other); }

    static const Color3B WHITE, YELLOW, BLUE, GREEN, RED, MAGENTA, BLACK, ORANGE, GRAY;
};

struct Color4B {
    GLubyte r, g, b, a;

    constexpr Color4B() : r(0), g(0), b(0), a(0) {}
    constexpr Color4B(GLubyte red, GLubyte green, GLubyte blue, GLubyte alpha) : r(red), g(green), b(blue), a(alpha) {}
    explicit constexpr Color4B(const Color3B& color, GLubyte alpha = 255) : Color4B(color.r, color.g, color.b, alpha) {}
    explicit Color4B(const Color4F& color);

    void set(GLubyte red, GLubyte green, GLubyte blue, GLubyte alpha) { *this = Color4B(red, green, blue, alpha); }

    bool operator==(const Color4B& other) const { return r == other.r && g == other.g && b == other.b && a == other.a; }
    bool operator==(const Color3B& other) const { return *this == Color4B(other); }
    bool operator==(const Color4F& other) const { return *this == Color4B(other); }
    bool operator!=(const Color4B& other) const { return !(*this == other); }
    bool operator!=(const Color3B& other) const { return !(*this == other); }
    bool operator!=(const Color4F& other) const { return !(*this == other); }

    static const Color4B WHITE, YELLOW, BLUE, GREEN, RED, MAGENTA, BLACK, ORANGE, GRAY;
};

struct Color4F {
    GLfloat r, g, b, a;

    constexpr Color4F() : r(0), g(0), b(0), a(0) {}
    constexpr Color4F(float red, float green, float blue, float alpha) : r(red), g(green), b(blue), a(alpha) {}
    explicit constexpr Color4F(const Color3B& color, float alpha = 1)
        : Color4F(color.r / 255.0f, color.g / 255.0f, color.b / 255.0f, alpha) {}
    explicit constexpr Color4F(const Color4B& color) : Color4F(Color3B(color.r, color.g, color.b), color.a / 255.0f) {}

    bool equals(const Color4F& other) const { return *this == other; }
    bool operator==(const Color4F& other) const { return r == other.r && g == other.g && b == other.b && a == other.a; }
    bool operator==(const Color3B& other) const { return a == 1 && Color3B(*this) == other; }
    bool operator==(const Color4B& other) const { return *this == Color4F(other); }
    bool operator!=(const Color4F& other) const { return !(*this == other); }
    bool operator!=(const Color3B& other) const { return !(*this == other); }
    bool operator!=(const Color4B& other) const { return !(*this == other); }

    static const Color4F WHITE, YELLOW, BLUE, GREEN, RED, MAGENTA, BLACK, ORANGE, GRAY;
};

inline Color3B::Color3B(const Color4B& color) : Color3B(color.r, color.g, color.b) {}
inline Color3B::Color3B(const Color4F& color) : Color3B(Color4B(color)) {}
inline bool Color3B::operator==(const Color4B& other) const { return other == *this; }
inline bool Color3B::operator==(const Color4F& other) const { return other == Color4F(*this); }

inline Color4F operator+(Color4F x, const Color4F& y) { return {x.r + y.r, x.g + y.g, x.b + y.b, x.a + y.a}; }
inline Color4F operator-(Color4F x, const Color4F& y) { return {x.r - y.r, x.g - y.g, x.b - y.b, x.a - y.a}; }
inline Color4F operator*(Color4F x, const Color4F& y) { return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a}; }
inline Color4F operator/(Color4F x, const Color4F& y) { return {x.r / y.r, x.g / y.g, x.b / y.b, x.a / y.a}; }
inline Color4F operator*(Color4F color, float by) { return color * Color4F(by, by, by, by); }
inline Color4F operator/(Color4F color, float by) { return color / Color4F(by, by, by, by); }
inline Color4F& operator+=(Color4F& color, const Color4F& by) { return color = color + by; }
inline Color4F& operator-=(Color4F& color, const Color4F& by) { return color = color - by; }
inline Color4F& operator*=(Color4F& color, const Color4F& by) { return color = color * by; }
inline Color4F& operator/=(Color4F& color, const Color4F& by) { return color = color / by; }
inline Color4F& operator*=(Color4F& color, float by) { return color = color * by; }
inline Color4F& operator/=(Color4F& color, float by) { return color = color / by; }

}  // namespace cocos2d
