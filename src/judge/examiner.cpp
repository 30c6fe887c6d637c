#include "judge/examiner.hpp"

#include <algorithm>

namespace wayout::judge {

RunLimits TestSettings::limits_for(const ContestFormat& judged) const {
  const RunLimits judges = judged.judge.limits_for(language, judged.run_limits);
  return {seconds.value_or(judges.seconds), mebibytes.value_or(judges.mebibytes)};
}

void Examiner::use_format(const ContestFormat& format) {
  if (std::exchange(format_, &format) == &format) return;
  small_trials_.clear();
  has_failed_ = false;
}

Task<Trial> Examiner::run(Input input, std::optional<double> seconds, Manner manner) {
  const bool swaps_sides = manner == Manner::kSidesSwapped;
  if (settings_.on_progress) settings_.on_progress(stage_, runs_);
  request_.input = to_text(input, *format_, swaps_sides);
  request_.limits = settings_.limits_for(*format_);
  // Several times what a right program in Python takes there.
  if (settings_.is_in_a_browser)
    request_.limits.seconds = 3 + 20e-6 * static_cast<double>(total_cells(input));
  if (manner == Manner::kWithGrace) request_.limits.seconds *= kGrace;
  request_.idle_seconds = 2 * request_.limits.seconds + 3;
  if (seconds && *seconds < request_.limits.seconds) {
    request_.limits.seconds = *seconds;
    request_.idle_seconds = std::min(request_.idle_seconds, 2 * *seconds + 3 * startup_wall_);
  }
  const detail::Stopwatch wall;
  co_await Pause(waiter_);
  ++runs_;
  if (result_.end == Run::End::kCutOff)
    throw NoVerdict(say("the machine is so busy that a run could not be finished"));
  const double wall_seconds = wall.seconds();
  Trial trial = judge_run(std::move(input), *format_, request_, std::move(result_));
  if (!swaps_sides) remember(trial, wall_seconds);
  co_return trial;
}

std::optional<double> Examiner::brief_seconds() const {
  constexpr double kLeastSeconds = 0.1;
  return startup_ ? std::optional(kLeastSeconds + 3 * *startup_) : std::nullopt;
}

Task<Trial> Examiner::attempt(Input input, std::optional<double> seconds) {
  return run(std::move(input), seconds, Manner::kPlain);
}

Task<Trial> Examiner::attempt_briefly(Input input) {
  return run(std::move(input), brief_seconds(), Manner::kPlain);
}

Task<Trial> Examiner::attempt_with_grace(Input input) {
  return run(std::move(input), std::nullopt, Manner::kWithGrace);
}

Task<Trial> Examiner::attempt_with_sides_swapped(Input input) {
  return run(std::move(input), brief_seconds(), Manner::kSidesSwapped);
}

void Examiner::remember(const Trial& trial, double wall_seconds) {
  if (!trial.answers.empty() && (!startup_ || trial.run.seconds < *startup_)) {
    startup_ = trial.run.seconds;
    startup_wall_ = wall_seconds;
  }
  if (trial.passed()) {
    slowest_seconds_ = std::max(slowest_seconds_, trial.run.seconds);
    peak_mebibytes_ = std::max(peak_mebibytes_, trial.run.peak_mebibytes);
  }
  if (trial.input.size() > 2 || total_cells(trial.input) > kSmallCells) return;
  // A long search passes many thousands of maps, and the first few of those say all that they can.
  constexpr std::size_t kEnoughPasses = 60;
  if (trial.passed() && small_trials_.size() >= kEnoughPasses && !has_failed_) return;
  has_failed_ |= !trial.passed();
  constexpr std::size_t kLongestKept = 200;
  Trial& kept = small_trials_.emplace_back(trial);
  kept.run.output = trial.run.output.substr(0, kLongestKept);
  kept.run.output.shrink_to_fit();
}

}  // namespace wayout::judge
