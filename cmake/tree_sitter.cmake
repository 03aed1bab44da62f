# Adds the target actorlife_tree_sitter, with tree-sitter's runtime and its C++ grammar, if
# tools/unreal_source/fetch_grammar has fetched them. Only the command's reader of C++ needs it.
set(user_cache "$ENV{XDG_CACHE_HOME}")
if(NOT user_cache)
  set(user_cache "$ENV{HOME}/.cache")
endif()
set(ACTORLIFE_TREE_SITTER_DIR "${user_cache}/actorlife/tree-sitter-0.22.4-cpp-0.23.4"
    CACHE PATH "Holds the npm packages tree-sitter and tree-sitter-cpp, unpacked into folders of those names")

# As a glob, so that a build which was configured without the grammar notices its arrival.
file(GLOB grammar CONFIGURE_DEPENDS "${ACTORLIFE_TREE_SITTER_DIR}/tree-sitter-cpp/src/*.c")
if(NOT grammar)
  message(STATUS "There is no C++ grammar in ${ACTORLIFE_TREE_SITTER_DIR}, so the command will not read a game's C++")
  return()
endif()

# A C compiler of another make would change where CMake looks for the precompiled C++ headers.
set(cxx_pch_extension ${CMAKE_PCH_EXTENSION})
enable_language(C)
set(CMAKE_PCH_EXTENSION ${cxx_pch_extension})
set(runtime "${ACTORLIFE_TREE_SITTER_DIR}/tree-sitter/vendor/tree-sitter/lib")
add_library(actorlife_tree_sitter STATIC "${runtime}/src/lib.c" ${grammar})
target_include_directories(actorlife_tree_sitter SYSTEM PUBLIC "${runtime}/include" PRIVATE "${runtime}/src")
target_compile_definitions(actorlife_tree_sitter INTERFACE ACTORLIFE_HAS_GRAMMAR)
set_target_properties(actorlife_tree_sitter PROPERTIES C_STANDARD 11 UNITY_BUILD OFF)
# Nobody steps through it, and unoptimised it is several times slower.
target_compile_options(actorlife_tree_sitter PRIVATE "$<IF:$<BOOL:${MSVC}>,/w,-O2;-g0;-w>")
