#include <cstdint>
#include <iostream>
#include <vector>
#include <wayout/wayout.hpp>

int main() {
  const std::vector<std::uint8_t> walls{0, 0, 0, 0,  //
                                        1, 1, 1, 0,  //
                                        0, 0, 0, 0};
  wayout::Map map(3, 4, walls);
  wayout::Workspace workspace;  // kept from frame to frame
  std::vector<std::int32_t> steps(map.cells());
  for (int column = 0; column < 3; ++column) {
    map.clear_starts();
    map.add_start({0, column});  // the player
    wayout::steps_field(map, steps, &workspace);
    if (const auto chase = wayout::descend(map, steps, {2, 0})) std::cout << chase->size() - 1 << " steps\n";
  }
}
