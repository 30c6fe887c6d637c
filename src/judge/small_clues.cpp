// Clues to a fault that small maps show. They need no model: each is a fact about runs that were made.

#include <algorithm>
#include <cmath>

#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

// A pattern is reported on no fewer runs than this on either side of it.
constexpr int kLeastRuns = 4;
constexpr int kMostEditsRun = 16;

using Trials = std::vector<const Trial*>;

bool prints_the_same(const Trial& first, const Trial& second) {
  return first.run.end == second.run.end && first.run.code == second.run.code &&
         words_of(first.run.output) == words_of(second.run.output);
}

class Clues {
 public:
  Clues(Examiner& examiner, Finding& finding)
      : examiner_(examiner), format_(examiner.format()), finding_(finding), fault_(*finding.fault) {}

  Task<Done> run() {
    const Trial again = co_await examiner_.attempt_briefly(fault_.input);
    if (!prints_the_same(again, fault_)) {
      add(say("Run twice on this input, it does not do the same thing."));
      co_return {};
    }
    if (fault_.input.size() > 1) {
      co_await try_cases_alone();
    } else if (format_.check == nullptr) {
      co_await try_edits();
      co_await try_turning();
    } else if (!is_a_slip_in_the_path()) {
      co_await try_edits();
    }
    Trials trials;
    for (const Trial& trial : examiner_.small_trials()) {
      if (trial.misspells) name_first(kMisspells);
      if (trial.input.size() == 1 && prints_a_number_after_no_escape(trial)) name_first(kPrintsMore);
      if (trial.input.size() == 1) trials.push_back(&trial);
    }
    // Each map counts once.
    const auto key = [](const Trial* trial) {
      return std::tie(trial->sketch().columns, trial->sketch().cells);
    };
    std::ranges::stable_sort(trials, {}, key);
    trials.erase(std::ranges::unique(trials, {}, key).begin(), trials.end());
    look_for_traits(trials);
    if (format_.check == nullptr) look_at_answers(trials);
    look_at_impossible_maps(trials);
    co_await try_swapping_the_size_line(trials);
    if (finding_.clues.empty()) count_failures_by_trait(trials);
    co_return {};
  }

 private:
  void add(Text clue) { finding_.clues.push_back(std::move(clue)); }

  void name_first(const Mistake& mistake) {
    if (!std::ranges::contains(finding_.mistakes, &mistake))
      finding_.mistakes.insert(finding_.mistakes.begin(), &mistake);
  }

  [[nodiscard]] bool prints_a_number_after_no_escape(const Trial& trial) const {
    const std::string& output = trial.run.output;
    return format_.has_a_word_for_no_escape() && output.starts_with(format_.no_escape) &&
           output.find_first_of("0123456789") != std::string::npos;
  }

  // There is a way and it says so, and the reason already tells what is wrong with the path that it printed.
  [[nodiscard]] bool is_a_slip_in_the_path() const {
    return fault_.key.answers[0] != kNoEscape && !fault_.answers.empty() && fault_.answers[0] != kNoEscape;
  }

  // A program that reads the size line in the wrong order may do anything at all, so no model is of use.
  Task<Done> try_swapping_the_size_line(const Trials& trials) {
    int mended = 0;
    for (const Trial* trial : trials) {
      if (trial->passed() || mended == 2 * kLeastRuns || !examiner_.has_time()) continue;
      if (trial->sketch().rows == trial->sketch().columns) continue;
      const Trial swapped = co_await examiner_.attempt_with_sides_swapped(trial->input);
      if (!swapped.passed()) co_return {};
      ++mended;
    }
    if (mended < kLeastRuns) co_return {};
    add(say(
        "With the two numbers of the size line swapped, it is right on all {} maps tried that it had failed.",
        mended));
    if (format_.problem.swaps_sides != nullptr) finding_.mistakes.assign(1, format_.problem.swaps_sides);
    finding_.has_other_faults = false;
    co_return {};
  }

  Task<Done> try_cases_alone() {
    bool all_right = true;
    for (std::size_t i = 0; i < fault_.input.size() && all_right; ++i) {
      const Trial alone = co_await examiner_.attempt_briefly(Input(1, fault_.input[i]));
      all_right = alone.passed();
    }
    if (!all_right) co_return {};
    if (fault_.verdict != Verdict::kWrongAnswer) {
      add(say("It is right on each of these cases alone, and fails when they come together."));
      co_return {};
    }
    add(say(fault_.wrong_case > 1 ? "It is right on case {} alone, and wrong after the cases before it."
                                  : "It is right on case {} alone, and wrong after the case before it.",
            fault_.wrong_case + 1));
    if (finding_.mistakes.empty() && fault_.wrong_case > 0) finding_.mistakes.push_back(&kKeepsState);
    co_return {};
  }

  struct Edit {
    char from;
    char to;
    /// What is looked for: that it takes no notice of a change that alters the answer; or else that a change
    /// which leaves the answer alone sets it right.
    bool is_ignored;
  };

