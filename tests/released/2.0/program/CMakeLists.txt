# A user's project. Whoever adds this folder has already found actorlife and GoogleTest.

add_executable(released_networked networked.cpp)
target_link_libraries(released_networked PRIVATE actorlife::network actorlife::pooling actorlife::test GTest::gtest_main)
target_compile_definitions(released_networked PRIVATE STORED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/..")
add_test(NAME released_networked COMMAND released_networked)
# Its golden file is never rewritten along with the others.
set_tests_properties(released_networked PROPERTIES ENVIRONMENT "ACTORLIFE_UPDATE_GOLDEN=0;GTEST_BRIEF=1")
