// Mistakes that need no model: the output shows them, or runs that are made for the purpose.

#include <algorithm>
#include <functional>
#include <ranges>
#include <set>

#include "judge/edits.hpp"
#include "judge/fitting.hpp"
#include "judge/patterns.hpp"
#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

class PlainNames {
 public:
  PlainNames(Examiner& examiner, Finding& finding)
      : examiner_(examiner), format_(examiner.format()), finding_(finding) {}

  Task<Done> run(const Trials& trials) {
    for (const Trial& trial : examiner_.small_trials()) {
      if (trial.misspells) name_first(kMisspells);
      if (trial.input.size() == 1 && prints_more_than_one_answer(trial)) name_first(kPrintsMore);
    }
    if (finding_.mistakes.empty() && fails_after_answering(*finding_.fault)) name_first(kFailsAtTheEnd);
    if (format_.check != nullptr && has_a_bad_path(*finding_.fault)) co_await name_slips_in_the_path();
    if (finding_.mistakes.empty() && adds_digits(trials)) name_first(kPrintsMore);
    name_by_trait(trials);
    co_await try_swapping_the_size_line(trials);
    if (finding_.mistakes.empty()) co_await try_square_maps(trials);
    co_return {};
  }

 private:
  void add(Text clue) { finding_.clues.push_back(std::move(clue)); }

  void name_first(const Mistake& mistake) {
    if (!std::ranges::contains(finding_.mistakes, &mistake))
      finding_.mistakes.insert(finding_.mistakes.begin(), &mistake);
  }

  [[nodiscard]] bool prints_more_than_one_answer(const Trial& trial) const {
    const std::string& output = trial.run.output;
    if (output.find_first_of("0123456789") == std::string::npos)
      return false;  // it may be two words for no way
    return (format_.check == nullptr && trial.verdict == Verdict::kBadOutput &&
            words_of(output).size() > 1) ||
           (format_.has_a_word_for_no_escape() && output.starts_with(format_.no_escape));
  }

  // It needs no model, so other faults and odd outputs do not hide it.
  void name_by_trait(const Trials& trials) {
    constexpr int kLeastMaps = 2 * kLeastRuns;
    const Verdict verdict = finding_.fault->verdict;
    for (const Trait& trait : format_.problem.traits) {
      const Mistake* mistake = verdict == Verdict::kCrash         ? trait.if_it_crashes
                               : verdict == Verdict::kWrongAnswer ? trait.if_it_is_wrong
                                                                  : nullptr;
      if (!std::ranges::contains(possible_mistakes(format_), mistake)) continue;
      const auto holds = [&](const Trial* trial) { return trait.holds(trial->sketch()); };
      const auto with = std::ranges::count_if(trials, holds);
      if (std::min(with, std::ssize(trials) - with) >= kLeastMaps &&
          std::ranges::all_of(
              trials, [&](const Trial* trial) { return holds(trial) == (trial->verdict == verdict); }))
        name_first(*mistake);
    }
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
    // A thin map may be mended by chance, but then the swap spoils others.
    int kept = 0;
    for (const Trial* trial : trials | std::views::reverse) {
      if (!trial->passed() || trial->sketch().rows == trial->sketch().columns || ++kept > 2 * kLeastRuns)
        continue;
      const Trial swapped = co_await examiner_.attempt_with_sides_swapped(trial->input);
      if (!swapped.passed()) co_return {};
    }
    add(say(
        "With the two numbers of the size line swapped, it is right on all {} maps tried that it had failed.",
        mended));
    if (format_.problem.swaps_sides != nullptr) finding_.mistakes.assign(1, format_.problem.swaps_sides);
    finding_.has_other_faults = false;
    co_return {};
  }

  // The square maps come from the failures, which makes them about as hard.
  Task<Done> try_square_maps(const Trials& trials) {
    constexpr int kSquares = 40;
    const auto is_square = [](const Sketch& sketch) { return sketch.rows == sketch.columns; };
    Trials failed = trials;
    std::erase_if(failed, std::mem_fn(&Trial::passed));
    if (std::ssize(failed) < kLeastRuns || std::ranges::any_of(failed, is_square, &Trial::sketch))
      co_return {};
    // A map of one row or column is a special case of its own.
    if (std::ranges::count_if(
            failed, [](const Sketch& sketch) { return std::min(sketch.rows, sketch.columns) > 2; },
            &Trial::sketch) < 2)
      co_return {};
    Random random(examiner_.settings().seed);
    int passed = 0;
    for (int tries = 0; tries < 10 * kSquares && passed < kSquares && examiner_.has_time(); ++tries) {
      const Sketch square = squared(random.pick(failed)->sketch(), random);
      if (!is_legal(square, format_)) continue;
      const Trial trial = co_await examiner_.attempt_briefly(Input(1, square));
      if (!trial.passed()) co_return {};
      ++passed;
    }
    if (passed < kSquares) co_return {};
    add(
        say("It fails only where the sides are unequal: it is right on {} square maps made from those that "
            "it failed.",
            passed));
    name_first(kMixesTheSides);
    co_return {};
  }

  // The checker remarks on a slip only where mending it would mend the path, and that has two steps or more.
  Task<Done> name_slips_in_the_path() {
    constexpr int kPaths = 10;
    constexpr int kMostRuns = 80;
    constexpr int kSide = 9;
    constexpr Answer kLeastAnswer = 3;
    std::vector<std::string> reasons;
    const auto note = [&](const Trial& trial) {
      if (has_a_bad_path(trial) && trial.answers[0] >= kLeastAnswer)
        reasons.push_back(trial.reason.in(views::Tongue::kEnglish));
    };
    std::ranges::for_each(examiner_.small_trials(), note);
    Random random(examiner_.settings().seed);
    for (int runs = 0; runs < kMostRuns && reasons.size() < kPaths && examiner_.has_time();) {
      Input input(1, random_sketch(format_, kSide, random));
      const Answer answer = answer_key(input, format_).answers[0];
      if (answer < kLeastAnswer || answer == kNoEscape) continue;
      ++runs;
      const Trial trial = co_await examiner_.attempt_briefly(std::move(input));
      note(trial);
    }
    for (const RemarkedMistake& slip : format_.problem.remarked_mistakes) {
      const auto remarked = std::ranges::count_if(
          reasons, [&](const std::string& reason) { return reason.contains(slip.remark); });
      if (remarked >= kLeastRuns && 3 * remarked >= 2 * std::ssize(reasons)) name_first(slip.mistake);
    }
    co_return {};
  }

  // Whether each wrong answer is the right one with the same digits before or after it.
  [[nodiscard]] bool adds_digits(const Trials& trials) const {
    std::set<std::string> additions;
    int failed = 0;
    for (const Trial* trial : trials) {
      if (trial->passed()) continue;
      std::string word = trial->wrong_word;
      const std::string right = word_of(trial->key.answers[0], format_);
      if (word.size() <= right.size() || !(word.starts_with(right) || word.ends_with(right))) return false;
      additions.insert(
          word.replace(word.starts_with(right) ? 0 : word.size() - right.size(), right.size(), "_"));
      ++failed;
    }
    return failed >= kLeastRuns && additions.size() == 1 && !additions.begin()->starts_with('-');
  }

  Examiner& examiner_;
  const ContestFormat& format_;
  Finding& finding_;
};

}  // namespace

Task<Done> name_without_a_model(Examiner& examiner, const Trials& trials, Finding& finding) {
  PlainNames names(examiner, finding);
  co_return co_await names.run(trials);
}

}  // namespace wayout::judge
