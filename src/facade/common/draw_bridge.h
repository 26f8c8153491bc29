// Lists of points as the drawing calls take them.
#pragma once

#include "cocos_rs/abi/draw.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "actions/CCActionCatmullRom.h"
#include "draw_nodes/CCDrawingPrimitives.h"
#else
#include "2d/CCActionCatmullRom.h"
#include "2d/CCDrawingPrimitives.h"
#endif

namespace cocos_rs {

inline const CocosVec2* abi(const Point* points) { return reinterpret_cast<const CocosVec2*>(points); }

#if COCOS_RS_DIALECT == 2
using Color4F = cocos2d::ccColor4F;
using PointArray = cocos2d::CCPointArray;

inline std::vector<Point> pointsOf(PointArray& array) {
    std::vector<Point> points;
    for (const Point* point : *array.getControlPoints()) points.push_back(*point);
    return points;
}
#else
using Color4F = cocos2d::Color4F;
using PointArray = cocos2d::PointArray;

inline const std::vector<Point>& pointsOf(PointArray& array) { return array.getControlPoints(); }
#endif

inline void drawSpline(CocosPen pen, PointArray* array, float tension, unsigned int segments) {
    if (!array) return;
    const std::vector<Point>& points = pointsOf(*array);
    cocos_draw_spline(pen, abi(points.data()), points.size(), tension, segments);
}

}  // namespace cocos_rs
