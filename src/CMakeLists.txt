# Headers only: Highway's shared library spends milliseconds in a static initialiser.
find_path(HWY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# A part of the library that users link with, as wayout::NAME.
function(add_library_part name)
  add_library(wayout_${name} STATIC ${ARGN})
  add_library(wayout::${name} ALIAS wayout_${name})
  target_compile_features(wayout_${name} PUBLIC cxx_std_23)
  target_compile_options(wayout_${name} PRIVATE ${for_hot_loops})
  target_include_directories(wayout_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  set_target_properties(wayout_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
endfunction()

file(GLOB core_sources CONFIGURE_DEPENDS core/*/*.cpp)
add_library_part(core ${core_sources} problems/case_reader.cpp)
target_include_directories(wayout_core SYSTEM PRIVATE ${HWY_INCLUDE_DIR} ${UTF8CPP_INCLUDE_DIR})
# In these single-word loops, pairing loads into vectors stalls them behind the single-word stores just before.
set_source_files_properties(core/wave/cells.cpp core/wave/corridors.cpp core/solve/fire.cpp
                            PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)

# The x87 unit keeps more digits than it stores, so a time could seem to fall for ever.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__i386__ cstddef WAYOUT_IS_32_BIT_X86)
if(WAYOUT_IS_32_BIT_X86)
  target_compile_options(wayout_core PUBLIC "$<BUILD_INTERFACE:-msse2;-mfpmath=sse>")
endif()

# For the project's own code that reaches inside the core.
add_library(wayout_internals INTERFACE)
target_include_directories(wayout_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(wayout_internals INTERFACE wayout::core)

if(WAYOUT_CORE_ONLY)
  return()
endif()

if(NOT EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/decoders.cmake)
  add_library_part(files platform/file_source.cpp)

  file(GLOB map_sources CONFIGURE_DEPENDS maps/*.cpp)
  add_library_part(maps ${map_sources})
  target_link_libraries(wayout_maps PUBLIC wayout::core wayout::files)
  link_decoders(wayout_maps)

  add_library(wayout INTERFACE)
  add_library(wayout::wayout ALIAS wayout)
  target_link_libraries(wayout INTERFACE wayout::maps)
endif()

if(NOT WAYOUT_BUILD_COMMAND AND NOT WAYOUT_BUILD_PYTHON AND NOT EMSCRIPTEN)
  return()
endif()

# The rest are parts of the command, the Python module and the site, and are not installed.
set(CMAKE_POSITION_INDEPENDENT_CODE ${WAYOUT_BUILD_PYTHON})
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS views/catalogue.txt)
file(READ views/catalogue.txt catalogue)
file(CONFIGURE OUTPUT catalogue.cpp @ONLY CONTENT
     "#include \"views/text.hpp\"\nconstexpr std::string_view wayout::views::kCatalogue = R\"text(@catalogue@)text\";\n")
set_source_files_properties(catalogue.cpp page_template.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_library(wayout_views STATIC catalogue.cpp
  views/faults.cpp views/formatted.cpp views/korean.cpp views/printable.cpp views/route_scene.cpp views/scene.cpp
  views/terminal.cpp views/text.cpp)
target_include_directories(wayout_views SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(wayout_views PUBLIC wayout_internals)

add_subdirectory(problems)

if(NOT EMSCRIPTEN)
  add_library(wayout_pictures STATIC views/canvas.cpp views/font.cpp views/picture.cpp views/picture_legend.cpp)
  target_link_libraries(wayout_pictures PUBLIC wayout_views)
  link_decoders(wayout_pictures)
endif()

if(NOT WAYOUT_BUILD_COMMAND AND NOT EMSCRIPTEN)
  return()
endif()

find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
add_library(wayout_scene_json STATIC views/scene_json.cpp)
target_include_directories(wayout_scene_json SYSTEM PUBLIC ${JSON_INCLUDE_DIR})
target_link_libraries(wayout_scene_json PUBLIC wayout_views)

file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.cpp)
add_library(wayout_judge STATIC ${judge_sources})
target_link_libraries(wayout_judge PUBLIC wayout_problems)

if(EMSCRIPTEN)
  return()
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB page_files CONFIGURE_DEPENDS ${web}/viewer/* ${web}/page/*)
add_custom_command(OUTPUT page_template.cpp
  COMMAND ${CMAKE_COMMAND} -DWEB=${web} -DOUTPUT=page_template.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  DEPENDS ${page_files} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  VERBATIM)
add_library(wayout_page STATIC views/page.cpp page_template.cpp)
target_link_libraries(wayout_page PUBLIC wayout_scene_json)
link_decoders(wayout_page)

file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.cpp)
list(FILTER platform_sources EXCLUDE REGEX "/file_source.cpp$")
add_library(wayout_platform STATIC ${platform_sources})
target_include_directories(wayout_platform SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(wayout_platform PUBLIC wayout_views wayout::files)
