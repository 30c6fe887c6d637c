#include "judge/report.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "views/formatted.hpp"
#include "views/printable.hpp"

namespace wayout::judge {
namespace {

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [text](std::string_view part) { return text.contains(part); });
}

// What the program printed, cut short and made harmless.
Text quoted(const std::string& text) {
  constexpr std::size_t kLongest = 600;
  if (text.empty()) return say("(nothing)") + "\n";
  std::string shown = text.substr(0, kLongest);
  for (std::size_t at = 0; (at = shown.find("\r\n", at)) != std::string::npos;) shown.erase(at, 1);
  if (text.size() > kLongest)
    return views::printable(shown) + "... " + say("({} bytes in all)", text.size()) + "\n";
  return views::printable(shown) + (shown.ends_with('\n') ? "" : "\n");
}

// What a program wrote to standard error, cut down to the part that names its fault, and safe to print.
std::string error_excerpt(const std::string& errors) {
  constexpr std::ptrdiff_t kAround = 5;
  constexpr std::size_t kWidest = 200;
  std::vector<std::string_view> lines;
  for (std::string_view rest = errors; !rest.empty();
       rest.remove_prefix(std::min(lines.back().size() + 1, rest.size())))
    lines.push_back(rest.substr(0, rest.find('\n')));
  // The lines around the one that names the error, and the last few.
  const std::ptrdiff_t named =
      std::ranges::find_if(lines,
                           [](std::string_view line) {
                             return !line.starts_with(' ') &&
                                    has_any(line, {"Error", "Exception", "panicked", "terminate called"});
                           }) -
      lines.begin();
  std::string text;
  for (std::ptrdiff_t i = 0; i < std::ssize(lines); ++i) {
    const bool is_kept = std::abs(i - named) <= kAround || i + 2 >= std::ssize(lines);
    if (is_kept) text += views::printable(lines[i].substr(0, kWidest)) + '\n';
    if (!is_kept && !text.ends_with("...\n")) text += "...\n";
  }
  return text;
}

// Many keep such a line in a comment, or switch it off for the judge.
bool opens_a_file(std::string_view source) {
  return !source.contains("ONLINE_JUDGE") &&
         std::ranges::any_of(source | std::views::split('\n'), [](auto characters) {
           const std::string_view line(characters);
           return has_any(line.substr(0, std::min(line.find("//"), line.find('#'))),
                          {"freopen", "fopen", "ifstream", ".txt"});
         });
}

// Why a program may fail before it has begun; empty if nothing points to a cause.
Text likely_start_trouble(const Run& run, std::string_view source) {
  const std::string& errors = run.errors;
  if (has_any(errors, {"can't open file", "Cannot find module"}))
    return say("The file or module that it names was not found: check the name and the folder.");
  if (has_any(errors, {"Could not find or load main class"}))
    return say(
        "Java did not find that class: check its name and package, or give wayout the .java file in place "
        "of a command.");
  if (has_any(errors, {"SyntaxError", "IndentationError", "NameError", "ReferenceError"}))
    return say("It has a typing error: see the line above.");
  if (has_any(errors, {"ModuleNotFoundError", "ImportError"}))
    return say("It imports a module that is not there, and a judge may lack it too.");
  if (has_any(errors, {"FileNotFound", "NoSuchFile", "ENOENT", "No such file"}) || opens_a_file(source)) {
    return say(
        "It seems to open a file. A judge gives the input on standard input, and reads standard output.");
  }
  if (run.end == Run::End::kIdled)
    return say("It waits for something. The whole input is on standard input, and no more will come.");
  if (run.end == Run::End::kTimedOut)
    return say("It never ends, or goes on reading after the input has ended.");
  if (run.end == Run::End::kExited && run.code == 0 && run.output.empty())
    return say(
        "It prints nothing: check that it reads standard input, and that its main function is called.");
  return "";
}

Text line(const Text& text) { return text + "\n"; }

Text title_of(const Trial& fault) {
  constexpr std::array kTitles{"", "WRONG ANSWER", "CRASH", "TOO SLOW", "BAD OUTPUT"};
  return say(fault.run.end == Run::End::kUsedTooMuchMemory ? "TOO MUCH MEMORY"
                                                           : kTitles[static_cast<int>(fault.verdict)]);
}

