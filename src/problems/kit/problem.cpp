#include "problems/kit/problem.hpp"

namespace wayout::problems {

std::vector<const ContestFormat*> all_formats() {
  std::vector<const ContestFormat*> formats;
  for (const Problem* problem : all_problems()) {
    for (const ContestFormat& format : problem->formats) formats.push_back(&format);
  }
  return formats;
}

const ContestFormat* find_format(std::string_view name) {
  for (const ContestFormat* format : all_formats()) {
    if (format->name() == name || std::ranges::contains(words_of(format->aliases), name)) return format;
  }
  return nullptr;
}

}  // namespace wayout::problems
