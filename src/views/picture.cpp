#include "views/picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

#include "core/grid/opening_cost.hpp"
#include "views/picture_legend.hpp"

namespace wayout::views {
namespace {

constexpr int kLeastNumberedCell = 24;
constexpr int kLeastWidth = 480;

/// How cells along one side become pixels.
struct Axis {
  std::int64_t cells;
  std::int64_t pixels;

  [[nodiscard]] int first_pixel(std::int64_t cell) const { return static_cast<int>(cell * pixels / cells); }
  [[nodiscard]] int centre(std::int64_t cell) const {
    return static_cast<int>((2 * cell + 1) * pixels / (2 * cells));
  }
  [[nodiscard]] double pixels_a_cell() const {
    return static_cast<double>(pixels) / static_cast<double>(cells);
  }
  [[nodiscard]] int first_cell(std::int64_t pixel) const { return static_cast<int>(pixel * cells / pixels); }
};

// Small maps grow by a whole factor and large ones shrink. A very thin one is stretched until it can be seen.
Axis axis_for(int cells, int longer_side) {
  constexpr int kLargestCell = 56;
  constexpr int kComfortable = 1100;
  constexpr int kMostPixels = 1600;
  constexpr int kThinnest = 24;
  if (longer_side <= kMostPixels)
    return {cells, std::int64_t{cells} * std::clamp(kComfortable / longer_side, 1, kLargestCell)};
  return {cells, std::max<std::int64_t>(std::int64_t{cells} * kMostPixels / longer_side, kThinnest)};
}

class Painter {
 public:
  explicit Painter(const Scene& scene)
      : scene_(scene),
        map_(scene.map),
        headline_(scene.headline.in(Tongue::kEnglish)),
        layer_(scene.layers.empty() ? nullptr : scene.layers.data()),
        range_(layer_ != nullptr ? layer_->range() : std::pair(0.0, 0.0)),
        across_(axis_for(map_.columns(), std::max(map_.rows(), map_.columns()))),
        down_(axis_for(map_.rows(), std::max(map_.rows(), map_.columns()))),
        cell_pixels_(std::min(across_.first_pixel(1), down_.first_pixel(1))),
        width_(std::max({static_cast<int>(across_.pixels), kLeastWidth, line_width(headline_)})),
        left_(kMargin + (width_ - static_cast<int>(across_.pixels)) / 2),
        legend_(scene, range_, width_, std::min(across_.pixels_a_cell(), down_.pixels_a_cell())),
        canvas_(width_ + 2 * kMargin, legend_top() + legend_.height() + kMargin / 2) {}

  std::string paint() {
    write_line(canvas_, kMargin, kMargin, headline_);
    cell_pixels_ > 0 ? paint_cells() : paint_cells_from_afar();
    paint_numbers();
    for (const bool is_casing : {true, false})
      paint_walks(std::max(cell_pixels_ / 12, 1) + (is_casing ? 1 : 0),
                  canvas_.ink(is_casing ? kPaper : kRoute));
    paint_marks();
    legend_.paint(canvas_, legend_top());
    return canvas_.to_png();
  }

 private:
  static constexpr int kTop = kMargin + kLine;
  // The layer's colours, then these. Each comes in kShades, for pixels that are partly wall.
  enum Ground : std::uint8_t {
    kFloorGround = kRampSteps,
    kDoorGround,
    kForeverGround,
    kNarrowGround,
    kWallGround
  };
  static constexpr int kShades = 4;

  [[nodiscard]] int legend_top() const { return kTop + static_cast<int>(down_.pixels) + kMargin; }
  // Routes and marks make room for the number in a cell's corner.
  [[nodiscard]] int nudge() const {
    return cell_pixels_ >= kLeastNumberedCell && (layer_ != nullptr || has_door_costs()) ? cell_pixels_ / 7
                                                                                         : 0;
  }
  [[nodiscard]] int x_of(Position cell) const { return left_ + across_.centre(cell.column) + nudge(); }
  [[nodiscard]] int y_of(Position cell) const { return kTop + down_.centre(cell.row) + nudge(); }
  [[nodiscard]] bool has_door_costs() const { return map_.has_door_costs() || scene_.wall_cost > 0; }