Text limits_of(const Finding& finding, const TestSettings& settings) {
  if (settings.is_in_a_browser)
    return say(
        "A browser is slower than a judge, so it reports only hangs and growth that is plainly worse than "
        "linear. The command also holds a program to the judge's time and memory.");
  constexpr std::array kLanguages{"compiled code", "Java",    "Python",
                                  "PyPy",          "Node.js", "its slowest languages"};
  const Text judges =
      say("{}'s for {}", finding.format->judge.name, say(kLanguages[static_cast<int>(settings.language)]));
  return say("The limits are {} s of CPU time and {} MiB: {}.", views::brief(finding.limits.seconds),
             finding.limits.mebibytes,
             settings.seconds && settings.mebibytes ? say("your own")
             : settings.seconds                     ? say("the time your own, and the memory {}", judges)
             : settings.mebibytes                   ? say("the memory your own, and the time {}", judges)
                                                    : judges);
}

Text what_was_tried(const Finding& finding, const TestSettings& settings) {
  return say("{} in {} and {} s, as {} ({}; seed {})", counted(finding.maps, "{} map", "{} maps"),
             counted(finding.runs, "{} run", "{} runs"), formatted("{:.1f}", finding.seconds),
             finding.format->name(), finding.format->known_as, settings.seed);
}

Text passed_report(const Finding& finding, const TestSettings& settings) {
  const Text text = line(say("No fault found on {}.", what_was_tried(finding, settings))) +
                    line(say("They were small maps made to catch common mistakes, and {} larger inputs, up "
                             "to the judge's largest.",
                             finding.large_inputs));
  if (settings.is_in_a_browser)
    return text + line(limits_of(finding, settings)) + line(say("This is evidence, not proof."));
  return text +
         say("The slowest run took {} s, and the peak memory was {} MiB.",
             formatted("{:.2f}", finding.slowest_seconds), std::lround(finding.peak_mebibytes)) +
         " " + line(limits_of(finding, settings)) +
         line(say("This is evidence, not proof: another --seed, or a --budget of some seconds, tries more."));
}

Text what_it_printed(const Trial& fault) {
  Text text;
  if (!fault.is_past_a_limit())
    text += "\n" + line(say("Expected:")) + line(quoted(fault.key.text)) + line(say("Got:")) +
            quoted(fault.run.output);
  if ((fault.verdict == Verdict::kCrash || fault.run.output.empty()) && !fault.run.errors.empty())
    text += "\n" + line(say("From its standard error:")) + error_excerpt(fault.run.errors);
  return text;
}

Text the_run(const Finding& finding, const ReportSettings& settings) {
  const Trial& fault = *finding.fault;
  Text text = say("Input:");
  if (is_short(fault.input)) {
    text += '\n' + to_text(fault.input, *finding.format);
  } else {
    Text what = say("a {}x{} map with {} open cells", fault.sketch().rows, fault.sketch().columns,
                    fault.sketch().count(kFloor));
    if (fault.input.size() > 1) what = say("{} cases, among them {}", fault.input.size(), what);
    text += " " + line(settings.saved_input.empty()
                           ? what
                           : say("{}, saved as {}", what, views::printable(settings.saved_input)));
  }
  return text + what_it_printed(fault);
}

Text the_right_answer(const Finding& finding, views::Terminal terminal) {
  const Trial& fault = *finding.fault;
  const Map map = fault.sketch().to_map();
  if (!is_short(fault.input) || !views::fits(map, terminal) || fault.verdict == Verdict::kBadOutput)
    return {};
  views::Scene scene = finding.format->problem.scene(map, views::Tables::kAll);
  if (finding.marked) scene.marked = finding.marked;
  const Text plan = views::plan_text(scene, finding.format->grammar, terminal);
  // A path's steps are not counted as the scene's minutes are.
  if (finding.format->check != nullptr && scene.finish) return "\n" + line(say("One right way:")) + plan;
  Text text = "\n" +
              line(fault.input.size() > 1
                       ? say("The right answer to case {}. {}:", fault.wrong_case + 1, scene.headline)
                       : say("The right answer. {}:", scene.headline)) +
              plan;
  for (const Text& note : scene.notes) text += line(note);
  return text;
}

Text named(const Mistake& mistake) {
  return line(say("Likely mistake ({}): {}", mistake.id, say(mistake.sentence)));
}

Text verdict_line(const Trial& fault) {
  const auto safe = [&](views::Tongue tongue) { return views::printable(fault.reason.in(tongue)); };
  return title_of(fault) + ": " + Text(safe(views::Tongue::kEnglish), safe(views::Tongue::kKorean)) + ".";
}

