#include "polygon_info.h"

namespace cocos2d {

PolygonInfo& PolygonInfo::operator=(const PolygonInfo& other) {
    const TrianglesCommand::Triangles source = other.triangles;
    _ownVertices = std::vector<V3F_C4B_T2F>(source.verts, source.verts + source.vertCount);
    _ownIndices = std::vector<unsigned short>(source.indices, source.indices + source.indexCount);
    triangles = {_ownVertices.data(), _ownIndices.data(), source.vertCount, source.indexCount};
    _rect = other._rect;
    _filename = other._filename;
    return *this;
}

void PolygonInfo::setQuad(V3F_C4B_T2F_Quad* quad) {
    _ownIndices = {0, 1, 2, 3, 2, 1};
    triangles = {&quad->tl, _ownIndices.data(), 4, 6};
}

float PolygonInfo::getArea() const { return cocos_mesh_area(cocos_rs::abi(*this)); }

}  // namespace cocos2d

namespace cocos_rs {

CocosMeshView abi(const cocos2d::PolygonInfo& info) {
    const auto& mesh = info.triangles;
    return {reinterpret_cast<CocosVertex*>(mesh.verts), mesh.indices, size_t(mesh.vertCount), size_t(mesh.indexCount)};
}

void putPolygon(void* target, CocosMeshView mesh) {
    cocos2d::PolygonInfo borrowed;
    borrowed.setTriangles({reinterpret_cast<cocos2d::V3F_C4B_T2F*>(const_cast<CocosVertex*>(mesh.vertices)),
                           const_cast<unsigned short*>(mesh.indices), int(mesh.vertex_count), int(mesh.index_count)});
    auto& copy = *static_cast<std::unique_ptr<cocos2d::PolygonInfo>*>(target);
    if (!copy) copy.reset(new cocos2d::PolygonInfo);
    *copy = borrowed;
}

}  // namespace cocos_rs
