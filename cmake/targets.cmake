include(GNUInstallDirs)
include(${CMAKE_CURRENT_LIST_DIR}/precompile.cmake)

# Gives one of this project's targets its language level, warnings and sanitizers.
function(actorlife_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${ACTORLIFE_WARNINGS_AS_ERRORS})
  # One file for each target builds several times faster, so it is the default. -DCMAKE_UNITY_BUILD=OFF undoes it.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                           $<$<BOOL:${ACTORLIFE_WARNINGS_AS_ERRORS}>:-Werror>)
    # When it optimises, GCC takes the idle alternatives of a std::variant for uninitialised values.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    # Limits and counts have 64 bits on every target, and are used as sizes only for what is in memory.
    if(CMAKE_SIZEOF_VOID_P EQUAL 4)
      target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-shorten-64-to-32>)
    endif()
  endif()
  if(ACTORLIFE_SANITIZERS)
    target_compile_options(${target} PRIVATE -fsanitize=${ACTORLIFE_SANITIZERS} -fno-sanitize-recover=all
                           -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${ACTORLIFE_SANITIZERS})
  endif()
  actorlife_reuse_precompiled(${target})
endfunction()

# Adds the public library actorlife::<name> from the calling folder's include/ and src/.
function(actorlife_add_library name)
  actorlife_add_sources(actorlife_${name} STATIC)
  add_library(actorlife::${name} ALIAS actorlife_${name})
  set_target_properties(actorlife_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(actorlife_${name} PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# Adds the calling folder as a part of a public library. A part is a target of its own, so it sees only the headers of
# what it links, but it ships inside the library's archive, so users need not know of it.
function(actorlife_add_part name library)
  actorlife_add_sources(actorlife_${name} OBJECT)
  target_sources(actorlife_${library} PRIVATE $<TARGET_OBJECTS:actorlife_${name}>)
  target_include_directories(actorlife_${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endfunction()

function(actorlife_add_sources target kind)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(${target} ${kind} ${sources})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
  target_link_libraries(${target} PRIVATE Boost::headers fmt::fmt)
  # Without this, position-independent code may not inline one of its own functions into another.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  # GCC bets that a hook is the base's own version, but the engine calls mostly those that a class overrides.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-devirtualize-speculatively>)
  actorlife_configure_target(${target})
endfunction()
