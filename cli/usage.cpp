#include "usage.hpp"

#include <algorithm>
#include <array>

#include "maps/map_formats.hpp"
#include "problems/kit/problem.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

constexpr unsigned kSolvers = kFire | kJailbreak | kField | kRoute;
constexpr unsigned kAll = kSolvers | kTest | kGen | kValidate | kSolve | kCheck;

/// A kind of field, and those options of `field` that only some kinds take.
struct FieldKind {
  std::string_view name;
  std::array<std::string_view, 8> options;
};

constexpr std::array<FieldKind, 8> kFieldKinds{{
    {"steps", {"start"}},
    {"fire", {"fire", "exit", "fire-speed", "fire-costs", "moves", "cut-corners"}},
    {"exit", {"exit"}},
    {"latest-start", {"fire", "exit", "fire-speed", "fire-costs", "moves", "cut-corners", "radius"}},
    {"doors", {"start", "wall-cost"}},
    {"distance", {"start", "limit", "moves", "cut-corners", "radius"}},
    {"nearest", {"start", "limit", "moves", "cut-corners", "radius"}},
    {"clearance", {}},
}};

std::vector<std::string_view> field_names() {
  std::vector<std::string_view> names;
  std::ranges::transform(kFieldKinds, std::back_inserter(names), &FieldKind::name);
  return names;
}

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names;
  std::ranges::transform(problems::all_formats(), std::back_inserter(names), &problems::ContestFormat::name);
  return names;
}

// clang-format off
constexpr std::array<CommandInfo, 9> kCommands{{
    {kFire, "fire", nullptr, "[FILE]", 1, "the fewest minutes to get out ahead of a spreading fire",
     "wayout fire map.txt\n"
     "wayout fire --format fire2 --explain < cases.txt\n"
     "wayout fire office.yaml --start 40,12 --fire 8,30 --exit 2,50 --fire-speed 1/2 --picture out.png\n"},
    {kJailbreak, "jailbreak", nullptr, "[FILE]", 1, "the cheapest doors to open so that every prisoner gets out",
     "wayout jailbreak cases.txt\n"
     "wayout jailbreak cases.txt --case 2 --json\n"
     "wayout jailbreak level.map --prisoner 20,20 --prisoner 31,7 --wall-cost 5 --picture out.html\n"},
    {kRoute, "route", nullptr, "[FILE]", 1, "the least cost from a start to any goal",
     "wayout route costs.npy --start 3,4 --goal 90,120 --json\n"
     "wayout route depot.yaml --world --start 1,2 --goal 20,9 --radius 0.22 --picture route.png\n"
     "wayout route level.map --scen level.map.scen\n"},
    {kField, "field", field_names, "[FILE] -o OUT", 1, "a number for every cell",
     "wayout field steps level.map --start 20,20 -o steps.npy\n"
     "wayout field distance costs.csv --start 2,3 --start 9,9@4.5 --limit 20 -o near.npy\n"
     "wayout field latest-start map.txt -o latest.png\n"},
    {kSolve, "solve", format_names, "[FILE]", 1, "what the judge expects, for any problem; solve --help lists them",
     "wayout solve maze input.txt --explain\nwayout solve 5427 cases.txt\n"},
    {kTest, "test", format_names, "FILE | -- COMMAND...", 1, "find the smallest map on which your own program is wrong, and why",
     "wayout test my.py\n"
     "wayout test 9376 Main.java\n"
     "wayout test monsters --budget 60 -- ./a.out\n"},
    {kCheck, "check", format_names, "INPUT OUTPUT", 3, "judge an output, replaying its path if it has one",
     "wayout check monsters 1.in 1.out\n"
     "wayout check monsters --kattis 1.in 1.ans feedback/ < 1.out\n"},
    {kGen, "gen", format_names, "", 0, "write a seeded map, or a whole problem package",
     "wayout gen fire --family maze --size 21x41 --seed 7\n"
     "wayout gen jailbreak --suite problem\n"},
    {kValidate, "validate", format_names, "[FILE]", 1, "check a file against the judge's exact format and limits",
     "wayout validate fire --format fire2 big.in\n"},
}};

