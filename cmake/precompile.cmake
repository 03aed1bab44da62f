# Every file parses the same headers of other libraries, so the presets do it once. The project's own headers are never
# precompiled, so a file that forgets one of them still fails.

set(actorlife_source_headers <algorithm> <any> <array> <charconv> <chrono> <cmath> <deque> <filesystem> <fstream>
    <functional> <map> <memory> <numeric> <optional> <set> <span> <sstream> <string> <unordered_map> <unordered_set>
    <variant> <vector> <boost/signals2/signal.hpp> <fmt/format.h>)
set(actorlife_test_headers ${actorlife_source_headers} <gmock/gmock.h>)

# Precompiles the headers for each target that is configured from here on, in this folder and those that it adds.
function(actorlife_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "HEADERS;LIBRARIES")
  if(NOT ACTORLIFE_PRECOMPILE)
    return()
  endif()
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE Boost::headers fmt::fmt ${the_LIBRARIES})
  unset(actorlife_precompiled)
  actorlife_configure_target(${name})
  target_compile_options(${name} PRIVATE -fPIC $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_precompile_headers(${name} PRIVATE ${the_HEADERS})
  set(actorlife_precompiled ${name} PARENT_SCOPE)
endfunction()

function(actorlife_reuse_precompiled target)
  # A precompiled header serves only files that are compiled as it was.
  get_target_property(visibility ${target} CXX_VISIBILITY_PRESET)
  if(actorlife_precompiled AND NOT visibility)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${actorlife_precompiled},COMPILE_OPTIONS>)
    target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${actorlife_precompiled},COMPILE_DEFINITIONS>)
    target_precompile_headers(${target} REUSE_FROM ${actorlife_precompiled})
  endif()
endfunction()
