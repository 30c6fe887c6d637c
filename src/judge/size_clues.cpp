// Clues to a wrong answer or a crash that only large maps show: is it the size of the answer, or of the map?

#include <algorithm>
#include <set>

#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

constexpr int kControls = 3;
constexpr std::size_t kKinds = 5;
constexpr int kSlack = 3;  // lines, for a margin around the map and a terminating zero

class SizeClues {
 public:
  SizeClues(Examiner& examiner, Finding& finding)
      : examiner_(examiner), format_(examiner.format()), finding_(finding), fault_(*finding.fault) {}

  Task<Done> run() {
    bool is_explained = false;
    if (fault_.input.size() > 1) {
      const Trial alone = co_await examiner_.attempt(Input(1, fault_.sketch()));
      is_explained = alone.passed() && fault_.verdict == Verdict::kWrongAnswer;
      if (is_explained)
        add(say("It is right on case {} alone, and wrong among the others.", fault_.wrong_case + 1));
      if (is_explained && fault_.wrong_case > 0) finding_.mistakes.push_back(&kKeepsState);
    }
    for (const Family& family : format_.problem.families) {
      if (!is_explained && fault_.key.answers[fault_.wrong_case] != kNoEscape &&
          family.name.starts_with(format_.problem.longest_family))
        is_explained = co_await blame_the_answer(family.name);
    }
    if (!is_explained) co_await blame_the_sides();
    add(say("It was right on all {} maps that were tried before it first failed.", finding_.maps_passed));
    co_return {};
  }

 private:
  void add(Text clue) { finding_.clues.push_back(std::move(clue)); }

  Task<Trial> attempt(std::string_view family, int rows, int columns) {
    return examiner_.attempt(make_input(format_, {family, rows, columns}, examiner_.settings().seed));
  }

  // Finds the least side at which the longest ways fail, and then tries larger maps with smaller answers.
  Task<bool> blame_the_answer(std::string_view family) {
    int high = format_.limits.max_side;
    Trial failed = co_await attempt(family, high, high);
    if (failed.verdict != fault_.verdict) co_return false;
    Answer largest_right = 0;
    for (int low = 4; high - low > std::max(1, low / 50) && examiner_.has_time();) {
      const int side = std::min((low + high) / 2, 4 * low);
      Trial trial = co_await attempt(family, side, side);
      (trial.passed() ? low : high) = side;
      if (trial.passed()) largest_right = trial.key.answers[0];
      if (!trial.passed()) failed = std::move(trial);
    }
    int controls = 0;
    for (const LargeInput& large : large_inputs(format_)) {
      if (controls == kControls || large.cases > 1 || std::min(large.rows, large.columns) < high) continue;
      Input input = make_input(format_, large, examiner_.settings().seed);
      if (answer_key(input, format_).answers[0] > largest_right / 2) continue;
      const Trial control = co_await examiner_.attempt(std::move(input));
      if (control.is_past_a_limit()) continue;  // another fault, which says nothing of this one
      if (!control.passed()) co_return false;
      ++controls;
    }
    if (controls == 0) co_return false;
    add(
        say("On a map that is one long corridor, it is right where the answer is {}, and fails where "
            "it is {}. It is right on maps "
            "as large whose answers are smaller.",
            largest_right, failed.key.answers[0]));
    // A crash may as well come from a deep recursion, or an array that holds the route.
    if (fault_.verdict == Verdict::kWrongAnswer) finding_.mistakes.push_back(&kNumberTooSmall);
    if (failed.verdict == fault_.verdict && total_cells(failed.input) < total_cells(fault_.input))
      fault_ = std::move(failed);
    co_return true;
  }

  Task<Done> blame_the_sides() {
    const int rows = fault_.sketch().rows;
    const int columns = fault_.sketch().columns;
    const int longest = std::max(rows, columns);
    if (longest + 2 >= format_.limits.max_side && 10 * std::min(rows, columns) < longest) {
      // The lines next to the middle are seldom ones that matter.
      Sketch shorter = rows > columns ? fault_.sketch() : fault_.sketch().transposed();
      shorter = without_rows(shorter, longest / 2 + 1, kSlack);
      if (rows <= columns) shorter = shorter.transposed();
      bool is_mended = false;
      if (is_legal(shorter, format_)) {
        const Trial trial = co_await examiner_.attempt(Input(1, shorter));
        is_mended = trial.passed();
      }
      if (is_mended) {
        add(say(rows > columns
                    ? "It fails on this map of {} rows, and is right with three of them taken out."
                    : "It fails on this map of {} columns, and is right with three of them taken out.",
                longest));
        finding_.mistakes.push_back(&kArrayTooSmall);
        co_return {};
      }
    }
    co_return co_await find_the_largest_side(std::min(longest, format_.limits.max_side));
  }

  // An array's end is at one side on every kind of map, and a slip of logic or a full queue is not.
  Task<Done> find_the_largest_side(int side) {
    std::vector<std::string_view> failing;
    std::set<std::string_view> tried;
    bool crashes = false;
    const auto& ladder = format_.problem.large_inputs;
    for (const LargeInput& large : std::vector(ladder.rbegin(), ladder.rend())) {
      if (tried.size() == kKinds || !tried.insert(large.family).second) continue;
      const Trial trial = co_await attempt(large.family, side, side);
      if (!trial.passed() && !trial.is_past_a_limit()) failing.push_back(large.family);
      crashes |= trial.verdict == Verdict::kCrash;
    }
    // A queue that is too small may hold out on other kinds of map until they are larger.
    if (failing.empty() && side < format_.limits.max_side)
      co_return co_await find_the_largest_side(format_.limits.max_side);
    if (failing.empty()) co_return {};
    add(say("It fails on {} of {} kinds of map of {}x{}.", failing.size(), tried.size(), side, side));
    int low = 8;
    int high = side;
    for (int next = high - kSlack; high - low > kSlack && examiner_.has_time(); next = (low + high) / 2) {
      Trial trial = co_await attempt(failing[0], next, next);
      (trial.passed() ? low : high) = next;
      if (trial.verdict == fault_.verdict && total_cells(trial.input) < total_cells(fault_.input))
        fault_ = std::move(trial);
    }
    int agreeing = 0;
    for (const std::string_view family : failing) {
      const Trial below = co_await attempt(family, low, low);
      const Trial above = co_await attempt(family, high, high);
      agreeing += below.passed() && !above.passed() ? 1 : 0;
    }
    if (high - low <= kSlack && agreeing >= (crashes ? 1 : 2)) {
      add(say("On {} of those kinds, it is right on a map of {}x{} and fails on one of {}x{}.", agreeing, low,
              low, high, high));
      const bool is_a_bytes_end = (low <= 128 && high >= 127) || (low <= 256 && high >= 255);
      finding_.mistakes.push_back(is_a_bytes_end ? &kNumberTooSmall : &kArrayTooSmall);
    } else if (std::ssize(failing) >= kControls && crashes) {
      finding_.mistakes.push_back(&kArrayTooSmall);
    }
    co_return {};
  }

  Examiner& examiner_;
  const ContestFormat& format_;
  Finding& finding_;
  Trial& fault_;
};

}  // namespace

Task<Done> add_size_clues(Examiner& examiner, Finding& finding) {
  SizeClues clues(examiner, finding);
  co_return co_await clues.run();
}

}  // namespace wayout::judge
