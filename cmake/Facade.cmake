# Defines cocos_rs::DIALECT. Further arguments are folders of include/DIALECT that games also have on their path.
function(cocos_rs_add_facade dialect)
  set(facade "${PROJECT_SOURCE_DIR}/src/facade")
  set(headers "${PROJECT_SOURCE_DIR}/include/${dialect}")
  set(target "cocos_rs_${dialect}")
  list(TRANSFORM ARGN PREPEND "${headers}/" OUTPUT_VARIABLE header_folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${facade}/common/*.cpp" "${facade}/${dialect}/*.cpp")

  # A game compiles only the dialect that it links.
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(cocos_rs::${dialect} ALIAS ${target})
  target_compile_features(${target} PUBLIC cxx_std_11)
  target_include_directories(${target}
    PUBLIC "${headers}" ${header_folders} "${PROJECT_SOURCE_DIR}/include"
    PRIVATE "${facade}" "${facade}/${dialect}")
  target_precompile_headers(${target} PRIVATE "${facade}/${dialect}/dialect.h")
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # An executable has one Rust library. A game's own crate holds the engine, and takes its place.
  set(crate "$<TARGET_PROPERTY:COCOS_RS_CRATE>")
  target_link_libraries(${target} PRIVATE OpenGL::GL INTERFACE "$<IF:$<BOOL:${crate}>,${crate},cocos_rs_engine>")

  # The layout checks take offsets in classes with virtual functions.
  target_compile_options(${target} PRIVATE -Wno-invalid-offsetof -fno-semantic-interposition)
  if(COCOS_RS_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Werror)
  endif()
endfunction()
