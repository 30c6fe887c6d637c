find_package(GTest REQUIRED)

add_executable(library_tests
  library/field_test.cpp
  library/fire_test.cpp
  library/jailbreak_test.cpp
  support/board.cpp
  support/oracles.cpp)
target_include_directories(library_tests PRIVATE .)
target_link_libraries(library_tests PRIVATE wayout::wayout GTest::gtest_main)
add_test(NAME library COMMAND library_tests)
