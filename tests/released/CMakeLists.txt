add_subdirectory(1.0/program)
add_subdirectory(2.0/program)
foreach(program IN ITEMS gc_alone lifecycle_alone program networked)
  actorlife_configure_target(released_${program})
endforeach()

if(TARGET actorlife_cli)
  find_package(nlohmann_json REQUIRED)
  actorlife_add_tests(released actorlife_cli actorlife::test nlohmann_json::nlohmann_json
                      $<TARGET_NAME_IF_EXISTS:actorlife_tree_sitter>)
endif()
