#include "judge/hunt.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

constexpr double kNoDeadline = std::numeric_limits<double>::infinity();
constexpr double kUsualStudySeconds = 20;
constexpr std::size_t kBatch = 50;
constexpr int kLongestRandomSide = 20;

// Random maps go on for a short while, but a program that is slow to start still meets enough of them to show
// all but the rarest faults.
constexpr double kRandomSeconds = 0.7;
constexpr double kMostRandomSeconds = 8;
constexpr int kLeastRandomMaps = 150;
constexpr int kMostRandomMaps = 3000;

class Search {
 public:
  Search(Examiner& examiner, Finding& finding)
      : examiner_(examiner),
        settings_(examiner.settings()),
        format_(examiner.format()),
        finding_(finding),
        samples_(small_samples(format_, settings_.seed)),
        random_(~settings_.seed) {}

  Task<Done> find_fault() {
    examiner_.begin_stage("searching, run {}", settings_.budget.value_or(kNoDeadline));
    const std::vector<LargeInput> large = large_inputs(format_);
    finding_.large_inputs = static_cast<int>(large.size());
    // A sample that failed is a fault already, but the telling maps are smaller.
    std::optional<Trial> on_a_sample = std::exchange(finding_.fault, std::nullopt);
    co_await try_telling_maps();
    if (!finding_.fault) finding_.fault = std::move(on_a_sample);

    const double start = examiner_.seconds();
    const double most_seconds = std::min(kMostRandomSeconds, settings_.budget.value_or(kNoDeadline) / 4);
    while (searching() && finding_.maps < kMostRandomMaps &&
           examiner_.seconds() - start < (finding_.maps < kLeastRandomMaps ? most_seconds : kRandomSeconds)) {
      co_await try_input(random_input(kLongestRandomSide));
    }
    for (const LargeInput& origin : large) {
      if (!searching()) break;
      co_await try_input(make_input(format_, origin, settings_.seed));
      ++finding_.large_inputs_tried;
      if (finding_.fault) origin_ = origin;
      if (finding_.fault && settings_.is_in_a_browser) co_await excuse_the_browser();
    }
    if (!finding_.fault && finding_.large_inputs_tried < finding_.large_inputs) {
      throw NoVerdict(say("the budget ended with {} of the {} larger inputs not yet tried",
                          finding_.large_inputs - finding_.large_inputs_tried, finding_.large_inputs));
    }
    if (!finding_.fault && finding_.large_inputs_unfinished > 0) {
      throw NoVerdict(
          say("it was right on every map that it finished, but the browser had too little speed or stack for "
              "{} of the {} larger inputs",
              finding_.large_inputs_unfinished, finding_.large_inputs));
    }
    while (settings_.budget && searching()) co_await try_input(random_input(2 * kLongestRandomSide));
    if (!finding_.fault && is_near_the_limit()) {
      throw NoVerdict(say(
          "every answer was right, but its slowest run took {} s here, and the limit is {} s. The judge's "
          "machine may be that much faster. With --time-limit, any run past the limit is too slow",
          views::brief(examiner_.slowest_seconds()), views::brief(settings_.limits_for(format_).seconds)));
    }
    co_return {};
  }

  Task<Done> study_fault() {
    const double budget = settings_.budget.value_or(kUsualStudySeconds);
    const double deadline = examiner_.seconds() + budget;
    const auto begin_stage = [&](const char* stage, double seconds) {
      examiner_.begin_stage(stage, std::min(deadline, examiner_.seconds() + seconds));
    };
    if (finding_.fault->is_past_a_limit()) {
      if (!finding_.clues.empty()) co_return {};
      begin_stage("timing smaller maps, run {}", budget);
      co_await add_growth_clues(examiner_, origin_ ? &*origin_ : nullptr, finding_);
      co_return {};
    }
    // A map that stays large is no easier to read for being a little smaller.
    begin_stage("shrinking, run {}", budget / (origin_ ? 16 : 4));
    finding_.fault = co_await shrink(examiner_, *finding_.fault);
    const Sketch& shrunk = finding_.fault->sketch();
    if (origin_ && (total_cells(finding_.fault->input) > kSmallCells / 2 ||
                    std::max(shrunk.rows, shrunk.columns) > kLongestRandomSide)) {
      begin_stage("trying other sizes, run {}", budget);
      co_return co_await add_size_clues(examiner_, finding_);
    }
    begin_stage("naming the mistake, run {}", budget * 0.6);
    const Model model = co_await name_mistakes(examiner_, samples_, finding_);
    begin_stage("shrinking, run {}", budget / 16);
    co_await find_tiny_failure(examiner_, model, finding_);
    begin_stage("looking for clues, run {}", budget / 8);
    co_return co_await add_small_clues(examiner_, finding_);
  }

 private:
  [[nodiscard]] bool searching() const { return !finding_.fault && examiner_.has_time(); }

  [[nodiscard]] bool is_near_the_limit() const {
    return !settings_.is_in_a_browser && !settings_.seconds &&
           examiner_.slowest_seconds() > settings_.limits_for(format_).seconds;
  }

