#include "judge/patterns.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace wayout::judge {
namespace {

class Patterns {
 public:
  explicit Patterns(Finding& finding) : format_(*finding.format), finding_(finding), fault_(*finding.fault) {}

  using Traits = std::vector<std::pair<std::string_view, std::function<bool(const Trial&)>>>;

  [[nodiscard]] Traits traits() const {
    Traits traits;
    for (const Trait& trait : format_.problem.traits)
      traits.emplace_back(trait.phrase, [&trait](const Trial& trial) { return trait.holds(trial.sketch()); });
    traits.emplace_back(format_.has_a_word_for_no_escape() ? "with no way out" : "where it cannot be done",
                        [](const Trial& trial) { return trial.key.answers[0] == kNoEscape; });
    traits.emplace_back(format_.has_a_word_for_no_escape() ? "with a way out" : "where it can be done",
                        [](const Trial& trial) { return trial.key.answers[0] != kNoEscape; });
    traits.emplace_back("with unequal sides",
                        [](const Trial& trial) { return trial.sketch().rows != trial.sketch().columns; });
    traits.emplace_back("with more rows than columns",
                        [](const Trial& trial) { return trial.sketch().rows > trial.sketch().columns; });
    traits.emplace_back("with more columns than rows",
                        [](const Trial& trial) { return trial.sketch().rows < trial.sketch().columns; });
    return traits;
  }

  void count_failures_by_trait(const Trials& trials) {
    const auto failures = [](const Trials& some) {
      return some.size() - std::ranges::count_if(some, &Trial::passed);
    };
    std::vector<std::pair<std::string_view, Trials>> groups;
    for (const auto& [phrase, holds] : traits()) {
      Trials group = trials;
      std::erase_if(group, [&test = holds](const Trial* trial) { return !test(*trial); });
      if (holds(fault_) && std::ssize(group) >= kLeastRuns &&
          failures(group) * trials.size() > failures(trials) * group.size())
        groups.emplace_back(phrase, std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater{}, [&](const auto& group) {
      return static_cast<double>(failures(group.second)) / static_cast<double>(group.second.size() + 1);
    });
    groups.resize(std::min<std::size_t>(groups.size(), 3));
    add(say("It fails on {} of the {} small maps tried.", failures(trials), trials.size()));
    for (const auto& [phrase, group] : groups) {
      const auto crashes = std::ranges::count(group, Verdict::kCrash, &Trial::verdict);
      add(say(crashes > 0 ? "Of the {} {}, it fails on {}, and {} of those are crashes."
                          : "Of the {} {}, it fails on {}.",
              group.size(), say(phrase), failures(group), crashes));
    }
  }

  void look_for_traits(const Trials& trials) {
    const char* fails = fault_.verdict == Verdict::kCrash       ? "crashes"
                        : fault_.verdict == Verdict::kBadOutput ? "prints no proper answer"
                                                                : "is wrong";
    Text best;
    double best_share = 0.3;  // of the maps with a trait, how many it must fail for that to be worth saying
    for (const auto& [phrase, holds] : traits()) {
      std::array<std::array<int, 2>, 2> counts{};  // by the trait, then by failure
      for (const Trial* trial : trials)
        ++counts[holds(*trial) ? 1 : 0][trial->verdict == fault_.verdict ? 1 : 0];
      const auto [without, with] = counts;
      const bool always = with[0] == 0;
      const bool only = without[1] == 0;
      if (!holds(fault_) || with[1] < kLeastRuns || without[0] < 2 * kLeastRuns ||
          !(only || (always && without[0] > without[1])))
        continue;
      // A trait that spares no map, but is not needed for a failure, ranks as one that fails half of its
      // maps.
      const double share = only ? static_cast<double>(with[1]) / (with[0] + with[1]) : 0.5;
      // Of so many traits, one is apt to spare a few maps by chance.
      constexpr double kMostChance = 0.005;
      const double failing = static_cast<double>(with[1]) / static_cast<double>(trials.size());
      if (share <= best_share || (only && !always && std::pow(1 - failing, without[0]) > kMostChance))
        continue;
      best_share = share;
      best =
          say(only ? "Of the small maps tried, it {} on {} {}, and on none of the other {}."
                   : "Of the small maps tried, it {} on {} {}.",
              say(fails), always ? say("all {}", with[1]) : say("{} of the {}", with[1], with[0] + with[1]),
              say(phrase), without[0]);
    }
    if (!best.empty()) add(best);
  }

  void look_at_answers(Trials trials) {
    std::erase_if(trials, [](const Trial* trial) { return trial->verdict != Verdict::kWrongAnswer; });
    if (std::ssize(trials) < kLeastRuns || fault_.verdict != Verdict::kWrongAnswer) return;
    const auto always = [&](auto&& holds) {
      return std::ranges::all_of(
          trials, [&](const Trial* trial) { return holds(trial->answers[0], trial->key.answers[0]); });
    };
    const auto printed = [](const Trial* trial) { return trial->wrong_word; };
    const Answer first = trials[0]->answers[0];
    const bool are_numbers =
        always([](Answer got, Answer right) { return std::max(got, right) < kNoEscape && got >= 0; });
    const Answer error = are_numbers ? first - trials[0]->key.answers[0] : 0;
    Text pattern;
    if (are_numbers && always([&](Answer got, Answer right) { return got - right == error; })) {
      pattern = say(error < 0 ? "it is always {} too low" : "it is always {} too high", std::abs(error));
    } else if (std::ranges::all_of(
                   trials, [&](const Trial* trial) { return printed(trial) == printed(trials[0]); })) {
      pattern = say("it always prints {}", printed(trials[0]));
    } else if (always([](Answer, Answer right) { return right == kNoEscape; })) {
      pattern = say("the answer is always {}", format_.no_escape);
    } else if (always(std::less{}) || always(std::greater{})) {
      pattern =
          say(always(std::less{}) ? "it is always too hopeful: too low, or a number where there is no way"
                                  : "it is always too cautious: too high, or no way where there is one");
      if (are_numbers) pattern = say(error < 0 ? "it is always too low" : "it is always too high");
    }
    if (!pattern.empty()) add(say("On the {} small maps where it is wrong, {}.", trials.size(), pattern));
  }

  void look_at_impossible_maps(Trials trials) {
    std::erase_if(trials, [](const Trial* trial) { return trial->key.answers[0] != kNoEscape; });
    const auto escapes = [](const Trial* trial) {
      return !trial->answers.empty() && trial->answers[0] < kNoEscape;
    };
    if (std::ssize(trials) >= 2 * kLeastRuns && std::ranges::all_of(trials, escapes)) {
      add(say("It never prints {}, not on any of the {} small maps where that is the answer.",
              word_of(kNoEscape, format_), trials.size()));
    }
  }

 private:
  void add(Text clue) { finding_.clues.push_back(std::move(clue)); }

  const ContestFormat& format_;
  Finding& finding_;
  const Trial& fault_;
};

}  // namespace

void add_patterns(const Trials& trials, Finding& finding) {
  Patterns patterns(finding);
  patterns.look_for_traits(trials);
  if (finding.format->check == nullptr) patterns.look_at_answers(trials);
  patterns.look_at_impossible_maps(trials);
}

void add_failures_by_trait(const Trials& trials, Finding& finding) {
  Patterns(finding).count_failures_by_trait(trials);
}

}  // namespace wayout::judge
