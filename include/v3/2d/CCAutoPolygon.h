#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/ccTypes.h"
#include "math/CCGeometry.h"
#include "renderer/CCTrianglesCommand.h"

struct CocosTracing;

namespace cocos2d {

// It owns `triangles`, which come from new[], unless a `set` function has lent them. A copy owns its own.
class PolygonInfo {
public:
    PolygonInfo() = default;
    PolygonInfo(const PolygonInfo& other);
    PolygonInfo& operator=(const PolygonInfo& other);
    ~PolygonInfo();

    void setQuad(V3F_C4B_T2F_Quad* quad) { setQuads(quad, 1); }
    void setQuads(V3F_C4B_T2F_Quad* quads, int numberOfQuads);
    void setTriangles(const TrianglesCommand::Triangles& borrowed);
    unsigned int getVertCount() const { return triangles.vertCount; }
    unsigned int getTrianglesCount() const { return triangles.indexCount / 3; }
    unsigned int getTriaglesCount() const { return getTrianglesCount(); }
    float getArea() const;
    const Rect& getRect() const { return _rect; }
    void setRect(const Rect& rect) { _rect = rect; }
    const std::string& getFilename() const { return _filename; }
    void setFilename(const std::string& filename) { _filename = filename; }

    TrianglesCommand::Triangles triangles = {nullptr, nullptr, 0, 0};

protected:
    bool _isVertsOwner = true;
    Rect _rect;
    std::string _filename;

private:
    std::vector<unsigned short> _quadIndices;
};

// Makes a polygon of the topmost island in an image file. An alpha, and so a threshold, is from 0 to 255.
class AutoPolygon {
public:
    AutoPolygon(const std::string& filename);

    static PolygonInfo generatePolygon(const std::string& filename, const Rect& rect = Rect::ZERO, float epsilon = 2.0f,
                                       float threshold = 0.05f);
    // `rect` is in points, and the whole picture by default.
    PolygonInfo generateTriangles(const Rect& rect = Rect::ZERO, float epsilon = 2.0f, float threshold = 0.05f);

    // Its steps, whose `rect` is in pixels. The caller owns the arrays of `triangulate`.
    std::vector<Vec2> trace(const Rect& rect, float threshold = 0.0f);
    std::vector<Vec2> reduce(const std::vector<Vec2>& points, const Rect& rect, float epsilon = 2.0f);
    std::vector<Vec2> expand(const std::vector<Vec2>& points, const Rect& rect, float epsilon);
    TrianglesCommand::Triangles triangulate(const std::vector<Vec2>& points);
    void calculateUV(const Rect& rect, V3F_C4B_T2F* verts, ssize_t count);

protected:
    Rect getRealRect(const Rect& rect);

    std::string _filename;

private:
    std::shared_ptr<CocosTracing> _tracing;
};

}  // namespace cocos2d
