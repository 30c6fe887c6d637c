#include "judge/shrink.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace wayout::judge {
namespace {

// A person or an exit in the dropped rows moves to the nearest row that stays.
Sketch without_rows(const Sketch& sketch, int first, int count) {
  Sketch rest(sketch.rows - count, sketch.columns, kFloor);
  rest.cells = sketch.cells;
  rest.cells.erase(sketch.index({first, 0}), sketch.index({count, 0}));
  for (const char mark : {kPerson, kExit}) {
    for (const Position cell : sketch.find_all(mark)) {
      if (cell.row >= first && cell.row < first + count)
        rest[{std::min(first, rest.rows - 1), cell.column}] = mark;
    }
  }
  return rest;
}

class Shrinker {
 public:
  Shrinker(Examiner& examiner, Trial fault)
      : examiner_(examiner), best_(std::move(fault)), time_limit_(examiner.settings().time_limit) {
    // A program that hangs on a tiny map shows it long before the limit. The end result gets the full limit.
    constexpr std::int64_t kTiny = 400;
    if (best_.verdict == Verdict::kTooSlow && total_cells(best_.input) <= kTiny) {
      time_limit_ = std::min(time_limit_, 0.15 + 4 * examiner.quickest());
    }
  }

  Trial run() {
    if (best_.input.size() > 1) try_input({best_.input[best_.wrong_case]});
    for (bool helped = true; helped && examiner_.has_time();) {
      helped = drop_cases();
      for (std::size_t index = 0; index < best_.input.size(); ++index) {
        helped |= drop_lines(index);
        helped = helped || drop_rows_with_columns(index);
        helped = helped || simplify_cells(index);
      }
    }
    return std::move(best_);
  }

 private:
  bool try_input(Input input) {
    const ContestFormat& format = examiner_.settings().format;
    if (!examiner_.has_time() ||
        !std::ranges::all_of(input, [&](const Sketch& sketch) { return is_legal(sketch, format); }) ||
        !tried_.insert(std::hash<std::string>{}(to_text(input, format))).second) {
      return false;
    }
    std::optional<Trial> trial = examiner_.attempt(std::move(input), time_limit_);
    if (!trial || trial->verdict != best_.verdict) return false;
    best_ = std::move(*trial);
    return true;
  }

  bool try_case(std::size_t index, Sketch sketch) {
    if (sketch == best_.input[index]) return false;
    Input input = best_.input;
    input[index] = std::move(sketch);
    return try_input(std::move(input));
  }

  // Tries to drop stretches of `count` items that get shorter by halves. `drop` says whether it could.
  template <class Size, class Drop>
  bool drop_stretches(int count, Size&& size, Drop&& drop) {
    bool helped = false;
    for (int first = 0; count < size() && first + count <= size() && examiner_.has_time();) {
      const bool dropped = drop(first);
      helped |= dropped;
      first += dropped ? 0 : count;
    }
    return helped;
  }

  bool drop_cases() {
    bool helped = false;
    const auto cases = [&] { return static_cast<int>(best_.input.size()); };
    for (int count = cases() / 2; count > 0; count /= 2) {
      helped |= drop_stretches(count, cases, [&](int first) {
        Input input = best_.input;
        input.erase(input.begin() + first, input.begin() + first + count);
        return try_input(std::move(input));
      });
    }
    return helped;
  }

  bool drop_lines(std::size_t index) {
    bool helped = false;
    const auto sketch = [&]() -> const Sketch& { return best_.input[index]; };
    // Even counts keep a maze or a snake in step.
    for (int count = static_cast<int>(std::bit_floor<unsigned>(std::max(sketch().rows, sketch().columns)));
         count > 0; count /= 2) {
      helped |= drop_stretches(
          count, [&] { return sketch().rows; },
          [&](int first) { return try_case(index, without_rows(sketch(), first, count)); });
      helped |= drop_stretches(
          count, [&] { return sketch().columns; },
          [&](int first) {
            return try_case(index, without_rows(sketch().transposed(), first, count).transposed());
          });
    }
    return helped;
  }

  // Some faults need a balance between the sides that dropping either alone would upset.
  bool drop_rows_with_columns(std::size_t index) {
    const Sketch sketch = best_.input[index];
    if (sketch.size() <= 36 || sketch.size() > 150 || std::min(sketch.rows, sketch.columns) < 2) return false;
    for (int i = 0; i < sketch.size(); ++i) {
      const Position cell = sketch.position(i);
      if (try_case(index,
                   without_rows(without_rows(sketch, cell.row, 1).transposed(), cell.column, 1).transposed()))
        return true;
    }
    return false;
  }

  // Floor is simplest, then wall, then a fire or a door.
  bool simplify_cells(std::size_t index) {
    bool helped = false;
    const int size = best_.input[index].size();
    for (const auto& [from, to] :
         {std::pair{kFire, kFloor}, {kFire, kWall}, {kDoor, kFloor}, {kDoor, kWall}, {kWall, kFloor}}) {
      for (int count = size; count > 0 && examiner_.has_time(); count = count == 1 ? 0 : (count + 3) / 4) {
        for (int first = 0; first < size && examiner_.has_time(); first += count) {
          if (std::string_view(best_.input[index].cells).substr(first, count).find(from) ==
              std::string_view::npos)
            continue;
          Sketch sketch = best_.input[index];
          std::replace(sketch.cells.begin() + first, sketch.cells.begin() + std::min(first + count, size),
                       from, to);
          helped |= try_case(index, std::move(sketch));
        }
      }
    }
    return helped;
  }

  Examiner& examiner_;
  Trial best_;
  double time_limit_;
  std::unordered_set<std::size_t> tried_;
};

}  // namespace

Trial shrink(Examiner& examiner, Trial fault) { return Shrinker(examiner, std::move(fault)).run(); }

}  // namespace wayout::judge
