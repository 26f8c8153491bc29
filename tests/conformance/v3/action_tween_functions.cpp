// The easing curves as plain functions, and the arrays of points behind splines.
#include "case3.h"

static void sample(const std::string& name, const std::function<float(float)>& curve) {
    trace("%s: %.3f %.3f %.3f %.3f %.3f", name.c_str(), curve(0.1f) + 1, curve(0.3f) + 1, curve(0.55f) + 1,
          curve(0.9f) + 1, curve(1) + 1);
}

static void list(const char* title, PointArray* points) {
    std::string text;
    for (const Vec2& point : points->getControlPoints()) text += StringUtils::format(" %g,%g", point.x, point.y);
    trace("%s:%s", title, text.c_str());
}

void run_case() {
    using namespace tweenfunc;
    for (int type = CUSTOM_EASING; type <= Bounce_EaseInOut + 1; ++type) {
        sample("type " + std::to_string(type), [=](float time) { return tweenTo(time, TweenType(type), nullptr); });
    }
    float parameters[] = {0.5f, 0, 0, 0.8f, 0, 0.2f, 0, 1};
    sample("custom", [&](float time) { return customEase(time, parameters); });
    sample("elastic with a period", [&](float time) { return tweenTo(time, Elastic_EaseOut, parameters); });
    sample("elastic with no period", [](float time) { return elasticEaseInOut(time, 0); });
    sample("power", [](float time) { return easeInOut(time, 2.5f); });
    sample("root", [](float time) { return easeOut(time, 3); });
    sample("quadratic", quadraticOut);
    sample("bezier", [](float time) { return bezieratFunction(0, 2, -1, 1, time); });

    auto points = PointArray::create(4);
    points->addControlPoint(Vec2(1, 2));
    points->addControlPoint(Vec2(30, 5));
    points->insertControlPoint(Vec2(10, 40), 1);
    points->insertControlPoint(Vec2(7, 7), 3);
    points->replaceControlPoint(Vec2(50, 60), 3);
    list("built", points);
    trace("past the ends %g %g", points->getControlPointAtIndex(-3).x, points->getControlPointAtIndex(9).x);
    list("reversed", points->reverse());
    list("of a reversed spline", CardinalSplineTo::create(1, points, 0)->reverse()->getPoints());
    list("of a reversed relative spline", CatmullRomBy::create(1, points)->reverse()->getPoints());
    points->removeControlPointAtIndex(0);
    points->reverseInline();
    list("cloned", points->clone());
    Vec2 between = ccCardinalSplineAt(Vec2(0, 0), Vec2(8, 0), Vec2(8, 16), Vec2(0, 32), 0.25f, 0.25f);
    trace("between %.3f %.3f", between.x, between.y);
}
