#include "polygon_info.h"

#include <algorithm>

using cocos2d::TrianglesCommand;

namespace cocos2d {

PolygonInfo& PolygonInfo::operator=(const PolygonInfo& other) {
    TrianglesCommand::Triangles copy;
    cocos_rs::putTriangles(&copy, cocos_rs::abi(other));
    setTriangles(copy);
    _isVertsOwner = true;
    _rect = other._rect;
    _filename = other._filename;
    return *this;
}

void PolygonInfo::setTriangles(const TrianglesCommand::Triangles& borrowed) {
    if (_isVertsOwner) {
        delete[] triangles.verts;
        delete[] triangles.indices;
    }
    _isVertsOwner = false;
    triangles = borrowed;
}

void PolygonInfo::setQuads(V3F_C4B_T2F_Quad* quads, int numberOfQuads) {
    _quadIndices.clear();
    for (int quad = 0; quad < numberOfQuads; ++quad) {
        for (int corner : {0, 1, 2, 3, 2, 1}) _quadIndices.push_back(quad * 4 + corner);
    }
    setTriangles({&quads->tl, _quadIndices.data(), std::max(numberOfQuads, 0) * 4, int(_quadIndices.size())});
}

float PolygonInfo::getArea() const { return cocos_mesh_area(cocos_rs::abi(*this)); }

PolygonInfo::PolygonInfo(const PolygonInfo& other) { *this = other; }
PolygonInfo::~PolygonInfo() { setTriangles({}); }

}  // namespace cocos2d

namespace cocos_rs {

CocosMeshView abi(const cocos2d::PolygonInfo& info) {
    const auto& mesh = info.triangles;
    return {reinterpret_cast<CocosVertex*>(mesh.verts), mesh.indices, size_t(mesh.vertCount), size_t(mesh.indexCount)};
}

void putTriangles(void* target, CocosMeshView mesh) {
    auto& copy = *static_cast<TrianglesCommand::Triangles*>(target);
    copy = {new cocos2d::V3F_C4B_T2F[mesh.vertex_count], new unsigned short[mesh.index_count], int(mesh.vertex_count),
            int(mesh.index_count)};
    std::copy_n(reinterpret_cast<const cocos2d::V3F_C4B_T2F*>(mesh.vertices), mesh.vertex_count, copy.verts);
    std::copy_n(mesh.indices, mesh.index_count, copy.indices);
}

void putPolygon(void* target, CocosMeshView mesh) {
    cocos2d::PolygonInfo borrowed;
    borrowed.setTriangles({reinterpret_cast<cocos2d::V3F_C4B_T2F*>(const_cast<CocosVertex*>(mesh.vertices)),
                           const_cast<unsigned short*>(mesh.indices), int(mesh.vertex_count), int(mesh.index_count)});
    *static_cast<cocos2d::PolygonInfo*>(target) = borrowed;
}

}  // namespace cocos_rs
