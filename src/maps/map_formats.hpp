// The map file formats, listed once. Reading, the command's options, its help and its advice all go by this.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "wayout/map_file.hpp"

namespace wayout::detail {

struct MapFormatInfo {
  MapFormat id;
  std::string_view name;
  /// Unused places are empty.
  std::array<std::string_view, 4> extensions;
  /// What such a file usually starts with.
  std::array<std::string_view, 6> openings;
  /// Whether an opening is a magic number, and so settles it.
  bool is_binary;
  MapFile (*read)(ByteSource source, const std::string& path, const MapOptions& options);
};

std::span<const MapFormatInfo> map_formats();

bool is_bare_image(MapFormat format);

/// Looks at the start of a stream, which is left as it was. Throws InputError if that shows a kind of file
/// that is no map.
std::optional<MapFormat> format_by_content(ByteSource& source);

/// By its content, or else by its name. Throws InputError if neither tells.
MapFormat format_of(ByteSource& source, std::string_view path);

/// Their names, with `separator` between them.
std::string map_format_names(std::string_view separator);

}  // namespace wayout::detail
