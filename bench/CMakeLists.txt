# The workloads, built as a game would be. docs/performance.md gives the method.
cmake_minimum_required(VERSION 3.20)
project(benchmarks CXX)
add_subdirectory(.. cocos_rs)

foreach(program v2/bench v3/bench v3/scrolling)
  get_filename_component(dialect ${program} DIRECTORY)
  string(REPLACE / _ name ${program})
  add_executable(${name} ${program}.cpp)
  target_include_directories(${name} PRIVATE ../tests/conformance/harness)
  target_link_libraries(${name} PRIVATE cocos_rs::${dialect}_core ${CMAKE_DL_LIBS})
endforeach()

file(COPY ../tests/conformance/assets DESTINATION .)
find_file(FONT DejaVuSans.ttf PATHS /usr/share/fonts/truetype/dejavu REQUIRED)
file(COPY "${FONT}" DESTINATION assets/fonts)
