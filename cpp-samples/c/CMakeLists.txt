cmake_minimum_required(VERSION 3.20)
project(hello-c C)

if(NOT TARGET cocos_rs::c)
  add_subdirectory(../.. cocos-rs)
endif()

add_executable(hello-c main.c)
set_target_properties(hello-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(hello-c PRIVATE cocos_rs::c)
