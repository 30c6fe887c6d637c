# The current compiler and libraries:  micromamba create -f environment.yml, then  cmake --preset conda
name: wayout
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx>=16
  - cmake>=4.4
  - ninja
  - nodejs>=26
  - libhwy
  - utfcpp
  - libpng
  - libjpeg-turbo
  - zlib
  - yaml-cpp
  - nlohmann_json
  - gtest
