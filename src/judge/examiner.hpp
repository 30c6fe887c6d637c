#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <stdexcept>

#include "core/grid/stopwatch.hpp"
#include "judge/task.hpp"
#include "judge/verdict.hpp"

namespace wayout::judge {

struct TestSettings {
  /// Null to find it from the samples.
  const ContestFormat* format = nullptr;
  Language language = Language::kUnknown;
  /// In place of the judge's.
  std::optional<double> seconds = std::nullopt;
  std::optional<std::int64_t> mebibytes = std::nullopt;
  /// Seconds to look for a fault, and as many again to study it. Without one, the search is a fixed plan.
  std::optional<double> budget = std::nullopt;
  std::uint64_t seed = 1;
  /// Whether runs are slower than at a judge, and have less stack. Only hangs and steep growth are then
  /// faults of time.
  bool is_in_a_browser = false;
  /// Hears what is being done, as a literal with {} where the runs so far go.
  std::function<void(const char* stage, std::int64_t runs)> on_progress = nullptr;

  [[nodiscard]] RunLimits limits_for(const ContestFormat& judged) const;
};

/// The search cannot go on to a verdict; the message says why.
struct NoVerdict : std::runtime_error {
  explicit NoVerdict(Text cause) : std::runtime_error("no verdict"), why(std::move(cause)) {}

  Text why;
};

/// Maps up to this many cells are small: any right program answers them at once, and the models can be run on
/// them.
inline constexpr int kSmallCells = 600;

/// A judge's machine may well be this many times as fast as the one at hand.
inline constexpr double kGrace = 1.8;

inline bool is_small(const Input& input) {
  return std::ranges::all_of(input, [](const Sketch& sketch) { return sketch.size() <= kSmallCells; });
}

/// Has the program run on one input after another, and remembers what it did. It never cuts a run short: a
/// stage ends between runs.
class Examiner {
 public:
  explicit Examiner(const TestSettings& settings) : settings_(settings), format_(settings.format) {}

  [[nodiscard]] const TestSettings& settings() const { return settings_; }
  [[nodiscard]] const ContestFormat& format() const { return *format_; }
  /// Forgets the runs that were made in another format.
  void use_format(const ContestFormat& format);

  [[nodiscard]] double seconds() const { return clock_.seconds(); }
  [[nodiscard]] std::int64_t runs() const { return runs_; }
  /// `deadline` is in seconds().
  void begin_stage(const char* stage, double deadline) {
    stage_ = stage;
    deadline_ = deadline;
  }
  [[nodiscard]] bool has_time() const { return seconds() < deadline_; }

  /// Within the judge's limits, or within `seconds` if that is less.
  Task<Trial> attempt(Input input, std::optional<double> seconds = std::nullopt);
  /// For a small input: within a few times what the program takes to start. A time-out is then only a
  /// suspicion.
  Task<Trial> attempt_briefly(Input input);

  /// With kGrace times the time limit. A run that passes may then be past the limit.
  Task<Trial> attempt_with_grace(Input input);
  /// Briefly, with each size line written in the other order. The run is not remembered.
  Task<Trial> attempt_with_sides_swapped(Input input);

  /// The runs on small inputs of one or two cases. References stay valid.
  [[nodiscard]] const std::deque<Trial>& small_trials() const { return small_trials_; }
  /// The CPU time of the quickest run that answered: about what the program takes to start.
  [[nodiscard]] double startup() const { return startup_.value_or(0); }
  /// Of the runs that passed.
  [[nodiscard]] double slowest_seconds() const { return slowest_seconds_; }
  [[nodiscard]] double peak_mebibytes() const { return peak_mebibytes_; }

  // For whoever runs the program.
  [[nodiscard]] const RunRequest& request() const { return request_; }
  void resume_with(Run run) {
    result_ = std::move(run);
    waiter_.resume();
  }

 private:
  struct Pause : std::suspend_always {
    std::coroutine_handle<>* waiter;
    explicit Pause(std::coroutine_handle<>& paused) : waiter(&paused) {}
    void await_suspend(std::coroutine_handle<> paused) const { *waiter = paused; }
  };

  enum class Manner : std::uint8_t { kPlain, kSidesSwapped, kWithGrace };

  [[nodiscard]] std::optional<double> brief_seconds() const;
  Task<Trial> run(Input input, std::optional<double> seconds, Manner manner);
  void remember(const Trial& trial, double wall_seconds);

  const TestSettings& settings_;
  const ContestFormat* format_;
  detail::Stopwatch clock_;
  const char* stage_ = "";
  double deadline_ = 0;
  std::int64_t runs_ = 0;
  std::deque<Trial> small_trials_;
  bool has_failed_ = false;
  std::optional<double> startup_;
  double startup_wall_ = 0;
  double slowest_seconds_ = 0;
  double peak_mebibytes_ = 0;

  // While a task waits for a run, waiter_ is that task and request_ is the run.
  RunRequest request_;
  Run result_;
  std::coroutine_handle<> waiter_;
};

}  // namespace wayout::judge
