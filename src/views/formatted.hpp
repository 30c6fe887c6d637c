#pragma once

#include <format>
#include <string>
#include <string_view>

namespace wayout {

std::string formatted_from(std::string_view pattern, std::format_args values);

/// std::format, compiled once. Each file that calls it directly takes seconds longer to build.
template <class... Values>
std::string formatted(std::format_string<const Values&...> pattern, const Values&... values) {
  return formatted_from(pattern.get(), std::make_format_args(values...));
}

}  // namespace wayout
