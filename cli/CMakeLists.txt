find_package(Threads REQUIRED)

add_library(wayout_usage OBJECT usage.cpp)
target_link_libraries(wayout_usage PUBLIC wayout_problems wayout::wayout)
target_compile_definitions(wayout_usage PUBLIC WAYOUT_VERSION="${PROJECT_VERSION}")

add_executable(wayout_command
  advice.cpp
  arguments.cpp
  cases.cpp
  check.cpp
  each_case.cpp
  field.cpp
  fire.cpp
  gen.cpp
  jailbreak.cpp
  json.cpp
  large_blocks.cpp
  main.cpp
  marks.cpp
  output.cpp
  placement.cpp
  route.cpp
  solve.cpp
  test.cpp
  validate.cpp
  views.cpp)
target_link_libraries(wayout_command PRIVATE wayout_usage wayout_judge wayout_page wayout_pictures wayout_platform Threads::Threads)
set_target_properties(wayout_command PROPERTIES OUTPUT_NAME wayout RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WAYOUT_STATIC_COMMAND)
  target_link_options(wayout_command PRIVATE -static -Wl,--gc-sections)
  # A static program would read all its unwind tables at every start, to register them. Those calls are weak, so
  # renaming them skips them, and an exception finds the tables by their header.
  target_link_options(wayout_command PRIVATE
    LINKER:--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
endif()

add_executable(wayout_manual manual.cpp)
target_link_libraries(wayout_manual PRIVATE wayout_usage)
add_custom_command(OUTPUT wayout.1.gz wayout.bash
  COMMAND wayout_manual wayout.1 wayout.bash
  COMMAND gzip -9nf wayout.1
  DEPENDS wayout_manual
  VERBATIM)
add_custom_target(wayout_manual_files DEPENDS wayout.1.gz wayout.bash)
add_dependencies(wayout_command wayout_manual_files)  # so that whoever has the command can install it
