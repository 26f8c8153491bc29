#pragma once

#include <string>
#include <vector>

#include "base/ccTypes.h"
#include "math/CCGeometry.h"
#include "renderer/CCTrianglesCommand.h"

namespace cocos2d {

// The `set` functions borrow what they are given. A copy owns its triangles.
class PolygonInfo {
public:
    PolygonInfo() = default;
    PolygonInfo(const PolygonInfo& other) { *this = other; }
    PolygonInfo& operator=(const PolygonInfo& other);

    void setQuad(V3F_C4B_T2F_Quad* quad);
    void setTriangles(const TrianglesCommand::Triangles& borrowed) { triangles = borrowed; }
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
    Rect _rect;
    std::string _filename;

private:
    std::vector<V3F_C4B_T2F> _ownVertices;
    std::vector<unsigned short> _ownIndices;
};

}  // namespace cocos2d
