// Sentences in every language at once, so that a result can be shown in either without being made again.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wayout/position.hpp"

namespace wayout::views {

enum class Tongue : std::uint8_t { kEnglish, kKorean };

class Text {
 public:
  Text() = default;
  Text(std::string english, std::string korean) : each_{std::move(english), std::move(korean)} {}
  /// For what is the same in every language: numbers, marks and a program's own output.
  Text(const std::string& same) : Text(same, same) {}
  Text(const char* same) : Text(std::string(same)) {}

  [[nodiscard]] const std::string& in(Tongue tongue) const { return each_[std::to_underlying(tongue)]; }
  [[nodiscard]] bool empty() const { return each_[0].empty(); }

  Text& operator+=(const Text& more) {
    for (std::size_t i = 0; i < each_.size(); ++i) each_[i] += more.each_[i];
    return *this;
  }
  friend Text operator+(Text first, const Text& second) { return std::move(first += second); }

 private:
  std::array<std::string, 2> each_;
};

/// An entry of catalogue.txt, with each {} replaced by a value.
Text fill_in(std::string_view english, std::span<const Text> values);

inline Text as_text(Text text) { return text; }
inline Text as_text(Position cell) { return to_string(cell); }
inline Text as_text(std::string_view same) { return std::string(same); }
inline Text as_text(const std::string& same) { return same; }
inline Text as_text(const char* same) { return same; }
inline Text as_text(char symbol) { return std::string(1, symbol); }
Text as_text(double number) = delete;  // say how many digits
Text as_text(std::integral auto number) { return std::to_string(number); }

/// The same, from texts, cells, numbers and strings.
template <class... Values>
Text say(std::string_view english, const Values&... values) {
  return fill_in(english, std::array<Text, sizeof...(Values)>{as_text(values)...});
}

/// `counted(3, "{} row", "{} rows")`. The catalogue has the plural.
Text counted(std::int64_t count, std::string_view one, std::string_view many);

Text joined(const std::vector<Text>& parts, const Text& between);

/// With two decimals or two digits, and with more only where it would pass for a whole number.
std::string brief(double number);

/// The catalogue's entries under the heading that starts so: English, and then Korean.
std::vector<std::pair<std::string_view, std::string_view>> entries_under(std::string_view heading);

/// The text of catalogue.txt. It is made by the build.
extern const std::string_view kCatalogue;

}  // namespace wayout::views
