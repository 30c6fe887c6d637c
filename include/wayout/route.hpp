#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

#include "wayout/position.hpp"

namespace wayout {

/// A walk: a range of cells, each next to the one before. It is stored as straight legs, so memory follows
/// the turns and not the length. For an array, use `std::vector(route.begin(), route.end())`.
class Route {
 public:
  struct Leg {
    Direction direction;
    int steps;
  };

  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;
    using value_type = Position;
    using difference_type = std::ptrdiff_t;
    using pointer = const Position*;
    using reference = Position;

    Iterator() = default;
    Iterator(Position cell, const Leg* leg, std::size_t left) : cell_(cell), leg_(leg), left_(left) {}

    Position operator*() const { return cell_; }
    const Position* operator->() const { return &cell_; }
    Iterator& operator++() {
      if (--left_ == 0) return *this;
      cell_ = moved(cell_, leg_->direction);
      if (++taken_ == leg_->steps) {
        ++leg_;
        taken_ = 0;
      }
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(const Iterator& a, const Iterator& b) { return a.left_ == b.left_; }

   private:
    Position cell_;
    const Leg* leg_ = nullptr;
    int taken_ = 0;
    std::size_t left_ = 0;
  };

  /// A walk of one cell.
  explicit Route(Position start = {}) : front_(start), back_(start) {}

  /// Walks on by `steps`, which is positive. Amortised constant time.
  void extend(Direction direction, int steps = 1);
  /// Turns the walk round. Linear in the legs.
  void reverse();

  [[nodiscard]] Position front() const { return front_; }
  [[nodiscard]] Position back() const { return back_; }
  /// The cells, which is one more than the steps.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const Leg> legs() const { return legs_; }
  [[nodiscard]] Iterator begin() const { return {front_, legs_.data(), size_}; }
  [[nodiscard]] Iterator end() const { return {back_, nullptr, 0}; }

 private:
  Position front_;
  Position back_;
  std::size_t size_ = 1;
  std::vector<Leg> legs_;
};

}  // namespace wayout
