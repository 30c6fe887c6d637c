#include "cases.hpp"
#include "core/text/ascii.hpp"
#include "judge/package.hpp"
#include "output.hpp"
#include "subcommands.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {

int run_validate(const Arguments& arguments) {
  const ContestFormat& format = arguments.contest_format();
  try {
    const std::int64_t cases = judge::validate(open_input(arguments.file()), format);
    print(formatted("valid {}: {}\n", format.name(), detail::counted(cases, "case")));
    return arguments.has("kattis") ? kKattisAccepted : kAnswered;
  } catch (const InputError& error) {
    // A fault with no line is one of reading, and says nothing about the file's text.
    if (error.line() == 0) throw located(display_name(arguments.file()), error);
    complain(located(display_name(arguments.file()), error).what());
    return arguments.has("kattis") ? kKattisRejected : kFoundFault;
  }
}

}  // namespace wayout::cli
