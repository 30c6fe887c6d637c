// Which problem does the program solve? Each format has three samples, and it is tried on the first of each.

#include <algorithm>

#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

Input sample_of(const ContestFormat& format, std::size_t index) {
  return {Sketch::parse(format.samples[index])};
}

// 2 for the right answer; 1 for one that is off by one, or comes with debug prints or a crash.
int score_of(const Trial& trial) {
  if (trial.passed()) return 2;
  if (fails_after_answering(trial)) return 1;
  if (trial.run.end != Run::End::kExited || trial.run.code != 0) return 0;
  const Answer right = trial.key.answers.front();
  if (trial.answers.size() == 1)
    return trial.answers[0] >= right - 1 && trial.answers[0] <= right + 1 ? 1 : 0;
  const Words words = words_of(trial.run.output);
  return !words.empty() && whole_number(words.back()) == right ? 1 : 0;
}

// The right answer and something else, or more words than any format asks for.
bool has_more_than_an_answer(const Trial& trial) {
  constexpr std::size_t kLongestAnswer = 3;
  return trial.verdict == Verdict::kBadOutput &&
         (score_of(trial) > 0 || words_of(trial.run.output).size() > kLongestAnswer);
}

struct Candidate {
  const ContestFormat* format;
  int score = 0;
  bool timed_out = false;
  bool has_passed = false;

  void note(const Trial& trial) {
    score += score_of(trial);
    has_passed |= trial.passed();
  }
};

// Each of two such formats reads the other's text, and answers it with a number that may be near by chance.
bool has_a_look_alike(const ContestFormat& format) {
  return std::ranges::any_of(all_formats(), [&](const ContestFormat* other) {
    return &other->problem != &format.problem && other->grammar.spaced == format.grammar.spaced &&
           std::ranges::is_permutation(other->grammar.symbols, format.grammar.symbols, {}, &Symbol::text,
                                       &Symbol::text);
  });
}

// On another format's input a program may well loop for ever, so its first try has little time.
constexpr double seconds_for_a_try(Language language) { return language == Language::kNative ? 0.1 : 0.4; }

// The formats that it solves best, if any well enough.
Task<std::vector<const ContestFormat*>> solved_formats(Examiner& examiner, const ContestFormat* skipped,
                                                       std::optional<Trial>& first_run) {
  std::vector<Candidate> candidates;
  for (const ContestFormat* format : all_formats()) {
    if (format != skipped) candidates.push_back({format});
  }
  const auto leader = [&] { return std::ranges::max(candidates, {}, &Candidate::score); };
  const auto all_timed_out = [&] { return std::ranges::all_of(candidates, &Candidate::timed_out); };
  // One sample of another problem may be passed by chance, so those that tie go on to the next.
  const auto is_settled = [&] {
    const Candidate best = leader();
    return best.score >= 2 && std::ranges::none_of(candidates, [&](const Candidate& other) {
             return other.score == best.score && &other.format->problem != &best.format->problem;
           });
  };
  for (std::size_t sample = 0; sample < 3 && !is_settled(); ++sample) {
    const int least = leader().score >= 2 ? leader().score : 0;
    for (Candidate& candidate : candidates) {
      if (candidate.timed_out || candidate.score < least) continue;
      examiner.use_format(*candidate.format);
      const double seconds = seconds_for_a_try(examiner.settings().language) + 3 * examiner.startup();
      const Trial trial = co_await examiner.attempt(sample_of(*candidate.format, sample), seconds);
      candidate.note(trial);
      candidate.timed_out = trial.verdict == Verdict::kTooSlow;
      if (!first_run) first_run = trial;
    }
  }
  // A program that is slow to start gets the whole limit, unless it has already failed with that.
  for (Candidate& candidate : candidates) {
    if (!candidate.timed_out || leader().score >= 2 ||
        (skipped != nullptr && all_timed_out() && first_run->verdict == Verdict::kTooSlow))
      continue;
    examiner.use_format(*candidate.format);
    const Trial trial = co_await examiner.attempt(sample_of(*candidate.format, 0));
    candidate.note(trial);
    if (skipped == nullptr && &candidate == candidates.data()) first_run = trial;
  }
  std::vector<const ContestFormat*> solved;
  for (const Candidate& candidate : candidates) {
    // A program that reads two formats of one problem is tested on the first.
    const bool is_second = !solved.empty() && &solved.back()->problem == &candidate.format->problem;
    const bool is_doubtful = !candidate.has_passed && has_a_look_alike(*candidate.format);
    if (candidate.score >= 2 && candidate.score == leader().score && !is_second && !is_doubtful)
      solved.push_back(candidate.format);
  }
  co_return solved;
}

}  // namespace

Task<bool> try_samples(Examiner& examiner, Finding& finding) {
  finding.format = examiner.settings().format;
  if (finding.format == nullptr) {
    finding.solves = co_await solved_formats(examiner, nullptr, finding.fault);
    if (finding.solves.size() != 1) {
      finding.outcome = Finding::Outcome::kUnknownProblem;
      co_return false;
    }
    finding.format = finding.solves.front();
    finding.fault.reset();
  }
  const ContestFormat& format = *finding.format;
  examiner.use_format(format);
  std::optional<Trial> first;
  bool answers = false;
  int points = 0;
  int fails_at_the_end = 0;
  int prints_more = 0;
  for (std::size_t sample = 0; sample < format.samples.size(); ++sample) {
    Trial trial = co_await examiner.attempt(sample_of(format, sample));
    if (trial.passed()) {
      finding.fault = std::move(first);
      co_return true;
    }
    answers |= !trial.answers.empty() && trial.answers[0] != kGarbage;
    points += score_of(trial);
    fails_at_the_end += fails_after_answering(trial) ? 1 : 0;
    prints_more += has_more_than_an_answer(trial) ? 1 : 0;
    if (!first) first = std::move(trial);
    if (first->is_past_a_limit()) break;
  }
  if (points < 2 && examiner.settings().format != nullptr) {
    finding.solves = co_await solved_formats(examiner, &format, first);
    examiner.use_format(format);
    if (!finding.solves.empty()) {
      finding.outcome = Finding::Outcome::kOtherFormat;
      co_return false;
    }
  }
  finding.fault = std::move(first);
  if (answers) co_return true;
  finding.outcome = Finding::Outcome::kFault;
  finding.fails_every_sample = true;
  if (fails_at_the_end > 0 || prints_more >= 2)
    finding.mistakes.push_back(fails_at_the_end > 0 ? &kFailsAtTheEnd : &kPrintsMore);
  co_return false;
}

}  // namespace wayout::judge
