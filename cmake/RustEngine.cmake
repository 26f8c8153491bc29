# Builds the Rust library with cargo.

find_program(COCOS_RS_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
if(NOT COCOS_RS_CARGO)
  message(FATAL_ERROR "cocos-rs needs Rust, and cargo was not found. Run ${PROJECT_SOURCE_DIR}/scripts/install-deps")
endif()

set(default_target_dir "${PROJECT_BINARY_DIR}/cargo")
if(DEFINED ENV{CARGO_TARGET_DIR})
  get_filename_component(default_target_dir "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
endif()
set(COCOS_RS_CARGO_TARGET_DIR "${default_target_dir}" CACHE PATH
    "Where cargo builds the engine. Games that share the folder share the build")
# A game's Debug build still wants a fast engine.
set(COCOS_RS_CARGO_PROFILE release CACHE STRING "The cargo profile of the engine: release or dev")

set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL REQUIRED)

# What the Rust code needs from the system.
add_library(cocos_rs_system INTERFACE)
_cocos_rs_offer(system)
target_link_libraries(cocos_rs_system INTERFACE ${COCOS_RS_SYSTEM_LIBRARIES})
target_link_options(cocos_rs_system INTERFACE "LINKER:--gc-sections")

# Defines TARGET, which links the library NAME that the cargo command in the further arguments builds in FOLDER.
function(_cocos_rs_add_cargo_library target name folder)
  string(REGEX REPLACE "^dev$" debug profile_folder "${COCOS_RS_CARGO_PROFILE}")
  cmake_path(SET library NORMALIZE "${COCOS_RS_CARGO_TARGET_DIR}/${COCOS_RS_CARGO_TARGET}/${profile_folder}/lib${name}.a")
  list(TRANSFORM COCOS_RS_CARGO_TARGET PREPEND --target= OUTPUT_VARIABLE target_option)
  # Cargo knows what is out of date, so it runs in every build.
  add_custom_target(${target}_cargo
    COMMAND "${COCOS_RS_CARGO}" ${ARGN} --lib --profile "${COCOS_RS_CARGO_PROFILE}" ${target_option}
            --target-dir "${COCOS_RS_CARGO_TARGET_DIR}"
    BYPRODUCTS "${library}"
    WORKING_DIRECTORY "${folder}"
    COMMENT "Building the Rust library ${name}"
    VERBATIM)
  add_library(${target} STATIC IMPORTED GLOBAL)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${library}" INTERFACE_LINK_LIBRARIES cocos_rs_system)
  add_dependencies(${target} ${target}_cargo)
endfunction()

_cocos_rs_add_cargo_library(cocos_rs_engine cocos_rs "${PROJECT_SOURCE_DIR}" build --locked)
if(COCOS_RS_INSTALL)
  set_target_properties(cocos_rs_engine_cargo PROPERTIES EXCLUDE_FROM_ALL FALSE)
endif()
