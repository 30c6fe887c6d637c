#include "advice.hpp"

#include <algorithm>

#include "core/text/ascii.hpp"
#include "maps/map_formats.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

using Kind = detail::Misreading::Kind;

// Digits are left out, since a later size line has them.
bool could_read(const ContestFormat& format, std::string_view text) {
  return std::ranges::all_of(text, [&](char byte) {
    return !detail::is_visible(byte) || detail::is_digit(byte) ||
           format.grammar.knows(detail::to_upper(byte));
  });
}

std::string other_formats(std::string_view text, const Arguments& arguments, const ContestFormat& own) {
  if (could_read(own, text)) return "";
  std::vector<std::string> ways;
  for (const ContestFormat* other : problems::all_formats()) {
    if (other != &own && could_read(*other, text)) ways.push_back(arguments.way_to_read(*other));
  }
  return ways.empty() ? "" : formatted("it belongs to another format: try {}", listed(ways, " or "));
}

std::string remedy_for_strange_text(std::string_view text, const Arguments& arguments,
                                    const ContestFormat& own) {
  for (const detail::MapFormatInfo& format : detail::map_formats()) {
    for (const std::string_view opening : format.openings) {
      if (!opening.empty() && text.starts_with(opening))
        return formatted("this looks like a map file; use --format {}", format.name);
    }
  }
  return other_formats(text, arguments, own);
}

}  // namespace

InputError with_advice(const detail::Misreading& fault, const Arguments& arguments,
                       const ContestFormat& format) {
  std::string text = fault.what();
  if (fault.kind == Kind::kStrangeText) {
    const std::string remedy = remedy_for_strange_text(fault.evidence, arguments, format);
    if (!remedy.empty()) text = fault.cause + "; " + remedy;
  } else if (fault.kind == Kind::kMissingMark) {
    if (arguments.takes(fault.evidence)) text += " or pass --" + fault.evidence;
  } else if (const std::string remedy = other_formats(fault.evidence, arguments, format); !remedy.empty()) {
    text = fault.cause + "; " + remedy;
  } else {
    for (const ContestFormat& other : format.problem.formats) {
      if (other.grammar.columns_first && !format.grammar.columns_first)
        text += formatted(" (--format {} takes columns first)", other.name());
    }
  }
  return InputError(text, fault.line(), fault.column());
}

}  // namespace wayout::cli
