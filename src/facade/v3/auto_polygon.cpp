#include "cocos_rs/abi/silhouette.h"
#include "common/draw_bridge.h"
#include "polygon_info.h"

using namespace cocos_rs;

namespace cocos2d {

namespace {

template <class Export, class... Arguments>
std::vector<Vec2> pointsFrom(Export function, Arguments... arguments) {
    std::vector<Vec2> result;
    function(arguments..., CocosPointSink{&result, [](void* target, const CocosVec2* points, std::size_t count) {
                                              const auto first = reinterpret_cast<const Vec2*>(points);
                                              static_cast<std::vector<Vec2>*>(target)->assign(first, first + count);
                                          }});
    return result;
}

}  // namespace

AutoPolygon::AutoPolygon(const std::string& filename)
    : _filename(filename), _tracing(cocos_tracing_new(abi(filename)), cocos_tracing_free) {}

Rect AutoPolygon::getRealRect(const Rect& rect) { return facade(cocos_tracing_area(_tracing.get(), abi(rect))); }

PolygonInfo AutoPolygon::generateTriangles(const Rect& rect, float epsilon, float threshold) {
    PolygonInfo info;
    info.setFilename(_filename);
    info.setRect(getRealRect(rect));
    cocos_tracing_mesh(_tracing.get(), abi(info.getRect()), epsilon, threshold, &info.triangles, putTriangles);
    return info;
}

std::vector<Vec2> AutoPolygon::trace(const Rect& rect, float threshold) {
    return pointsFrom(cocos_tracing_edge, _tracing.get(), abi(rect), threshold);
}

std::vector<Vec2> AutoPolygon::reduce(const std::vector<Vec2>& points, const Rect& rect, float epsilon) {
    return pointsFrom(cocos_tracing_reduce, _tracing.get(), abi(points.data()), points.size(), abi(rect), epsilon);
}

std::vector<Vec2> AutoPolygon::expand(const std::vector<Vec2>& points, const Rect& rect, float epsilon) {
    return pointsFrom(cocos_tracing_expand, _tracing.get(), abi(points.data()), points.size(), abi(rect), epsilon);
}

TrianglesCommand::Triangles AutoPolygon::triangulate(const std::vector<Vec2>& points) {
    TrianglesCommand::Triangles triangles;
    cocos_tracing_triangulate(_tracing.get(), abi(points.data()), points.size(), &triangles, putTriangles);
    return triangles;
}

void AutoPolygon::calculateUV(const Rect& rect, V3F_C4B_T2F* verts, ssize_t count) {
    cocos_tracing_map_texture(_tracing.get(), abi(rect), reinterpret_cast<CocosVertex*>(verts), count < 0 ? 0 : count);
}

PolygonInfo AutoPolygon::generatePolygon(const std::string& filename, const Rect& rect, float epsilon,
                                         float threshold) {
    return AutoPolygon(filename).generateTriangles(rect, epsilon, threshold);
}

}  // namespace cocos2d
