#include "draw/page.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <nlohmann/json.hpp>

#include "draw/palette.hpp"
#include "wayout/error.hpp"
#include "wayout/field.hpp"

namespace wayout::draw {
namespace {

using nlohmann::json;

constexpr std::string_view kDataMarker = R"({"data": "goes here"})";
constexpr int kWallCode = 10;  // after floor, 0, and the doors' costs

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

// Neighbouring values are close, so their differences deflate well. Each is a varint: 0 for kUnreached, or
// else one more than the zigzag code of the change since the last other value.
std::string packed(std::span<const std::int32_t> values) {
  std::vector<std::uint8_t> bytes;
  bytes.reserve(values.size());
  std::int64_t last = 0;
  for (const std::int32_t value : values) {
    std::int64_t code = 0;
    if (value != kUnreached) {
      const std::int64_t change = value - std::exchange(last, value);
      code = change < 0 ? -2 * change : 2 * change + 1;
    }
    for (; code > 127; code >>= 7) bytes.push_back(static_cast<std::uint8_t>(code | 128));
    bytes.push_back(static_cast<std::uint8_t>(code));
  }
  uLongf size = compressBound(bytes.size());
  std::vector<std::uint8_t> deflated(size);
  if (compress2(deflated.data(), &size, bytes.data(), bytes.size(), Z_BEST_SPEED) != Z_OK)
    throw std::bad_alloc();
  return base64(std::span(deflated).first(size));
}

template <class Cells>
std::string packed_cells(const Map& map, const Cells& cells) {
  std::vector<std::int32_t> indices;
  indices.reserve(cells.size());
  for (const Position cell : cells) indices.push_back(static_cast<std::int32_t>(map.index(cell)));
  return packed(indices);
}

std::string packed_terrain(const Map& map) {
  std::vector<std::int32_t> codes;
  codes.reserve(map.cells());
  for (Position cell; cell.row < map.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < map.columns(); ++cell.column) {
      codes.push_back(map.is_wall(cell) ? kWallCode : map.door_cost(cell));
    }
  }
  return packed(codes);
}

// No text can end the script element or open a comment once '<' is escaped.
std::string script_safe(const json& value) {
  std::string safe;
  for (const char symbol : value.dump(-1, ' ', false, json::error_handler_t::replace)) {
    if (symbol == '<') {
      safe += "\\u003c";
    } else {
      safe += symbol;
    }
  }
  return safe;
}

json palette() {
  json colours{{"door", kDoor}, {"opened", kOpened}, {"route", kRoute}, {"forever", kForeverSafe}};
  for (int step = 0; step < kRampSteps; ++step) {
    colours["fireRamp"].push_back(ramp(true, step));
    colours["otherRamp"].push_back(ramp(false, step));
  }
  return colours;
}

}  // namespace

void Page::reserve(const Map& map) {
  cells_ += map.cells();
  if (cells_ > kMaxCells || ++cases_ > kMaxCases) {
    throw InputError(
        "a page holds at most 4,200,000 cells and 1,000 cases; pick one with --case, or use --picture "
        "out.png");
  }
}

void Page::add(const Scene& scene, std::int64_t case_number) {
  const Map& map = scene.map;
  json data{{"number", case_number},
            {"problem", std::array{"fire", "jailbreak", "field"}[static_cast<int>(scene.problem)]},
            {"headline", scene.headline},
            {"notes", scene.notes},
            {"answer", scene.answer ? json(*scene.answer) : json()},
            {"rows", map.rows()},
            {"columns", map.columns()},
            {"terrain", packed_terrain(map)},
            {"people", packed_cells(map, map.prisoners().empty() ? map.starts() : map.prisoners())},
            {"fires", packed_cells(map, map.fires())},
            {"exits", packed_cells(map, map.exits())},
            {"opened", packed_cells(map, scene.opened)},
            {"meeting", scene.meeting ? map.index(*scene.meeting) : -1},
            {"routes", json::array()}};
  for (const Route& route : scene.routes) data["routes"].push_back(packed_cells(map, route));
  for (const Layer& layer : scene.layers) {
    data["layers"].push_back({{"name", layer.name},
                              {"isFire", layer.is_fire},
                              {"largest", layer.largest()},
                              {"values", packed(layer.values)}});
  }
  cases_json_ += cases_json_.empty() ? "" : ",";
  cases_json_ += script_safe(data);
}

std::string Page::html(std::string_view title) const {
  const std::size_t marker = kPageTemplate.find(kDataMarker);
  return fmt::format(R"({}{{"title":{},"palette":{},"cases":[{}]}}{})", kPageTemplate.substr(0, marker),
                     script_safe(title), script_safe(palette()), cases_json_,
                     kPageTemplate.substr(marker + kDataMarker.size()));
}

}  // namespace wayout::draw
