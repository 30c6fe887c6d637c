if(GOOGLETEST_SOURCE)  # for a toolchain that the packaged library does not suit
  add_subdirectory(${GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)
  set_target_properties(gtest gtest_main PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
else()
  find_package(GTest REQUIRED)
endif()

add_library(test_support STATIC support/board.cpp support/oracles.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC wayout_internals GTest::gtest_main)

add_executable(library_tests
  library/clearance_test.cpp
  library/contest_test.cpp
  library/field_test.cpp
  library/fire_test.cpp
  library/jailbreak_test.cpp
  library/map_test.cpp
  library/strategy_test.cpp
  library/terrain_test.cpp)
target_link_libraries(library_tests PRIVATE test_support)
add_test(NAME library COMMAND library_tests)

string(REGEX MATCH "-fsanitize" sanitized "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_DEBUG}")
if(NOT sanitized)  # a sanitizer has its own operator new
  add_executable(allocation_tests library/allocation_test.cpp)
  target_link_libraries(allocation_tests PRIVATE test_support)
  add_test(NAME allocation COMMAND allocation_tests)
endif()

if(WAYOUT_CORE_ONLY)
  return()
endif()

target_sources(library_tests PRIVATE library/map_file_test.cpp)
target_link_libraries(library_tests PRIVATE wayout::wayout)
target_include_directories(library_tests SYSTEM PRIVATE ${PNG_PNG_INCLUDE_DIR})

function(add_example name output)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/examples/${name}.cpp)
  target_link_libraries(${name} PRIVATE wayout::wayout)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${output}$")
endfunction()
add_example(quick_start "3 minutes: 1,1 2,1 3,1\n2 doors\n")
add_example(questions "5 minutes\n2 minutes\n")
add_example(game_loop "chase to 0,3\nflee to 1,5\n5 cells in earshot\nroute 6\ncut off\n")

if(NOT WAYOUT_BUILD_COMMAND)
  return()
endif()

add_executable(judge_tests tools/judge_test.cpp tools/korean_test.cpp)
target_link_libraries(judge_tests PRIVATE wayout_judge GTest::gtest_main)
add_test(NAME judge COMMAND judge_tests)

# The site's C++ is built by Emscripten. This gives clang-tidy its compile commands.
file(GLOB engine_sources ${PROJECT_SOURCE_DIR}/web/engine/*.cpp)
add_library(site_engine OBJECT EXCLUDE_FROM_ALL ${engine_sources})
target_link_libraries(site_engine PRIVATE wayout_scene_json wayout_judge)

add_library(monsters_solution OBJECT tester/programs/monsters.cpp)  # for its warnings

function(has_numpy result python)
  execute_process(COMMAND ${python} -c "import numpy" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(PYTHON python3 HINTS /usr/bin VALIDATOR has_numpy REQUIRED)

set(environment WAYOUT=$<TARGET_FILE:wayout_command>
                WAYOUT_SANITIZED=${sanitized} PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support)
foreach(path IN ITEMS command/catalogue command/docs command/failures command/first_problems command/map_files
                      command/options command/setters command/solving command/terrain command/threads command/views
                      tester/causes tester/languages tester/limits)
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  add_test(NAME ${name} COMMAND ${PYTHON} -B -m unittest test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

if(WAYOUT_BUILD_PYTHON)
  add_test(NAME python COMMAND ${Python_EXECUTABLE} -B -m unittest WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()

if(WAYOUT_TEST_PAGE)
  add_test(NAME page COMMAND node --test page.test.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web/tests)
  set_tests_properties(page PROPERTIES ENVIRONMENT "${environment}")
endif()
