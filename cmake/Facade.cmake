# Each dialect's facade is a core, and modules that an option turns off. A module's sources are the folders of its name.
option(COCOS_RS_UI "Build the ui widgets" ON)
option(COCOS_RS_EXT "Build the classes of cocos-ext.h" ON)
option(COCOS_RS_PHYSICS "Build 3.x's physics" ON)
option(COCOS_RS_STUDIO "Build the readers and players of Cocos Studio's files" ON)

# Defines cocos_rs::DIALECT_PART from the sources directly in FOLDER of src/facade/common and src/facade/DIALECT.
function(_cocos_rs_add_part dialect part folder)
  set(facade "${PROJECT_SOURCE_DIR}/src/facade")
  set(target cocos_rs_${dialect}_${part})
  file(GLOB sources CONFIGURE_DEPENDS "${facade}/common/${folder}*.cpp" "${facade}/${dialect}/${folder}*.cpp")
  # A game compiles only the parts that it links.
  add_library(${target} STATIC ${COCOS_RS_WHEN_LINKED} ${sources} "${facade}/${dialect}/dialect.h")
  _cocos_rs_offer(${dialect}_${part})
  target_compile_features(${target} PUBLIC cxx_std_11)
  target_include_directories(${target} PRIVATE "${facade}" "${facade}/${dialect}")
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON LINKER_LANGUAGE CXX)
  # The layout checks take offsets in classes with virtual functions.
  target_compile_options(${target} PRIVATE -Wno-invalid-offsetof -fno-semantic-interposition)
  if(COCOS_RS_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Werror)
  endif()
endfunction()

# Defines cocos_rs::DIALECT. Further arguments are folders of include/DIALECT that games also have on their path.
function(cocos_rs_add_facade dialect)
  set(headers "${PROJECT_SOURCE_DIR}/include/${dialect}")
  set(core cocos_rs_${dialect}_core)
  list(TRANSFORM ARGN PREPEND "${headers}/" OUTPUT_VARIABLE header_folders)
  _cocos_rs_add_part(${dialect} core "")
  if(WIN32)
    set(win32 "${PROJECT_SOURCE_DIR}/src/facade/win32")
    file(GLOB sources "${win32}/${dialect}_*.cpp")
    target_sources(${core} PRIVATE ${sources} "${PROJECT_BINARY_DIR}/generated/opengl_functions.cpp")
    # Without it, strict C++ has no M_PI there.
    target_compile_definitions(${core} PUBLIC _USE_MATH_DEFINES=)
  endif()
  _cocos_rs_offer_headers(${core} PUBLIC "${headers}" ${header_folders} "${PROJECT_SOURCE_DIR}/include")
  _cocos_rs_offer_headers(${core} "SYSTEM;PUBLIC" "${PROJECT_BINARY_DIR}/generated")
  target_precompile_headers(${core} PRIVATE "${PROJECT_SOURCE_DIR}/src/facade/${dialect}/dialect.h")
  # An executable has one Rust library. A game's own crate holds the engine, and takes its place.
  set(crate "$<TARGET_PROPERTY:COCOS_RS_CRATE>")
  target_link_libraries(${core} PRIVATE OpenGL::GL INTERFACE
    "$<BUILD_INTERFACE:$<IF:$<BOOL:${crate}>,${crate},cocos_rs_engine>>"
    "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${COCOS_RS_INSTALLED_LIBRARIES}/libcocos_rs_engine.a>"
    "$<INSTALL_INTERFACE:cocos_rs::system>")
  target_link_options(${core} INTERFACE "LINKER:${COCOS_RS_LINK_HOOKS}")

  add_library(cocos_rs_${dialect} INTERFACE)
  _cocos_rs_offer(${dialect})
  target_link_libraries(cocos_rs_${dialect} INTERFACE ${core})
endfunction()

# 3.x had its root on the include path, so games also write cocos/ui/UIButton.h.
function(cocos_rs_offer_root_paths)
  set(headers "${PROJECT_SOURCE_DIR}/include/v3")
  file(GLOB_RECURSE paths RELATIVE "${headers}" "${headers}/*.h")
  list(FILTER paths EXCLUDE REGEX "^(cocos_rs|extensions)/")
  foreach(path IN LISTS paths)
    file(CONFIGURE OUTPUT "v3_root/cocos/${path}" CONTENT "#include <v3/@path@>\n" @ONLY)
  endforeach()
  _cocos_rs_offer_headers(cocos_rs_v3_core INTERFACE "${PROJECT_BINARY_DIR}/v3_root")
endfunction()

# Adds a module to cocos_rs::DIALECT, unless it is turned off, or the module that it is built on.
function(cocos_rs_add_module dialect module base)
  string(TOUPPER "COCOS_RS_${module}" option)
  if(${option} AND TARGET cocos_rs_${dialect}_${base})
    set(target cocos_rs_${dialect}_${module})
    _cocos_rs_add_part(${dialect} ${module} "${module}/")
    target_link_libraries(${target} PUBLIC cocos_rs_${dialect}_${base})
    target_precompile_headers(${target} REUSE_FROM cocos_rs_${dialect}_core)
    target_link_libraries(cocos_rs_${dialect} INTERFACE ${target})
    if(module STREQUAL "ui")
      # A game's crate may make widgets that its C++ never names, and which the linker would then leave out.
      set(has_crate "$<BOOL:$<TARGET_PROPERTY:COCOS_RS_CRATE>>")
      target_link_options(${target} INTERFACE "$<${has_crate}:LINKER:--undefined=cocos_rs_offer_widgets>")
    endif()
  endif()
endfunction()
