#include "wayout/map_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/text/ascii.hpp"
#include "maps/cost_arrays.hpp"
#include "maps/images.hpp"
#include "maps/map_formats.hpp"
#include "maps/moving_ai.hpp"
#include "maps/ros_settings.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

MapFile read_ros(ByteSource source, const std::string& path, const MapOptions& options) {
  detail::RosSettings settings = detail::read_ros_settings(std::move(source));
  const std::string folder = settings.image.starts_with('/') ? "" : path.substr(0, path.rfind('/') + 1);
  try {
    Map map = detail::read_image(file_source(folder + settings.image),
                                 detail::PixelRule(options, settings.occupancy));
    settings.frame.rows = map.rows();
    return {std::move(map), settings.frame, folder + settings.image};
  } catch (const InputError& error) {
    throw InputError("its image " + folder + settings.image + ": " + error.what());
  }
}

template <detail::CostArray (*kRead)(ByteSource)>
MapFile read_array(ByteSource source, const std::string& /*path*/, const MapOptions& /*options*/) {
  detail::CostArray array = kRead(std::move(source));
  MapFile file;
  static_cast<Ground&>(file.map) = Terrain::over(array.rows, array.columns, array.costs).ground();
  file.costs = std::move(array.costs);
  return file;
}

MapFile read_bare_image(ByteSource source, const std::string& /*path*/, const MapOptions& options) {
  return {detail::read_image(std::move(source), detail::PixelRule(options))};
}

MapFile read_moving_ai(ByteSource source, const std::string& /*path*/, const MapOptions& /*options*/) {
  return {detail::read_moving_ai(std::move(source))};
}

// clang-format off
constexpr std::array<detail::MapFormatInfo, 8> kFormats{{
    {MapFormat::kMovingAi, "movingai", {".map"}, {"type "}, false, read_moving_ai},
    {MapFormat::kRos, "ros", {".yaml", ".yml"}, {"image:"}, false, read_ros},
    {MapFormat::kPgm, "pgm", {".pgm", ".pbm", ".ppm", ".pnm"}, {"P1", "P2", "P3", "P4", "P5", "P6"}, true, read_bare_image},
    {MapFormat::kPng, "png", {".png"}, {"\x89PNG"}, true, read_bare_image},
    {MapFormat::kJpeg, "jpeg", {".jpg", ".jpeg"}, {"\xFF\xD8\xFF"}, true, read_bare_image},
    {MapFormat::kBmp, "bmp", {".bmp"}, {"BM"}, true, read_bare_image},
    {MapFormat::kNpy, "npy", {".npy"}, {"\x93NUMPY"}, true, read_array<detail::read_npy>},
    {MapFormat::kCsv, "csv", {".csv"}, {}, false, read_array<detail::read_csv>},
}};
// clang-format on

void require_yaw(double yaw) {
  if (std::isnan(yaw))
    throw InputError(
        "the yaw of this map's origin is not a number, so it has no place in metres; set it, usually to 0");
}

}  // namespace

Position WorldFrame::cell_at(Point point) const {
  require_yaw(yaw);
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
  require_yaw(yaw);
  const double x = (cell.column + 0.5) * resolution;
  const double y = (rows - 0.5 - cell.row) * resolution;
  return {origin.x + x * std::cos(yaw) - y * std::sin(yaw), origin.y + x * std::sin(yaw) + y * std::cos(yaw)};
}

std::span<const detail::MapFormatInfo> detail::map_formats() { return kFormats; }

bool detail::is_bare_image(MapFormat format) {
  return std::ranges::find(kFormats, format, &MapFormatInfo::id)->read == read_bare_image;
}

std::string detail::map_format_names(std::string_view separator) {
  std::string names;
  for (const MapFormatInfo& format : kFormats)
    names.append(names.empty() ? "" : separator).append(format.name);
  return names;
}

std::optional<MapFormat> map_format_of(std::string_view path) {
  for (const detail::MapFormatInfo& format : kFormats) {
    for (const std::string_view extension : format.extensions) {
      if (!extension.empty() && detail::has_extension(path, extension)) return format.id;
    }
  }
  return std::nullopt;
}

MapFormat detail::format_of(ByteSource& source, std::string_view path) {
  if (const auto shown = format_by_content(source)) return *shown;
  if (const auto named = map_format_of(path)) return *named;
  std::string message = "this is no image, and its name does not end in one of";
  for (const detail::MapFormatInfo& format : kFormats) {
    for (const std::string_view extension : format.extensions)
      message.append(extension.empty() ? "" : " ").append(extension);
  }
  throw InputError(message);
}

MapFile load_map(const std::string& path, const MapOptions& options) {
  ByteSource source = file_source(path);
  const MapFormat format = detail::format_of(source, path);
  return read_map(std::move(source), format, path, options);
}

Terrain terrain_of(MapFile file) {
  Terrain terrain = file.costs.empty() ? Terrain(std::move(file.map))
                                       : Terrain(file.map.rows(), file.map.columns(), std::move(file.costs));
  if (file.frame) terrain.set_cell_size(file.frame->resolution);
  return terrain;
}

MapFile read_map(ByteSource source, MapFormat format, const std::string& path, const MapOptions& options) {
  const auto found = std::ranges::find(kFormats, format, &detail::MapFormatInfo::id);
  if (found == kFormats.end()) throw InputError("there is no such map format");
  if (options.unknown && format != MapFormat::kRos)
    throw InputError("only a ROS map has unknown cells, and this is none");
  if (options.floor_above && !detail::is_bare_image(format))
    throw InputError("a luma threshold is for a bare image, and this is none");
  if (options.floor_above.value_or(0) > 254 || options.floor_above.value_or(0) < 0)
    throw InputError("a luma threshold is from 0 to 254");
  return found->read(std::move(source), path, options);
}

}  // namespace wayout
