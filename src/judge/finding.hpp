#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/verdict.hpp"

namespace wayout::judge {

/// Mistakes that any problem allows. Each is named from runs made for the purpose, and has no model.
inline constexpr Mistake kNumberTooSmall{
    -1, "G01", "An infinity, a limit or an integer type is too small for the largest answers."};
inline constexpr Mistake kArrayTooSmall{
    -1, "G02", "An array or a queue is too small for a map of this size, or is indexed past its end."};
inline constexpr Mistake kRecursesTooDeep{
    -1, "G03", "Its recursion goes deeper than the language allows: use a loop and a queue."};
inline constexpr Mistake kKeepsState{
    -1, "G04", "Something is left over from one case to the next: clear every table, queue and flag."};
inline constexpr Mistake kMisspells{
    -1, "G05", "It misspells the word for no way out, which must match the judge's letter for letter."};
inline constexpr Mistake kPrintsMore{
    -1, "G06",
    "It prints more than the answer: remove any debug prints, and stop the search once it has printed."};
inline constexpr Mistake kMixesTheSides{-1, "G07",
                                        "Somewhere it uses the number of rows for that of columns, or the "
                                        "reverse: check each bound, loop and array size."};
inline constexpr Mistake kFailsAtTheEnd{
    -1, "G08",
    "It prints the right answer and then fails, but a judge takes any exit code other than 0 as a crash."};

/// What a hunt found.
struct Finding {
  enum class Outcome : std::uint8_t {
    kPassed,
    kFault,
    kNoVerdict,       // see `why`
    kOtherFormat,     // it fails this format's samples, and solves those of the one in `solves`
    kUnknownProblem,  // it solves none or several of the formats, which are in `solves`
  };
  Outcome outcome = Outcome::kPassed;
  const ContestFormat* format = nullptr;
  RunLimits limits;
  std::vector<const ContestFormat*> solves;
  Text why;

  /// The smallest input found on which the program is wrong. For an unknown problem, a run on some sample.
  std::optional<Trial> fault;
  bool fails_every_sample = false;
  /// At most three.
  std::vector<const Mistake*> mistakes;
  /// Whether it also fails in ways that those do not explain.
  bool has_other_faults = false;
  bool naming_ran_out_of_time = false;
  /// Facts about runs that were made, a sentence each.
  std::vector<Text> clues;
  /// In the fault's wrong case.
  std::optional<Position> marked;

  // The search, up to the first fault if there was one
  std::int64_t runs = 0;
  std::int64_t maps = 0;
  std::int64_t maps_passed = 0;
  double seconds = 0;
  int large_inputs_tried = 0;
  int large_inputs = 0;
  /// In a browser: those for which it was too slow, or had too little stack.
  int large_inputs_unfinished = 0;
  double slowest_seconds = 0;
  double peak_mebibytes = 0;
};

}  // namespace wayout::judge
