// What a careful programmer would write without wayout: a byte a cell, a frame of walls instead of bounds
// checks, array queues, an early exit, and memory kept between calls.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace wayout::bench {

/// Rows of symbols, `stride` bytes apart.
struct TextGrid {
  int rows;
  int columns;
  const char* cells;
  int stride;
  char wall;
  char person;
  char third;  // fire, or a door
};

class PlainSearch {
 public:
  /// Both return -1 for no way out.
  int fire(const TextGrid& grid);
  int jailbreak(const TextGrid& grid);

  /// `start` is in reading order.
  void steps(const TextGrid& grid, int start, std::span<std::int32_t> out);

 private:
  void frame(const TextGrid& grid, char ring);
  std::size_t queue_all(char symbol, std::size_t tail);
  void count_doors(const TextGrid& grid, int from, std::vector<int>& doors);

  int width_ = 0;
  std::vector<char> cells_;
  std::vector<int> queue_;
  std::vector<int> later_;
  std::array<std::vector<int>, 3> doors_;
};

}  // namespace wayout::bench
