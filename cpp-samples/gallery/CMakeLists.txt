cmake_minimum_required(VERSION 3.20)
project(gallery CXX)

if(NOT TARGET cocos_rs::v3)
  add_subdirectory(../.. cocos-rs)
endif()

add_executable(gallery main.cpp Classes/Effects.cpp Classes/OwnDrawing.cpp Classes/Worlds.cpp)
target_link_libraries(gallery PRIVATE cocos_rs::v3)
cocos_rs_copy_resources(gallery Resources)
