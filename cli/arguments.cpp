// getopt_long rather than a C++ parser: setting one of those up takes longer than solving a contest map.

#include "arguments.hpp"

#include <getopt.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/text/decimal.hpp"
#include "maps/map_formats.hpp"
#include "platform/console.hpp"
#include "views/formatted.hpp"
#include "wayout/jailbreak.hpp"

namespace wayout::cli {
namespace {

constexpr int kFirstCode = 256;

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const auto value = detail::number_in<Number>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

}  // namespace

std::optional<std::int64_t> parse_whole(std::string_view text) { return parse_number<std::int64_t>(text); }

std::optional<double> parse_real(std::string_view text) { return parse_number<double>(text); }

Arguments::Arguments(const CommandInfo& command, std::span<char*> words) : command_(command) {
  if (command.command == kTest) {
    const auto dashes = std::ranges::find(words, std::string_view("--"));
    if (dashes != words.end()) program_.assign(dashes + 1, words.end());
    words = {words.begin(), dashes};
  }
  std::vector<option> table;
  for (const OptionInfo& info : options()) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each name is a literal
    table.push_back({info.name.data(), info.value.empty() ? no_argument : required_argument, nullptr,
                     info.letter != '\0' ? info.letter : kFirstCode + static_cast<int>(table.size())});
  }
  table.emplace_back();
  for (int code = 0; (code = getopt_long(static_cast<int>(words.size()), words.data(), ":ho:", table.data(),
                                         nullptr)) != -1;) {
    if (code == ':') refuse(formatted("{} needs a value", words[optind - 1]));
    if (code == '?') {
      const bool is_letter = optopt > 0 && optopt < kFirstCode;
      refuse(formatted("unknown option {}", is_letter ? formatted("-{:c}", optopt) : words[optind - 1]));
    }
    const OptionInfo& info = options()[std::ranges::find(table, code, &option::val) - table.begin()];
    if ((info.commands & command.command) == 0)
      refuse(formatted("{} has no option --{}", command.name, info.name));
    values_.emplace_back(info.name, optarg != nullptr ? optarg : "");
  }
  if (has("help")) return;
  take_operands(words.subspan(optind));
  for (const OptionInfo& info : options()) {
    if (has(info.name) && !takes(info.name)) {
      refuse(formatted("--{} has no effect on field {}; it is for field {}", info.name, kind_,
                       listed(field_kinds_with(info.name), " and field ")));
    }
  }
}

void Arguments::take_operands(std::span<char*> operands) {
  const bool is_test = command_.command == kTest;
  // For test, a lone word is the file, unless a command follows.
  const bool may_lack_kind = is_test && operands.size() == (program_.empty() ? 1 : 0);
  if (command_.kinds != nullptr && !may_lack_kind) {
    const std::string_view word = operands.empty() ? "" : operands.front();
    const ContestFormat* format = command_.command == kField ? nullptr : problems::find_format(word);
    kind_ = format != nullptr ? format->name() : word;
    kind_is_a_problem_ = format != nullptr && word == format->problem.name;
    if (is_test && operands.empty()) refuse("give your program's file, as in: wayout test my.py");
    if (!std::ranges::contains(command_.kinds(), kind_)) {
      if (command_.command != kField && operands.size() > 1 && problems::find_format(operands[1]) != nullptr)
        refuse(formatted("the problem comes first: wayout {} {} {}", command_.name, operands[1], word));
      refuse(formatted("{} must be followed by one of {}{}{}", command_.name, listed(command_.kinds(), "|"),
                       command_.command == kField ? "" : ", or the number of one that the help lists",
                       word.empty() ? "" : formatted(", not '{}'", word)));
    }
    operands = operands.subspan(1);
  }
  if (may_lack_kind && program_.empty() && problems::find_format(operands.front()) != nullptr)
    refuse(
        "give your program's file as well, or put the command that runs it after --, as in: -- python3 "
        "my.py");
  const std::size_t most = program_.empty() ? command_.most_files : 0;
  if (operands.size() > most) {
    refuse(formatted("did not expect '{}'{}", operands[most],
                     is_test && most > 0 ? "; a command goes after --" : ""));
  }
  files_.assign(operands.begin(), operands.end());
}

bool Arguments::has(std::string_view option) const {
  return std::ranges::any_of(values_, [option](const auto& given) { return given.first == option; });
}

