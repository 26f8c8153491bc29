// The methods that points, sizes and rectangles have in both dialects. Each template is an empty base of the class
// that it is given, which holds the fields.
#pragma once

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace cocos_rs {
namespace maths {

inline bool nearlyEqual(float a, float b) { return std::fabs(a - b) < FLT_EPSILON; }
inline bool within(float value, float low, float high) { return low <= value && value <= high; }

// The bounds may come in either order.
inline float clampBetween(float value, float a, float b) {
    return std::max(std::min(a, b), std::min(std::max(a, b), value));
}

template <class Point>
class PointMethods {
public:
    Point operator+(const Point& other) const { return Point(self().x + other.x, self().y + other.y); }
    Point operator-(const Point& other) const { return Point(self().x - other.x, self().y - other.y); }
    Point operator-() const { return Point(-self().x, -self().y); }
    Point operator*(float factor) const { return Point(self().x * factor, self().y * factor); }
    Point operator/(float divisor) const { return Point(self().x / divisor, self().y / divisor); }

    void setPoint(float x, float y) { static_cast<Point&>(*this) = Point(x, y); }
    bool equals(const Point& other) const { return nearlyEqual(self().x, other.x) && nearlyEqual(self().y, other.y); }
    bool fuzzyEquals(const Point& other, float margin) const {
        return within(other.x, self().x - margin, self().x + margin) &&
               within(other.y, self().y - margin, self().y + margin);
    }

    float dot(const Point& other) const { return self().x * other.x + self().y * other.y; }
    float cross(const Point& other) const { return self().x * other.y - self().y * other.x; }
    float getLengthSq() const { return dot(self()); }
    float getLength() const { return std::sqrt(getLengthSq()); }
    float getDistanceSq(const Point& other) const { return (self() - other).getLengthSq(); }
    float getDistance(const Point& other) const { return (self() - other).getLength(); }

    // Angles are in radians, anticlockwise from the x axis.
    float getAngle() const { return std::atan2(self().y, self().x); }
    static Point forAngle(float angle) { return Point(std::cos(angle), std::sin(angle)); }
    Point getPerp() const { return Point(-self().y, self().x); }
    Point getRPerp() const { return Point(self().y, -self().x); }

    // Products of complex numbers, by `turn` and by its conjugate.
    Point rotate(const Point& turn) const { return turn * self().x + turn.getPerp() * self().y; }
    Point unrotate(const Point& turn) const { return Point(dot(turn), turn.cross(self())); }
    Point rotateByAngle(const Point& pivot, float angle) const {
        return pivot + (self() - pivot).rotate(forAngle(angle));
    }

    Point project(const Point& onto) const { return onto * (dot(onto) / onto.getLengthSq()); }
    Point lerp(const Point& other, float fraction) const { return self() * (1 - fraction) + other * fraction; }

private:
    const Point& self() const { return static_cast<const Point&>(*this); }
};

template <class Size>
class SizeMethods {
public:
    Size operator+(const Size& other) const { return Size(self().width + other.width, self().height + other.height); }
    Size operator-(const Size& other) const { return Size(self().width - other.width, self().height - other.height); }
    Size operator*(float factor) const { return Size(self().width * factor, self().height * factor); }
    Size operator/(float divisor) const { return Size(self().width / divisor, self().height / divisor); }

    void setSize(float width, float height) { static_cast<Size&>(*this) = Size(width, height); }
    bool equals(const Size& other) const {
        return nearlyEqual(self().width, other.width) && nearlyEqual(self().height, other.height);
    }

private:
    const Size& self() const { return static_cast<const Size&>(*this); }
};

template <class Rect, class Point>
class RectMethods {
public:
    void setRect(float x, float y, float width, float height) { static_cast<Rect&>(*this) = Rect(x, y, width, height); }

    float getMinX() const { return self().origin.x; }
    float getMinY() const { return self().origin.y; }
    float getMidX() const { return getMinX() + self().size.width / 2; }
    float getMidY() const { return getMinY() + self().size.height / 2; }
    float getMaxX() const { return getMinX() + self().size.width; }
    float getMaxY() const { return getMinY() + self().size.height; }

    bool equals(const Rect& other) const {
        return self().origin.equals(other.origin) && self().size.equals(other.size);
    }

    // The edges count as inside, here and in `intersectsRect`.
    bool containsPoint(const Point& point) const {
        return within(point.x, getMinX(), getMaxX()) && within(point.y, getMinY(), getMaxY());
    }
    bool intersectsRect(const Rect& other) const { return !endsBefore(other) && !other.endsBefore(self()); }

private:
    const Rect& self() const { return static_cast<const Rect&>(*this); }
    bool endsBefore(const Rect& other) const { return getMaxX() < other.getMinX() || getMaxY() < other.getMinY(); }
};

}  // namespace maths
}  // namespace cocos_rs
