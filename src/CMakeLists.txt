include(${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake)
# Headers only: Highway's shared library spends milliseconds in a static initialiser.
find_path(HWY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

add_library(wayout STATIC
  formats/contest_reader.cpp
  formats/map_file.cpp
  formats/moving_ai.cpp
  formats/pgm.cpp
  formats/png.cpp
  formats/ros_settings.cpp
  formats/source.cpp
  formats/text_input.cpp
  grid/map.cpp
  grid/map_builder.cpp
  grid/route.cpp
  grid/speed.cpp
  kernel/dispatch.cpp
  kernel/targets.cpp
  solve/door_wave.cpp
  solve/field.cpp
  solve/fire.cpp
  solve/jailbreak.cpp
  solve/latest_start.cpp
  solve/meeting.cpp
  solve/workspace.cpp
  steiner/dual_ascent.cpp
  steiner/graph.cpp
  steiner/greedy.cpp
  steiner/reduce.cpp
  steiner/rooms.cpp
  steiner/steiner.cpp
  steiner/subset_search.cpp
  wave/flood.cpp
  wave/wave.cpp
  wave/wave_cells.cpp
  wave/wave_corridors.cpp
  wave/wave_windows.cpp)
add_library(wayout::wayout ALIAS wayout)
target_compile_features(wayout PUBLIC cxx_std_20)
target_include_directories(wayout
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(wayout SYSTEM PRIVATE ${HWY_INCLUDE_DIR} ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(wayout PRIVATE PNG::PNG yaml-cpp::yaml-cpp)
set_target_properties(wayout PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
