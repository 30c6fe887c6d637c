#include <iostream>
#include <wayout/wayout.hpp>

int main() {
  const wayout::Map map = wayout::parse_fire("####\n#JF#\n#..#\n#..#\n");
  if (const auto escape = wayout::escape(map)) {
    std::cout << escape->minutes << " minutes:";
    for (const wayout::Position cell : escape->route) std::cout << ' ' << to_string(cell);
    std::cout << '\n';
  }
  const wayout::Map prison = wayout::parse_jailbreak("**#**\n*$#$*\n*****\n");
  if (const auto plan = wayout::jailbreak(prison)) std::cout << plan->cost << " doors\n";
}
