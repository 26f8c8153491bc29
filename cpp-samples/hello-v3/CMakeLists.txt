cmake_minimum_required(VERSION 3.20)
project(hello-v3 CXX)

if(NOT TARGET cocos_rs::v3)
  add_subdirectory(../.. cocos-rs)
endif()

add_executable(hello-v3 main.cpp Classes/AppDelegate.cpp Classes/HelloWorldScene.cpp)
target_link_libraries(hello-v3 PRIVATE cocos_rs::v3)
cocos_rs_copy_resources(hello-v3 ../hello-resources)
