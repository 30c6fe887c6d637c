// Every subcommand and option, once. Parsing, --help, the man page and bash completion all read these tables.
#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wayout::cli {

enum Command : std::uint16_t {
  kFire = 1,
  kJailbreak = 2,
  kField = 4,
  kTest = 8,
  kGen = 16,
  kValidate = 32,
  kSolve = 64,
  kCheck = 128,
  kRoute = 256
};

struct CommandInfo {
  Command command;
  std::string_view name;
  /// The words that may come first; null if there is no such choice.
  std::vector<std::string_view> (*kinds)();
  /// As the help shows them, and how many may follow the kind.
  std::string_view operands;
  std::size_t most_files;
  std::string_view summary;
  std::string_view examples;
};

struct OptionInfo {
  /// Ends in a zero byte, for getopt.
  std::string_view name;
  /// Empty for a switch.
  std::string_view value;
  unsigned commands;
  std::string_view help;
  char letter = '\0';
};

/// The kinds of field that take an option; none if the option does not depend on the kind.
std::vector<std::string_view> field_kinds_with(std::string_view option);

std::span<const CommandInfo> commands();
std::span<const OptionInfo> options();

/// `wayout test fire|jailbreak [OPTION]... -- COMMAND...`
std::string synopsis(const CommandInfo& command);
/// `-o, --output OUT`
std::string spelling(const OptionInfo& option);

/// For one subcommand, or for wayout itself if it is null.
std::string help_text(const CommandInfo* command);

inline constexpr std::string_view kSummary = "exact answers to escape problems on grid maps";
inline constexpr std::string_view kExitCodes =
    "0: answered (IMPOSSIBLE is an answer), no fault found, or valid. 1: test or check found a fault, or "
    "validate refused. 2: bad input or usage, or a failed write. 3: gave up at a limit of time or memory.";
inline constexpr std::string_view kEnvironment =
    "WAYOUT_KERNEL=avx512|avx2|portable forces a vector kernel. NO_COLOR turns colour off.";

std::string listed(const std::ranges::range auto& words, std::string_view between) {
  return words | std::views::join_with(between) | std::ranges::to<std::string>();
}

}  // namespace wayout::cli
