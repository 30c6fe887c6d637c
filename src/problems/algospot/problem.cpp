#include "problems/algospot/algospot.hpp"
#include "problems/algospot/standalone.hpp"

namespace wayout::problems::algospot {
namespace {

constexpr std::array<Symbol, 2> kSymbols{{{"0", kFloor}, {"1", kDoor}}};
constexpr Grammar kGrammar{.name = "algospot", .symbols = kSymbols, .columns_first = true};

// Square, and every shortest way breaks as many walls. The answers are far from what a search of a maze would
// print.
constexpr std::array<std::string_view, 3> kSamples{
    "..+++../.+++..+/+++..++/++..+++/+..+++./..+++../.+++...",
    ".++++/+++++/+++++/+++++/++++.",
    "..++../.++..+/++..++/+..++./..++../.++...",
};

// Its statement gives no language more time.
constexpr Judge kJudge = [] {
  Judge judge = kBaekjoon;
  for (Allowance& allowance : judge.allowances)
    allowance = {{1, allowance.times.mebibytes}, {0, allowance.more.mebibytes}};
  return judge;
}();

constexpr std::array<ContestFormat, 1> kFormats{{{.problem = kProblem,
                                                  .grammar = kGrammar,
                                                  .known_as = "Baekjoon 1261",
                                                  .aliases = "1261",
                                                  .limits = {.max_side = 100},
                                                  .judge = kJudge,
                                                  .run_limits = {1, 128},
                                                  .samples = kSamples}}};

constexpr std::array kSmallSides{1, 2, 3, 4, 5, 5, 6, 7, 7, 8, 9, 11};

constexpr std::array<LargeInput, 11> kLargeInputs{{
    {"walls", 120, 120},
    {"open", 200, 200},
    {"scatter", 300, 300},
    {"random", 0, 1000},
    {"random", 1000, 0},
    {"rooms", 300, 1000},
    {"snake", 1000, 300},
    {"open", 1000, 1000},
    {"maze", 1000, 1000},
    {"scatter", 1000, 1000},
    {"walls", 1000, 1000},
}};

constexpr std::array<Trait, 3> kTraits{{
    {"of one cell", [](const Sketch& sketch) { return sketch.size() == 1; }},
    {"of one row or column", [](const Sketch& sketch) { return std::min(sketch.rows, sketch.columns) == 1; }},
    {"with no wall", [](const Sketch& sketch) { return !sketch.has(kDoor); }},
}};

}  // namespace

constinit const Problem kProblem{
    .name = "algospot",
    .title = "Algospot",
    .question = "The fewest walls to break from the top left to the bottom right.",
    .example =
        "..++.....++..../..++.+++.++.++./..+..+++..+.++./..++.++++++.++./++++....++..+++/++++++++++.++++/"
        "....++...+.++../.++....+++..+../.++++++++++++..",
    .formats = kFormats,
    .solve =
        [](const ContestFormat& format, const Map& map, Workspace* workspace) {
          return format.word_for(jailbreak_cost(as_a_prison(map), {}, workspace));
        },
    .broken_rule = broken_rule,
    .scene = scene,
    .names = names,
    .families = kFamilies,
    .usual_family = "scatter",
    .small_sides = kSmallSides,
    .longest_family = "walls",
    .large_inputs = kLargeInputs,
    .traits = kTraits,
    .mistakes = kMistakes,
    .swaps_sides = kMistakes.data(),
    .predict = predict,
};

}  // namespace wayout::problems::algospot
