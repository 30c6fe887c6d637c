#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run.hpp"
#include "problems/kit/inputs.hpp"

namespace wayout::judge {

using namespace problems;
using views::counted;
using views::say;
using views::Text;

enum class Verdict : std::uint8_t { kPassed, kWrongAnswer, kCrash, kTooSlow, kBadOutput };

constexpr std::string_view to_string(Verdict verdict) {
  return std::array{"passed", "wrong-answer", "crash", "too-slow", "bad-output"}[static_cast<int>(verdict)];
}

/// The library's answers to an input.
struct Key {
  std::vector<Answer> answers;
  /// As the judge expects them.
  std::string text;
};

Key answer_key(const Input& input, const ContestFormat& format);

struct Judgement {
  Verdict verdict = Verdict::kPassed;
  /// What is wrong, as a phrase.
  Text reason = {};
  /// The first case that is wrong, if that is known.
  std::size_t wrong_case = 0;
  /// What the program meant to answer, if its output could be read as an answer a case.
  std::vector<Answer> answers = {};
  /// What it printed for the wrong case, where an answer is a word. Only a wrong answer's is safe to show.
  std::string wrong_word = {};
  /// Whether it wrote the word for no escape nearly right.
  bool misspells = false;
};

/// Compares by words. Where the format has a checker, that decides, and only then is `input` read.
Judgement judge_output(const Input& input, const Key& key, const ContestFormat& format,
                       std::string_view output);

/// One run, judged.
struct Trial : Judgement {
  Input input;
  Key key;
  Run run;

  [[nodiscard]] bool passed() const { return verdict == Verdict::kPassed; }
  /// Whether it was stopped at a limit of time or memory.
  [[nodiscard]] bool is_past_a_limit() const {
    return verdict == Verdict::kTooSlow || run.end == Run::End::kUsedTooMuchMemory;
  }
  /// The case that is wrong, or else the first.
  [[nodiscard]] const Sketch& sketch() const { return input[wrong_case]; }
};

/// Where a path is asked for: there is a way and the program says so, and the reason tells what is wrong with
/// its path.
inline bool has_a_bad_path(const Trial& trial) {
  return !trial.passed() && trial.key.answers[0] != kNoEscape && !trial.answers.empty() &&
         trial.answers[0] != kNoEscape;
}

inline bool fails_after_answering(const Trial& trial) {
  return trial.verdict == Verdict::kCrash && !trial.is_past_a_limit() &&
         words_of(trial.run.output) == words_of(trial.key.text);
}

Trial judge_run(Input input, const ContestFormat& format, const RunRequest& request, Run run);

/// An answer as its format writes it.
std::string word_of(Answer answer, const ContestFormat& format);

}  // namespace wayout::judge
