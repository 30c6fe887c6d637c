#include "maps/images.hpp"

#include "core/text/byte_cursor.hpp"
#include "maps/map_formats.hpp"
#include "wayout/error.hpp"

namespace wayout::detail {

Map read_image(ByteSource source, PixelRule rule) {
  using Bytes = std::vector<std::uint8_t>;
  const MapFormat format = format_by_content(source).value_or(MapFormat::kPgm);
  return format == MapFormat::kPng    ? read_png(std::move(source), rule)
         : format == MapFormat::kJpeg ? read_jpeg(read_all<Bytes>(source), rule)
         : format == MapFormat::kBmp  ? read_bmp(read_all<Bytes>(source), rule)
                                      : read_netpbm(std::move(source), rule);
}

}  // namespace wayout::detail
