# The programs that run under Wine, each linked as a game is. scripts/test-windows drives this.
cmake_minimum_required(VERSION 3.20)
project(cocos_rs_windows_tests C CXX RC)
set(CMAKE_CXX_STANDARD 11)

# rapidjson is only headers, so Linux's serves.
file(COPY /usr/include/rapidjson DESTINATION "${PROJECT_BINARY_DIR}/root/include")
list(APPEND CMAKE_FIND_ROOT_PATH "${PROJECT_BINARY_DIR}/root")

set(COCOS_RS_STRICT ON)
add_subdirectory(../.. cocos_rs)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/samples")
add_subdirectory(../../cpp-samples/hello-v2 samples/hello-v2)
add_subdirectory(../../cpp-samples/hello-v3 samples/hello-v3)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_library(bcryptprimitives SHARED bcryptprimitives.c)
set_target_properties(bcryptprimitives PROPERTIES PREFIX "")

# GNU's linker would take an hour over these.
add_link_options(-fuse-ld=lld -s)
foreach(dialect v2 v3)
  add_executable(${dialect}_stock WIN32 stock_${dialect}.cpp stock.rc)
  target_link_libraries(${dialect}_stock PRIVATE cocos_rs::${dialect})
  target_compile_options(${dialect}_stock PRIVATE -Wall -Werror)

  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(${dialect}_precompiled OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  target_link_libraries(${dialect}_precompiled PRIVATE cocos_rs::${dialect})
  target_precompile_headers(${dialect}_precompiled PRIVATE <cocos2d.h>)
  target_compile_options(${dialect}_precompiled PRIVATE -w)

  file(GLOB sources CONFIGURE_DEPENDS ../conformance/${dialect}/*.cpp)
  if(NOT TARGET cocos_rs::tinyxml2)
    list(FILTER sources EXCLUDE REGEX bundled_tinyxml2)
  endif()
  foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    set(program ${dialect}_${name})
    add_executable(${program} "${source}")
    target_include_directories(${program} PRIVATE ../conformance/harness)
    target_link_libraries(${program} PRIVATE cocos_rs::${dialect})
    target_precompile_headers(${program} REUSE_FROM ${dialect}_precompiled)
    target_compile_options(${program} PRIVATE -w)
  endforeach()
endforeach()

# Visual Studio's projects were for Unicode. The other program shows that this is a choice.
target_compile_definitions(v2_stock PRIVATE UNICODE _UNICODE)
target_link_options(v2_stock PRIVATE -municode)
