# The libraries that games reach through the engine's include paths. Each comes from a package manager, and appears
# under its old paths in a folder of its own in the build tree.
set(COCOS_RS_BUNDLED_HEADERS "${PROJECT_BINARY_DIR}/bundled" CACHE INTERNAL "")

# Sets VARIABLE to the folder of a crate's sources, which cargo downloads and does not build.
function(_cocos_rs_crate_sources variable crate version)
  if(NOT IS_DIRECTORY "${COCOS_RS_CRATE_${crate}_${version}}")
    set(manifest "${PROJECT_BINARY_DIR}/crates/${crate}/Cargo.toml")
    file(WRITE "${manifest}" "[workspace]\n[package]\nname = 'sources'\nedition = '2024'\n[lib]\npath = 'none.rs'\n"
                             "[dependencies]\n${crate} = '=${version}'\n")
    foreach(reach --offline "")
      execute_process(COMMAND "${COCOS_RS_CARGO}" metadata --format-version 1 ${reach} --manifest-path "${manifest}"
        OUTPUT_VARIABLE packages ERROR_VARIABLE errors)
      if(packages MATCHES "\"manifest_path\":(\"[^\"]*${crate}-${version})[/\\]+Cargo.toml\"")
        string(JSON folder GET "[${CMAKE_MATCH_1}\"]" 0)
        break()
      endif()
    endforeach()
    if(NOT IS_DIRECTORY "${folder}")
      message(FATAL_ERROR "cocos-rs: cargo cannot fetch ${crate} ${version}.\n${errors}")
    endif()
    set(COCOS_RS_CRATE_${crate}_${version} "${folder}" CACHE INTERNAL "")
  endif()
  set(${variable} "${COCOS_RS_CRATE_${crate}_${version}}" PARENT_SCOPE)
endfunction()

# Makes the target cocos_rs_LIBRARY a part of both dialects, with its folder on the include path.
function(_cocos_rs_bundle library)
  set(target cocos_rs_${library})
  _cocos_rs_offer(${library})
  file(MAKE_DIRECTORY "${COCOS_RS_BUNDLED_HEADERS}/${library}")
  _cocos_rs_offer_headers(${target} "SYSTEM;INTERFACE" "${COCOS_RS_BUNDLED_HEADERS}/${library}")
  target_link_libraries(cocos_rs_v2 INTERFACE ${target})
  target_link_libraries(cocos_rs_v3 INTERFACE ${target})
endfunction()

# Writes a header at each further path in the library's folder, which includes HEADER.
function(_cocos_rs_forward library header)
  foreach(path IN LISTS ARGN)
    file(CONFIGURE OUTPUT "${COCOS_RS_BUNDLED_HEADERS}/${library}/${path}" CONTENT "#include <@header@>\n" @ONLY)
  endforeach()
endfunction()

# Copies a file, and replaces each further regular expression in it with the argument that follows.
function(_cocos_rs_copy_changed from to)
  file(READ "${from}" text)
  foreach(pattern RANGE 2 ${ARGC} 2)
    math(EXPR replacement "${pattern} + 1")
    if(replacement LESS ARGC)
      string(REGEX REPLACE "${ARGV${pattern}}" "${ARGV${replacement}}" text "${text}")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${to}" CONTENT "@text@" @ONLY)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/Box2D.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Chipmunk.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SystemLibraries.cmake")
