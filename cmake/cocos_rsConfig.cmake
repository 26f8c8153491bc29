# What find_package(cocos_rs) reads from an installed package.
include(CMakeFindDependencyMacro)
if(NOT DEFINED OpenGL_GL_PREFERENCE)
  set(OpenGL_GL_PREFERENCE LEGACY)
endif()
find_dependency(OpenGL)

include("${CMAKE_CURRENT_LIST_DIR}/Targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Resources.cmake")
