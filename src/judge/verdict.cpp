#include "judge/verdict.hpp"

#include <algorithm>
#include <ranges>

#include "core/text/ascii.hpp"
#include "views/formatted.hpp"

namespace wayout::judge {
namespace {

constexpr std::size_t kLongestWord = 30;

// Whether a word is the wanted one but for case or, if that is long, for two letters.
bool is_nearly(std::string_view word, std::string_view wanted) {
  if (word.size() > wanted.size() + 2 || std::ranges::any_of(word, detail::is_digit)) return false;
  auto edits = std::views::iota(0UZ, wanted.size() + 1) | std::ranges::to<std::vector>();
  for (const char letter : word) {
    for (std::size_t i = 0, diagonal = edits[0]++; i < wanted.size(); ++i) {
      const std::size_t changed = diagonal + (detail::to_upper(letter) == wanted[i] ? 0 : 1);
      diagonal = std::exchange(edits[i + 1], std::min({changed, edits[i] + 1, edits[i + 1] + 1}));
    }
  }
  return edits.back() <= (wanted.size() > 4 ? 2 : 0);
}

std::string quoted(std::string_view word) {
  return formatted("'{}{}'", word.substr(0, kLongestWord), word.size() > kLongestWord ? "..." : "");
}

Judgement judge_words(const Words& words, const Key& key, const ContestFormat& format) {
  if (words.size() != key.answers.size()) {
    Text reason = say("it printed {} for {}", counted(std::ssize(words), "{} word", "{} words"),
                      counted(std::ssize(key.answers), "{} case", "{} cases"));
    if (words.size() > key.answers.size())
      reason += "; " + say("look for a debug print, or a search that goes on after printing");
    if (words.size() == 1) reason += "; " + say("each answer needs a line end after it");
    return {Verdict::kBadOutput, reason};
  }
  Judgement found;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool no_escape = words[i] == format.no_escape || is_nearly(words[i], format.no_escape);
    const Answer answer = found.answers.emplace_back(no_escape ? kNoEscape : whole_number(words[i]));
    const bool misspelt = no_escape && words[i] != format.no_escape;
    found.misspells |= misspelt;
    if (found.verdict != Verdict::kPassed || (answer == key.answers[i] && !misspelt)) continue;
    found.wrong_case = i;
    found.wrong_word = words[i].substr(0, kLongestWord);
    found.verdict = answer == kGarbage || misspelt ? Verdict::kBadOutput : Verdict::kWrongAnswer;
    found.reason = misspelt
                       ? say("it printed {} where the judge's word is {}", quoted(words[i]), format.no_escape)
                   : answer != kGarbage
                       ? say("it printed {}, but the answer is {}", words[i], word_of(key.answers[i], format))
                   : format.has_a_word_for_no_escape() && key.answers[i] == kNoEscape
                       ? say("{} is neither a whole number nor {}", quoted(words[i]), format.no_escape)
                       : say("{} is not a whole number", quoted(words[i]));
    if (words.size() > 1) found.reason = say("in case {} {}", i + 1, found.reason);
  }
  return found;
}

Judgement judge_end(const Run& run, const RunRequest& request) {
  switch (run.end) {
    case Run::End::kTimedOut:
      return {Verdict::kTooSlow,
              say("it used more than {} s of CPU time", views::brief(request.limits.seconds))};
    case Run::End::kIdled:
      return {Verdict::kTooSlow,
              say("it slept or waited for more than {} s", views::brief(request.idle_seconds))};
    case Run::End::kFloodedOutput:
      return {Verdict::kBadOutput, say("it printed more than 16 MiB and was stopped")};
    case Run::End::kUsedTooMuchMemory:
      return {Verdict::kCrash, say("it used more than {} MiB of memory", request.limits.mebibytes)};
    case Run::End::kTrapped:
    case Run::End::kRanOutOfStack: return {Verdict::kCrash, say("it crashed")};
    case Run::End::kSignalled:
      return {Verdict::kCrash, say("it was ended by signal {} ({})", run.code, run.signal_name)};
    default: return {Verdict::kCrash, say("it exited with code {}", run.code)};
  }
}

}  // namespace

Key answer_key(const Input& input, const ContestFormat& format) {
  Key key;
  Workspace workspace;
  for (const Sketch& sketch : input) {
    const Solution solution = format.problem.solve(format, sketch.to_map(), &workspace);
    key.answers.push_back(solution.answer);
    key.text += solution.text;
  }
  return key;
}

Judgement judge_output(const Input& input, const Key& key, const ContestFormat& format,
                       std::string_view output) {
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (output.starts_with(mark))
      return {Verdict::kBadOutput,
              say("its output starts with a byte-order mark, which a judge takes as part of the answer")};
  }
  if (format.check == nullptr) return judge_words(words_of(output), key, format);
  const Checked checked = format.check(input.front(), words_of(output));
  std::vector<Text> faults;
  faults.reserve(checked.faults.size());
  for (const auto& [pattern, values] : checked.faults)
    faults.push_back(views::fill_in(pattern, std::vector<Text>(values.begin(), values.end())));
  if (checked.answer == kGarbage) return {Verdict::kBadOutput, joined(faults, "; ")};
  return {
      faults.empty() ? Verdict::kPassed : Verdict::kWrongAnswer, joined(faults, "; "), 0, {checked.answer}};
}

Trial judge_run(Input input, const ContestFormat& format, const RunRequest& request, Run run) {
  Key key = answer_key(input, format);
  const bool finished = run.end == Run::End::kExited && run.code == 0;
  Judgement judgement = finished ? judge_output(input, key, format, run.output) : judge_end(run, request);
  return {std::move(judgement), std::move(input), std::move(key), std::move(run)};
}

std::string word_of(Answer answer, const ContestFormat& format) {
  return answer == kNoEscape ? std::string(format.no_escape) : std::to_string(answer);
}

}  // namespace wayout::judge
