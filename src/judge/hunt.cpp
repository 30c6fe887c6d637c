#include "judge/hunt.hpp"

#include <algorithm>
#include <utility>

#include "judge/diagnosis.hpp"
#include "judge/families.hpp"
#include "judge/pool.hpp"
#include "judge/shrink.hpp"

namespace wayout::judge {
namespace {

constexpr std::int64_t kSmallEnough = 36;
constexpr std::int64_t kQuickToSolve = 2000;  // cells, in any language
constexpr std::int64_t kMostRuns = 6000;
constexpr std::size_t kBatch = 50;

class Hunt {
 public:
  explicit Hunt(const TestSettings& settings)
      : settings_(settings),
        format_(settings.format),
        examiner_(settings),
        samples_(small_samples(format_, settings.seed)),
        diagnosis_(format_),
        random_(~settings.seed) {}

  Finding run() {
    // The margin is for judging the last run and printing the report.
    examiner_.begin_stage("searching, run {}", settings_.budget * 0.98);
    finding_.large_inputs = large_input_count(format_);
    try_telling_maps();
    try_random_maps(settings_.budget / 4, kMostRuns / 2, 10);
    while (searching() && finding_.large_inputs_tried < finding_.large_inputs) {
      if (try_input(large_input(format_, finding_.large_inputs_tried, settings_.seed).input))
        ++finding_.large_inputs_tried;
    }
    try_random_maps(settings_.budget, kMostRuns, 40);
    finding_.runs = examiner_.runs();
    finding_.seconds = examiner_.seconds();
    finding_.cut_short = examiner_.cut_short();
    const bool hung = finding_.cut_short.cells <= kQuickToSolve &&
                      finding_.cut_short.seconds > 0.5 + 10 * examiner_.quickest();
    finding_.is_inconclusive = !finding_.fault && (finding_.runs == 0 || hung);
    if (finding_.fault) study(std::move(*finding_.fault));
    return std::move(finding_);
  }

 private:
  [[nodiscard]] bool searching() const { return !finding_.fault && examiner_.has_time(); }

  // Returns whether the run was finished.
  bool try_input(Input input) {
    std::optional<Trial> trial = searching() ? examiner_.attempt(std::move(input)) : std::nullopt;
    if (!trial) return false;
    finding_.maps += std::ssize(trial->input);
    if (trial->verdict != Verdict::kPassed) finding_.fault = std::move(trial);
    return true;
  }

  void try_telling_maps() {
    Input batch;
    for (const Sample* sample : telling_samples(samples_, plainest_models(format_))) {
      if (format_.counts_cases && sample->input.size() == 1) {
        batch.push_back(sample->input.front());
      } else {
        if (!batch.empty()) try_input(std::exchange(batch, {}));
        try_input(sample->input);
      }
    }
    if (!batch.empty()) try_input(batch);
  }

  void try_random_maps(double until, std::int64_t most_runs, int longest_side) {
    while (searching() && examiner_.seconds() < until && examiner_.runs() < most_runs) {
      Input input;
      while (input.size() < (format_.counts_cases ? kBatch : 1)) {
        const int most = random_.between(3, random_.chance(50) ? 7 : longest_side);
        input.push_back(random_sketch(format_, most, random_));
      }
      try_input(std::move(input));
    }
  }

  void study(Trial first) {
    const double deadline = examiner_.seconds() + settings_.budget;
    if (first.verdict == Verdict::kTooSlow) return study_slowness(std::move(first), deadline);
    examiner_.begin_stage("naming the mistake, run {}", deadline - settings_.budget * 0.55);
    diagnosis_.observe(first);
    std::vector<Trial> faults = diagnosis_.probe(examiner_, samples_);
    const Verdict verdict = first.verdict;
    std::erase_if(faults, [&](const Trial& trial) { return trial.verdict != verdict; });
    faults.push_back(std::move(first));
    std::ranges::stable_sort(faults, {}, [](const Trial& trial) { return total_cells(trial.input); });

    examiner_.begin_stage("shrinking, run {}", deadline);
    Trial best = shrink(examiner_, std::move(faults.front()));
    const auto keep_smaller = [&](Trial other) {
      Trial shrunk = shrink(examiner_, std::move(other));
      if (total_cells(shrunk.input) < total_cells(best.input)) best = std::move(shrunk);
    };
    // Shrinking can stall on a map that no one step improves, so a large result gets other starting points.
    examiner_.begin_stage("shrinking, run {}",
                          std::min(deadline, examiner_.seconds() + settings_.budget / 3));
    for (std::size_t i = 1;
         i < std::min<std::size_t>(faults.size(), 4) && total_cells(best.input) > kSmallEnough; ++i) {
      keep_smaller(std::move(faults[i]));
    }
    for (int tries = 0; tries < 1500 && total_cells(best.input) > kSmallEnough && examiner_.has_time();
         ++tries) {
      std::optional<Trial> trial = examiner_.attempt({random_sketch(format_, 6, random_)});
      if (trial && trial->verdict == verdict) keep_smaller(std::move(*trial));
    }
    // The name must fit the map that is shown.
    diagnosis_.observe(best);
    finding_.mistake = diagnosis_.mistake();
    finding_.fault = std::move(best);
  }

  void study_slowness(Trial first, double deadline) {
    examiner_.begin_stage("shrinking, run {}", deadline - settings_.time_limit * 1.05);
    Trial shrunk = shrink(examiner_, first);
    examiner_.begin_stage("shrinking, run {}", deadline);
    std::optional<Trial> confirmed =
        shrunk.run.seconds >= settings_.time_limit ? shrunk : examiner_.attempt(shrunk.input);
    finding_.fault =
        confirmed && confirmed->verdict == Verdict::kTooSlow ? std::move(*confirmed) : std::move(first);
  }

  const TestSettings& settings_;
  const ContestFormat& format_;
  Examiner examiner_;
  std::vector<Sample> samples_;
  Diagnosis diagnosis_;
  Random random_;
  Finding finding_;
};

}  // namespace

Finding hunt(const TestSettings& settings) { return Hunt(settings).run(); }

}  // namespace wayout::judge
