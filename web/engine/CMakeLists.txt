# Two WebAssembly modules, so that the first screen need not load the judge.
function(add_module name)
  add_executable(${name} ${name}.cpp bridge.cpp)
  target_link_libraries(${name} PRIVATE wayout_scene_json ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  # conda-forge's Binaryen is too old for the passes of -O2, and the objects are optimised already.
  target_link_options(${name} PRIVATE -O1 -Wl,--strip-all --no-entry -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
                      -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary
                      -sASSERTIONS=0 -sEXPORTED_FUNCTIONS=_room,_call -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
endfunction()
add_module(solver wayout_problems)
add_module(tester wayout_judge)
# The rest is compiled for size, but these go through every cell at each stroke.
target_compile_options(wayout_core PRIVATE -O2 -msimd128)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/views/scene.cpp ${PROJECT_SOURCE_DIR}/src/views/scene_json.cpp
                            TARGET_DIRECTORY wayout_views PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
