// The fire's half of the model of mistakes.
#pragma once

#include <optional>
#include <vector>

#include "problems/fire/mistakes.hpp"

namespace wayout::problems::fire {

inline constexpr int kNever = 1'000'000;

struct Visit {
  Position cell;
  int minute;
};

/// A cell as Python reads a negative index.
inline Position wrapped(const Sketch& sketch, Position cell) {
  return {cell.row + (cell.row < 0 ? sketch.rows : 0), cell.column + (cell.column < 0 ? sketch.columns : 0)};
}

/// Some programs keep negative coordinates, and others reduce them.
inline Position kept(const Model& model, const Sketch& sketch, Position cell) {
  return model.form(kNegativeIndex) % 2 == 0 ? cell : wrapped(sketch, cell);
}

/// The minutes of a loop like `for (i = 0; i < queue.size(); ++i)`, which pops and pushes as it goes.
class DriftingClock {
 public:
  int minute_of_next(std::size_t waiting) {
    if (turn_ >= waiting) {
      turn_ = 0;
      ++minute_;
    }
    ++turn_;
    return minute_;
  }

 private:
  std::size_t turn_ = 0;
  int minute_ = 0;
};

class Blaze {
 public:
  /// `walked` is kNever in the cells that the person has not taken.
  Blaze(const Model& model, const Sketch& sketch, const std::vector<int>& walked)
      : model_(model), sketch_(sketch), walked_(walked), burns_(sketch.size(), kNever) {}

  /// Spreads as far as the program does before the person walks.
  void light();
  /// For a program that spreads the fire whenever the person leaves the queue.
  void follow_a_dequeue();

  [[nodiscard]] int minute_of(int index) const { return burns_[entry(index)]; }
  /// Whether a loop that runs only while there is fire to spread has ended by this minute.
  [[nodiscard]] bool has_ended_the_loop(int minute) const;
  /// Set if the program would have gone wrong in a way that hides its answer.
  [[nodiscard]] std::optional<Prediction::Kind> mishap() const { return mishap_; }

 private:
  [[nodiscard]] bool is(Slip slip) const { return model_.is(slip); }
  [[nodiscard]] int form(Slip slip) const { return model_.form(slip); }
  [[nodiscard]] int entry(int index) const {
    return form(kRowsAreOneList) >= 1 ? index % sketch_.columns : index;
  }
  [[nodiscard]] std::vector<Position> known_fires() const;
  bool is_in_bounds(Position cell);
  void ignite(Position cell, int minute);
  void spread_from(Visit flame);
  bool spread_one();
  void spread_in_turn(const std::vector<Position>& fires);
  void spread_by_scanning();

  const Model& model_;
  const Sketch& sketch_;
  const std::vector<int>& walked_;
  DriftingClock drifting_;
  std::vector<int> burns_;
  std::vector<Visit> queue_;
  std::size_t head_ = 0;
  std::size_t first_fires_ = 0;
  std::optional<Prediction::Kind> mishap_;
};

}  // namespace wayout::problems::fire
