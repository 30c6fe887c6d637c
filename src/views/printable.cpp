#include "views/printable.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstdint>

#include "views/formatted.hpp"

namespace wayout::views {
namespace {

constexpr bool is_control(std::uint32_t code) {
  const bool changes_direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return (code < 0x20 && code != '\n') || (code >= 0x7F && code < 0xA0) || changes_direction;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  for (const char *at = text.data(), *end = at + text.size(); at != end;) {
    const char* const first = at;
    const char* const valid_end = utf8::find_invalid(at, std::min(end - at, std::ptrdiff_t{4}) + at);
    if (valid_end != first && !is_control(utf8::next(at, valid_end))) {
      safe.append(first, at);
      continue;
    }
    at = std::max(at, first + 1);
    for (const char* byte = first; byte != at; ++byte)
      safe += formatted("\\x{:02x}", static_cast<unsigned char>(*byte));
  }
  return safe;
}

}  // namespace wayout::views
