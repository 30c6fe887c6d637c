#include <array>

#include "cases.hpp"
#include "core/text/ascii.hpp"
#include "core/text/byte_cursor.hpp"
#include "judge/verdict.hpp"
#include "output.hpp"
#include "platform/output_file.hpp"
#include "subcommands.hpp"
#include "views/printable.hpp"

namespace wayout::cli {
namespace {

// An output that is longer than any judge takes is cut off just past that.
std::string read_output(const std::string& file) try {
  return detail::read_all(open_input(file), judge::kMaxOutputBytes);
} catch (const InputError& error) {
  throw located(display_name(file), error);
}

}  // namespace

int run_check(const Arguments& arguments) {
  const std::vector<std::string>& files = arguments.files();
  const bool for_kattis = arguments.has("kattis") || files.size() == 3;
  if (files.size() != (for_kattis ? 3 : 2))
    arguments.refuse(for_kattis ? "--kattis takes INPUT ANSWER FEEDBACK_DIR, and the output on standard input"
                                : "check takes an INPUT and an OUTPUT");
  const std::string output_file = for_kattis ? "-" : files[1];
  if (files[0] == "-" && output_file == "-") arguments.refuse("only one of the files can be standard input");

  const ContestFormat& format = arguments.contest_format();
  CaseSource source(arguments, format, Needs::kOwnMarks);
  problems::Input input;
  judge::Key key;
  Workspace workspace;
  for (Case next; source.read(next);) {
    if (format.check != nullptr && next.number > 1)
      throw Refusal(source.name() + ": there are several cases, but this format has one");
    if (format.check != nullptr) input.push_back(problems::Sketch::of(next.map));
    key.answers.push_back(format.problem.solve(format, next.map, &workspace).answer);
  }
  if (key.answers.empty()) throw Refusal(source.name() + ": there is no case in it");

  const std::string output = read_output(output_file);
  const judge::Judgement found =
      output.size() > judge::kMaxOutputBytes
          ? judge::Judgement{judge::Verdict::kBadOutput, "it printed more than 16 MiB"}
          : judge::judge_output(input, key, format, output);
  const bool is_right = found.verdict == judge::Verdict::kPassed;
  const std::string message =
      is_right ? "right: " + detail::counted(std::ssize(key.answers), "case") + '\n'
               : "wrong: " + views::printable(found.reason.in(views::Tongue::kEnglish)) + '\n';
  if (!for_kattis) {
    print(message);
    return is_right ? kAnswered : kFoundFault;
  }
  platform::write_file(files[2] + "/judgemessage.txt", message);
  return is_right ? kKattisAccepted : kKattisRejected;
}

}  // namespace wayout::cli
