#include "plain_search.hpp"

#include <algorithm>
#include <cstring>

namespace wayout::bench {
namespace {

constexpr char kOut = 'E';
constexpr int kFar = 1 << 29;

}  // namespace

void PlainSearch::frame(const TextGrid& grid, char ring) {
  width_ = grid.columns + 3;
  cells_.assign(static_cast<std::size_t>(grid.rows + 4) * width_, grid.wall);
  for (std::ptrdiff_t row = -1; row <= grid.rows; ++row) {
    char* const line = &cells_[(row + 2) * width_];
    if (row < 0 || row == grid.rows) {
      std::memset(line, ring, grid.columns + 2);
      continue;
    }
    line[0] = line[grid.columns + 1] = ring;
    std::memcpy(line + 1, grid.cells + row * grid.stride, grid.columns);
  }
  queue_.resize(std::max(queue_.size(), cells_.size()));
}

std::size_t PlainSearch::queue_all(char symbol, std::size_t tail) {
  const std::string_view text(cells_.data(), cells_.size());
  for (std::size_t at = text.find(symbol); at != std::string_view::npos; at = text.find(symbol, at + 1)) {
    queue_[tail++] = static_cast<int>(at);
  }
  return tail;
}

int PlainSearch::fire(const TextGrid& grid) {
  frame(grid, kOut);
  char* const cells = cells_.data();
  const std::array steps{-1, 1, -width_, width_};
  const int* head = queue_.data();
  const int* fires_end = head + queue_all(grid.third, 0);
  int* tail = queue_.data() + queue_all(grid.person, fires_end - head);
  for (int minute = 1; tail != fires_end; ++minute) {
    const int* const people_end = tail;
    for (; head != fires_end; ++head) {
      for (const int cell = *head; const int step : steps) {
        if (cells[cell + step] == '.') cells[*tail++ = cell + step] = '!';
      }
    }
    fires_end = tail;
    for (; head != people_end; ++head) {
      for (const int cell = *head; const int step : steps) {
        if (cells[cell + step] == '.') {
          cells[*tail++ = cell + step] = '!';
        } else if (cells[cell + step] == kOut) {
          return minute;
        }
      }
    }
  }
  return -1;
}

void PlainSearch::count_doors(const TextGrid& grid, int from, std::vector<int>& doors) {
  doors.resize(cells_.size());
  std::ranges::transform(cells_, doors.begin(),
                         [wall = grid.wall](char cell) { return cell == wall ? kFar + 1 : kFar; });
  later_.resize(queue_.size());
  const std::array steps{-1, 1, -width_, width_};
  const char door = grid.third;
  int* now = queue_.data();
  int* later = later_.data();
  doors[now[0] = from] = 0;
  for (int count = 0, waiting = 1; waiting > 0; ++count) {
    int behind_doors = 0;
    for (int i = 0; i < waiting; ++i) {
      for (const int cell = now[i]; const int step : steps) {
        if (doors[cell + step] != kFar) continue;
        if (cells_[cell + step] == door) {
          doors[later[behind_doors++] = cell + step] = count + 1;
        } else {
          doors[now[waiting++] = cell + step] = count;
        }
      }
    }
    std::swap(now, later);
    waiting = behind_doors;
  }
}

int PlainSearch::jailbreak(const TextGrid& grid) {
  frame(grid, '.');
  queue_all(grid.person, 0);
  const std::array parties{width_, queue_[0], queue_[1]};
  for (std::size_t party = 0; party < parties.size(); ++party)
    count_doors(grid, parties[party], doors_[party]);
  int best = kFar;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    best = std::min(best, doors_[0][i] + doors_[1][i] + doors_[2][i] - (cells_[i] == grid.third ? 2 : 0));
  }
  return best < kFar - 2 ? best : -1;
}

void PlainSearch::steps(const TextGrid& grid, int start, std::span<std::int32_t> out) {
  frame(grid, grid.wall);
  std::ranges::fill(out, -1);
  later_.resize(queue_.size());
  char* const cells = cells_.data();
  const char wall = grid.wall;
  const std::array<std::array<int, 2>, 4> steps{
      {{-1, -1}, {1, 1}, {-width_, -grid.columns}, {width_, grid.columns}}};
  int* const framed = queue_.data();
  int* const plain = later_.data();
  cells[framed[0] = (start / grid.columns + 2) * width_ + start % grid.columns + 1] = wall;
  plain[0] = start;
  for (int head = 0, tail = 1, count = 0; head < tail; ++count) {
    for (const int end = tail; head < end; ++head) {
      const int cell = framed[head];
      const int index = plain[head];
      out[index] = count;
      for (const auto& [in_frame, in_field] : steps) {
        if (cells[cell + in_frame] == wall) continue;
        cells[framed[tail] = cell + in_frame] = wall;
        plain[tail++] = index + in_field;
      }
    }
  }
}

}  // namespace wayout::bench
