# Adds the Rust crate in FOLDER to a game's executable. The crate depends on cocos-rs with its feature "cxx".
# C++ includes the bridge in src/FILE.rs as "PACKAGE/src/FILE.rs.h", as cxx itself names it.
function(cocos_rs_add_crate game folder)
  get_filename_component(folder "${folder}" REALPATH)
  _cocos_rs_read_manifest("${folder}" package library)
  set(crate cocos_rs_crate_${library})
  set(generated "${CMAKE_BINARY_DIR}/${crate}")
  if(NOT TARGET ${crate})
    _cocos_rs_add_cargo_library(${crate} ${library} "${folder}" rustc --crate-type staticlib)
    _cocos_rs_generate_bridges(${crate}_bridges "${folder}" "${generated}" "${package}")
  endif()

  get_target_property(sources ${crate}_bridges COCOS_RS_SOURCES)
  set_source_files_properties(${sources} PROPERTIES GENERATED TRUE)
  target_sources(${game} PRIVATE ${sources})
  target_include_directories(${game} PRIVATE "${generated}" "${CMAKE_CURRENT_SOURCE_DIR}")
  set_target_properties(${game} PROPERTIES COCOS_RS_CRATE ${crate})
  add_dependencies(${game} ${crate}_bridges)
endfunction()

function(_cocos_rs_ask_cargo answer folder)
  execute_process(COMMAND "${COCOS_RS_CARGO}" ${ARGN} --manifest-path "${folder}/Cargo.toml"
    OUTPUT_VARIABLE output ERROR_VARIABLE errors RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "cocos_rs_add_crate: ${folder} must hold a library crate that depends on cxx.\n${errors}")
  endif()
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()

function(_cocos_rs_read_manifest folder package library)
  _cocos_rs_ask_cargo(line "${folder}" tree --depth 0 --format "{lib} {p}")
  if(NOT line MATCHES "^([^ ]+) ([^ ]+) ")
    message(FATAL_ERROR "cocos_rs_add_crate: ${folder} has no library. It needs a src/lib.rs")
  endif()
  set(${library} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(${package} "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

# The generator must be of the very version of cxx that the crate uses.
function(_cocos_rs_add_generator folder program target)
  _cocos_rs_ask_cargo(line "${folder}" tree --depth 0 --invert cxx)
  string(REGEX MATCH "[0-9]+[.][0-9]+[.][0-9]+" version "${line}")
  set(root "${COCOS_RS_CARGO_TARGET_DIR}/cxxbridge-${version}")
  if(NOT TARGET cocos_rs_cxxbridge_${version})
    add_custom_command(OUTPUT "${root}/bin/cxxbridge"
      COMMAND "${COCOS_RS_CARGO}" install --quiet --debug cxxbridge-cmd --version "=${version}" --root "${root}"
      COMMENT "Building cxxbridge ${version}"
      VERBATIM)
    add_custom_target(cocos_rs_cxxbridge_${version} DEPENDS "${root}/bin/cxxbridge")
  endif()
  set(${program} "${root}/bin/cxxbridge" PARENT_SCOPE)
  set(${target} cocos_rs_cxxbridge_${version} PARENT_SCOPE)
endfunction()

function(_cocos_rs_generate_bridges target folder generated package)
  _cocos_rs_add_generator("${folder}" generator generator_target)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/src/*.rs")
  set(outputs "${generated}/rust/cxx.h")
  set(sources "")
  _cocos_rs_run_generator("${generator}" "${outputs}" "" --header)
  foreach(file IN LISTS files ITEMS Cargo.toml)
    # Any edit may add a bridge, or change the version of cxx.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${file}")
    file(STRINGS "${folder}/${file}" bridge REGEX "^ *#.cxx::bridge")
    if(NOT bridge STREQUAL "")
      set(stem "${generated}/${package}/${file}")
      _cocos_rs_run_generator("${generator}" "${stem}.h" "${folder}/${file}" --header)
      _cocos_rs_run_generator("${generator}" "${stem}.cc" "${folder}/${file}")
      list(APPEND outputs "${stem}.h" "${stem}.cc")
      list(APPEND sources "${stem}.cc")
    endif()
  endforeach()
  add_custom_target(${target} DEPENDS ${outputs})
  add_dependencies(${target} ${generator_target})
  set_target_properties(${target} PROPERTIES COCOS_RS_SOURCES "${sources}")
endfunction()

# An output that has not changed keeps its date, so an edit to the Rust alone recompiles no C++.
function(_cocos_rs_run_generator generator output input)
  get_filename_component(folder "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${generator}" ${input} ${ARGN} --output "${output}.new"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${output}.new" "${output}"
    DEPENDS "${generator}" ${input}
    VERBATIM)
endfunction()
