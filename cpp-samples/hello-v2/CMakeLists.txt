cmake_minimum_required(VERSION 3.20)
project(hello-v2 CXX)

if(NOT TARGET cocos_rs::v2)
  add_subdirectory(../.. cocos-rs)
endif()

add_executable(hello-v2 main.cpp Classes/AppDelegate.cpp Classes/HelloWorldScene.cpp)
target_link_libraries(hello-v2 PRIVATE cocos_rs::v2)
cocos_rs_copy_resources(hello-v2 ../hello-resources)
