# Most of a checking build's time goes on reading the standard library again for each file. The release build
# does without this, so a missing #include still shows.
foreach(target IN ITEMS wayout_core wayout_maps wayout_problems wayout_judge wayout_platform wayout_command
                        wayout_views library_tests)
  if(TARGET ${target})
    target_precompile_headers(${target} PRIVATE
      <algorithm> <chrono> <cmath> <format> <functional> <memory> <optional> <ranges> <span> <string> <vector>)
  endif()
endforeach()
if(TARGET library_tests)
  target_precompile_headers(library_tests PRIVATE <gtest/gtest.h>)
endif()
