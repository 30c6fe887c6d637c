// A build step: writes the man page and the bash completion from the usage tables.
//   wayout_manual MAN_PAGE COMPLETION

#include <fstream>

#include "maps/map_formats.hpp"
#include "problems/kit/problem.hpp"
#include "usage.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char symbol : text) escaped += symbol == '-' ? "\\-" : std::string{symbol};
  return escaped;
}

std::string man_page() {
  std::string text =
      formatted(".TH WAYOUT 1 \"\" \"wayout {}\"\n.SH NAME\nwayout \\- {}\n.SH SYNOPSIS\n.nf\n",
                WAYOUT_VERSION, kSummary);
  for (const CommandInfo& command : commands()) text += roff(synopsis(command)) + '\n';
  text +=
      ".fi\n.SH DESCRIPTION\nWith no FILE, standard input is read, and with no option the output is what the "
      "judge expects.\n"
      "Positions are row,column from 0 at the top left. wayout is no fire\\-safety tool.\n";
  for (const CommandInfo& command : commands()) {
    text += formatted(".SS {}: {}\n", command.name, roff(command.summary));
    for (const OptionInfo& option : options()) {
      if ((option.commands & command.command) != 0)
        text += formatted(".TP\n.B {}\n{}\n", roff(spelling(option)), roff(option.help));
    }
    text += formatted(".PP\nExamples:\n.RS\n.nf\n{}.fi\n.RE\n", roff(command.examples));
  }
  text += ".SH FORMATS\n";
  for (const auto* format : problems::all_formats())
    text += formatted(".TP\n.B {}\n{}\n", roff(format->name()), format->known_as);
  text += ".TP\n.B " + detail::map_format_names(", ") + "\nMap files, also known by their extensions\n";
  return text + formatted(".SH EXIT STATUS\n{}\n.SH ENVIRONMENT\n{}\n", kExitCodes, kEnvironment);
}

std::string completion() {
  std::string names;
  std::string cases;
  for (const CommandInfo& command : commands()) {
    const std::string kinds = command.kinds == nullptr ? "" : listed(command.kinds(), " ");
    std::string flags;
    for (const OptionInfo& option : options()) {
      if ((option.commands & command.command) != 0) flags += formatted(" --{}", option.name);
    }
    names += formatted("{} ", command.name);
    cases += formatted("    {}) kinds='{}' flags='{}' ;;\n", command.name, kinds, flags);
  }
  std::string formats;
  for (const auto* format : problems::all_formats()) formats += formatted("{} ", format->name());
  return formatted(R"(# shellcheck shell=bash
_wayout() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} kinds='' flags='' choices=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)); then choices='{}--help --version'
  elif [[ ${{COMP_WORDS[COMP_CWORD - 1]}} == --format ]]; then choices='{}'
  elif [[ $word == -* ]]; then choices=$flags
  elif ((COMP_CWORD == 2)); then choices=$kinds
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}
complete -o default -F _wayout wayout
)",
                   cases, names, formats + detail::map_format_names(" "));
}

bool write(const char* path, const std::string& text) {
  return !(std::ofstream(path) << text << std::flush).fail();
}

}  // namespace
}  // namespace wayout::cli

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): that stops the build
  using namespace wayout::cli;
  return count == 3 && write(words[1], man_page()) && write(words[2], completion()) ? 0 : 1;
}