  [[nodiscard]] int ground(Position cell) const {
    if (map_.is_wall(cell)) return kWallGround;
    if (scene_.is_narrow(cell)) return kNarrowGround;
    const double value = layer_ != nullptr ? layer_->at(map_.index(cell)) : kNoValue;
    if (layer_ == nullptr || value == kNoValue) return map_.door_cost(cell) > 0 ? kDoorGround : kFloorGround;
    return value == kInfinity ? kForeverGround : colour_step(*layer_, range_, value);
  }

  std::vector<std::uint8_t> inks(int shade) {
    std::vector<std::uint8_t> found;
    for (int ground = 0; ground <= kWallGround; ++ground) {
      const Colour colour =
          ground < kRampSteps ? colour_of_step(layer_ != nullptr ? layer_->look : Layer::Look::kRamp, ground)
                              : std::array{kFloor, kDoor, kForeverSafe, kNarrow, kWall}[ground - kRampSteps];
      found.push_back(canvas_.ink(mix(colour, kWall, std::array{0, 5, 6, 7}[shade], 8)));
    }
    return found;
  }

  void paint_cells() {
    const std::vector<std::uint8_t> plain = inks(0);
    for (Position cell; cell.row < map_.rows(); ++cell.row) {
      const int y = kTop + cell.row * cell_pixels_;
      std::uint8_t* const row = canvas_.row(y) + left_;
      for (cell.column = 0; cell.column < map_.columns(); ++cell.column)
        std::fill_n(row + cell.column * cell_pixels_, cell_pixels_, plain[ground(cell)]);
      for (int i = 1; i < cell_pixels_; ++i) std::memcpy(canvas_.row(y + i) + left_, row, across_.pixels);
    }
  }

  // A pixel's first open cell gives its colour. A single wall among its cells darkens it, so no wall is lost.
  void paint_cells_from_afar() {
    const std::array shades{inks(0), inks(1), inks(2), inks(3)};
    for (int y = 0; y < down_.pixels; ++y) {
      for (int x = 0; x < across_.pixels; ++x) {
        const Position first{down_.first_cell(y), across_.first_cell(x)};
        const Position end{std::max(down_.first_cell(y + 1), first.row + 1),
                           std::max(across_.first_cell(x + 1), first.column + 1)};
        std::int64_t walls = 0;
        int found = kWallGround;
        for (Position cell = first; cell.row < end.row; ++cell.row) {
          for (cell.column = first.column; cell.column < end.column; ++cell.column) {
            walls += map_.is_wall(cell) ? 1 : 0;
            if (found == kWallGround) found = ground(cell);
          }
        }
        const std::int64_t cells = std::int64_t{end.row - first.row} * (end.column - first.column);
        canvas_.row(kTop + y)[left_ + x] = shades[(walls * (kShades - 1) + cells - 1) / cells][found];
      }
    }
  }

  // On a map of large cells, lines part them, and each shows its value or its door's cost in a corner.
  void paint_numbers() {
    if (cell_pixels_ < kLeastNumberedCell) return;
    const std::uint8_t line = canvas_.ink(mix(kWall, kPaper, 1, 3));
    for (std::int64_t i = 0; i < map_.cells(); ++i) {
      const Position cell = map_.position(i);
      const int x = left_ + across_.first_pixel(cell.column);
      const int y = kTop + down_.first_pixel(cell.row);
      canvas_.fill({x, y, x + cell_pixels_, y + 1}, line);
      canvas_.fill({x, y, x + 1, y + cell_pixels_}, line);
      if (layer_ != nullptr && map_.door_cost(cell) > 0)
        canvas_.frame({x + 2, y + 2, x + cell_pixels_ - 1, y + cell_pixels_ - 1},
                      std::max(cell_pixels_ / 10, 3), canvas_.ink(kDoor));
      const bool is_paid = map_.door_cost(cell) > 0 || std::ranges::binary_search(scene_.opened, cell);
      const double value = layer_ != nullptr             ? layer_->at(i)
                           : has_door_costs() && is_paid ? detail::opening_cost(map_, scene_.wall_cost, cell)
                                                         : kNoValue;
      if (std::isinf(value)) continue;
      const std::string text = brief(value);
      const int scale = cell_pixels_ >= 48 && Canvas::text_width(text, 2) <= cell_pixels_ - 6 ? 2 : 1;
      const bool dark = map_.is_wall(cell) || (layer_ != nullptr && layer_->look != Layer::Look::kRegions &&
                                               ground(cell) < kRampSteps / 5);
      if (Canvas::text_width(text, scale) <= cell_pixels_ - 4)
        canvas_.write(x + 4, y + 4, text, scale, canvas_.ink(dark ? kPaper : kText));
    }
  }

