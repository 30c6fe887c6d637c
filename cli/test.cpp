#include <filesystem>
#include <ranges>

#include "json.hpp"
#include "judge/hunt.hpp"
#include "judge/report.hpp"
#include "output.hpp"
#include "platform/output_file.hpp"
#include "platform/program.hpp"
#include "subcommands.hpp"
#include "views.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

using judge::Finding;

// Under a name that is free, here or else among the temporary files.
std::string save_input(const std::string& text) {
  namespace fs = std::filesystem;
  const auto save_in = [&](const fs::path& folder) {
    fs::path path = folder / "counterexample.in";
    for (int number = 2; fs::exists(fs::symlink_status(path)); ++number)
      path.replace_filename(formatted("counterexample-{}.in", number));
    platform::write_new_files(std::array{platform::NewFile{path, text}});
    return path.string();
  };
  try {
    return save_in("");
  } catch (const std::system_error&) {
    return save_in(fs::temp_directory_path());
  }
}

void write_json(const Finding& finding, views::Tongue tongue) {
  constexpr std::size_t kLongestOutput = std::size_t{2} << 20;
  Reply reply(print);
  JsonLine line(reply);
  line.add_text("verdict", to_string(finding.fault ? finding.fault->verdict : judge::Verdict::kPassed));
  line.add_text("format", finding.format->name());
  const auto ids = finding.mistakes | std::views::transform(&problems::Mistake::id) |
                   std::ranges::to<std::vector<std::string>>();
  if (const auto& fault = finding.fault) {
    line.add_text("input", to_text(fault->input, *finding.format));
    line.add_text("expected", fault->key.text);
    line.add_text("got", std::string_view(fault->run.output).substr(0, kLongestOutput));
    line.add_text("mistake", ids.empty()
                                 ? std::nullopt
                                 : std::optional(views::say(finding.mistakes[0]->sentence).in(tongue)));
    line.add_text("mistake_id", ids.empty() ? std::nullopt : std::optional(finding.mistakes[0]->id));
    line.add_text("reason", fault->reason.in(tongue));
    line.add_text("stderr", fault->run.errors);
    line.add_key("marked") << (finding.marked ? '[' + to_string(*finding.marked) + ']' : "null");
    line.add_key("fails_sample") << formatted("{}", finding.fails_every_sample);
    line.add_key("naming_ran_out_of_time") << formatted("{}", finding.naming_ran_out_of_time);
  }
  line.add_texts("mistake_ids", ids);
  const auto in_tongue = [&](const views::Text& clue) { return clue.in(tongue); };
  line.add_texts("clues", finding.clues | std::views::transform(in_tongue) | std::ranges::to<std::vector>());
  line.add_number("runs", finding.runs);
  line.add_number("maps", finding.maps);
  line.add_number("large_inputs_left", finding.large_inputs - finding.large_inputs_tried);
  line.add_key("seconds") << formatted("{:.3f}", finding.seconds);
  line.add_key("slowest_seconds") << formatted("{:.3f}", finding.slowest_seconds);
  line.add_key("peak_mib") << formatted("{:.1f}", finding.peak_mebibytes);
  line.add_key("time_limit") << formatted("{:.15g}", finding.limits.seconds);
  line.add_number("memory_limit_mib", finding.limits.mebibytes);
  line.finish();
  reply.flush();
}

views::Text ask_for_the_problem(const Finding& finding, const Arguments& arguments) {
  views::Text text =
      views::say("Name the problem, as in: {}",
                 "wayout test PROBLEM " + (arguments.program().empty() ? arguments.file() : "-- COMMAND"));
  for (const ContestFormat* format : finding.solves.empty() ? problems::all_formats() : finding.solves)
    text += formatted("\n  {:<11}{}", format->name(), format->known_as);
  return text;
}

// Unless the hunt ended in a pass or a fault.
void refuse_a_verdict(const Finding& finding, const Arguments& arguments, const platform::Program& program) {
  const auto message = [&](const views::Text& text) { return "wayout: " + text.in(arguments.tongue()); };
  switch (finding.outcome) {
    case Finding::Outcome::kNoVerdict:
      throw Surrender(message(views::say("no verdict: {}.", finding.why) +
                              (arguments.has("budget") && finding.large_inputs_tried < finding.large_inputs
                                   ? " " + views::say("Raise --budget, or leave it out.")
                                   : "")));
    case Finding::Outcome::kUnknownProblem:
      throw Refusal(message(why_the_problem_is_unknown(finding, program.source()) +
                            ask_for_the_problem(finding, arguments)));
    case Finding::Outcome::kOtherFormat:
      throw Refusal(message(views::say("{}: use {}", which_format_it_solves(finding),
                                       arguments.way_to_read(*finding.solves.front()))));
    default: return;
  }
}

}  // namespace

int run_test(const Arguments& arguments) {
  judge::TestSettings settings{
      .format = arguments.kind().empty() && !arguments.has("format") ? nullptr : &arguments.contest_format(),
      .seconds = arguments.seconds("time-limit"),
      .mebibytes = arguments.whole("memory-limit", 1, 1 << 20),
      .budget = arguments.seconds("budget"),
      .seed = arguments.seed(),
      .on_progress = [](const char* stage, std::int64_t runs) { progress::show(stage, runs); }};
  const views::Tongue tongue = arguments.tongue();
  Picture picture(arguments);

  platform::Runner runner;
  progress::show("compiling");
  try {
    const platform::Program program = arguments.program().empty()
                                          ? platform::Program::from_source(runner, arguments.file())
                                          : platform::Program::from_command(runner, arguments.program());
    settings.language = program.language();
    judge::Hunt hunt(settings);
    while (const judge::RunRequest* request = hunt.next()) hunt.report(program.run(*request));
    const Finding finding = hunt.take_finding();
    refuse_a_verdict(finding, arguments, program);

    if (arguments.has("json")) {
      write_json(finding, tongue);
    } else {
      const bool saves = finding.fault && !judge::is_short(finding.fault->input);
      print(judge::report(finding, {settings, terminal(tongue), program.source(),
                                    saves ? save_input(to_text(finding.fault->input, *finding.format)) : ""})
                .in(tongue));
    }
    if (!finding.fault) {
      if (picture.is_wanted()) complain("wayout: there is no counterexample, so no picture was drawn");
      return kAnswered;
    }
    const Case shown{finding.fault->sketch().to_map(),
                     static_cast<std::int64_t>(finding.fault->wrong_case) + 1};
    picture.add(shown, [&](views::Tables tables) { return judge::fault_scene(finding, shown.map, tables); });
    picture.save(views::say("The counterexample").in(tongue));
    return kFoundFault;
  } catch (const platform::CannotTest& error) {
    throw Refusal(error.what());
  }
}

}  // namespace wayout::cli