bool Arguments::takes(std::string_view option) const {
  const auto info = std::ranges::find(options(), option, &OptionInfo::name);
  if (info == options().end() || (info->commands & command_.command) == 0) return false;
  if (command_.command != kField) return true;
  const std::vector<std::string_view> kinds = field_kinds_with(option);
  return kinds.empty() || std::ranges::contains(kinds, kind_);
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  std::vector<std::string> found;
  for (const auto& [name, value] : values_) {
    if (name == option) found.push_back(value);
  }
  return found;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  std::vector<std::string> found = all(option);
  if (found.size() > 1) refuse(formatted("--{} may be given only once", option));
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<std::int64_t> Arguments::whole(std::string_view option, std::int64_t low,
                                             std::int64_t high) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto value = parse_whole(*given);
  if (!value || *value < low || *value > high) {
    refuse(formatted("--{} takes a whole number from {} to {}, not '{}'", option, low, high, *given));
  }
  return value;
}

std::optional<double> Arguments::seconds(std::string_view option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto value = parse_real(*given);
  if (!value || *value <= 0)
    refuse(formatted("--{} takes a number of seconds above 0, not '{}'", option, *given));
  return value;
}

std::uint64_t Arguments::seed() const {
  return whole("seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1);
}

Speed Arguments::fire_speed() const { return Speed::parse(text("fire-speed").value_or("1")); }

bool Arguments::measures_distance() const {
  return command_.command == kRoute ||
         (command_.command == kField && (takes("limit") || kind_ == "clearance"));
}

std::optional<views::Tongue> Arguments::chosen_tongue() const {
  const auto name = text("lang");
  if (name && name != "en" && name != "ko") refuse("--lang takes en or ko, not '" + *name + "'");
  return name ? std::optional(name == "ko" ? views::Tongue::kKorean : views::Tongue::kEnglish) : std::nullopt;
}

views::Tongue Arguments::tongue() const { return chosen_tongue().value_or(platform::locale_tongue()); }

Moves Arguments::moves() const {
  const std::string ways = text("moves").value_or(measures_distance() ? "8" : "4");
  if (ways != "4" && ways != "8") refuse("--moves takes 4 or 8, not '" + ways + "'");
  if (ways == "4" && has("cut-corners")) refuse("--cut-corners has no effect on 4 moves; give --moves 8");
  return ways == "4" ? Moves::kFour : has("cut-corners") ? Moves::kEightCuttingCorners : Moves::kEight;
}

std::optional<double> Arguments::real(std::string_view option) const {
  const auto given = text(option);
  if (given && !parse_real(*given)) refuse(formatted("--{} takes a number, not '{}'", option, *given));
  return given ? parse_real(*given) : std::nullopt;
}

int Arguments::wall_cost() const { return static_cast<int>(whole("wall-cost", 1, kMaxWallCost).value_or(0)); }

const ContestFormat& Arguments::contest_format(const Problem& problem) const {
  const std::string name = text("format").value_or(std::string(problem.name));
  const ContestFormat* named = problems::find_format(name);
  std::vector<std::string_view> names;
  for (const ContestFormat* format : problems::all_formats()) {
    if (&format->problem != &problem && (command_.command & (kField | kRoute)) == 0) continue;
    if (format == named) return *format;
    names.push_back(format->name());
  }
  if (named != nullptr)
    refuse(formatted("'{}' is no format for {}; use {}", name, problem.name, way_to_read(*named)));
  refuse(formatted("'{}' is no format for {}; use one of {}{}", name,
                   command_.command == kField   ? "a field"
                   : command_.command == kRoute ? "a route"
                                                : problem.name,
                   listed(names, ", "), takes("world") ? ", " + detail::map_format_names(", ") : ""));
}

const ContestFormat& Arguments::contest_format() const {
  const std::string name = kind_.empty() ? text("format").value_or("") : kind_;
  const ContestFormat* named = problems::find_format(name);
  if (named == nullptr)
    refuse(formatted("'{}' is no format; use one of {}", name, listed(command_.kinds(), ", ")));
  if (!has("format")) return *named;
  const ContestFormat& chosen = contest_format(named->problem);
  if (&chosen != named && !kind_is_a_problem_)
    refuse(formatted("PROBLEM is {} and --format is {}; give only one", named->name(), chosen.name()));
  return chosen;
}

std::string Arguments::way_to_read(const ContestFormat& format) const {
  const std::string_view problem = format.problem.name;
  std::string option = formatted("--format {}", format.name());
  if ((command_.command & (kField | kRoute)) != 0 || problem == command_.name ||
      (kind_is_a_problem_ && problem == kind_))
    return option;
  if (command_.kinds != nullptr) return formatted("wayout {} {}", command_.name, format.name());
  if (!std::ranges::contains(commands(), problem, &CommandInfo::name))
    return formatted("wayout solve {}", format.name());
  return formatted("wayout {}{}", problem, format.name() == problem ? "" : ' ' + option);
}

void Arguments::refuse(const std::string& cause) const {
  throw Refusal(formatted("wayout: {}\nSee wayout {} --help.", cause, command_.name));
}

}  // namespace wayout::cli
