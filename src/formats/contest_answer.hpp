// What each judge expects on standard output.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/contest_table.hpp"
#include "wayout/fire.hpp"

namespace wayout::detail {

/// The letters of a path, in the order of Direction.
inline constexpr std::string_view kPathLetters = "UDLR";

inline std::string number_answer(const ContestFormat& format, std::optional<std::int64_t> answer) {
  return (answer ? std::to_string(*answer) : std::string(format.no_escape)) + '\n';
}

/// For a format that prints its path.
inline std::string path_answer(const ContestFormat& format, const std::optional<Escape>& escape) {
  if (!escape) return number_answer(format, std::nullopt);
  std::string text = "YES\n" + std::to_string(escape->route.size() - 1) + '\n';
  for (const Route::Leg leg : escape->route.legs())
    text.append(leg.steps, kPathLetters[static_cast<int>(leg.direction)]);
  return text + '\n';
}

inline std::string fire_answer(const ContestFormat& format, const std::optional<Escape>& escape) {
  if (format.prints_path) return path_answer(format, escape);
  return number_answer(format, escape ? std::optional(escape->minutes) : std::nullopt);
}

}  // namespace wayout::detail
