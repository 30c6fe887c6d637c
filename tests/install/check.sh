#!/usr/bin/env bash
# Uses each way of installing, outside the checkout.   check.sh CHECKOUT
set -euo pipefail
root=$1
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
cd "$place"
cp -r "$root/tests/install/consumer" .
cp "$root/examples/quick_start.cpp" consumer

consume() {
  cmake -S consumer -B "$1" -G Ninja --log-level=WARNING "${@:2}"
  cmake --build "$1" --parallel "$(nproc)" >/dev/null
  [[ $("$1/quick_start") == "3 minutes"* ]]
}

cmake --install "$root/build/release" --prefix first >/dev/null
mv first prefix
consume found -DCMAKE_PREFIX_PATH="$place/prefix" -DCMAKE_CXX_COMPILER=clang++-22
echo "find_package works"

mkdir optional
cat >optional/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 4.4)
project(optional LANGUAGES CXX)
find_package(wayout QUIET)
if(wayout_FOUND)
  message(FATAL_ERROR "wayout was found without yaml-cpp")
endif()
find_package(wayout 0.1 REQUIRED COMPONENTS core)
add_executable(quick_start ../consumer/quick_start.cpp)
target_link_libraries(quick_start PRIVATE wayout::core)
END
cmake -S optional -B absent --log-level=WARNING -DCMAKE_PREFIX_PATH="$place/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_yaml-cpp=ON
cmake --build absent >/dev/null
echo "Without yaml-cpp the package is just not found, and its core still works"

consume fetched -DWAYOUT_PRECOMPILE=ON -DWAYOUT_URL="file://$root" -DWAYOUT_TAG="$(git -C "$root" rev-parse HEAD)" \
  -DCMAKE_DISABLE_FIND_PACKAGE_{nlohmann_json,GTest,Boost}=ON --no-warn-unused-cli
[[ -z $(find fetched -type f -name wayout) ]]
echo "FetchContent works, and builds only the library"

(cd "$root/build/release" && cpack -G DEB -B "$place/package" >/dev/null)
dpkg-deb --extract package/wayout_*.deb unpacked
[[ $(unpacked/usr/bin/wayout fire <<<J) == 1 ]]
manual=$(man --warnings -l unpacked/usr/share/man/man1/wayout.1.gz 2>warnings)
[[ $manual == *fire-speed* && ! -s warnings ]]
completions=$(bash -c 'source unpacked/usr/share/bash-completion/completions/wayout
  COMP_WORDS=(wayout fire --lat) COMP_CWORD=2; _wayout; echo "${COMPREPLY[*]}"')
[[ $completions == --latest-start ]]
echo "The Debian package holds the command, its man page and its completion"
