#include "views/faults.hpp"

#include <algorithm>
#include <optional>

namespace wayout::views {
namespace {

// What stands for each {} of the pattern, if the text fits it.
std::optional<std::vector<std::string_view>> values_in(std::string_view text, std::string_view pattern) {
  const auto next_piece = [&pattern] {
    const std::string_view piece = pattern.substr(0, pattern.find("{}"));
    pattern.remove_prefix(piece.size());
    return piece;
  };
  const std::string_view first = next_piece();
  if (!text.starts_with(first)) return std::nullopt;
  text.remove_prefix(first.size());
  std::vector<std::string_view> values;
  while (!pattern.empty()) {
    pattern.remove_prefix(2);
    const std::string_view piece = next_piece();
    const std::size_t at = pattern.empty() ? text.rfind(piece) : text.find(piece);
    if (at == std::string_view::npos) return std::nullopt;
    values.push_back(text.substr(0, at));
    text.remove_prefix(at + piece.size());
  }
  return text.empty() ? std::optional(values) : std::nullopt;
}

Text translated_clause(std::string_view clause) {
  for (const auto& [pattern, korean] : entries_under("Faults in input")) {
    const auto found = values_in(clause, pattern);
    if (!found) continue;
    std::vector<Text> values(found->size());
    std::ranges::transform(*found, values.begin(), translated_clause);
    return fill_in(pattern, values);
  }
  return clause.contains('{') ? as_text(clause) : say(clause);
}

}  // namespace

Text translated_fault(std::string_view message) {
  const std::size_t end = message.find("; ");
  Text first = translated_clause(message.substr(0, end));
  if (end == std::string_view::npos) return first;
  return first + Text("; ", ". ") + translated_fault(message.substr(end + 2));
}

}  // namespace wayout::views
