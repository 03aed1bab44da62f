# Installs the command's dependencies for another target, in a prefix where find_package will find them.
# SOURCES is a folder that fetch_sources has filled. The header-only libraries are this system's own.
cmake_minimum_required(VERSION 3.22)
project(actorlife_dependencies C CXX)
set(CMAKE_CXX_STANDARD 17)

file(GLOB yaml_sources ${SOURCES}/yaml-cpp/src/*.cpp)
add_library(yaml-cpp STATIC ${yaml_sources})
set_target_properties(yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(yaml-cpp PRIVATE ${SOURCES}/yaml-cpp/include)
install(DIRECTORY ${SOURCES}/yaml-cpp/include/yaml-cpp TYPE INCLUDE)

add_library(utf8proc STATIC ${SOURCES}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
install(FILES ${SOURCES}/utf8proc/utf8proc.h TYPE INCLUDE)

add_library(md4c STATIC ${SOURCES}/md4c/src/md4c.c)
install(FILES ${SOURCES}/md4c/src/md4c.h TYPE INCLUDE)

# It can be used as headers alone, but every file that formats would then compile all of it.
add_library(fmt STATIC ${SOURCES}/fmtlib/src/format.cc)
target_include_directories(fmt PRIVATE ${SOURCES}/fmtlib/include)
install(DIRECTORY ${SOURCES}/fmtlib/include/fmt TYPE INCLUDE)

install(TARGETS yaml-cpp utf8proc md4c fmt DESTINATION lib)

# Links, because the rest of /usr/include belongs to this system's C library.
file(MAKE_DIRECTORY ${CMAKE_INSTALL_PREFIX}/include)
foreach(folder boost spdlog nlohmann CLI fast_float)
  file(CREATE_LINK /usr/include/${folder} ${CMAKE_INSTALL_PREFIX}/include/${folder} SYMBOLIC)
endforeach()

function(describe_package package target)
  cmake_parse_arguments(PARSE_ARGV 2 its "" "LIBRARY" "DEFINES")
  set(folder ${CMAKE_INSTALL_PREFIX}/lib/cmake/${package})
  file(WRITE ${folder}/${package}ConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
  file(WRITE ${folder}/${package}Config.cmake "if(NOT TARGET ${target})
  add_library(${target} INTERFACE IMPORTED)
  set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES \"${CMAKE_INSTALL_PREFIX}/include\"
                        INTERFACE_COMPILE_DEFINITIONS \"${its_DEFINES}\" INTERFACE_LINK_LIBRARIES \"${its_LIBRARY}\")
endif()\n")
endfunction()

describe_package(Boost Boost::headers DEFINES BOOST_NO_CXX98_FUNCTION_BASE)
describe_package(fmt fmt::fmt LIBRARY ${CMAKE_INSTALL_PREFIX}/lib/libfmt.a)
describe_package(spdlog spdlog::spdlog DEFINES SPDLOG_FMT_EXTERNAL LIBRARY ${CMAKE_INSTALL_PREFIX}/lib/libfmt.a)
describe_package(nlohmann_json nlohmann_json::nlohmann_json)
describe_package(CLI11 CLI11::CLI11)
describe_package(yaml-cpp yaml-cpp::yaml-cpp LIBRARY ${CMAKE_INSTALL_PREFIX}/lib/libyaml-cpp.a)

# From June 2023 on, RE2 is built on Abseil. The two then install and describe themselves.
if(EXISTS ${SOURCES}/abseil)
  set(BUILD_TESTING OFF CACHE BOOL "")
  set(ABSL_ENABLE_INSTALL ON CACHE BOOL "")
  set(ABSL_PROPAGATE_CXX_STD ON CACHE BOOL "")
  add_subdirectory(${SOURCES}/abseil abseil)
  add_subdirectory(${SOURCES}/re2 re2)
else()
  file(GLOB re2_sources ${SOURCES}/re2/re2/*.cc ${SOURCES}/re2/util/rune.cc ${SOURCES}/re2/util/strutil.cc)
  add_library(re2 STATIC ${re2_sources})
  target_include_directories(re2 PRIVATE ${SOURCES}/re2)
  install(DIRECTORY ${SOURCES}/re2/re2 TYPE INCLUDE FILES_MATCHING PATTERN *.h)
  install(TARGETS re2 DESTINATION lib)
  describe_package(re2 re2::re2 LIBRARY ${CMAKE_INSTALL_PREFIX}/lib/libre2.a)
endif()
