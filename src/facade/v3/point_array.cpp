#include <algorithm>

#include "2d/CCActionCatmullRom.h"
#include "common/action_bridge.h"

using namespace cocos_rs;

namespace cocos2d {

PointArray* PointArray::create(ssize_t capacity) { return COCOS_RS_CREATE(PointArray, initWithCapacity(capacity)); }

bool PointArray::initWithCapacity(ssize_t capacity) {
    _controlPoints.reserve(std::max<ssize_t>(capacity, 0));
    return true;
}

PointArray* PointArray::clone() const {
    PointArray* copy = create(0);
    copy->_controlPoints = _controlPoints;
    return copy;
}

PointArray* PointArray::reverse() const {
    PointArray* copy = PointArray::clone();
    copy->reverseInline();
    return copy;
}

void PointArray::reverseInline() { std::reverse(_controlPoints.begin(), _controlPoints.end()); }

const Vec2& PointArray::getControlPointAtIndex(ssize_t index) const {
    index = std::max<ssize_t>(std::min(index, count() - 1), 0);
    return cocos_spline_accepts_index(abi(__func__), index, count()) ? _controlPoints[index] : Vec2::ZERO;
}

void PointArray::insertControlPoint(const Vec2& point, ssize_t index) {
    if (!cocos_spline_accepts_index(abi(__func__), index, count() + 1)) return;
    _controlPoints.insert(_controlPoints.begin() + index, point);
}

void PointArray::replaceControlPoint(const Vec2& point, ssize_t index) {
    if (cocos_spline_accepts_index(abi(__func__), index, count())) _controlPoints[index] = point;
}

void PointArray::removeControlPointAtIndex(ssize_t index) {
    if (cocos_spline_accepts_index(abi(__func__), index, count())) _controlPoints.erase(_controlPoints.begin() + index);
}

void PointArray::addControlPoint(const Vec2& point) { _controlPoints.push_back(point); }
void PointArray::setControlPoints(std::vector<Vec2> points) { _controlPoints = std::move(points); }

}  // namespace cocos2d