constexpr std::array<OptionInfo, 38> kOptions{{
    {"format", "F", kAll, "the input's format; see below"},
    {"output", "OUT", kField, "write the field as .npy, .csv or .png; - is CSV on standard output", 'o'},
    {"json", "", kSolvers | kSolve | kTest, "print a JSON object a line"},
    {"explain", "", kSolvers | kSolve, "show why the answer is right"},
    {"picture", "OUT", kSolvers | kSolve | kTest, "draw the result as a .png, or as an .html page that replays it"},
    {"lang", "en|ko", kSolvers | kSolve | kTest, "the language of --explain, a page or a report (default: the locale's)"},
    {"case", "N", kSolvers | kSolve, "take only this case, counting from 1"},
    {"threads", "N", kFire | kJailbreak | kSolve, "solve at most this many cases at once (default: all cores)"},
    {"start", "R,C[@T]", kFire | kField | kRoute, "start here instead, at time T; route and field steps, distance and nearest take several"},
    {"goal", "R,C", kRoute, "a cell to reach; may be repeated"},
    {"scen", "FILE", kRoute, "answer each query of a Moving AI scenario"},
    {"moves", "4|8", kFire | kField | kRoute, "8 allows diagonal steps (default: 8 for route, distance and nearest, else 4)"},
    {"cut-corners", "", kFire | kField | kRoute, "let a diagonal step pass a wall's corner"},
    {"cell-size", "M", kFire | kField | kRoute, "the side of a cell in metres (default: a ROS map's resolution, else 1)"},
    {"radius", "R", kFire | kField | kRoute, "keep the walker further than this from every wall's centre"},
    {"unknown", "wall|floor", kSolvers, "what a ROS map's unexplored cells are (default: wall)"},
    {"floor-above", "N", kSolvers, "in a bare image, floor is every pixel whose luma is above this"},
    {"limit", "X", kField, "leave cells that are further than this unreached"},
    {"fire", "R,C[@T]", kFire | kField, "add a fire, which starts at minute T; may be repeated"},
    {"fire-costs", "FILE", kFire | kField, "the fire's own costs and walls, as a map file of the same size"},
    {"exit", "R,C", kFire | kField, "add an exit, in place of the map's edge; may be repeated"},
    {"fire-speed", "S", kFire | kField, "cells a minute, like 2, 0.75 or 1/3 (default: 1)"},
    {"latest-start", "", kFire, "print the last minute at which the person can set out: a number, forever or none"},
    {"prisoner", "R,C", kJailbreak, "add a prisoner; may be repeated"},
    {"wall-cost", "N", kJailbreak | kField, "let any wall be broken at this cost"},
    {"world", "", kSolvers, "positions are X,Y in metres on a ROS map, and routes in JSON gain metres too"},
    {"max-seconds", "S", kJailbreak, "give up on a case of prisoners in three or more rooms after this long (default: 60)"},
    {"max-memory", "MIB", kJailbreak, "or once its search would need this much (default: 2048)"},
    {"time-limit", "S", kTest, "seconds of CPU time for one run (default: the judge's, for the language)"},
    {"memory-limit", "MIB", kTest, "memory for one run, and its stack (default: the judge's, for the language)"},
    {"budget", "S", kTest, "look for a fault for this many seconds, and study it for as many again (default: a fixed plan)"},
    {"seed", "N", kTest | kGen, "the same seed gives the same maps everywhere (default: 1)"},
    {"family", "NAME", kGen, "the kind of map, such as rooms, maze, snake, tie or fork"},
    {"size", "RxC", kGen, "rows and columns (default: 12x20)"},
    {"suite", "DIR", kGen, "write a problem package: tests, answers, validators and limits; no file is overwritten"},
    {"layout", "NAME", kGen, "the test set's layout: kattis (default) or oj"},
    {"kattis", "", kValidate | kCheck, "speak as a Kattis validator: exit with 42 to accept and 43 to reject"},
    {"help", "", kAll, "show this help", 'h'},
}};
// clang-format on

