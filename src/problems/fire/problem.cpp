#include "problems/fire/fire.hpp"
#include "problems/fire/grammar.hpp"
#include "problems/fire/mistakes.hpp"
#include "problems/fire/standalone.hpp"

namespace wayout::problems::fire {
namespace {

// Square, with one fire behind the person, who has one way out. The fire has far to go, and so is still
// spreading when the person is out. In the last it is walled off, and the walk has no side turning.
constexpr std::array<std::string_view, 3> kSamples{
    "#########/#F......#/#######.#/#.......#/#.#######/#P......#/#######.#/#######../#########",
    "#######/#F....#/#####.#/#P....#/#.#####/#.#####/#.#####",
    "###.#/#F#.#/#.#.#/#.#P#/#####",
};
constexpr std::array<std::string_view, 3> kSlikarSamples{
    "#########/#F......#/#######.#/#.......#/#.#######/#P......#/#######.#/#######.D/#########",
    "#######/#F....#/#####.#/#P....#/#.#####/#.#####/#D#####",
    "###D#/#F#.#/#.#.#/#.#P#/#####",
};

// UVa 11624 states no limit on its cases, nor on memory; that one is ours.
constexpr int kAnyNumberOfCases = 1'000'000'000;

constexpr std::array<ContestFormat, 5> kFormats{{
    {.problem = kProblem,
     .grammar = kFireGrammar,
     .known_as = "Baekjoon 4179, Kattis fire3",
     .aliases = "4179 fire3",
     .limits = {.starts = 1},
     .judge = kBaekjoon,
     .run_limits = {1, 256},
     .samples = kSamples},
    {.problem = kProblem,
     .grammar = kUvaGrammar,
     .known_as = "UVa 11624",
     .aliases = "11624",
     .limits = {.most_cases = kAnyNumberOfCases, .starts = 1},
     .judge = kUva,
     .run_limits = {1, 1024},
     .samples = kSamples},
    {.problem = kProblem,
     .grammar = kFire2Grammar,
     .known_as = "Baekjoon 5427, Kattis fire2",
     .aliases = "5427",
     .limits = {.most_cases = 100, .starts = 1},
     .judge = kBaekjoon,
     .run_limits = {1, 256},
     .samples = kSamples},
    {.problem = kProblem,
     .grammar = kMonstersGrammar,
     .known_as = "CSES 1194",
     .aliases = "1194",
     .limits = {.starts = 1},
     .judge = kCses,
     .run_limits = {1, 512},
     .samples = kSamples,
     .no_escape = "NO",
     .check = check_output},
    {.problem = kProblem,
     .grammar = kSlikarGrammar,
     .known_as = "Baekjoon 3055, COCI Slikar",
     .aliases = "3055",
     .limits = {.max_side = 50, .starts = 1, .exits = 1},
     .judge = kBaekjoon,
     .run_limits = {1, 128},
     .samples = kSlikarSamples,
     .no_escape = "KAKTUS"},
}};

constexpr std::array kSmallSides{2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 8, 10};

constexpr std::array<LargeInput, 22> kLargeInputs{{
    {"open", 40, 40},         {"snake", 120, 120},        {"many-fires", 200, 200},
    {"random", 0, 1000},      {"random", 1000, 0},        {"unwalled", 9, 1000},
    {"unwalled", 1000, 9},    {"upright-snake", 9, 1000}, {"snake", 1000, 9},
    {"spiral", 450, 450},     {"maze", 300, 400},         {"many-fires-tie", 500, 500},
    {"scatter", 1000, 100},   {"rooms", 100, 1000},       {"longest-safe", 700, 700},
    {"longest", 1000, 1000},  {"inferno", 1000, 1000},    {"open", 1000, 1000},
    {"unwalled", 1000, 1000}, {"many-fires", 1000, 1000}, {"maze", 1000, 1000},
    {"no-fire", 1000, 1000},
}};

bool start_never_burns(const Sketch& sketch) {
  const std::vector<int> burns = sketch.steps_from([&](int cell) { return sketch.cells[cell] == kFire; });
  return burns.at(sketch.cells.find(kStart)) < 0;
}

constexpr std::array<Trait, 5> kTraits{{
    {"with no fire", [](const Sketch& sketch) { return !sketch.has(kFire); }, &kMistakes[kAssumesFire]},
    {"with more than one fire", [](const Sketch& sketch) { return sketch.count(kFire) > 1; }},
    {"with a fire", [](const Sketch& sketch) { return sketch.has(kFire); }},
    {"with the start on the border",
     [](const Sketch& sketch) { return sketch.is_edge(static_cast<int>(sketch.cells.find(kStart))); },
     &kMistakes[kMissesBorderStart], &kMistakes[kMissesBorderStart]},
    {"on which no fire can reach the start", start_never_burns},
}};

}  // namespace

constinit const Problem kProblem{
    .name = "fire",
    .title = "Fire",
    .question = "The fewest minutes to get out ahead of a spreading fire.",
    .example =
        "#####################/#.....#.......#.....#/#.F...........#.....#/#.....#.......#.....#/"
        "###.######.######.###/"
        "#.......P...........#/###.######.######.###/#.....#.......#.....#/#.....#.............#/"
        "#.....#.......#.....#/"
        "###.#############.###",
    .formats = kFormats,
    .solve = [](const ContestFormat& format, const Map& map,
                Workspace* workspace) { return solve(format, map, {}, workspace); },
    .scene = [](const Map& map, views::Tables tables) { return scene(map, {}, escape(map), tables); },
    .varied_scene = varied_scene,
    .families = kFamilies,
    .usual_family = "rooms",
    .small_sides = kSmallSides,
    .longest_family = "longest",
    .large_inputs = kLargeInputs,
    .traits = kTraits,
    .mistakes = kMistakes,
    .remarked_mistakes = kPathMistakes,
    .swaps_sides = &kMistakes[kSwapsSides],
    .habits = kHabits,
    .predict = predict,
};

}  // namespace wayout::problems::fire
