// A right solution for the monsters format. It tries directions in its own order, so its path is often not
// the one that wayout prints.

#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  std::string cells;
  for (std::string row; std::cin >> row;) cells += row;
  std::queue<int> queue;
  for (const char first : {'M', 'A'}) {
    for (int i = 0; i < rows * columns; ++i) {
      if (cells[i] == first) queue.push(i);
    }
  }
  const std::array steps{1, columns, -1, -columns};
  std::vector<int> came_by(cells.size(), -1);
  for (; !queue.empty(); queue.pop()) {
    int at = queue.front();
    const std::array inside{at % columns + 1 < columns, at / columns + 1 < rows, at % columns > 0,
                            at >= columns};
    if (cells[at] == 'A' && std::ranges::count(inside, false) > 0) {
      std::string path;
      for (; came_by[at] >= 0; at -= steps[came_by[at]]) path += "RDLU"[came_by[at]];
      std::cout << "YES\n" << path.size() << '\n' << std::string(path.rbegin(), path.rend()) << '\n';
      return 0;
    }
    for (int way = 0; way < 4; ++way) {
      if (!inside[way] || cells[at + steps[way]] != '.') continue;
      cells[at + steps[way]] = cells[at];
      came_by[at + steps[way]] = way;
      queue.push(at + steps[way]);
    }
  }
  std::cout << "NO\n";
}
