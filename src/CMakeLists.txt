include(${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake)
if(WAYOUT_STATIC_COMMAND)
  # The packages' targets name shared libraries; a static link needs the archives beside them.
  foreach(pair IN ITEMS "PNG::PNG;png" "ZLIB::ZLIB;z" "yaml-cpp::yaml-cpp;yaml-cpp")
    list(GET pair 0 target)
    list(GET pair 1 name)
    if(TARGET ${name})
      set(target ${name})
    endif()
    find_library(WAYOUT_${name}_ARCHIVE lib${name}.a REQUIRED)
    set_target_properties(${target} PROPERTIES
      IMPORTED_CONFIGURATIONS RELEASE IMPORTED_LOCATION_RELEASE ${WAYOUT_${name}_ARCHIVE})
  endforeach()
endif()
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
# In these single-word loops, pairing loads into vectors stalls them behind the single-word stores just before.
set_source_files_properties(wave/wave_cells.cpp wave/wave_corridors.cpp solve/fire.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
target_compile_features(wayout PUBLIC cxx_std_20)
target_include_directories(wayout
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(wayout SYSTEM PRIVATE ${HWY_INCLUDE_DIR} ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(wayout PRIVATE PNG::PNG yaml-cpp::yaml-cpp)
set_target_properties(wayout PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

if(NOT WAYOUT_BUILD_COMMAND)
  return()
endif()

# The views and the tester: parts of the command, in a library of their own so that tests can call them.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

set(web ${PROJECT_SOURCE_DIR}/web)
set(scripts data.js camera.js marks.js painter.js legend.js main.js)
list(TRANSFORM scripts PREPEND ${web}/ OUTPUT_VARIABLE script_paths)
add_custom_command(OUTPUT page_template.cpp
  COMMAND ${CMAKE_COMMAND} -DWEB=${web} "-DSCRIPTS=${scripts}" -DOUTPUT=page_template.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  DEPENDS ${web}/page.html ${web}/page.css ${script_paths} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  VERBATIM)

add_library(wayout_tools STATIC
  draw/canvas.cpp
  draw/font.cpp
  draw/page.cpp
  draw/picture.cpp
  draw/printable.cpp
  draw/scene.cpp
  draw/terminal.cpp
  formats/field_file.cpp
  judge/diagnosis.cpp
  judge/families.cpp
  judge/fire_model.cpp
  judge/hunt.cpp
  judge/jailbreak_model.cpp
  judge/mistakes.cpp
  judge/placing.cpp
  judge/pool.cpp
  judge/process.cpp
  judge/shrink.cpp
  judge/sketch.cpp
  judge/suite.cpp
  judge/terrain.cpp
  judge/validate.cpp
  judge/verdict.cpp
  page_template.cpp)
target_include_directories(wayout_tools PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(wayout_tools SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(wayout_tools
  PUBLIC wayout::wayout fmt::fmt-header-only nlohmann_json::nlohmann_json
  PRIVATE PNG::PNG ZLIB::ZLIB)
