// What the sections of the benchmark share. Each prints Markdown tables.
#pragma once

#include <algorithm>
#include <cmath>
#include <format>
#include <functional>
#include <print>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/grid/stopwatch.hpp"
#include "plain_search.hpp"
#include "problems/kit/inputs.hpp"

namespace wayout::bench {

using problems::Sketch;

inline const problems::ContestFormat& kFire = *problems::find_format("fire");
inline const problems::ContestFormat& kJailbreak = *problems::find_format("jailbreak");

struct Settings {
  std::uint64_t seed = 1;
  /// More maps for the field section.
  std::vector<std::string> map_files;
  /// Where the library section writes its plot, if anywhere.
  std::string plot_path;
};

void library_section(const Settings& settings);
void field_section(const Settings& settings);
void options_section(const Settings& settings);
void command_section(const Settings& settings);
void tomato_section(const Settings& settings);
void scale_section(const Settings& settings);
void views_section(const Settings& settings);
void prisoners_section(const Settings& settings);
void terrain_section(const Settings& settings);

/// Median seconds for each job. They take turns, so that noise falls on all alike; a slow one sits out after
/// three.
inline std::vector<double> race(const std::vector<std::function<void()>>& jobs) {
  constexpr double kEnoughSeconds = 0.12;
  constexpr int kLeastRounds = 3;
  constexpr int kMostRounds = 25;
  std::vector<std::vector<double>> times(jobs.size());
  std::vector<double> totals(jobs.size());
  for (int round = 0; round < kMostRounds; ++round) {
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      if (round >= kLeastRounds && totals[i] > kEnoughSeconds) continue;
      const detail::Stopwatch clock;
      jobs[i]();
      totals[i] += times[i].emplace_back(clock.seconds());
    }
  }
  std::vector<double> medians;
  for (std::vector<double>& some : times) {
    std::ranges::sort(some);
    medians.push_back(some[(some.size() - 1) / 2]);
  }
  return medians;
}

inline void require_equal(bool equal, std::string_view what) {
  if (!equal) throw std::runtime_error(std::format("the answers differ on {}", what));
}

/// Enough different maps to fill a million cells, so that no branch predictor learns a small one by heart.
inline std::vector<Sketch> sketches(const problems::ContestFormat& format, std::string_view family, int side,
                                    std::uint64_t seed) {
  problems::Random random(seed);
  std::vector<Sketch> made;
  for (int count = std::clamp(1'000'000 / side / side, 1, 2000); count > 0; --count) {
    made.push_back(problems::generate(format, problems::find_family(family, format), side, side, random));
  }
  return made;
}

inline TextGrid grid_of(const Sketch& sketch, char third) {
  return {sketch.rows,    sketch.columns,  sketch.cells.data(),
          sketch.columns, problems::kWall, third == problems::kDoor ? problems::kPrisoner : problems::kStart,
          third};
}

/// Ratios to a peer, summed up.
class Ratios {
 public:
  double add(double ratio) { return all_.emplace_back(ratio); }
  [[nodiscard]] std::string summary() const {
    double logs = 0;
    for (const double ratio : all_) logs += std::log(ratio);
    return std::format("geometric mean {:.1f}x, least {:.1f}x",
                       std::exp(logs / static_cast<double>(all_.size())), std::ranges::min(all_));
  }

 private:
  std::vector<double> all_;
};

/// Starts a table; the first column is text and the others are numbers.
inline void print_header(std::string_view title, const std::vector<std::string>& columns) {
  std::string names = "|";
  std::string rule = "|";
  for (const std::string& column : columns) {
    names += ' ' + column + " |";
    rule += rule.size() == 1 ? "---|" : "--:|";
  }
  std::println("\n### {}\n\n{}\n{}", title, names, rule);
}

}  // namespace wayout::bench
