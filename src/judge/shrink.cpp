#include <algorithm>
#include <bit>
#include <unordered_set>

#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

Sketch without_columns(const Sketch& sketch, int first, int count) {
  return without_rows(sketch.transposed(), first, count).transposed();
}

// Each step returns whether it found a smaller input.
class Shrinker {
 public:
  Shrinker(Examiner& examiner, Trial fault) : examiner_(examiner), best_(std::move(fault)) {}

  Task<Trial> run() {
    if (best_.input.size() > 1) co_await try_input(Input(1, best_.input[best_.wrong_case]));
    for (bool helped = true; helped && examiner_.has_time();) {
      helped = co_await drop_cases();
      for (std::size_t index = 0; index < best_.input.size(); ++index) {
        helped |= co_await drop_lines(index);
        if (!helped) helped = co_await drop_rows_with_columns(index);
        if (!helped && best_.input[index].size() <= kSmallCells) helped = co_await simplify_cells(index);
      }
    }
    co_return std::move(best_);
  }

 private:
  Task<bool> try_input(Input input) {
    const ContestFormat& format = examiner_.format();
    if (!examiner_.has_time() ||
        !std::ranges::all_of(input, [&](const Sketch& sketch) { return is_legal(sketch, format); }) ||
        !tried_.insert(std::hash<std::string>{}(to_text(input, format))).second) {
      co_return false;
    }
    Task<Trial> attempt =
        is_small(input) ? examiner_.attempt_briefly(std::move(input)) : examiner_.attempt(std::move(input));
    Trial trial = co_await attempt;
    if (trial.verdict != best_.verdict || trial.is_past_a_limit() != best_.is_past_a_limit()) co_return false;
    best_ = std::move(trial);
    co_return true;
  }

  Task<bool> try_case(std::size_t index, Sketch sketch) {
    Input input = best_.input;
    input[index] = std::move(sketch);
    return try_input(std::move(input));
  }

  Task<bool> drop_cases() {
    bool helped = false;
    for (auto count = std::ssize(best_.input) / 2; count > 0; count /= 2) {
      for (int first = 0; count < std::ssize(best_.input) && first + count <= std::ssize(best_.input) &&
                          examiner_.has_time();) {
        Input input = best_.input;
        input.erase(input.begin() + first, input.begin() + first + count);
        const bool dropped = co_await try_input(std::move(input));
        helped |= dropped;
        first += dropped ? 0 : count;
      }
    }
    co_return helped;
  }

  // Drops stretches of rows and of columns that get shorter by halves. Even counts keep a maze in step.
  Task<bool> drop_lines(std::size_t index) {
    bool helped = false;
    const auto side = [&](bool of_rows) {
      return of_rows ? best_.input[index].rows : best_.input[index].columns;
    };
    for (int count = static_cast<int>(std::bit_floor<unsigned>(std::max(side(true), side(false)))); count > 0;
         count /= 2) {
      for (int turn = 0; turn < 2; ++turn) {
        const bool of_rows = turn == 0;
        for (int first = 0;
             count < side(of_rows) && first + count <= side(of_rows) && examiner_.has_time();) {
          Sketch rest = (of_rows ? without_rows : without_columns)(best_.input[index], first, count);
          const bool dropped = co_await try_case(index, std::move(rest));
          helped |= dropped;
          first += dropped ? 0 : count;
        }
      }
    }
    co_return helped;
  }

  // Some faults need a balance between the sides that dropping either alone would upset.
  Task<bool> drop_rows_with_columns(std::size_t index) {
    const Sketch sketch = best_.input[index];
    if (sketch.size() <= 36 || sketch.size() > 150 || std::min(sketch.rows, sketch.columns) < 2)
      co_return false;
    bool helped = false;
    for (int i = 0; i < sketch.size() && !helped; ++i) {
      const Position cell = sketch.position(i);
      helped = co_await try_case(index, without_columns(without_rows(sketch, cell.row, 1), cell.column, 1));
    }
    co_return helped;
  }

  // Floor is simplest, then wall, then a fire or a door.
  Task<bool> simplify_cells(std::size_t index) {
    static constexpr std::array<std::pair<char, char>, 5> kChanges{
        {{kFire, kFloor}, {kFire, kWall}, {kDoor, kFloor}, {kDoor, kWall}, {kWall, kFloor}}};
    bool helped = false;
    const int size = best_.input[index].size();
    for (const std::pair<char, char>& change : kChanges) {
      for (int count = size; count > 0 && examiner_.has_time(); count = count == 1 ? 0 : (count + 3) / 4) {
        for (int first = 0; first < size && examiner_.has_time(); first += count) {
          if (!std::string_view(best_.input[index].cells).substr(first, count).contains(change.first))
            continue;
          Sketch sketch = best_.input[index];
          std::replace(sketch.cells.begin() + first, sketch.cells.begin() + std::min(first + count, size),
                       change.first, change.second);
          helped |= co_await try_case(index, std::move(sketch));
        }
      }
    }
    co_return helped;
  }

  Examiner& examiner_;
  Trial best_;
  std::unordered_set<std::size_t> tried_;
};

}  // namespace

Task<Trial> shrink(Examiner& examiner, Trial fault) {
  Shrinker shrinker(examiner, std::move(fault));
  co_return co_await shrinker.run();
}

}  // namespace wayout::judge
