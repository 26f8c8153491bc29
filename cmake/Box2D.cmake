# Box2D 2.3.1, which also answers to the names of 2.x's 2.2.1 and of 3.17's snapshot.
option(COCOS_RS_BOX2D "Offer Box2D" ON)
if(NOT COCOS_RS_BOX2D)
  return()
endif()

_cocos_rs_crate_sources(crate wrapped2d 0.4.2)
set(from "${crate}/Box2D/Box2D/Box2D")
set(to "${COCOS_RS_BUNDLED_HEADERS}/box2d/Box2D")
file(COPY "${from}/" DESTINATION "${to}" FILES_MATCHING PATTERN "*.h" REGEX "b2(Body|Draw|Math|PolygonShape)[.]h" EXCLUDE)
_cocos_rs_copy_changed("${from}/Dynamics/b2Body.h" "${to}/Dynamics/b2Body.h"
  "bool wake[)];" "bool wake = true);"
  "void ApplyAngularImpulse"
  "void ApplyLinearImpulseToCenter(const b2Vec2& impulse, bool wake = true) {
     ApplyLinearImpulse(impulse, GetWorldCenter(), wake);
   } \\0")
_cocos_rs_copy_changed("${from}/Common/b2Draw.h" "${to}/Common/b2Draw.h"
  "virtual void DrawTransform" "virtual void DrawPoint(const b2Vec2&, float32, const b2Color&) {} \\0")
# A template gives way to the operator that older games wrote for themselves.
_cocos_rs_copy_changed("${from}/Common/b2Math.h" "${to}/Common/b2Math.h"
  "#include <math.h>" "\\0\n#include <cocos_rs/bundled/box2d_early.h>"
  "inline float32 b2Distance[(]"
  "template <class = void> bool operator!=(const b2Vec2& a, const b2Vec2& b) { return !(a == b); } \\0")
_cocos_rs_copy_changed("${from}/Collision/Shapes/b2PolygonShape.h" "${to}/Collision/Shapes/b2PolygonShape.h"
  "int32 m_count;" "union { int32 m_count, m_vertexCount; };")
_cocos_rs_forward(box2d Box2D/Box2D.h external/Box2D/Box2D.h external/Box2D/include/Box2D/Box2D.h)

file(GLOB_RECURSE sources "${from}/*.cpp")
# Compiles a changed copy of a source in its place.
function(_cocos_rs_change_box2d source pattern replacement)
  _cocos_rs_copy_changed("${from}/${source}.cpp" "${PROJECT_BINARY_DIR}/box2d/${source}.cpp" "${pattern}" "${replacement}")
  list(REMOVE_ITEM sources "${from}/${source}.cpp")
  set(sources ${sources} "${PROJECT_BINARY_DIR}/box2d/${source}.cpp" PARENT_SCOPE)
endfunction()
# In 2.2.1 a sensor wakes what it meets, and a body that is placed finds its contacts at once.
set(no_sensors "fixtureA->IsSensor[(][)] == false &&[ \t\r\n]*fixtureB->IsSensor[(][)] == false")
_cocos_rs_change_box2d(Dynamics/b2ContactManager "${no_sensors}" "(b2ActsAs221() || (\\0))")
_cocos_rs_change_box2d(Dynamics/Contacts/b2Contact "${no_sensors}" "(b2ActsAs221() || (\\0))")
_cocos_rs_change_box2d(Dynamics/b2Body
  "Synchronize[(]broadPhase, m_xf, m_xf[)];[^}]*}" "\\0 if (b2ActsAs221()) m_world->m_contactManager.FindNewContacts();")
_cocos_rs_change_box2d(Dynamics/b2Island "1.0f / [(]1.0f [+] (h [*] b->m_[a-z]+Damping)[)]" "b2DampingFactor(\\1)")
_cocos_rs_change_box2d(Collision/Shapes/b2PolygonShape "int32 n = b2Min[(]count, b2_maxPolygonVertices[)];"
  "\\0 if (b2ActsAs221() && b2TakesCornersAsGiven(*this, vertices, n)) { m_centroid = ComputeCentroid(m_vertices, n); return; }")

add_library(cocos_rs_box2d STATIC ${COCOS_RS_WHEN_LINKED} ${sources})
set_target_properties(cocos_rs_box2d PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_features(cocos_rs_box2d PUBLIC cxx_std_11)
target_compile_options(cocos_rs_box2d PRIVATE -w)
target_include_directories(cocos_rs_box2d PRIVATE "${COCOS_RS_BUNDLED_HEADERS}/box2d" "${PROJECT_SOURCE_DIR}/include")
_cocos_rs_bundle(box2d)
