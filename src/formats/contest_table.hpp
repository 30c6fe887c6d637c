// The contest formats: everything that differs between them is in this table.
#pragma once

#include <array>
#include <string_view>

#include "wayout/contest.hpp"

namespace wayout::detail {

struct ContestFormat {
  Format id;
  std::string_view name;
  std::string_view known_as;
  char wall;
  char person;  // the start, or a prisoner
  char third;   // fire, or a door
  char exit = '\0';
  std::string_view no_escape = "IMPOSSIBLE";
  bool columns_first = false;
  bool prints_path = false;

  // The judge's limits: they bind what is generated and validated, not what is solved.
  bool counts_cases = false;
  int max_cases = 1;
  int min_side = 1;
  int max_side = 1000;

  [[nodiscard]] constexpr bool is_jailbreak() const { return id == Format::kJailbreak; }
  [[nodiscard]] constexpr int people() const { return is_jailbreak() ? 2 : 1; }
  [[nodiscard]] constexpr int exits() const { return exit != '\0' ? 1 : 0; }
  /// Whether this upper-case character is a cell.
  [[nodiscard]] constexpr bool knows(int symbol) const {
    return symbol == '.' || symbol == wall || symbol == person || symbol == third ||
           (exit != '\0' && symbol == exit) || (is_jailbreak() && symbol >= '1' && symbol <= '9');
  }
};

/// UVa 11624 states no limit on its cases.
inline constexpr int kAnyNumberOfCases = 1'000'000'000;

// clang-format off
inline constexpr std::array<ContestFormat, 6> kContestFormats{{
    {.id = Format::kFire, .name = "fire", .known_as = "Baekjoon 4179, Kattis fire3",
     .wall = '#', .person = 'J', .third = 'F'},
    {.id = Format::kFireUva, .name = "fire-uva", .known_as = "UVa 11624",
     .wall = '#', .person = 'J', .third = 'F', .counts_cases = true, .max_cases = kAnyNumberOfCases},
    {.id = Format::kFire2, .name = "fire2", .known_as = "Baekjoon 5427, Kattis fire2",
     .wall = '#', .person = '@', .third = '*', .columns_first = true, .counts_cases = true, .max_cases = 100},
    {.id = Format::kMonsters, .name = "monsters", .known_as = "CSES 1194",
     .wall = '#', .person = 'A', .third = 'M', .no_escape = "NO", .prints_path = true},
    {.id = Format::kSlikar, .name = "slikar", .known_as = "Baekjoon 3055, COCI Slikar",
     .wall = 'X', .person = 'S', .third = '*', .exit = 'D', .no_escape = "KAKTUS", .max_side = 50},
    {.id = Format::kJailbreak, .name = "jailbreak", .known_as = "Baekjoon 9376, BAPC 2013 J",
     .wall = '*', .person = '$', .third = '#', .counts_cases = true, .max_cases = 100, .min_side = 2,
     .max_side = 100},
}};
// clang-format on

constexpr const ContestFormat& contest_format(Format id) { return kContestFormats[static_cast<int>(id)]; }

}  // namespace wayout::detail
