# Builds for 32-bit x86 against the libraries that ./dev check core unpacks.
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET i686-linux-gnu)
set(libcxx ${CMAKE_CURRENT_LIST_DIR}/../build/i386-libraries/usr/lib/llvm-22)
set(CMAKE_CXX_FLAGS_INIT "-stdlib++-isystem ${libcxx}/include/c++/v1")
set(CMAKE_CXX_LINK_FLAGS "-stdlib=libc++ -L${libcxx}/lib -static")
