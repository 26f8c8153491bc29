# Every program that the tests run, built as a game's own project would build it. scripts/test drives this.
cmake_minimum_required(VERSION 3.20)
project(cocos_rs_tests C CXX)
set(CMAKE_CXX_STANDARD 11)

set(COCOS_RS_STRICT ON)
set(COCOS_RS_INSTALL ON)
add_subdirectory(.. cocos_rs)
set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL REQUIRED)
add_compile_options(-Wall -Werror)

# The samples stand apart, so that no case finds their resources.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/samples")
set(game breakout-mixed)
foreach(sample c gallery hello-v2 hello-v3 lua port/1-cpp port/2-mixed)
  add_subdirectory(../cpp-samples/${sample} samples/${sample})
endforeach()

add_custom_target(breakout_rust ALL
  COMMAND "${COCOS_RS_CARGO}" build --quiet --locked --package breakout --target-dir "${COCOS_RS_CARGO_TARGET_DIR}"
  COMMAND "${CMAKE_COMMAND}" -E copy "${COCOS_RS_CARGO_TARGET_DIR}/debug/breakout" bin/samples/breakout-rust
  VERBATIM)
add_dependencies(breakout_rust cocos_rs_engine_cargo)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_executable(c_api programs/c_api.c)
target_link_libraries(c_api PRIVATE cocos_rs::c_shared)

foreach(dialect v2 v3)
  # The programs of a dialect share one precompiled cocos2d.h.
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(${dialect}_precompiled OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  target_link_libraries(${dialect}_precompiled PRIVATE cocos_rs::${dialect})
  target_precompile_headers(${dialect}_precompiled PRIVATE <cocos2d.h>)
  target_compile_options(${dialect}_precompiled PRIVATE -fPIE -w)

  # They share one engine too. Linking it into each would take minutes and gigabytes.
  add_library(${dialect}_engine SHARED "${PROJECT_BINARY_DIR}/empty.cpp")
  get_target_property(archives cocos_rs_${dialect} INTERFACE_LINK_LIBRARIES)
  set(bundled ${archives})
  list(FILTER bundled EXCLUDE REGEX "^cocos_rs_${dialect}_")
  list(FILTER archives INCLUDE REGEX "^cocos_rs_${dialect}_")
  list(TRANSFORM archives REPLACE ".+" "$<TARGET_FILE:\\0>")
  target_link_libraries(${dialect}_engine PUBLIC OpenGL::GL ${bundled}
    PRIVATE -Wl,--whole-archive ${archives} "$<TARGET_FILE:cocos_rs_engine>" -Wl,--no-whole-archive cocos_rs::${dialect})
  target_include_directories(${dialect}_engine
    INTERFACE "$<TARGET_PROPERTY:cocos_rs::${dialect}_core,INTERFACE_INCLUDE_DIRECTORIES>")
  target_link_options(${dialect}_engine PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/engine.map"
    INTERFACE "$<TARGET_PROPERTY:cocos_rs::${dialect}_core,INTERFACE_LINK_OPTIONS>")

  add_executable(${dialect}_mixed programs/mixed/main.cpp)
  target_link_libraries(${dialect}_mixed PRIVATE cocos_rs::${dialect})
  cocos_rs_add_crate(${dialect}_mixed programs/mixed)

  file(GLOB sources CONFIGURE_DEPENDS conformance/${dialect}/*.cpp programs/${dialect}/*.cpp programs/both/*.cpp
    ../bench/${dialect}/*.cpp)
  foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    set(program ${dialect}_${name})
    add_executable(${program} "${source}")
    target_include_directories(${program} PRIVATE conformance/harness)
    target_link_libraries(${program} PRIVATE ${dialect}_engine ${CMAKE_DL_LIBS})
    target_precompile_headers(${program} REUSE_FROM ${dialect}_precompiled)
    # They are written as games are, quirks included.
    target_compile_options(${program} PRIVATE -fPIE -w)
  endforeach()
endforeach()
