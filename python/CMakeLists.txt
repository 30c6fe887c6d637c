find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

pybind11_add_module(wayout_python NO_EXTRAS
  arrays.cpp contests.cpp fields.cpp module.cpp pictures.cpp place.cpp terrain_type.cpp walks.cpp)
set_source_files_properties(arrays.cpp PROPERTIES COMPILE_OPTIONS "${for_hot_loops}")
target_link_libraries(wayout_python PRIVATE wayout::wayout wayout_problems wayout_pictures)
target_compile_definitions(wayout_python PRIVATE WAYOUT_VERSION="${PROJECT_VERSION}")
set_target_properties(wayout_python PROPERTIES OUTPUT_NAME _wayout LIBRARY_OUTPUT_DIRECTORY wayout)

foreach(name IN ITEMS __init__.py _wayout.pyi py.typed)
  configure_file(wayout/${name} wayout/${name} COPYONLY)
endforeach()
if(SKBUILD)
  install(TARGETS wayout_python DESTINATION wayout)
endif()
