# Defines cocos_rs::c and cocos_rs::c_shared: libcocos_rs.a and libcocos_rs.so, which export only the C API.

# Rust's own archive also exports its standard library, which would clash with another Rust library's.
get_target_property(archive cocos_rs_engine IMPORTED_LOCATION)
set(object "${PROJECT_BINARY_DIR}/cocos_rs${CMAKE_C_OUTPUT_EXTENSION}")
add_custom_command(OUTPUT "${object}"
  COMMAND "${CMAKE_LINKER}" -r --force-group-allocation --strip-debug --whole-archive "${archive}" -o "${object}"
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--keep-global-symbol=cocos_rs_*" --remove-section=.llvmbc "${object}"
  DEPENDS cocos_rs_engine_cargo "${archive}"
  COMMENT "Hiding all of the engine but its C API"
  VERBATIM)
add_custom_target(cocos_rs_c_object DEPENDS "${object}")

add_library(cocos_rs_c STATIC ${COCOS_RS_WHEN_LINKED} "${object}")
add_library(cocos_rs_c_shared SHARED ${COCOS_RS_WHEN_LINKED} "${object}")
foreach(name c c_shared)
  _cocos_rs_offer(${name})
  add_dependencies(cocos_rs_${name} cocos_rs_c_object)
  set_target_properties(cocos_rs_${name} PROPERTIES OUTPUT_NAME cocos_rs LINKER_LANGUAGE C SOVERSION 1)
  _cocos_rs_offer_headers(cocos_rs_${name} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(cocos_rs_${name} PRIVATE cocos_rs_system)
endforeach()
