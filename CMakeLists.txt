cmake_minimum_required(VERSION 3.20)
# The languages are the game's, so that a C program needs no C++ compiler.
project(cocos_rs VERSION 0.1.0 LANGUAGES NONE)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  enable_language(C CXX)
endif()

option(COCOS_RS_STRICT "Treat compiler warnings in the engine's C++ as errors" OFF)

include(cmake/RustEngine.cmake)
include(cmake/Resources.cmake)
if(CMAKE_C_COMPILER_LOADED)
  include(cmake/CLibraries.cmake)
endif()
if(CMAKE_CXX_COMPILER_LOADED)
  include(cmake/OpenGlHeader.cmake)
  include(cmake/Facade.cmake)
  include(cmake/Crate.cmake)
  include(cmake/Game.cmake)

  cocos_rs_digest_opengl("${PROJECT_BINARY_DIR}/generated")

  cocos_rs_add_facade(v2 include platform platform/linux extensions)
  cocos_rs_add_module(v2 ext core)
  cocos_rs_add_module(v2 ui ext)
  cocos_rs_add_module(v2 studio ui)

  cocos_rs_add_facade(v3 editor-support extensions)
  cocos_rs_offer_root_paths()
  cocos_rs_add_module(v3 physics core)
  if(NOT COCOS_RS_PHYSICS)
    target_compile_definitions(cocos_rs_v3_core PUBLIC CC_USE_PHYSICS=0)
  endif()
  cocos_rs_add_module(v3 ui core)
  cocos_rs_add_module(v3 ext ui)
  cocos_rs_add_module(v3 studio ui)

  include(cmake/Bundled.cmake)
endif()
