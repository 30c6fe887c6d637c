#include "wayout/jailbreak.hpp"

#include "json.hpp"
#include "output.hpp"
#include "problems/jailbreak/jailbreak.hpp"
#include "subcommands.hpp"
#include "views.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

JailbreakOptions options_from(const Arguments& arguments) {
  JailbreakOptions options{.wall_cost = arguments.wall_cost(), .with_routes = false};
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
  const Jailbreak& found = plan ? *plan : none;
  JsonLine line(reply);
  line.add_number("answer", plan ? std::optional(plan->cost) : std::nullopt);
  line.add_cells("doors", found.doors);
  line.add_routes("routes", found.routes);
  if (world) {
    line.add_cells("doors_world", found.doors, &*world);
    line.add_routes("routes_world", found.routes, &*world);
  }
  if (explanation) line.add_text("explanation", *explanation);
  line.finish();
}

// Gives the best plan, and its picture, but never as an answer.
[[noreturn]] void surrender(const CaseSource& source, const Case& hard, const GaveUp& ended, int wall_cost,
                            Views& shown, Reply& reply) {
  const Jailbreak& best = ended.best().value();
  shown.draw_and_save(hard, [&](views::Tables tables) {
    views::Scene scene = problems::jailbreak::scene(hard.map, wall_cost, best, tables);
    scene.headline += "; " + views::say("not proven optimal");
    return scene;
  });
  std::string text = formatted(
      "{}: gave up on case {}: {}; --max-seconds and --max-memory raise the budgets.\n"
      "The lower bound is {}. The best plan found costs {}, and is not proven optimal.",
      source.name(), hard.number, ended.what(), ended.lower_bound(), best.cost);
  if (shown.json()) {
    JsonLine line(reply);
    line.add_text("gave_up", ended.what());
    line.add_number("lower_bound", ended.lower_bound());
    line.add_number("best_cost", best.cost);
    line.add_cells("doors", best.doors);
    line.finish();
  } else {
    text += " It opens:";
    for (const Position door : best.doors) text.append(" ").append(to_string(door));
  }
  throw Surrender(text);
}

}  // namespace

int run_jailbreak(const Arguments& arguments) {
  const JailbreakOptions options = options_from(arguments);
  CaseSource source(arguments, problems::jailbreak::kProblem, Needs::kPrisoners);
  Views shown(arguments, source);
  const auto answer = [&](const Case& next, Workspace& workspace, Reply& reply) {
    if (!shown.need_routes()) {
      reply << source.format().word_for(jailbreak_cost(next.map, options, &workspace)).text;
      return;
    }
    auto plan = jailbreak(next.map, options, &workspace);
    const auto explanation = shown.show(next, [&](views::Tables tables) {
      return problems::jailbreak::scene(next.map, options.wall_cost, plan, tables);
    });
    if (shown.json() && plan)
      plan->routes = walks_out(next.map, next.map.prisoners(), plan->doors, Walks::kWhole, &workspace);
    if (shown.json()) return write_json(reply, plan, source.world(), explanation);
    reply << shown.before_the_answer(explanation);
    reply << source.format().word_for(plan ? std::optional(plan->cost) : std::nullopt).text;
  };
  shown.run([&](const Case& next, Workspace& workspace, Reply& reply) {
    try {
      answer(next, workspace, reply);
    } catch (const GaveUp& ended) {
      surrender(source, next, ended, options.wall_cost, shown, reply);
    }
  });
  return kAnswered;
}

}  // namespace wayout::cli
