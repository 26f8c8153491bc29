# The system's rapidjson, tinyxml2 and SQLite. One that is not installed is left out, since most games need none.
option(COCOS_RS_RAPIDJSON "Offer rapidjson" ON)
option(COCOS_RS_TINYXML2 "Offer tinyxml2" ON)
option(COCOS_RS_SQLITE "Offer SQLite" ON)

# Defines cocos_rs::LIBRARY, if it is wanted and installed. A further argument names the library to link.
function(_cocos_rs_bundle_installed library header)
  string(TOUPPER "COCOS_RS_${library}" option)
  if(NOT ${option})
    return()
  endif()
  find_path(${option}_INCLUDE_DIR "${header}")
  if(NOT ${option}_INCLUDE_DIR)
    message(STATUS "cocos-rs: ${header} was not found, so games cannot use ${library}. scripts/install-deps installs it")
    return()
  endif()
  add_library(cocos_rs_${library} INTERFACE)
  _cocos_rs_bundle(${library})
  target_include_directories(cocos_rs_${library} SYSTEM INTERFACE "$<BUILD_INTERFACE:${${option}_INCLUDE_DIR}>")
  if(ARGN)
    find_library(${option}_LIBRARY ${ARGN} REQUIRED)
    target_link_libraries(cocos_rs_${library} INTERFACE "$<BUILD_INTERFACE:${${option}_LIBRARY}>" "$<INSTALL_INTERFACE:-l${ARGN}>")
    set_target_properties(cocos_rs_${library} PROPERTIES COCOS_RS_SYSTEM_LIBRARY -l${ARGN})
  endif()
endfunction()

_cocos_rs_bundle_installed(rapidjson rapidjson/document.h)
if(TARGET cocos_rs_rapidjson)
  set(from "${COCOS_RS_RAPIDJSON_INCLUDE_DIR}/rapidjson")
  set(to "${COCOS_RS_BUNDLED_HEADERS}/rapidjson/json")
  file(COPY "${from}/" DESTINATION "${to}" PATTERN document.h EXCLUDE)
  _cocos_rs_copy_changed("${from}/document.h" "${to}/document.h"
    "#include \"reader.h\"" "#include <cocos_rs/bundled/rapidjson_early.h>\n\\0"
    "explicit (GenericStringRef[(]const CharType[*] str[)])" "COCOS_RS_JSON_EXPLICIT \\1"
    "RAPIDJSON_ASSERT[(]false[)]; *// see above note" "RAPIDJSON_ASSERT(COCOS_RS_JSON_IS_EARLY);")
  _cocos_rs_forward(rapidjson json/document.h json/document-wrapper.h)
  _cocos_rs_forward(rapidjson cocos_rs/bundled/rapidjson_file_stream.h json/filestream.h)
  file(GLOB_RECURSE headers RELATIVE "${to}" "${to}/*.h")
  foreach(header IN LISTS headers)
    _cocos_rs_forward(rapidjson json/${header} external/json/${header} CocoStudio/Json/rapidjson/${header})
  endforeach()
endif()

_cocos_rs_bundle_installed(tinyxml2 tinyxml2.h tinyxml2)
if(TARGET cocos_rs_tinyxml2)
  file(CONFIGURE OUTPUT "${COCOS_RS_BUNDLED_HEADERS}/tinyxml2/tinyxml2.h" @ONLY CONTENT
    "#include \"@COCOS_RS_TINYXML2_INCLUDE_DIR@/tinyxml2.h\"\n#include <cocos_rs/bundled/tinyxml2_early.h>\n")
  _cocos_rs_forward(tinyxml2 tinyxml2.h tinyxml2/tinyxml2.h support/tinyxml2/tinyxml2.h external/tinyxml2/tinyxml2.h)
endif()

_cocos_rs_bundle_installed(sqlite sqlite3.h sqlite3)
if(TARGET cocos_rs_sqlite)
  _cocos_rs_forward(sqlite sqlite3.h sqlite3/include/sqlite3.h external/sqlite3/include/sqlite3.h)
endif()
