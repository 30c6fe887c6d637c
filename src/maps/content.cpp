// Telling a file by its first bytes.

#include <algorithm>

#include "maps/map_formats.hpp"
#include "wayout/error.hpp"

namespace wayout::detail {
namespace {

using namespace std::string_view_literals;

struct Stranger {
  std::string_view opening;
  std::string_view what;
};

constexpr std::array<Stranger, 11> kStrangers{{
    {"II*\0"sv, "a TIFF image; save it as a PNG"},
    {"MM\0*"sv, "a TIFF image; save it as a PNG"},
    {"GIF8", "a GIF image; save it as a PNG"},
    {"RIFF", "a WebP image or another RIFF file; save it as a PNG"},
    {"P7\n", "a PAM image; save it as a PNG"},
    {"%PDF", "a PDF; export the page as a PNG"},
    {"<svg", "an SVG drawing; export it as a PNG"},
    {"<?xml", "XML, perhaps an SVG drawing; export it as a PNG"},
    {"PK\3\4", "a zip archive, such as a .npz or .xlsx; save one array as .npy or .csv"},
    {"\x1F\x8B", "gzip data; unpack it first"},
    {"version 1", "a Moving AI scenario, which holds queries; give the map that it is for"},
}};

}  // namespace

std::optional<MapFormat> format_by_content(ByteSource& source) {
  // It reads no further than the first line, so that someone who is typing is not kept waiting.
  std::string head(1024, '\0');
  head.resize(source(head));
  const auto may_go_on = [&] { return !head.empty() && head.size() < 16 && !head.contains('\n'); };
  bool has_ended = head.empty();
  for (char next = 0; may_go_on() && !(has_ended = source({&next, 1}) == 0);) head += next;

  for (const auto& [opening, what] : kStrangers) {
    if (head.starts_with(opening))
      throw InputError("wayout does not read this as a map: it is " + std::string(what));
  }
  const auto found = std::ranges::find_if(map_formats(), [&](const MapFormatInfo& format) {
    return format.is_binary && std::ranges::any_of(format.openings, [&](std::string_view opening) {
             return !opening.empty() && head.starts_with(opening);
           });
  });
  source = [head = std::move(head), at = std::size_t{0}, has_ended,
            rest = std::move(source)](std::span<char> buffer) mutable {
    const std::size_t count = head.copy(buffer.data(), buffer.size(), at);
    at += count;
    return count > 0 || has_ended ? count : rest(buffer);
  };
  return found == map_formats().end() ? std::nullopt : std::optional(found->id);
}

}  // namespace wayout::detail
