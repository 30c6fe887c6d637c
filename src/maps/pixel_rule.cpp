#include "maps/pixel_rule.hpp"

#include <algorithm>
#include <cmath>

namespace wayout::detail {
namespace {

constexpr int kUnknownGrey = 205;

// Rec. 601, as in JPEG and in GraphicsMagick, which Nav2 reads images with.
constexpr int luma(int red, int green, int blue) {
  return (299 * red + 587 * green + 114 * blue + 500) / 1000;
}

}  // namespace

PixelRule::PixelRule(const MapOptions& options, std::optional<Occupancy> occupancy)
    : options_(options), occupancy_(occupancy) {
  for (int grey = 0; grey < 256; ++grey) floor_greys_[grey] = is_floor({grey, grey, grey});
  const auto first = std::ranges::find(floor_greys_, true);
  const auto end = std::find(first, floor_greys_.end(), false);
  if (std::find(end, floor_greys_.end(), true) == floor_greys_.end())
    floor_run_.emplace(first - floor_greys_.begin(), end - floor_greys_.begin() - 1);
}

bool PixelRule::is_floor(Pixel pixel) const {
  return occupancy_ ? is_floor_to_nav2(pixel) : is_floor_on_paper(pixel);
}

bool PixelRule::is_floor_on_paper(Pixel pixel) const {
  const auto on_white = [&](int channel) { return 255 - ((255 - channel) * pixel.alpha + 127) / 255; };
  const std::array seen{on_white(pixel.red), on_white(pixel.green), on_white(pixel.blue)};
  const bool is_a_colour = std::ranges::max(seen) - std::ranges::min(seen) > 16;
  return luma(seen[0], seen[1], seen[2]) > options_.floor_above.value_or(is_a_colour ? 127 : kUnknownGrey);
}

// In single precision, as Nav2 compares.
bool PixelRule::is_floor_to_nav2(Pixel pixel) const {
  const auto [free_thresh, occupied_thresh, negate, mode] = *occupancy_;
  const bool unknown = options_.unknown == Unknown::kFloor;
  const int grey = luma(pixel.red, pixel.green, pixel.blue);
  if (mode == Occupancy::Mode::kRaw) return grey > 100 ? unknown : grey == 0;
  const bool is_savers_unknown = mode == Occupancy::Mode::kTrinary && !negate && pixel.red == kUnknownGrey &&
                                 pixel.green == kUnknownGrey && pixel.blue == kUnknownGrey;
  if (pixel.alpha < 255 || is_savers_unknown) return unknown;
  const float lightness = static_cast<float>(grey) / 255;
  const float occupied = negate ? lightness : 1 - lightness;
  if (occupied <= free_thresh || occupied >= occupied_thresh) return occupied <= free_thresh;
  if (mode == Occupancy::Mode::kTrinary) return unknown;
  return std::round((occupied - free_thresh) / (occupied_thresh - free_thresh) * 100) == 0;
}

void PixelRule::append(std::span<const std::uint8_t> samples, int channels, GroundBuilder& builder) {
  if (channels == 1 && floor_run_)
    return builder.append_range(samples, floor_run_->first, floor_run_->second);
  floors_.resize(samples.size() / channels);
  const int colour = channels < 3 ? 0 : 1;
  for (const std::uint8_t* at = samples.data(); std::uint8_t& floor : floors_) {
    const Pixel pixel{at[0], at[colour], at[2 * colour], channels % 2 == 0 ? at[channels - 1] : 255};
    const bool is_plain_grey = pixel.red == pixel.green && pixel.red == pixel.blue && pixel.alpha == 255;
    floor = (is_plain_grey ? floor_greys_[pixel.red] : is_floor(pixel)) ? 1 : 0;
    at += channels;
  }
  builder.append_range(floors_, 1, 1);
}

}  // namespace wayout::detail
