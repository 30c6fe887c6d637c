# Cross-builds for 64-bit Arm against the libraries that ./dev check arm64 unpacks.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
# Neither Debian nor conda-forge has GCC 16 as a cross compiler, so clang uses its libraries.
file(GLOB gcc_libraries ${CMAKE_CURRENT_LIST_DIR}/../build/arm64-gcc/lib/gcc/*/16.*)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET aarch64-linux-gnu)
set(CMAKE_CXX_FLAGS_INIT "--gcc-install-dir=${gcc_libraries} -isystem /usr/aarch64-linux-gnu/include")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-B/usr/aarch64-linux-gnu/lib -L/usr/aarch64-linux-gnu/lib -static")
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
set(CMAKE_FIND_ROOT_PATH ${CMAKE_CURRENT_LIST_DIR}/../build/arm64-libraries)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/../build/arm64-libraries/usr/include/aarch64-linux-gnu)  # jconfig.h