Text the_cause(const Finding& finding, const TestSettings& settings) {
  Text text = finding.clues.empty() ? Text() : line(say("Clues:"));
  for (const Text& clue : finding.clues) text += "- " + line(clue);
  if (!finding.clues.empty()) text += "\n";
  for (const Mistake* mistake : finding.mistakes) text += named(*mistake);
  if (finding.has_other_faults)
    text += line(say("That does not explain every failure: fix it, and test again."));
  if (finding.naming_ran_out_of_time)
    return text +
           line(say(settings.is_in_a_browser ? "Naming ran out of time."
                                             : "Naming ran out of time; a larger --budget lets it finish."));
  if (!finding.mistakes.empty()) return text;
  if (!finding.fault->is_past_a_limit())
    return text + line(say("Its outputs match none of the known mistakes closely enough to name one."));
  text += line(
      say("Usual causes are a cell that can enter the queue again, as when it is marked only on leaving; a "
          "new search for each source; scanning the whole map for every step; copying the route or the map "
          "into each entry of the queue; and a depth-first search that revisits cells."));
  if (settings.language == Language::kPython && !settings.is_in_a_browser &&
      total_cells(finding.fault->input) > kSmallCells)
    text += line(say("If you submit it as PyPy, test it so too, with -- pypy3 and the file."));
  return text;
}

}  // namespace

bool is_short(const Input& input) {
  std::int64_t lines = 0;
  for (const Sketch& sketch : input) lines += sketch.columns > 120 ? 1000 : sketch.rows + 1;
  return lines <= 64 && total_cells(input) <= 2500;
}

views::Scene fault_scene(const Finding& finding, const Map& map, views::Tables tables) {
  views::Scene scene = finding.format->problem.scene(map, tables);
  if (finding.marked) scene.marked = finding.marked;
  const Trial& fault = *finding.fault;
  const bool has_answer = fault.verdict == Verdict::kWrongAnswer && finding.format->check == nullptr;
  scene.headline += "; " + (has_answer ? say("the program printed {}", fault.wrong_word) : title_of(fault));
  scene.notes.insert(scene.notes.begin(), verdict_line(fault));
  return scene;
}

Text why_the_problem_is_unknown(const Finding& finding, std::string_view source) {
  if (!finding.solves.empty())
    return line(say("cannot tell which problem it solves: it passes the samples of more than one."));
  const Text text = line(say("cannot tell which problem it solves: it fails even on the sample of each."));
  const Text trouble = likely_start_trouble(finding.fault->run, source);
  // Without a likely cause, the error may come only from the wrong format.
  return trouble.empty() ? text : text + error_excerpt(finding.fault->run.errors) + line(trouble);
}

Text which_format_it_solves(const Finding& finding) {
  return say("it fails the sample for {}, but it solves {} ({})", finding.format->name(),
             finding.solves.front()->name(), finding.solves.front()->known_as);
}

Text report_of_one_run(const Trial& trial) {
  if (trial.passed())
    return line(say("It is right on this map.")) + "\n" + line(say("Got:")) + quoted(trial.run.output);
  return line(verdict_line(trial)) + what_it_printed(trial);
}

Text report(const Finding& finding, const ReportSettings& settings) {
  if (!finding.fault) return passed_report(finding, settings.test);
  Text text = line(verdict_line(*finding.fault));
  if (finding.fault->is_past_a_limit()) text += line(limits_of(finding, settings.test));
  if (!finding.fails_every_sample) {
    const Text found = line(say("Found after {}.", what_was_tried(finding, settings.test)));
    const Text cause = the_cause(finding, settings.test);
    // Where the map is drawn beside it, the cause comes first.
    if (!settings.terminal) return text + "\n" + cause + "\n" + the_run(finding, settings) + "\n" + found;
    return text + found + "\n" + the_run(finding, settings) + the_right_answer(finding, *settings.terminal) +
           "\n" + cause;
  }
  text += line(say("It fails even on the sample for {} ({}).", finding.format->name(),
                   finding.format->known_as)) +
          "\n" + line(the_run(finding, settings));
  if (!finding.mistakes.empty()) return text + named(*finding.mistakes[0]);
  const Text trouble = likely_start_trouble(finding.fault->run, settings.source);
  if (!trouble.empty()) return text + line(trouble);
  return text +
         line(say(
             finding.fault->verdict == Verdict::kCrash
                 ? "It stops before it answers. Check how it reads this format, and the sizes of its arrays."
                 : "Check that it reads just this format, and prints only the answer."));
}

}  // namespace wayout::judge