  // A fault on a large input that may be the browser's is dropped, and counted.
  Task<Done> excuse_the_browser() {
    bool stands = finding_.fault->run.end != Run::End::kRanOutOfStack;
    if (finding_.fault->is_past_a_limit()) {
      examiner_.begin_stage("timing smaller maps, run {}", examiner_.seconds() + kUsualStudySeconds);
      stands = co_await add_growth_clues(examiner_, &*origin_, finding_);
      examiner_.begin_stage("searching, run {}", kNoDeadline);
    }
    if (stands) co_return {};
    ++finding_.large_inputs_unfinished;
    finding_.fault.reset();
    finding_.clues.clear();
    origin_.reset();
    co_return {};
  }

  Input random_input(int longest_side) {
    Input input;
    while (input.size() < (format_.counts_cases() ? kBatch : 1)) {
      const int most = random_.between(3, random_.chance(50) ? 7 : longest_side);
      input.push_back(random_sketch(format_, most, random_));
    }
    return input;
  }

  Task<Done> try_telling_maps() {
    Input batch;
    for (const Sample* sample : telling_samples(samples_, plainest_models(format_))) {
      if (format_.counts_cases() && sample->input.size() == 1) {
        batch.push_back(sample->input.front());
      } else if (searching()) {
        co_await try_input(sample->input);
      }
    }
    if (!batch.empty() && searching()) co_await try_input(std::move(batch));
    co_return {};
  }

  Task<Done> try_input(Input input) {
    finding_.maps += std::ssize(input);
    const bool briefly = is_small(input) && trusts_brief_runs_;
    Task<Trial> attempt = briefly               ? examiner_.attempt_briefly(input)
                          : is_near_the_limit() ? examiner_.attempt_with_grace(input)
                                                : examiner_.attempt(input);
    Trial trial = co_await attempt;
    if (trial.verdict == Verdict::kTooSlow && briefly) {
      // A hang shows long before the limit, so it is shrunk first, and then only the result gets the whole
      // limit.
      constexpr double kSecondsForAHang = 2.5;
      examiner_.begin_stage("shrinking, run {}", examiner_.seconds() + kSecondsForAHang);
      const Trial shrunk = co_await shrink(examiner_, std::move(trial));
      examiner_.begin_stage("searching, run {}", settings_.budget.value_or(kNoDeadline));
      trial = co_await examiner_.attempt(shrunk.input);
      if (trial.passed()) trial = co_await examiner_.attempt(std::move(input));
      trusts_brief_runs_ = false;
    } else if (trial.verdict == Verdict::kTooSlow && !settings_.is_in_a_browser) {
      // Even CPU time varies from run to run, and one that is near the limit must not be accused by chance.
      const bool is_strict = settings_.seconds || trial.run.end != Run::End::kTimedOut;
      Task<Trial> again =
          is_strict ? examiner_.attempt(std::move(input)) : examiner_.attempt_with_grace(std::move(input));
      trial = co_await again;
    }
    if (trial.passed()) finding_.maps_passed = finding_.maps;
    if (!trial.passed()) finding_.fault = std::move(trial);
    co_return {};
  }

  Examiner& examiner_;
  const TestSettings& settings_;
  const ContestFormat& format_;
  Finding& finding_;
  std::vector<Sample> samples_;
  Random random_;
  bool trusts_brief_runs_ = true;
  std::optional<LargeInput> origin_;  // of the fault, if it was found on a large input
};

void note_the_search(const Examiner& examiner, Finding& finding) {
  if (finding.format != nullptr) finding.limits = examiner.settings().limits_for(*finding.format);
  finding.runs = examiner.runs();
  finding.seconds = examiner.seconds();
  finding.slowest_seconds =
      std::max(examiner.slowest_seconds(), finding.fault ? finding.fault->run.seconds : 0);
  finding.peak_mebibytes =
      std::max(examiner.peak_mebibytes(), finding.fault ? finding.fault->run.peak_mebibytes : 0);
}

void name_deep_recursion(Finding& finding) {
  if (finding.outcome != Finding::Outcome::kFault || finding.fault->verdict != Verdict::kCrash) return;
  for (const char* message :
       {"RecursionError", "StackOverflowError", "Maximum call stack size", "overflowed its stack"}) {
    if (!finding.fault->run.errors.contains(message)) continue;
    std::erase(finding.mistakes, &kArrayTooSmall);
    finding.mistakes.insert(finding.mistakes.begin(), &kRecursesTooDeep);
    return;
  }
}

Task<Finding> hunt(Examiner& examiner) {
  Finding finding;
  try {
    examiner.begin_stage("trying the samples, run {}", kNoDeadline);
    const bool goes_on = co_await try_samples(examiner, finding);
    note_the_search(examiner, finding);
    if (goes_on) {
      Search search(examiner, finding);
      co_await search.find_fault();
      note_the_search(examiner, finding);
      if (!finding.fault) co_return finding;
      finding.outcome = Finding::Outcome::kFault;
      co_await search.study_fault();
    }
  } catch (const NoVerdict& ended) {
    // A fault that was found stands, though the study of it was cut short.
    if (finding.outcome != Finding::Outcome::kFault) {
      note_the_search(examiner, finding);
      finding.outcome = Finding::Outcome::kNoVerdict;
      finding.why = ended.why;
    }
  }
  name_deep_recursion(finding);
  constexpr std::size_t kMostNamed = 3;
  finding.mistakes.resize(std::min(finding.mistakes.size(), kMostNamed));
  co_return finding;
}

}  // namespace

Hunt::Hunt(TestSettings settings) : settings_(std::move(settings)), task_(hunt(examiner_)) { task_.start(); }

}  // namespace wayout::judge
