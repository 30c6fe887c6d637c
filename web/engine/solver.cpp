// The module of the first screen: problems, reading, writing, generating and scenes.

#include <map>

#include "bridge.hpp"
#include "core/text/contest_reader.hpp"
#include "views/faults.hpp"

namespace wayout::web {
namespace {

using namespace problems;
using views::say;

json generated(const ContestFormat& format, std::string_view family, int rows, int columns,
               std::uint64_t seed) {
  Random random(seed);
  const auto side = [&](int wanted) { return std::clamp(wanted, format.limits.min_side, kLongestSide); };
  return board_of(generate(format, find_family(family, format), side(rows), side(columns), random), format);
}

json described(const Problem& problem) {
  json one{{"title", say(problem.title)},
           {"question", say(problem.question)},
           {"isVaried", problem.varied_scene != nullptr},
           {"usualFamily", problem.usual_family},
           {"example", board_of(Sketch::parse(problem.example), problem.formats.front())}};
  for (const ContestFormat& format : problem.formats)
    one["formats"].push_back({{"name", format.name()}, {"knownAs", format.known_as}});
  for (const Family& family : problem.families)
    one["families"].push_back({{"name", family.name}, {"title", say(family.name)}});
  for (const char cell : cells_of(problem)) {
    if (cell > '2' && cell <= '9') continue;
    one["brushes"].push_back(
        {{"cell", std::string{cell}}, {"name", cell == '2' ? say("cost") : problem.names().of(cell)}});
  }
  return one;
}

// A map that has no answer yet is still drawn, under the reason.
json scene_of(json board, std::string_view cells) {
  board["cells"] = cells;                         // they come apart, as JSON is slow to read
  static std::vector<std::vector<double>> lists;  // the caller copies them out of memory
  json reply;
  const auto show = [&](const views::Scene& scene) {
    lists.clear();
    reply = scene_json(scene, [](std::vector<double> numbers, std::optional<double> /*grain*/) {
      const std::vector<double>& kept = lists.emplace_back(std::move(numbers));
      return json{{"at", reinterpret_cast<std::uintptr_t>(kept.data())}, {"count", kept.size()}};
    });
  };
  const ContestFormat& format = format_of(board);
  const Problem& problem = format.problem;
  const Map map = sketch_of(board).to_map();
  const Speed speed = Speed::parse(board.at("speed").get<std::string>());
  const auto unsolved = [&](views::Text why) {
    show({.map = map, .headline = std::move(why), .names = problem.names()});
  };
  try {
    if (std::ssize(map.starts()) != format.limits.starts ||
        (format.limits.prisoners > 0 && map.prisoners().empty())) {
      unsolved(say("Paint the {} to see an answer",
                   problem.names().of(format.limits.starts > 0 ? kStart : kPrisoner)));
    } else if (map.prisoners().size() > (map.cells() <= 2500 ? 8U : 4U)) {
      unsolved(say("Too many prisoners to follow each stroke; the command takes more"));
    } else if (problem.varied_scene != nullptr) {
      problem.varied_scene(map, speed, static_cast<Moves>(std::clamp(board.at("moves").get<int>(), 0, 2)),
                           show);
    } else {
      show(problem.scene(map, views::Tables::kAll));
    }
  } catch (const InputError& error) {
    unsolved(views::translated_fault(error.what()));
  }
  return reply;
}

json cases_in(std::string_view text, const ContestFormat& format) {
  constexpr std::size_t kMostCases = 1000;
  constexpr std::int64_t kMostCells = 20'000'000;
  detail::ContestReader reader(text_source(text), format.grammar, Marks::kRequired);
  json boards = json::array();
  std::int64_t cells = 0;
  for (Map map; reader.next(map);) {
    if (std::max(map.rows(), map.columns()) > kLongestSide || boards.size() == kMostCases ||
        (cells += map.cells()) > kMostCells)
      throw InputError(
          "the site takes sides up to 1000, and 1,000 cases or 20,000,000 cells in all; the command takes "
          "more");
    boards.push_back(board_of(Sketch::of(map), format));
  }
  if (boards.empty()) throw InputError("there is no case in it");
  return boards;
}

// Text that does not fit is read in another format, if the formats that it fits are of one problem.
json read(std::string_view text, const ContestFormat& format) try {
  return cases_in(text, format);
} catch (const detail::Misreading& fault) {
  // With the same symbols, a swapped size line is more likely a slip than another problem.
  const bool is_swapped = fault.kind == detail::Misreading::Kind::kSwappedSize;
  std::map<const Problem*, json> readings;
  for (const ContestFormat* other : all_formats()) {
    if (is_swapped && &other->problem != &format.problem) continue;
    try {
      readings.try_emplace(&other->problem, cases_in(text, *other));
    } catch (const InputError&) {
      continue;
    }
  }
  if (readings.size() != 1) throw;
  return readings.begin()->second;
}

}  // namespace

json answer(const json& request, std::string_view bytes) {
  const std::string job = request.at("job");
  if (job == "scene") return scene_of(request.at("board"), bytes);
  if (job == "write") return input_of(request.at("board"));
  if (job == "read") return read(bytes, format_of(request));
  if (job == "generate")
    return generated(format_of(request), request.at("family").get<std::string>(), request.at("rows"),
                     request.at("columns"), request.at("seed"));
  json reply{{"style", views::style_json()}};
  for (const Problem* problem : all_problems()) reply["problems"].push_back(described(*problem));
  return reply;
}

}  // namespace wayout::web
