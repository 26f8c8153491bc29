cmake_minimum_required(VERSION 3.20)
project(breakout CXX)

if(NOT TARGET cocos_rs::v3)
  add_subdirectory(../../.. cocos-rs)
endif()

# The tests build both stages in one project, where their targets need different names.
if(NOT game)
  set(game breakout)
endif()

add_executable(${game} main.cpp Classes/AppDelegate.cpp Classes/GameScene.cpp Classes/Paddle.cpp)
target_link_libraries(${game} PRIVATE cocos_rs::v3)
cocos_rs_add_crate(${game} rust)
cocos_rs_copy_resources(${game} ../resources)
