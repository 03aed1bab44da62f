actorlife_add_library(lifecycle)
target_link_libraries(actorlife_lifecycle PUBLIC actorlife::gc Boost::headers spdlog::spdlog)
# Some builds of spdlog bring their own copy of fmt, which cannot share a file with ours.
set_source_files_properties(src/api/log_sink.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_subdirectory(level_text)