  void paint_walks(int half, std::uint8_t ink) {
    const auto stroke = [&](Position from, Position to) {
      canvas_.line(x_of(from), y_of(from), x_of(to), y_of(to), half, ink);
    };
    const auto step_off = [&](Position from) {
      const std::optional<Direction> out = scene_.way_off(from);
      if (!out) return;
      const int past_the_nudge = *out == Direction::kUp || *out == Direction::kLeft ? nudge() : -nudge();
      const Position beyond = moved({y_of(from), x_of(from)}, *out, cell_pixels_ / 2 + past_the_nudge + 6);
      canvas_.line(x_of(from), y_of(from), beyond.column, beyond.row, half, ink);
    };
    for (std::size_t i = 1; i < scene_.path.size(); ++i) stroke(scene_.path[i - 1], scene_.path[i]);
    if (!scene_.path.empty()) step_off(scene_.path.back());
    for (const Route& route : scene_.routes) {
      Position at = route.front();
      for (const Route::Leg leg : route.legs()) {
        stroke(at, moved(at, leg.direction, leg.steps));
        at = moved(at, leg.direction, leg.steps);
      }
      step_off(at);
    }
  }

  // Marks stay large enough to find, unless there are so many that they would hide the map.
  void paint_marks() {
    const auto paint_all = [&](const std::vector<Position>& cells, Mark mark, int largest) {
      const int least = cells.size() <= 100                              ? largest
                        : cells.size() <= 2000 || mark == Mark::kOpening ? 2
                                                                         : 1;
      if (cells.size() > 20'000 && mark != Mark::kOpening) return;
      const int radius = std::max(cell_pixels_ * largest / 28, least);
      // A wide exit is a row of whole marks.
      std::set<std::pair<int, int>> taken;
      for (const Position cell : cells) {
        if (mark == Mark::kExit &&
            !taken.emplace(x_of(cell) / (2 * radius), y_of(cell) / (2 * radius)).second)
          continue;
        paint_mark(canvas_, mark, x_of(cell), y_of(cell), radius);
      }
    };
    const std::vector<Position>& turns = scene_.waypoints;
    for (std::size_t i = 1; i < turns.size() && turns.size() > 2; ++i)
      canvas_.line(x_of(turns[i - 1]), y_of(turns[i - 1]), x_of(turns[i]), y_of(turns[i]), 1,
                   canvas_.ink(kText));
    if (turns.size() > 2) paint_all(turns, Mark::kWaypoint, 3);
    paint_all(map_.fires(), Mark::kFire, 7);
    paint_all(map_.exits(), Mark::kExit, 7);
    paint_all(scene_.cut_off, Mark::kCutOff, 5);
    paint_all(map_.starts(), Mark::kPerson, 7);
    paint_all(map_.prisoners(), Mark::kPerson, 7);
    paint_all(scene_.opened, Mark::kOpening, 6);
    if (scene_.marked)
      paint_mark(canvas_, Mark::kFrame, x_of(*scene_.marked) - nudge(), y_of(*scene_.marked) - nudge(),
                 std::max(cell_pixels_ / 2, 10));
  }

  const Scene& scene_;
  const Map& map_;
  const std::string& headline_;
  const Layer* layer_;
  std::pair<double, double> range_;
  Axis across_;
  Axis down_;
  int cell_pixels_;  // 0 when the map is scaled down
  int width_;
  int left_;
  Legend legend_;
  Canvas canvas_;
};

}  // namespace

std::string picture_png(const Scene& scene) { return Painter(scene).paint(); }

}  // namespace wayout::views
