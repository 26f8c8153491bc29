cmake_minimum_required(VERSION 3.20)
project(breakout CXX)

if(NOT TARGET cocos_rs::v3)
  add_subdirectory(../../.. cocos-rs)
endif()

add_executable(breakout main.cpp Classes/AppDelegate.cpp Classes/Ball.cpp Classes/Bricks.cpp Classes/GameScene.cpp Classes/Paddle.cpp)
target_link_libraries(breakout PRIVATE cocos_rs::v3)
cocos_rs_copy_resources(breakout ../resources)
