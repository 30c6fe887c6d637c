find_package(Boost CONFIG REQUIRED)

add_compile_options(${for_hot_loops})  # the rivals get the library's flags

add_library(plain_search STATIC plain_search.cpp)

# Static, like the command, so that neither pays more to start.
add_executable(plain_program plain_program.cpp)
target_link_libraries(plain_program PRIVATE plain_search wayout_internals)
target_link_options(plain_program PRIVATE -static)

add_executable(wayout_bench
  boost_search.cpp
  command_bench.cpp
  field_bench.cpp
  library_bench.cpp
  main.cpp
  options_bench.cpp
  plot.cpp
  prisoners_bench.cpp
  terrain_bench.cpp)
target_link_libraries(wayout_bench PRIVATE wayout_problems wayout::wayout plain_search Boost::headers)
target_compile_definitions(wayout_bench PRIVATE
  WAYOUT_COMMAND="$<TARGET_FILE:wayout_command>" PLAIN_PROGRAM="$<TARGET_FILE:plain_program>")
add_dependencies(wayout_bench wayout_command plain_program)
