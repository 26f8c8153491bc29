# Defines the executable of an old game, with the measures of the `cocos-rs` command. See docs/command.md.
#
#   cocos_rs_add_game(TARGET [DIRECTORY folder] [NAME name] [API version] [WINDOW WxH] [RESOURCES folder]
#                     [ENCODING name] [STD year] [SOURCE path...] [EXCLUDE path...] [DEFINE macro...])
function(cocos_rs_add_game target)
  set(single API ENCODING NAME RESOURCES STD WINDOW)
  set(several DEFINE EXCLUDE SOURCE)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "DIRECTORY;${single}" "${several}")
  if(DEFINED given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "cocos_rs_add_game: unknown arguments: ${given_UNPARSED_ARGUMENTS}")
  endif()
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" ABSOLUTE)
  if(DEFINED given_DIRECTORY)
    get_filename_component(folder "${given_DIRECTORY}" ABSOLUTE)
  endif()
  set(flags "")
  foreach(key IN LISTS single several)
    string(TOLOWER "${key}" flag)
    foreach(value IN LISTS given_${key})
      string(REPLACE ";" "\\;" value "${value}")
      list(APPEND flags "--${flag}=${value}")
    endforeach()
  endforeach()

  set(workshop "${CMAKE_CURRENT_BINARY_DIR}/${target}_mended")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env "COCOS_RS_DIR=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/.."
            "${COCOS_RS_CARGO}" run --quiet --locked --bin cocos-rs --profile "${COCOS_RS_CARGO_PROFILE}"
            --target-dir "${COCOS_RS_CARGO_TARGET_DIR}" -- prepare "${folder}" --build-dir "${workshop}"
            --bundled-headers "${COCOS_RS_BUNDLED_HEADERS}" ${flags}
    WORKING_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/.."
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "cocos_rs_add_game: the game in ${folder} cannot be built, for the reason above")
  endif()
  include("${workshop}/game.cmake")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${game_originals})

  add_executable(${target} ${game_sources})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME "${game_name}")
  target_link_options(${target} PRIVATE "LINKER:--allow-multiple-definition")
  set(parts ${target})
  if(game_spare_sources)
    add_library(${target}_spare STATIC ${game_spare_sources})
    target_link_libraries(${target} PRIVATE ${target}_spare)
    list(APPEND parts ${target}_spare)
  endif()
  foreach(part IN LISTS parts)
    set_target_properties(${part} PROPERTIES CXX_STANDARD ${game_standard})
    target_compile_definitions(${part} PRIVATE ${game_definitions})
    target_compile_options(${part} PRIVATE -w "$<$<COMPILE_LANGUAGE:CXX>:${game_flags}>")
    target_include_directories(${part} PRIVATE "${workshop}" "${workshop}/src")
    target_precompile_headers(${part} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${game_prelude}>")
    # A part that an option has turned off is no target.
    foreach(library IN LISTS game_parts)
      target_link_libraries(${part} PRIVATE "$<TARGET_NAME_IF_EXISTS:${library}>")
    endforeach()
  endforeach()
  cocos_rs_copy_resources(${target} "${game_resources}")
endfunction()