std::string format_list(Command command) {
  std::string text = "\nFormats:\n";
  const std::string_view own = std::ranges::find(kCommands, command, &CommandInfo::command)->name;
  for (const problems::ContestFormat* format : problems::all_formats()) {
    // A subcommand that is named after a problem reads only that problem's formats.
    if (problems::find_format(own) != nullptr && format->problem.name != own) continue;
    text += formatted(
        "  {:<11}{}{}\n", format->name(), format->known_as,
        format->name() == (command == kJailbreak ? "jailbreak" : "fire") && (command & kSolvers) != 0
            ? " (default)"
            : "");
  }
  if ((command & kSolvers) == 0) return text + "PROBLEM is one of these names, or its number at a judge.\n";
  return text + "  " + detail::map_format_names(", ") +
         ": map files, also known by their extensions, and images by their content\n\n"
         "With no FILE, or with -, standard input is read. Positions are row,column from 0 at the top "
         "left.\nA position may be a rectangle, R1,C1:R2,C2.\n";
}

std::string indented(std::string_view lines) {
  std::string text;
  for (const char symbol : lines) {
    if (text.empty() || text.back() == '\n') text += "  ";
    text += symbol;
  }
  return text;
}

}  // namespace

std::vector<std::string_view> field_kinds_with(std::string_view option) {
  std::vector<std::string_view> names;
  for (const FieldKind& kind : kFieldKinds) {
    if (std::ranges::contains(kind.options, option)) names.push_back(kind.name);
  }
  return names;
}

std::span<const CommandInfo> commands() { return kCommands; }

std::span<const OptionInfo> options() { return kOptions; }

std::string synopsis(const CommandInfo& command) {
  const std::string kinds = command.kinds == format_names
                                ? (command.command == kTest ? " [PROBLEM]" : " PROBLEM")
                            : command.kinds == nullptr ? ""
                                                       : formatted(" {}", listed(command.kinds(), "|"));
  return formatted("wayout {}{} [OPTION]...{}{}", command.name, kinds, command.operands.empty() ? "" : " ",
                   command.operands);
}

std::string spelling(const OptionInfo& option) {
  return formatted("{}--{}{}{}", option.letter != '\0' ? formatted("-{}, ", option.letter) : "", option.name,
                   option.value.empty() ? "" : " ", option.value);
}

std::string help_text(const CommandInfo* command) {
  if (command == nullptr) {
    std::string text = formatted("wayout: {}\n\nUsage: wayout COMMAND [OPTION]...\n\n", kSummary);
    for (const CommandInfo& each : kCommands) text += formatted("  {:<11}{}\n", each.name, each.summary);
    text += "\nExamples:\n";
    for (const CommandInfo& each : kCommands)
      text += indented(each.examples.substr(0, each.examples.find('\n') + 1));
    return text + "\nSee wayout COMMAND --help for its options, and wayout --version.\n";
  }
  std::string text =
      formatted("wayout {}: {}\n\nUsage: {}\n\n", command->name, command->summary, synopsis(*command));
  for (const OptionInfo& option : kOptions) {
    if ((option.commands & command->command) == 0) continue;
    const auto kinds =
        command->command == kField ? field_kinds_with(option.name) : std::vector<std::string_view>();
    text += formatted("  {:<22}{}{}\n", spelling(option), option.help,
                      kinds.empty() ? "" : formatted(" [{}]", listed(kinds, ", ")));
  }
  return text + format_list(command->command) + "\nExamples:\n" + indented(command->examples);
}

}  // namespace wayout::cli
