#include "judge/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "formats/ascii.hpp"
#include "formats/contest_answer.hpp"
#include "wayout/field.hpp"
#include "wayout/jailbreak.hpp"

namespace wayout::judge {
namespace {

using Tokens = std::vector<std::string_view>;

Tokens tokens_of(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n\f\v";
  Tokens tokens;
  for (std::size_t start = text.find_first_not_of(kBlanks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kBlanks, start);
    tokens.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kBlanks, end);
  }
  return tokens;
}

Answer answer_of(std::string_view token, const ContestFormat& format) {
  if (token == format.no_escape) return kNoEscape;
  Answer value = 0;
  std::from_chars(token.data(), token.data() + token.size(), value);
  return std::to_string(value) == token ? std::min(value, kGarbage - 1) : kGarbage;
}

std::string shown(std::string_view token) {
  return fmt::format("'{}{}'", token.substr(0, 30), token.size() > 30 ? "..." : "");
}

void fault(Trial& trial, Verdict verdict, std::string reason) {
  trial.verdict = verdict;
  trial.reason = std::move(reason);
}

void judge_numbers(Trial& trial, const Tokens& tokens, const ContestFormat& format) {
  if (tokens.size() != trial.input.size()) {
    return fault(
        trial, Verdict::kBadOutput,
        fmt::format("it printed {} for {}{}", detail::counted(std::ssize(tokens), "word"),
                    detail::counted(std::ssize(trial.input), "case"),
                    tokens.size() > trial.input.size() ? "; debug prints belong on standard error" : ""));
  }
  for (const std::string_view token : tokens) trial.answers.push_back(answer_of(token, format));
  const std::size_t wrong =
      std::ranges::mismatch(trial.answers, trial.key.answers).in1 - trial.answers.begin();
  if (wrong == tokens.size()) return;
  trial.wrong_case = wrong;
  if (trial.answers[wrong] == kGarbage) {
    return fault(trial, Verdict::kBadOutput,
                 fmt::format("{} is neither a whole number nor {}", shown(tokens[wrong]), format.no_escape));
  }
  fault(trial, Verdict::kWrongAnswer,
        fmt::format("{}it printed {}, but the answer is {}",
                    tokens.size() > 1 ? fmt::format("in case {} ", wrong + 1) : "", tokens[wrong],
                    tokens_of(trial.key.text)[wrong]));
}

// Why a path does not get out, or nothing.
std::string path_fault(const Sketch& sketch, std::string_view path) {
  const Map map = sketch.to_map();
  std::vector<std::int32_t> burns(map.cells());
  fire_field(map, burns);
  if (std::ssize(path) > map.cells())
    return "its path is longer than the map has cells, which the judge does not allow";
  Position cell = map.starts().front();
  for (std::int64_t step = 1; const char letter : path) {
    cell = moved(cell, kDirections[detail::kPathLetters.find(letter)]);
    if (map.is_wall(cell))
      return fmt::format("step {} of its path {}", step,
                         map.contains(cell) ? "enters a wall" : "leaves the map");
    const std::int32_t arrival = burns[map.index(cell)];
    if (arrival != kUnreached && arrival <= step) {
      return fmt::format("step {} of its path enters {}, where a monster can be after {}", step,
                         wayout::to_string(cell), detail::counted(arrival, "step"));
    }
    ++step;
  }
  return map.on_border(cell) ? ""
                             : "its path ends at " + wayout::to_string(cell) + ", which is not on the border";
}

void judge_path(Trial& trial, const Tokens& tokens, const ContestFormat& format) {
  if (tokens == Tokens{format.no_escape}) {
    trial.answers = {kNoEscape};
    if (trial.answers != trial.key.answers)
      fault(trial, Verdict::kWrongAnswer, "it printed NO, but there is a way out");
    return;
  }
  const std::string_view path = tokens.size() == 3 ? tokens[2] : "";
  if (tokens.size() < 2 || tokens.size() > 3 || tokens[0] != "YES" ||
      answer_of(tokens[1], format) >= kGarbage ||
      path.find_first_not_of(detail::kPathLetters) != std::string_view::npos) {
    return fault(trial, Verdict::kBadOutput,
                 "the judge expects NO, or YES, the steps and the path in U, D, L and R");
  }
  trial.answers = {answer_of(tokens[1], format) + 1};
  std::string reason = trial.answers[0] == std::ssize(path) + 1
                           ? path_fault(trial.input[0], path)
                           : fmt::format("it says {} steps, but its path has {}", tokens[1], path.size());
  if (!reason.empty()) fault(trial, Verdict::kWrongAnswer, std::move(reason));
}

}  // namespace

Key answer_key(const Input& input, const ContestFormat& format) {
  Key key;
  Workspace workspace;
  for (const Sketch& sketch : input) {
    const Map map = sketch.to_map();
    const auto answer =
        format.is_jailbreak() ? jailbreak_cost(map, {}, &workspace) : escape_minutes(map, {}, &workspace);
    key.answers.push_back(answer.value_or(kNoEscape));
    key.text +=
        format.prints_path ? detail::path_answer(format, escape(map)) : detail::number_answer(format, answer);
  }
  return key;
}

Trial judge_run(Input input, const ContestFormat& format, Run run) {
  Key key = answer_key(input, format);
  Trial trial{std::move(input), std::move(key), std::move(run)};
  switch (trial.run.end) {
    case Run::End::kTimedOut:
      fault(trial, Verdict::kTooSlow, fmt::format("it was still running after {:.3g} s", trial.run.seconds));
      break;
    case Run::End::kFloodedOutput:
      fault(trial, Verdict::kBadOutput, "it printed more than 16 MiB and was stopped");
      break;
    case Run::End::kUsedTooMuchMemory:
      fault(trial, Verdict::kCrash, "it used more than 4 GiB of memory and was stopped");
      break;
    case Run::End::kSignalled:
      fault(trial, Verdict::kCrash,
            fmt::format("it was ended by signal {} ({})", trial.run.code, strsignal(trial.run.code)));
      break;
    case Run::End::kExited:
      if (trial.run.code != 0) {
        fault(trial, Verdict::kCrash, fmt::format("it exited with code {}", trial.run.code));
      } else {
        (format.prints_path ? judge_path : judge_numbers)(trial, tokens_of(trial.run.output), format);
      }
  }
  return trial;
}

}  // namespace wayout::judge
