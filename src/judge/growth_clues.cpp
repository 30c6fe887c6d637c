// Clues to a program that runs past a limit of time or memory: how its needs grow, and with what.

#include <algorithm>
#include <cmath>

#include "judge/steps.hpp"
#include "views/formatted.hpp"

namespace wayout::judge {
namespace {

// Below these, a run's own needs are lost in what it takes to start.
constexpr double kLeastSeconds = 0.01;
constexpr double kLeastMebibytes = 4;
// Four times the cells may take a little more than four times as long, for the sake of caches.
constexpr double kMostLinearGrowth = 6.5;

class GrowthClues {
 public:
  GrowthClues(Examiner& examiner, Finding& finding)
      : examiner_(examiner),
        format_(examiner.format()),
        finding_(finding),
        fault_(*finding.fault),
        of_memory_(fault_.run.end == Run::End::kUsedTooMuchMemory) {}

  Task<Done> on_a_small_input() {
    const std::int64_t cells = total_cells(fault_.input);
    add(say(fault_.run.end == Run::End::kIdled
                ? "This input has only {} cells, and the program is not computing: it sleeps, or waits for "
                  "something."
                : "This input has only {} cells, so it never ends or tries every route.",
            cells));
    // The nearest map that it gets through shows what sets it off.
    for (int i = 0, runs = 0;
         fault_.input.size() == 1 && i < fault_.sketch().size() && runs < 8 && examiner_.has_time(); ++i) {
      Input edited = fault_.input;
      const char before = std::exchange(edited[0].cells[i], kWall);
      if (before == kWall || !is_legal(edited[0], format_)) continue;
      ++runs;
      const Trial trial = co_await examiner_.attempt_briefly(std::move(edited));
      if (trial.is_past_a_limit()) continue;
      finding_.marked = fault_.sketch().position(i);
      add(say("With a wall at {} it ends in {}.", *finding_.marked, needs(trial)));
      break;
    }
    co_return {};
  }

  Task<Done> on_a_large_input(LargeInput origin) {
    if (origin.cases > 1) {
      const Trial one = co_await attempt_hastily(Input(1, fault_.input.front()));
      if (!one.is_past_a_limit())
        add(say("The first of these {} cases takes {} alone.", origin.cases, needs(one)));
    }
    if (origin.family.empty()) co_return {};
    co_await halve_the_sides(origin);
    if (origin.cases > 1) co_return {};

    const std::vector<Position> fires = fault_.sketch().find_all(kFire);
    if (fires.size() > 1 && examiner_.has_time()) {
      Input one_fire = fault_.input;
      std::ranges::replace(one_fire[0].cells, kFire, kFloor);
      one_fire[0][fires.back()] = kFire;
      const Trial trial = co_await attempt_hastily(std::move(one_fire));
      if (!trial.is_past_a_limit())
        add(say("With only one of its {} sources ({}), this map takes {}.", fires.size(),
                format_.problem.names().fire, needs(trial)));
    }
    const std::string_view plainest = format_.problem.large_inputs.front().family;
    const Answer answer = fault_.key.answers[0];
    if (origin.family == plainest || answer == kNoEscape || !examiner_.has_time()) co_return {};
    origin.family = plainest;
    const Trial other = co_await attempt_hastily(make_input(format_, origin, examiner_.settings().seed));
    if (!other.is_past_a_limit() && other.key.answers[0] < answer / 4) {
      add(say("The answer here is {}. A map of the same size whose answer is {} takes {}.", answer,
              other.key.answers[0], needs(other)));
    }
    co_return {};
  }

  [[nodiscard]] bool is_steep() const { return is_steep_; }

 private:
  void add(Text clue) { finding_.clues.push_back(std::move(clue)); }

  [[nodiscard]] Text needs(const Trial& trial) const {
    return of_memory_ ? Text(formatted("{:.0f} MiB", trial.run.peak_mebibytes))
                      : say("{} s", formatted("{:.2f}", trial.run.seconds));
  }

  // A run that takes half of the limit says little that the fault did not.
  Task<Trial> attempt_hastily(Input input) {
    const double limit = examiner_.settings().is_in_a_browser
                             ? fault_.run.seconds
                             : examiner_.settings().limits_for(format_).seconds;
    return examiner_.attempt(std::move(input), std::max(limit / 2, 4 * examiner_.startup()));
  }

  Task<Done> halve_the_sides(LargeInput size) {
    const auto& small = examiner_.small_trials();
    const double base = !of_memory_     ? examiner_.startup()
                        : small.empty() ? 0
                                        : small.back().run.peak_mebibytes;
    const auto own_needs = [&](const Trial& trial) {
      return (of_memory_ ? trial.run.peak_mebibytes : trial.run.seconds) - base;
    };
    const double least = of_memory_ ? kLeastMebibytes : std::max(kLeastSeconds, base / 2);
    Trial larger = fault_;
    while (std::min(size.rows, size.columns) >= 8 && examiner_.has_time()) {
      size.rows /= 2;
      size.columns /= 2;
      Trial smaller = co_await attempt_hastily(make_input(format_, size, examiner_.settings().seed));
      const bool was_stopped = larger.is_past_a_limit();
      if (!smaller.is_past_a_limit()) {
        const double growth = own_needs(larger) / std::max(own_needs(smaller), least);
        // A run that was stopped gives only a bound, which is enough if it is steep already.
        is_steep_ = growth > kMostLinearGrowth;
        const bool is_bound = was_stopped || own_needs(smaller) < least;
        if (growth > kMostLinearGrowth || !is_bound) {
          const Text times = say(is_bound ? "more than {} times" : "{} times", std::lround(growth));
          add(say(of_memory_
                      ? "On this kind of map, {}x{} takes {}, and four times the cells take {} the memory."
                      : "On this kind of map, {}x{} takes {}, and four times the cells take {} as long.",
                  size.rows, size.columns, needs(smaller), times) +
              " " +
              say(is_steep_ ? "A search that visits each cell once would take about 4 times."
                            : "So the method is sound, and each step is too dear."));
          break;
        }
        if (!was_stopped) break;
      }
      larger = std::move(smaller);
    }
    co_return {};
  }

  Examiner& examiner_;
  const ContestFormat& format_;
  Finding& finding_;
  const Trial& fault_;
  bool of_memory_;
  bool is_steep_ = true;  // until a map is found that it does finish
};

}  // namespace

Task<bool> add_growth_clues(Examiner& examiner, const LargeInput* origin, Finding& finding) {
  GrowthClues clues(examiner, finding);
  Task<Done> study = origin == nullptr ? clues.on_a_small_input() : clues.on_a_large_input(*origin);
  co_await study;
  co_return clues.is_steep();
}

}  // namespace wayout::judge
