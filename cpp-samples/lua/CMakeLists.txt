cmake_minimum_required(VERSION 3.20)
project(lua-player C CXX)

if(NOT TARGET cocos_rs::v3)
  add_subdirectory(../.. cocos-rs)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4)

add_executable(lua-player main.cpp LuaEngine.cpp)
target_link_libraries(lua-player PRIVATE cocos_rs::v3 PkgConfig::Lua)
cocos_rs_copy_resources(lua-player Resources)
