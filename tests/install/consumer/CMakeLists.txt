# A stranger's project. It finds an installed wayout or, given WAYOUT_URL, fetches it.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

if(WAYOUT_URL)
  include(FetchContent)
  FetchContent_Declare(wayout GIT_REPOSITORY ${WAYOUT_URL} GIT_TAG ${WAYOUT_TAG})
  FetchContent_MakeAvailable(wayout)
else()
  find_package(wayout 0.1 REQUIRED)
endif()

add_executable(quick_start quick_start.cpp)
target_link_libraries(quick_start PRIVATE wayout::wayout)
