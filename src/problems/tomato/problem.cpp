#include "problems/tomato/standalone.hpp"
#include "problems/tomato/tomato.hpp"

namespace wayout::problems::tomato {
namespace {

constexpr std::array<Symbol, 3> kSymbols{{{"0", kFloor}, {"-1", kWall}, {"1", kFire}}};
constexpr Grammar kGrammar{.name = "tomato", .symbols = kSymbols, .columns_first = true, .spaced = true};

// Square, with one ripe tomato that reaches all the others. The last has no empty place.
constexpr std::array<std::string_view, 3> kSamples{
    "F...../#####./....../.#####/....../......",
    "..#../..#../..#../..#.F/.....",
    "......./......./......./......./......./......./......F",
};

constexpr std::array<ContestFormat, 1> kFormats{{{.problem = kProblem,
                                                  .grammar = kGrammar,
                                                  .known_as = "Baekjoon 7576",
                                                  .aliases = "7576",
                                                  .limits = {.min_side = 2},
                                                  .judge = kBaekjoon,
                                                  .run_limits = {1, 256},
                                                  .samples = kSamples,
                                                  .no_escape = "-1"}}};

constexpr std::array kSmallSides{2, 3, 3, 4, 4, 5, 5, 6, 7, 9};

constexpr std::array<LargeInput, 13> kLargeInputs{{
    {"open", 40, 40},
    {"snake", 120, 120},
    {"many-ripe", 200, 200},
    {"random", 0, 1000},
    {"random", 1000, 0},
    {"spiral", 450, 450},
    {"scatter", 1000, 100},
    {"rooms", 100, 1000},
    {"longest", 1000, 1000},
    {"open", 1000, 1000},
    {"many-ripe", 1000, 1000},
    {"all-ripe", 1000, 1000},
    {"sealed", 1000, 1000},
}};

constexpr std::array<Trait, 4> kTraits{{
    {"with no ripe tomato", [](const Sketch& sketch) { return !sketch.has(kFire); }},
    {"with more than one ripe tomato", [](const Sketch& sketch) { return sketch.count(kFire) > 1; }},
    {"with no unripe tomato", [](const Sketch& sketch) { return !sketch.has(kFloor); }},
    {"with an empty place", [](const Sketch& sketch) { return sketch.has(kWall); }},
}};

}  // namespace

constinit const Problem kProblem{
    .name = "tomato",
    .title = "Tomato",
    .question = "The days until ripeness has spread to every tomato.",
    .example =
        "......#......../.F....#......../......#...###../..#####.....#../............#../............#.F/"
        "..###.......#../....#........../....#..........",
    .formats = kFormats,
    .solve =
        [](const ContestFormat& format, const Map& map, Workspace* workspace) {
          return format.word_for(last_to_burn(map, map.question(), workspace));
        },
    .broken_rule = broken_rule,
    .scene = scene,
    .names = names,
    .families = kFamilies,
    .usual_family = "scatter",
    .small_sides = kSmallSides,
    .longest_family = "longest",
    .large_inputs = kLargeInputs,
    .traits = kTraits,
    .mistakes = kMistakes,
    .swaps_sides = kMistakes.data(),
    .predict = predict,
};

}  // namespace wayout::problems::tomato
