// Clues to a fault that small maps show. They need no model: each is a fact about runs that were made.

#include <algorithm>

#include "judge/patterns.hpp"
#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

constexpr int kMostEditsRun = 16;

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
    } else if (!has_a_bad_path(fault_)) {
      co_await try_edits();
    }
    Trials trials;
    for (const Trial& trial : examiner_.small_trials()) {
      if (trial.input.size() == 1) trials.push_back(&trial);
    }
    // Each map counts once.
    const auto key = [](const Trial* trial) {
      return std::tie(trial->sketch().columns, trial->sketch().cells);
    };
    std::ranges::stable_sort(trials, {}, key);
    trials.erase(std::ranges::unique(trials, {}, key).begin(), trials.end());
    add_patterns(trials, finding_);
    co_await name_without_a_model(examiner_, trials, finding_);
    if (finding_.clues.empty()) add_failures_by_trait(trials, finding_);
    co_return {};
  }

 private:
  void add(Text clue) { finding_.clues.push_back(std::move(clue)); }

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
        const Text change = edit.to == kFloor ? say("the {} at {} removed", names.of(edit.from), cell)
                                              : say("the {} at {} turned to {}", names.of(edit.from), cell,
                                                    names.of(edit.to));
        if (next_best.empty() && !edit.is_ignored && trial.answers.size() == 1 &&
            trial.answers != fault_.answers && trial.answers[0] != kGarbage) {
          next_best = say("It prints {} with {}, though that does not change the answer.",
                          trial.verdict == Verdict::kWrongAnswer && format_.check == nullptr
                              ? trial.wrong_word
                              : word_of(trial.answers[0], format_),
                          change);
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
