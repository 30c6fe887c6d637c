#include "wayout/fire.hpp"

#include "core/text/decimal.hpp"
#include "json.hpp"
#include "problems/fire/fire.hpp"
#include "subcommands.hpp"
#include "views.hpp"

namespace wayout::cli {
namespace {

struct FireResult {
  std::optional<Escape> escape;
  std::optional<std::int64_t> latest_start;
};

void add_latest_start(JsonLine& line, std::optional<std::int64_t> latest) {
  if (latest == kForever) return line.add_text("latest_start", "forever");
  line.add_number("latest_start", latest);
}

void write_json(Reply& reply, const FireResult& result, bool with_latest_start,
                const std::optional<WorldFrame>& world, const std::optional<std::string>& explanation) {
  JsonLine line(reply);
  const Route* route = result.escape ? &result.escape->route : nullptr;
  line.add_number("answer", result.escape ? std::optional(result.escape->minutes) : std::nullopt);
  line.add_route("route", route);
  if (world) line.add_route("route_world", route, &*world);
  if (with_latest_start) add_latest_start(line, result.latest_start);
  if (explanation) line.add_text("explanation", *explanation);
  line.finish();
}

std::string latest_start_answer(std::optional<std::int64_t> latest) {
  return !latest ? "none\n" : *latest == kForever ? "forever\n" : std::to_string(*latest) + '\n';
}

void answer_on_terrain(const Arguments& arguments, const CaseSource& source, Views& shown, const Case& next,
                       const SearchOptions& options, Reply& reply) {
  const bool with_latest_start = arguments.has("latest-start");
  if (source.format().check != nullptr && !with_latest_start && !shown.json())
    arguments.refuse(
        "this format's answer is a path of whole minutes, which costs, times and 8 moves do not fit; add "
        "--json");
  const Emergency emergency = source.emergency(next, arguments.fire_speed());
  std::optional<Path> path;
  if (shown.need_routes() || !with_latest_start) path = escape(next.terrain, next.starts, emergency, options);
  std::optional<std::int64_t> latest;
  if (with_latest_start) latest = latest_start(next.terrain, next.starts.front().cell, emergency, options);
  const auto explanation = shown.show(next, [&](views::Tables tables) {
    views::Scene scene =
        problems::fire::scene(next.map, {next.terrain, next.starts, emergency, arguments.moves()}, path,
                              tables, source.cell_size());
    problems::fire::add_latest_start(scene, emergency.speed, latest, views::Tables::kNone);
    return scene;
  });
  if (!shown.json()) {
    reply << shown.before_the_answer(explanation, with_latest_start ? "Latest start:" : "Answer:");
    reply << (with_latest_start
                  ? latest_start_answer(latest)
                  : (path ? detail::decimal(path->cost) : std::string(source.format().no_escape)) + '\n');
    return;
  }
  const std::span<const Position> cells = path ? path->cells : std::span<const Position>();
  JsonLine line(reply);
  line.add_real("answer", path ? path->cost : kInfinity);
  line.add_cells("route", cells);
  if (const auto& world = source.world()) line.add_cells("route_world", cells, &*world);
  if (with_latest_start) add_latest_start(line, latest);
  if (explanation) line.add_text("explanation", *explanation);
  line.finish();
}

}  // namespace

int run_fire(const Arguments& arguments) {
  const Speed speed = arguments.fire_speed();
  const bool with_latest_start = arguments.has("latest-start");
  const Moves moves = arguments.moves();
  if (with_latest_start && arguments.text("start").value_or("").find_first_of("@:") != std::string::npos)
    arguments.refuse("--latest-start takes one start with no time; field latest-start has every cell's");
  CaseSource source(arguments, problems::fire::kProblem, Needs::kOneStart);
  Views shown(arguments, source);
  const ContestFormat& format = source.format();
  shown.run([&](const Case& next, Workspace& workspace, Reply& reply) {
    if (next.is_on_terrain)
      return answer_on_terrain(arguments, source, shown, next, {moves, &workspace}, reply);
    const Map& map = next.map;
    if (!shown.need_routes() && !with_latest_start) {
      reply << problems::fire::solve(format, map, speed, &workspace).text;
      return;
    }
    FireResult result;
    if (shown.need_routes()) result.escape = escape(map, speed, &workspace);
    if (with_latest_start) result.latest_start = latest_start(map, speed, &workspace);
    const auto explanation = shown.show(next, [&](views::Tables tables) {
      views::Scene scene = problems::fire::scene(map, speed, result.escape, tables, source.cell_size());
      if (with_latest_start) problems::fire::add_latest_start(scene, speed, result.latest_start, tables);
      return scene;
    });
    if (shown.json()) return write_json(reply, result, with_latest_start, source.world(), explanation);
    reply << shown.before_the_answer(explanation, with_latest_start ? "Latest start:" : "Answer:");
    reply << (with_latest_start ? latest_start_answer(result.latest_start)
                                : problems::fire::solution_of(format, result.escape).text);
  });
  return kAnswered;
}

}  // namespace wayout::cli
