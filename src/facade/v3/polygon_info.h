// Triangles between a PolygonInfo and the engine.
#pragma once

#include <memory>

#include "2d/CCAutoPolygon.h"
#include "cocos_rs/abi/sheet.h"

namespace cocos_rs {

CocosMeshView abi(const cocos2d::PolygonInfo& info);

// A CocosPutMesh whose target is a TrianglesCommand::Triangles, which gets arrays from new[].
void putTriangles(void* target, CocosMeshView mesh);

// A CocosPutMesh whose target is a std::unique_ptr<PolygonInfo>.
void putPolygon(void* target, CocosMeshView mesh);

}  // namespace cocos_rs
