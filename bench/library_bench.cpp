// Bare answers through the library.

#include <format>
#include <fstream>
#include <print>

#include "boost_search.hpp"
#include "measure.hpp"
#include "plot.hpp"
#include "wayout/wayout.hpp"

namespace wayout::bench {
namespace {

const std::vector<int> kSides{10, 100, 1000, 4000};
constexpr int kLargestForBoost = 1000;

// Nanoseconds a cell for wayout, the plain search and, on smaller maps, Boost.Graph.
std::vector<double> time_answers(const problems::ContestFormat& format, std::string_view family, int side,
                                 std::uint64_t seed) {
  const std::vector<Sketch> batch = sketches(format, family, side, seed);
  std::vector<Map> maps;
  std::ranges::transform(batch, std::back_inserter(maps), &Sketch::to_map);
  Workspace workspace;
  PlainSearch plain;
  const bool is_fire = &format == &kFire;
  std::vector answers(side <= kLargestForBoost ? 3 : 2, std::vector<std::int64_t>(batch.size()));
  std::vector<std::function<void()>> jobs{
      [&] {
        std::ranges::transform(maps, answers[0].begin(), [&](const Map& map) {
          return (is_fire ? escape_minutes(map, {}, &workspace) : jailbreak_cost(map, {}, &workspace))
              .value_or(-1);
        });
      },
      [&] {
        std::ranges::transform(batch, answers[1].begin(), [&](const Sketch& sketch) {
          return is_fire ? plain.fire(grid_of(sketch, problems::kFire))
                         : plain.jailbreak(grid_of(sketch, problems::kDoor));
        });
      },
      [&] { std::ranges::transform(batch, answers[2].begin(), is_fire ? boost_fire : boost_jailbreak); }};
  jobs.resize(answers.size());
  std::vector<double> times = race(jobs);
  require_equal(std::ranges::count(answers, answers[0]) == std::ssize(answers), family);
  for (double& time : times) time *= 1e9 / static_cast<double>(problems::total_cells(batch));
  return times;
}

}  // namespace

void library_section(const Settings& settings) {
  const std::vector<std::string_view> plotted{"fire open", "fire maze", "fire snake", "jailbreak rooms",
                                              "jailbreak mixed"};
  const std::vector<std::string_view> skipped{"random",  "border",         "sealed", "tie",
                                              "no-fire", "many-fires-tie", "fork"};
  print_header("Library: nanoseconds a cell (times faster than the plain search, and than Boost.Graph)",
               {"Map", "10x10", "100x100", "1000x1000", "4000x4000"});
  std::vector<Curve> curves;
  Ratios over_plain;
  Ratios over_boost;
  for (const auto* format : {&kFire, &kJailbreak}) {
    for (const problems::Family& family : format->problem.families) {
      if (std::ranges::contains(skipped, family.name)) continue;
      Curve curve{std::format("{} {}", format->name(), family.name), {}, {}};
      std::print("| {} |", curve.name);
      for (const int side : kSides) {
        const std::vector<double> times = time_answers(*format, family.name, side, settings.seed);
        std::print(" {:.2f} ({:.1f}x{}) |", times[0], over_plain.add(times[1] / times[0]),
                   times.size() > 2 ? std::format(", {:.0f}x", over_boost.add(times[2] / times[0])) : "");
        curve.ours.push_back(times[0]);
        curve.plain.push_back(times[1]);
      }
      std::println();
      if (std::ranges::contains(plotted, curve.name)) curves.push_back(curve);
    }
  }
  std::println("\nOver the plain search: {}. Over Boost.Graph: {}.", over_plain.summary(),
               over_boost.summary());
  if (!settings.plot_path.empty() &&
      !(std::ofstream(settings.plot_path) << plot_svg(kSides, curves) << std::flush)) {
    throw std::runtime_error("cannot write " + settings.plot_path);
  }
}

}  // namespace wayout::bench
