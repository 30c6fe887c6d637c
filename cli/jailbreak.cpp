#include "wayout/jailbreak.hpp"

#include <fmt/format.h>

#include "formats/contest_answer.hpp"
#include "json.hpp"
#include "progress.hpp"
#include "subcommands.hpp"
#include "views.hpp"

namespace wayout::cli {
namespace {

JailbreakOptions options_from(const Arguments& arguments) {
  JailbreakOptions options{.wall_cost = arguments.wall_cost()};
  options.max_seconds = arguments.seconds("max-seconds").value_or(options.max_seconds);
  if (const auto mebibytes = arguments.whole("max-memory", 1, 1 << 30)) options.max_bytes = *mebibytes << 20;
  options.on_progress = [](std::int64_t lower_bound, std::int64_t best) {
    progress::show("searching; the least cost is from {} to {}", lower_bound, best);
  };
  return options;
}

void write_json(Reply& reply, const std::optional<Jailbreak>& plan, const std::optional<WorldFrame>& world,
                const std::optional<std::string>& explanation) {
  const Jailbreak none;
  const Jailbreak& shown = plan ? *plan : none;
  JsonLine line(reply);
  line.add_number("answer", plan ? std::optional(plan->cost) : std::nullopt);
  line.add_cells("doors", shown.doors);
  line.add_routes("routes", shown.routes);
  if (world) {
    line.add_cells("doors_world", shown.doors, &*world);
    line.add_routes("routes_world", shown.routes, &*world);
  }
  if (explanation) line.add_text("explanation", *explanation);
  line.finish();
}

Surrender surrender(const CaseSource& source, const Case& hard, const GaveUp& ended) {
  std::string text = fmt::format(
      "{}: gave up on case {}: {}; --max-seconds and --max-memory raise the budgets.\n"
      "The lower bound is {}. ",
      source.name(), hard.number, ended.what(), ended.lower_bound());
  if (!ended.best()) return Surrender{text + "No plan was found yet."};
  text +=
      fmt::format("The best plan found costs {}, and is not proven optimal. It opens:", ended.best()->cost);
  for (const Position door : ended.best()->doors) text.append(" ").append(to_string(door));
  return Surrender{text};
}

}  // namespace

int run_jailbreak(const Arguments& arguments) {
  const JailbreakOptions options = options_from(arguments);
  CaseSource source(arguments, true, Needs::kPrisoners);
  Views views(arguments, source);
  const auto answer = [&](const Case& next, Workspace& workspace, Reply& reply) {
    if (!views.need_routes()) {
      reply << detail::number_answer(source.format(), jailbreak_cost(next.map, options, &workspace));
      return;
    }
    const auto plan = jailbreak(next.map, options, &workspace);
    const auto explanation = views.show(next, [&](draw::Tables tables) {
      return draw::jailbreak_scene(next.map, options.wall_cost, plan, tables);
    });
    if (views.json()) return write_json(reply, plan, source.world(), explanation);
    if (explanation) reply << *explanation << "\nAnswer:\n";
    reply << detail::number_answer(source.format(), plan ? std::optional(plan->cost) : std::nullopt);
  };
  views.run([&](const Case& next, Workspace& workspace, Reply& reply) {
    try {
      answer(next, workspace, reply);
    } catch (const GaveUp& ended) {
      throw surrender(source, next, ended);
    }
  });
  return kAnswered;
}

}  // namespace wayout::cli
