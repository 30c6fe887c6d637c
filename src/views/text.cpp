#include "views/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/text/decimal.hpp"
#include "views/formatted.hpp"
#include "views/korean.hpp"

namespace wayout::views {
namespace {

using Entries = std::vector<std::pair<std::string_view, std::string_view>>;

Entries entries_of(std::string_view text) {
  Entries entries;
  for (std::string_view english; !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.empty() || line.starts_with("## ")) continue;
    if (!english.empty()) entries.emplace_back(english, line);
    english = english.empty() ? line : "";
  }
  return entries;
}

std::string_view korean_of(std::string_view english) {
  static const auto korean = [entries = entries_of(kCatalogue)] {
    return std::map<std::string_view, std::string_view>(entries.begin(), entries.end());
  }();
  const auto found = korean.find(english);
  return found == korean.end() ? english : found->second;
}

std::string filled(std::string_view pattern, std::span<const Text> values, Tongue tongue) {
  std::string text;
  for (std::size_t next = 0, open = 0; (open = pattern.find('{')) != std::string_view::npos; ++next) {
    const bool is_numbered = pattern[open + 1] != '}';
    text.append(pattern.substr(0, open))
        .append(values[is_numbered ? pattern[open + 1] - '0' : next].in(tongue));
    pattern.remove_prefix(open + (is_numbered ? 3 : 2));
    move_particle(text, pattern);
  }
  return text.append(pattern);
}

}  // namespace

Text fill_in(std::string_view english, std::span<const Text> values) {
  return {filled(english, values, Tongue::kEnglish), filled(korean_of(english), values, Tongue::kKorean)};
}

Text counted(std::int64_t count, std::string_view one, std::string_view many) {
  return {say(count == 1 ? one : many, count).in(Tongue::kEnglish), say(many, count).in(Tongue::kKorean)};
}

Text joined(const std::vector<Text>& parts, const Text& between) {
  Text text;
  for (const Text& part : parts) text += &part == parts.data() ? part : between + part;
  return text;
}

std::string brief(double number) {
  if (std::abs(number) < 0.1) return formatted("{:.2g}", std::abs(number) < 1e-12 ? 0 : number);
  const double rounded = std::round(number * 100) / 100;
  return detail::decimal(rounded == std::round(number) ? number : rounded);
}

Entries entries_under(std::string_view heading) {
  const std::string_view rest = kCatalogue.substr(kCatalogue.find("## " + std::string(heading)));
  return entries_of(rest.substr(0, rest.find("\n## ")));
}

}  // namespace wayout::views