  // Finds the cell that matters, by the first edit that shows something.
  Task<Done> try_edits() {
    static constexpr std::array<Edit, 8> kEdits{{
        {kFire, kFloor, true},
        {kFire, kWall, false},
        {kFloor, kWall, false},
        {kDoor, kWall, false},
        {kDoor, kFloor, true},
        {kFloor, kFire, false},
        {kWall, kFloor, true},
        {kWall, kFloor, false},
    }};
    int runs = 0;
    const views::Names names = format_.problem.names();
    Text next_best;
    for (const Edit& edit : kEdits) {
      for (const Position cell : fault_.sketch().find_all(edit.from)) {
        Input edited = fault_.input;
        edited[0][cell] = edit.to;
        if (!format_.grammar.has(edit.to) || !is_legal(edited[0], format_)) continue;
        if ((answer_key(edited, format_).answers != fault_.key.answers) != edit.is_ignored) continue;
        if (edit.is_ignored && fault_.answers.empty()) continue;
        if (++runs > kMostEditsRun || !examiner_.has_time()) break;
        const Trial trial = co_await examiner_.attempt_briefly(std::move(edited));
        const Text change =
            edit.to == kFloor ? say("the {} at {} removed", names.of(edit.from), cell)
            : edit.from == kFloor
                ? say("the floor at {} turned to {}", cell, names.of(edit.to))
                : say("the {} at {} turned to {}", names.of(edit.from), cell, names.of(edit.to));
        if (next_best.empty() && !edit.is_ignored && trial.answers.size() == 1 &&
            trial.answers != fault_.answers && trial.answers[0] != kGarbage) {
          next_best = say("It prints {} with {}, though that does not change the answer.",
                          word_of(trial.answers[0], format_), change);
          finding_.marked = cell;
        }
        if (!trial.passed() || (edit.is_ignored && !prints_the_same(trial, fault_))) continue;
        add(edit.is_ignored ? say("It prints the same with {}, and is then right.", change)
                            : say("It is right with {}, though that does not change the answer.", change));
        finding_.marked = cell;
        co_return {};
      }
    }
    if (!next_best.empty()) add(next_best);
    co_return {};
  }

  Task<Done> try_turning() {
    static constexpr std::array kNames{"mirrored left to right", "upside down",
                                       "with rows and columns swapped"};
    const Sketch& sketch = fault_.sketch();
    const std::array turned{sketch.mirrored(), sketch.transposed().mirrored().transposed(),
                            sketch.transposed()};
    std::vector<Text> mending;
    for (std::size_t i = 0; i < turned.size() && examiner_.has_time(); ++i) {
      if (!is_legal(turned[i], format_) || (turned[i].cells == sketch.cells && turned[i].rows == sketch.rows))
        continue;
      const Trial trial = co_await examiner_.attempt_briefly(Input(1, turned[i]));
      if (trial.passed() && trial.key.answers == fault_.key.answers) mending.push_back(say(kNames[i]));
    }
    if (!mending.empty())
      add(say("It is right on the same map {}.", joined(mending, ", " + say("or") + " ")));
    co_return {};
  }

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

  // With many faults at once, no trait parts the failures from the passes. Those on which it fails most are
  // where to start.
  void count_failures_by_trait(const Trials& trials) {
    const auto failures = [](const Trials& some) {
      return some.size() - std::ranges::count_if(some, &Trial::passed);
    };
    std::vector<std::pair<std::string_view, Trials>> groups;
    for (const auto& [phrase, holds] : traits()) {
      Trials group = trials;
      std::erase_if(group, [&test = holds](const Trial* trial) { return !test(*trial); });
      if (std::ssize(group) >= kLeastRuns &&
          failures(group) * trials.size() > failures(trials) * group.size())
        groups.emplace_back(phrase, std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater{}, [&](const auto& group) {
      return static_cast<double>(failures(group.second)) / static_cast<double>(group.second.size() + 1);
    });
    groups.resize(std::min<std::size_t>(groups.size(), 3));
    add(say("It fails on {} of the {} small maps tried.", failures(trials), trials.size()));
    for (const auto& [phrase, group] : groups) {
      add(say("Of the {} {}, it fails on {}, and {} of those are crashes.", group.size(), say(phrase),
              failures(group), std::ranges::count(group, Verdict::kCrash, &Trial::verdict)));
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
      const double share = only ? static_cast<double>(with[1]) / (with[0] + with[1]) : 0.5;
      // Of so many traits, one is apt to spare a few maps by chance.
      const double failing = static_cast<double>(with[1]) / static_cast<double>(trials.size());
      if (share <= best_share || (only && !always && std::pow(1 - failing, without[0]) > 0.005)) continue;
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
    const Answer first = trials[0]->answers[0];
    const bool are_numbers =
        always([](Answer got, Answer right) { return std::max(got, right) < kNoEscape && got >= 0; });
    const Answer error = are_numbers ? first - trials[0]->key.answers[0] : 0;
    Text pattern;
    if (are_numbers && always([&](Answer got, Answer right) { return got - right == error; })) {
      pattern = say(error < 0 ? "it is always {} too low" : "it is always {} too high", std::abs(error));
    } else if (always([&](Answer got, Answer) { return got == first; })) {
      pattern = say("it always prints {}", word_of(first, format_));
    } else if (always([](Answer, Answer right) { return right == kNoEscape; })) {
      pattern = say("the answer is always {}", format_.no_escape);
    } else if (always(std::less{}) || always(std::greater{})) {
      pattern = say(always(std::less{}) ? "it is always too hopeful" : "it is always too cautious");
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

  Examiner& examiner_;
  const ContestFormat& format_;
  Finding& finding_;
  const Trial& fault_;
};

}  // namespace

Task<Done> add_small_clues(Examiner& examiner, Finding& finding) {
  Clues clues(examiner, finding);
  co_return co_await clues.run();
}

}  // namespace wayout::judge
