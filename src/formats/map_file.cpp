#include "wayout/map_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "formats/ascii.hpp"
#include "formats/moving_ai.hpp"
#include "formats/ros_settings.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

// A ROS map's image is known by its first byte, as the map server does not go by its name.
Map read_image(const std::string& path, const detail::Occupancy& occupancy) {
  char first = 0;
  file_source(path)({&first, 1});
  return first == '\x89' ? detail::read_png(file_source(path), occupancy)
                         : detail::read_pgm(file_source(path), occupancy);
}

MapFile read_ros(const ByteSource& source, const std::string& path) {
  detail::RosSettings settings = detail::read_ros_settings(source);
  const std::string folder = settings.image.starts_with('/') ? "" : path.substr(0, path.rfind('/') + 1);
  try {
    Map map = read_image(folder + settings.image, settings.occupancy);
    settings.frame.rows = map.rows();
    return {std::move(map), settings.frame, folder + settings.image};
  } catch (const InputError& error) {
    throw InputError("its image " + folder + settings.image + ": " + error.what());
  }
}

}  // namespace

Position WorldFrame::cell_at(Point point) const {
  const double x = point.x - origin.x;
  const double y = point.y - origin.y;
  const auto cells = [this](double metres) {
    // A point on a cell's edge, such as 0.3 m at 0.1 m a cell, must not fall short by rounding.
    constexpr double kSlack = 1e-7;
    constexpr double kFar = 100'000'000 + static_cast<double>(kMaxCells);
    return static_cast<std::int64_t>(
        std::fmin(std::fmax(std::floor(metres / resolution + kSlack), -kFar), kFar));
  };
  const std::int64_t row = rows - 1 - cells(y * std::cos(yaw) - x * std::sin(yaw));
  return {static_cast<int>(std::min(row, kMaxCells)),
          static_cast<int>(cells(x * std::cos(yaw) + y * std::sin(yaw)))};
}

Point WorldFrame::centre_of(Position cell) const {
  const double x = (cell.column + 0.5) * resolution;
  const double y = (rows - 0.5 - cell.row) * resolution;
  return {origin.x + x * std::cos(yaw) - y * std::sin(yaw), origin.y + x * std::sin(yaw) + y * std::cos(yaw)};
}

std::optional<MapFormat> map_format_of(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, MapFormat>, 5> kExtensions{{{".map", MapFormat::kMovingAi},
                                                                               {".yaml", MapFormat::kRos},
                                                                               {".yml", MapFormat::kRos},
                                                                               {".pgm", MapFormat::kPgm},
                                                                               {".png", MapFormat::kPng}}};
  for (const auto& [extension, format] : kExtensions) {
    if (detail::has_extension(path, extension)) return format;
  }
  return std::nullopt;
}

MapFile load_map(const std::string& path) {
  const auto format = map_format_of(path);
  if (!format) throw InputError("a map file's name must end in .map, .yaml, .yml, .pgm or .png");
  return read_map(file_source(path), *format, path);
}

MapFile read_map(ByteSource source, MapFormat format, const std::string& path) {
  switch (format) {
    case MapFormat::kMovingAi: return {detail::read_moving_ai(std::move(source))};
    case MapFormat::kPgm: return {detail::read_pgm(std::move(source), {})};
    case MapFormat::kPng: return {detail::read_png(source, {})};
    case MapFormat::kRos: break;
  }
  return read_ros(source, path);
}

}  // namespace wayout
