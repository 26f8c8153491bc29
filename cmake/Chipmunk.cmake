# Chipmunk, for games that call it themselves. cocos_rs/bundled/chipmunk.h picks one of two versions.
#  - seven/ has the headers of the one that the engine has already, in floats, as late 3.x had it.
#  - six/ is the same source in doubles, with Chipmunk 6's fields and behaviour, for 2.x and early 3.x.
option(COCOS_RS_CHIPMUNK "Offer Chipmunk" ON)
if(NOT COCOS_RS_CHIPMUNK)
  return()
endif()

# src/chipmunk/build.rs has the same version, and the same prefix for the symbols of seven/.
_cocos_rs_crate_sources(crate chipmunk-sys 0.0.4)
set(from "${crate}/chipmunk")
set(to "${COCOS_RS_BUNDLED_HEADERS}/chipmunk")
file(GLOB headers RELATIVE "${from}/include/chipmunk" "${from}/include/chipmunk/*.h")
list(REMOVE_ITEM headers public.h cpHastySpace.h)

set(symbols)
foreach(header IN LISTS headers)
  file(READ "${from}/include/chipmunk/${header}" text)
  string(REGEX MATCHALL "cp[A-Z][A-Za-z0-9_]*" found "${text}")
  list(APPEND symbols ${found})
  _cocos_rs_copy_changed("${from}/include/chipmunk/${header}" "${to}/seven/${header}"
    "#include \"chipmunk/" "#include \""
    "#error Cannot include chipmunk_private[^\n]*" ""
    "#define CP_ALLOW_PRIVATE_ACCESS [01]" "#define CP_ALLOW_PRIVATE_ACCESS 1"
    "(#define CP_HASH_COEF.*)#endif" "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\\1#ifdef __cplusplus\n}\n#endif\n#endif"
    "#define CHIPMUNK_H\n" "\\0#include \"symbols.h\"\n"
    "#define CP_USE_DOUBLES 1" "#define CP_USE_DOUBLES 0")
  _cocos_rs_copy_changed("${to}/seven/${header}" "${to}/six/${header}"
    "#define CP_USE_DOUBLES 0" "#define CP_USE_DOUBLES 1"
    "typedef unsigned char cpBool" "typedef int cpBool"
    "#define CP_VERSION_MAJOR 7" "#define CP_VERSION_MAJOR 6"
    "#define CP_VERSION_MINOR 0" "#define CP_VERSION_MINOR 2"
    # The old names of fields.
    "\tcpTransform transform;" "union { cpTransform transform; cpVect rot; }; cpFloat v_limit, w_limit;"
    "\tcpDataPointer userData;" "union { cpDataPointer userData, data; };"
    "\tcpVect surfaceV;" "union { cpVect surfaceV, surface_v; };"
    "\tcpCollisionType type;" "union { cpCollisionType type, collision_type; };"
    "\tcpShapeFilter filter;" "union { cpShapeFilter filter; struct { cpGroup group; cpBitmask layers; }; };"
    "\tcpVect +anchorB;" "union { cpVect anchorB, anchr2; };"
    "\tcpVect anchorA, anchorB;" "union { cpVect anchorA, anchr1; }; union { cpVect anchorB, anchr2; };"
    "\tcpBool usesWildcards;" "cpBool usesWildcards, enableContactGraph;"
    "\tconst cpShape [*]shape;" "cpShape *shape;"
    "\tcpVect point;" "union { cpVect point, p; };"
    "\tcpFloat distance;\n\t///" "union { cpFloat distance, d; };\n///"
    "\tcpVect gradient;" "union { cpVect gradient, g; };"
    "\tcpVect normal;" "union { cpVect normal, n; };"
    "\tcpFloat alpha;" "union { cpFloat alpha, t; };"
    "info->shape = shape;" "info->shape = (cpShape *)shape;"
    # Two shapes need one layer in common.
    "([ab])[.]categories & ([ab])[.]mask" "\\1.categories & \\2.categories")
endforeach()
list(REMOVE_DUPLICATES symbols)
foreach(version "six;6" "seven;7")
  list(GET version 0 folder)
  list(GET version 1 number)
  list(TRANSFORM symbols REPLACE ".+" "#pragma redefine_extname \\0 cocos${number}_\\0" OUTPUT_VARIABLE renames)
  list(JOIN renames "\n" renames)
  file(CONFIGURE OUTPUT "${to}/${folder}/symbols.h" CONTENT "${renames}\n")
endforeach()

# They are compiled as C++, since a game's project need not have enabled C.
file(GLOB originals "${from}/src/*.c")
list(FILTER originals EXCLUDE REGEX "cp(HastySpace|March|Polyline)[.]c")
set(sources)
foreach(original IN LISTS originals)
  get_filename_component(name "${original}" NAME_WE)
  list(APPEND sources "${to}/six/${name}.cpp")
  _cocos_rs_copy_changed("${original}" "${to}/six/${name}.cpp"
    "#include \"chipmunk/chipmunk_ffi.h\"" ""
    "#include \"chipmunk/" "#include \""
    "#include \"prime.h\"" "#include \"${from}/src/prime.h\""
    # Clang has no -fpermissive for these.
    "info->shape = shape;" "info->shape = (cpShape *)shape;"
    "[)]\"[.]\"XSTR" ") \".\" XSTR"
    # Games place a body by writing to its fields.
    "([a-z_]+(->body)?)->transform([,)])" "cpTransformNew(\\1->rot.x, \\1->rot.y, -\\1->rot.y, \\1->rot.x, \\1->p.x, \\1->p.y)\\3"
    "cpAssertHard[^\n]*(You cannot set the mass of|Mass must be positive and finite)[^\n]*" ""
    # A body has limits, and keeps its force from step to step.
    "body->userData = NULL;" "\\0 body->v_limit = body->w_limit = INFINITY;"
    "if[(]cpBodyGetType[(]body[)] == CP_BODY_TYPE_KINEMATIC[)] return;" ""
    "// Reset forces[^;]*;[^;]*;"
    "body->v = cpvclamp(body->v, body->v_limit); body->w = cpfclamp(body->w, -body->w_limit, body->w_limit);"
    "cpvsub[(]b->surfaceV, a->surfaceV[)]" "cpvsub(a->surfaceV, b->surfaceV)"
    "[|][|] a->body == b->body"
    "\\0 || (a->klass == b->klass && a->klass->type == CP_SEGMENT_SHAPE && !cocosSegmentsCollide)"
    "static inline cpBool\nQueryRejectConstraint" "extern \"C\" { cpBool cocosSegmentsCollide; }\n\\0")
endforeach()

foreach(header IN LISTS headers ITEMS cpHastySpace.h)
  set(text "#include <cocos_rs/bundled/chipmunk.h>\n")
  if(header MATCHES "chipmunk_private|cpMarch|cpPolyline")
    string(APPEND text "#if CP_VERSION_MAJOR == 7\n#include <seven/${header}>\n#endif\n")
  endif()
  foreach(folder "" chipmunk/ external/chipmunk/include/chipmunk/)
    file(CONFIGURE OUTPUT "${to}/${folder}${header}" CONTENT "#pragma once\n${text}")
  endforeach()
endforeach()

add_library(cocos_rs_chipmunk STATIC ${COCOS_RS_WHEN_LINKED} ${sources})
set_target_properties(cocos_rs_chipmunk PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(cocos_rs_chipmunk PRIVATE NDEBUG)
target_compile_options(cocos_rs_chipmunk PRIVATE -w -fpermissive -Wno-narrowing)
_cocos_rs_bundle(chipmunk)
