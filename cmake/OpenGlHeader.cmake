# GL/glext.h declares 2,900 functions twice over, which costs a game more to compile than any header of ours. So
# cocos2d.h gets a digest of it: every constant, and the functions of OpenGL itself and of the extensions below.
set(COCOS_RS_GL_EXTENSIONS
  ARB_vertex_buffer_object ARB_multitexture EXT_framebuffer_object EXT_framebuffer_blit EXT_framebuffer_multisample
  EXT_blend_minmax EXT_blend_func_separate)

# Writes cocos_rs/opengl_digest.h into FOLDER, and for Windows opengl_functions.cpp, which defines its functions.
function(cocos_rs_digest_opengl folder)
  find_file(COCOS_RS_GLEXT_H GL/glext.h HINTS ${OPENGL_INCLUDE_DIR} ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} REQUIRED)
  file(READ "${COCOS_RS_GLEXT_H}" text)
  string(REGEX MATCHALL "\n(#ifndef GL_|#define GL_|GLAPI |typedef )[^;\n]*" lines "${text}")
  list(FILTER lines EXCLUDE REGEX "PFNGL|GL_GLEXT_VERSION")
  list(JOIN COCOS_RS_GL_EXTENSIONS | extensions)
  set(digest "")
  set(functions "#include \"win32/opengl_functions.h\"\n")
  foreach(line IN LISTS lines)
    if(line MATCHES "#ifndef GL_(.*)")
      set(section "${CMAKE_MATCH_1}")
    elseif(line MATCHES "#define GL_([^ ]*)")
      # With a section's guard left out, a game can still include the whole of it.
      if(NOT CMAKE_MATCH_1 STREQUAL section)
        string(APPEND digest "${line}")
      endif()
    elseif(section MATCHES "^(VERSION_.*|${extensions})$")
      string(APPEND digest "${line};")
      if(WIN32 AND line MATCHES "GLAPI (.*)APIENTRY ([A-Za-z0-9_]+) (.*)")
        set(signature "${CMAKE_MATCH_1}, ${CMAKE_MATCH_2}, ${CMAKE_MATCH_3}")
        string(REGEX REPLACE "[^(,]*[ *]|[[][0-9]*[]]" "" arguments "${CMAKE_MATCH_3}")
        string(REPLACE "(void)" "()" arguments "${arguments}")
        string(APPEND functions "COCOS_RS_GL_FUNCTION(${signature}, ${arguments})\n")
      endif()
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${folder}/cocos_rs/opengl_digest.h" CONTENT "@digest@\n" @ONLY)
  if(WIN32)
    file(CONFIGURE OUTPUT "${folder}/opengl_functions.cpp" CONTENT "@functions@" @ONLY)
  endif()
endfunction()
