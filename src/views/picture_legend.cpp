#include "views/picture_legend.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/grid/access.hpp"
#include "views/font.hpp"
#include "views/formatted.hpp"

namespace wayout::views {
namespace {

constexpr int kTextScale = 2;
constexpr int kKeyRadius = 8;

int key_width(const std::string& label) { return 3 * kKeyRadius + line_width(label); }

}  // namespace

void write_line(Canvas& canvas, int x, int y, const std::string& text) {
  canvas.write(x, y, text, kTextScale, canvas.ink(kText));
}

int line_width(const std::string& text) { return Canvas::text_width(text, kTextScale); }

int colour_step(const Layer& layer, std::pair<double, double> range, double value) {
  if (layer.look == Layer::Look::kRegions) return static_cast<int>(std::fmod(value, kRegionColours.size()));
  return range.second > range.first
             ? static_cast<int>((value - range.first) / (range.second - range.first) * (kRampSteps - 0.01))
             : 0;
}

Colour colour_of_step(Layer::Look look, int step) {
  return look == Layer::Look::kRegions ? kRegionColours[step % kRegionColours.size()]
                                       : ramp(look == Layer::Look::kFire, step);
}

void paint_mark(Canvas& canvas, Mark mark, int x, int y, int radius) {
  const Box box = Box{x, y, x, y}.grown(radius);
  const std::uint8_t paper = canvas.ink(kPaper);
  const int rim = radius > 3 ? 2 : 0;
  if (mark == Mark::kPerson || mark == Mark::kWaypoint) {
    canvas.disc(x, y, radius + rim, paper);
    canvas.disc(x, y, radius, canvas.ink(mark == Mark::kPerson ? kRoute : kText));
  } else if (mark == Mark::kFire) {
    canvas.diamond(x, y, radius + rim + 1, paper);
    canvas.diamond(x, y, radius, canvas.ink(kText));
  } else if (mark == Mark::kCutOff) {
    for (const int half : {radius / 4 + 2, radius / 4 + 1}) {
      for (const int down : {-radius, radius})
        canvas.line(x - radius, y - down, x + radius, y + down, half,
                    half > radius / 4 + 1 ? paper : canvas.ink(kMarked));
    }
  } else if (mark == Mark::kFrame) {
    // A frame leaves the cell's own mark to be seen.
    canvas.frame(box, std::max(radius / 6, 2), canvas.ink(kMarked));
  } else if (mark == Mark::kWay) {
    canvas.fill({box.left, y - 2, box.right, y + 2}, canvas.ink(kRoute));
  } else {
    canvas.fill(box, canvas.ink(mark == Mark::kExit ? kRoute : kOpened));
    if (rim > 0) canvas.fill(box.grown(-radius / 2), paper);
  }
}

Legend::Legend(const Scene& scene, std::pair<double, double> range, int width, double pixels_a_cell)
    : scene_(scene),
      ramp_(scene.layers.empty() ? nullptr : scene.layers.data()),
      range_(range),
      width_(width),
      pixels_a_cell_(pixels_a_cell) {
  const Map& map = scene.map;
  add(scene.names.wall.in(Tongue::kEnglish) != scene.names.door.in(Tongue::kEnglish),
      scene.wall_cost > 0 ? say("wall of cost {}", scene.wall_cost) : scene.names.wall, Mark::kSwatch, kWall);
  add(scene.has_radius(), say("too near a wall"), Mark::kSwatch, kNarrow);
  add(std::ranges::any_of(detail::Access::doors(map), std::identity{}), scene.names.door, Mark::kSwatch,
      kDoor);
  if (ramp_ != nullptr) {
    add(true, scene.is_race ? say("never burns") : say("not reached"), Mark::kSwatch, kFloor);
    add(std::ranges::contains(ramp_->wholes, kForeverInField), say("forever"), Mark::kSwatch, kForeverSafe);
  }
  if (ramp_ != nullptr && ramp_->look == Layer::Look::kRegions) {
    for (int region = 0; region < std::ssize(kRegionColours); ++region)
      add(region <= range.second,
          std::to_string(region) + (region + std::ssize(kRegionColours) <= range.second ? ",..." : ""),
          Mark::kSwatch, kRegionColours[region]);
    ramp_ = nullptr;
  }
  add(!scene.opened.empty(), scene.names.opened, Mark::kOpening);
  add(!map.starts().empty(), scene.names.start, Mark::kPerson);
  add(!map.prisoners().empty(), scene.names.prisoner, Mark::kPerson);
  add(!map.fires().empty(), scene.names.fire, Mark::kFire);
  add(!map.exits().empty(), scene.names.exit, Mark::kExit);
  add(!scene.routes.empty() || !scene.path.empty(), say("route"), Mark::kWay);
  add(scene.waypoints.size() > 2, say("waypoint"), Mark::kWaypoint);
  add(!scene.cut_off.empty(), say("cut off"), Mark::kCutOff);
  add(scene.marked.has_value(), say("the cell that matters"), Mark::kFrame);
}

void Legend::add(bool is_used, const Text& label, Mark mark, Colour colour) {
  if (!is_used) return;
  Key key{label.in(Tongue::kEnglish), mark, colour, 0, 0};
  if (!keys_.empty()) {
    const int x = keys_.back().x + key_width(keys_.back().label) + kMargin;
    const bool fits = x + key_width(key.label) <= width_;
    key.x = fits ? x : 0;
    key.line = keys_.back().line + (fits ? 0 : 1);
  }
  keys_.push_back(key);
}

int Legend::height() const {
  return kLine * (keys_.back().line + 1 + (ramp_ != nullptr ? 2 : 0) + (scene_.cell_size ? 1 : 0));
}

void Legend::paint(Canvas& canvas, int top) const {
  if (scene_.cell_size) paint_scale_bar(canvas, std::exchange(top, top + kLine));
  for (const Key& key : keys_) {
    const int x = kMargin + key.x + kKeyRadius;
    const int y = top + key.line * kLine + kGlyphHeight;
    if (key.mark == Mark::kSwatch) {
      canvas.fill(Box{x, y, x, y}.grown(kKeyRadius), canvas.ink(kWall));
      canvas.fill(Box{x, y, x, y}.grown(kKeyRadius - 1), canvas.ink(key.colour));
    } else {
      paint_mark(canvas, key.mark, x, y,
                 key.mark == Mark::kWaypoint || key.mark == Mark::kCutOff ? 5 : kKeyRadius);
    }
    write_line(canvas, x + 2 * kKeyRadius, y - kGlyphHeight, key.label);
  }
  if (ramp_ != nullptr) paint_ramp(canvas, top + (keys_.back().line + 1) * kLine);
}

void Legend::paint_ramp(Canvas& canvas, int y) const {
  constexpr int kRampWidth = 4 * kRampSteps;
  write_line(canvas, kMargin, y, ramp_->name.in(Tongue::kEnglish));
  write_line(canvas, kMargin, y + kLine - 4, brief(range_.first));
  const int left = kMargin + 8 + line_width(brief(range_.first));
  for (int x = 0; x < kRampWidth; ++x)
    canvas.fill({left + x, y + kLine - 6, left + x + 1, y + kLine + 12},
                canvas.ink(colour_of_step(ramp_->look, x * kRampSteps / kRampWidth)));
  write_line(canvas, left + kRampWidth + 10, y + kLine - 4, brief(range_.second));
}

// The longest of 1, 2 or 5 times a power of ten metres that fits in a third of the width.
void Legend::paint_scale_bar(Canvas& canvas, int y) const {
  const double pixels_a_metre = pixels_a_cell_ / *scene_.cell_size;
  const double most = width_ / 3.0 / pixels_a_metre;
  const double power = std::pow(10, std::floor(std::log10(most)));
  const double metres = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
  const int right = kMargin + static_cast<int>(std::lround(metres * pixels_a_metre));
  for (const Box box : {Box{kMargin, y + 5, right, y + 9}, Box{kMargin, y, kMargin + 2, y + 14},
                        Box{right - 2, y, right, y + 14}})
    canvas.fill(box, canvas.ink(kText));
  write_line(canvas, right + 10, y, formatted("{:g} m", metres));
}

}  // namespace wayout::views
