#include "views/page.hpp"

#include <zlib.h>

#include <algorithm>
#include <cmath>

#include "views/formatted.hpp"
#include "views/scene_json.hpp"

namespace wayout::views {
namespace {

using nlohmann::json;

constexpr std::string_view kDataMarker = R"({"data": "goes here"})";

std::string base64(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  std::uint32_t bits = 0;
  int held = 0;
  for (const std::uint8_t byte : bytes) {
    bits = bits << 8 | byte;
    for (held += 8; held >= 6;) text += kDigits[bits >> (held -= 6) & 63];
  }
  if (held > 0) text += kDigits[bits << (6 - held) & 63];
  return text;  // browsers need no padding
}

// Keeps the six decimals that the viewer shows at most, and more if every number is small.
double grain_of(std::span<const double> numbers) {
  double most = 0;
  for (const double number : numbers) most = std::isinf(number) ? most : std::max(most, std::abs(number));
  const bool are_whole =
      std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
  return std::max(are_whole ? 1 : 1e-6 * std::min(1.0, std::pow(10, std::floor(std::log10(most)))),
                  most / 0x1p50);
}

// Neighbouring values are close, so their differences deflate well. Each is a varint: 0 for kNoValue, 1 for
// kInfinity, or else two more than the zigzag code of the change in grains since the last other value.
json packed(const std::vector<double>& numbers, std::optional<double> known_grain) {
  const double grain = known_grain ? *known_grain : grain_of(numbers);
  std::vector<std::uint8_t> bytes;
  bytes.reserve(numbers.size());
  std::int64_t last = 0;
  for (const double number : numbers) {
    std::int64_t code = number == kInfinity ? 1 : 0;
    if (!std::isinf(number)) {
      const std::int64_t grains = std::llround(number / grain);
      const std::int64_t change = grains - std::exchange(last, grains);
      code = 2 + (change < 0 ? -2 * change - 1 : 2 * change);
    }
    for (; code > 127; code >>= 7) bytes.push_back(static_cast<std::uint8_t>(code | 128));
    bytes.push_back(static_cast<std::uint8_t>(code));
  }
  uLongf size = compressBound(bytes.size());
  std::vector<std::uint8_t> deflated(size);
  if (compress2(deflated.data(), &size, bytes.data(), bytes.size(), Z_BEST_SPEED) != Z_OK)
    throw std::bad_alloc();
  return {{"grain", grain}, {"bytes", base64(std::span(deflated).first(size))}};
}

// No text can end the script element or open a comment once '<' is escaped.
std::string script_safe(const json& value) {
  std::string safe;
  for (const char symbol : dumped(value)) {
    if (symbol == '<') {
      safe += "\\u003c";
    } else {
      safe += symbol;
    }
  }
  return safe;
}

}  // namespace

bool Page::reserve(const Map& map) {
  cells_ += map.cells();
  return ++cases_ <= kMaxCases && cells_ <= kMaxCells;
}

void Page::add(const Scene& scene, std::int64_t case_number) {
  json data = scene_json(scene, packed);
  data["number"] = case_number;
  cases_json_ += cases_json_.empty() ? "" : ",";
  cases_json_ += script_safe(data);
}

std::string Page::html(std::string_view title, std::optional<Tongue> tongue) const {
  const std::size_t marker = kPageTemplate.find(kDataMarker);
  return formatted(R"({}{{"title":{},"tongue":"{}","style":{},"cases":[{}]}}{})",
                   kPageTemplate.substr(0, marker), script_safe(title),
                   !tongue                     ? ""
                   : tongue == Tongue::kKorean ? "ko"
                                               : "en",
                   script_safe(style_json()), cases_json_, kPageTemplate.substr(marker + kDataMarker.size()));
}

}  // namespace wayout::views
