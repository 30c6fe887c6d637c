#include "problems/jailbreak/grammar.hpp"
#include "problems/jailbreak/jailbreak.hpp"
#include "problems/jailbreak/mistakes.hpp"
#include "problems/jailbreak/standalone.hpp"

namespace wayout::problems::jailbreak {
namespace {

// Square, with no sealed cell. The first two leave no choice of ways; the last has no wall and no shared
// door.
constexpr std::array<std::string_view, 3> kSamples{
    "#######/#$$.+.#/#####+#/#.+.+.#/#+#####/#.+.+../#######",
    "#####/#$+$#/###+#/###+#/###.#",
    "+++++++/+++++++/++$++++/+++++++/++++$++/+++++++/+++++++",
};

constexpr std::array<ContestFormat, 1> kFormats{{
    {.problem = kProblem,
     .grammar = kGrammar,
     .known_as = "Baekjoon 9376, BAPC 2013 J",
     .aliases = "9376",
     .limits = {.most_cases = 100, .min_side = 2, .max_side = 100, .prisoners = 2},
     .judge = kBaekjoon,
     .run_limits = {1, 256},
     .samples = kSamples},
}};

constexpr std::array kSmallSides{3, 4, 5, 5, 6, 6, 6, 7, 9, 11, 13, 14};

constexpr std::array<LargeInput, 15> kLargeInputs{{
    {"doors", 40, 40},
    {"snake", 120, 120},
    {"mixed", 200, 200},
    {"random", 0, 1000},
    {"random", 1000, 0},
    {"spiral", 450, 450},
    {"fork", 500, 500},
    {"scatter", 1000, 100},
    {"rooms", 100, 1000},
    {"longest", 1000, 1000},
    {"open", 1000, 1000},
    {"maze", 1000, 1000},
    {"doors", 1000, 1000, 3},
    {"mixed", 1000, 1000, 100},
    {"doors", 1000, 1000, 100},
}};

template <char kCell>
bool has_on_border(const Sketch& sketch) {
  return std::ranges::any_of(sketch.find_all(kCell), [&](Position cell) { return sketch.on_border(cell); });
}

bool has_sealed_cell(const Sketch& sketch) {
  return std::ranges::count(steps_from_outside(sketch), -1) > sketch.count(kWall);
}

constexpr std::array<Trait, 5> kTraits{{
    {"with a cell that is sealed off by walls", has_sealed_cell},
    {"with a prisoner on the border", has_on_border<kPrisoner>},
    {"with a door on the border", has_on_border<kDoor>},
    {"with no door", [](const Sketch& sketch) { return !sketch.has(kDoor); }},
    {"with a wall", [](const Sketch& sketch) { return sketch.has(kWall); }},
}};

}  // namespace

constinit const Problem kProblem{
    .name = "jailbreak",
    .title = "Jailbreak",
    .question = "The fewest doors to open so that every prisoner gets out.",
    .example =
        "#######+#######/#...#.....#...#/#.$.+.....+.$.#/#...#.....#...#/##+#####+###+##/#...+.....#...#/"
        "#...#.....+...#/"
        "##+#########+##/##+#########+##",
    .formats = kFormats,
    .solve = [](const ContestFormat& format, const Map& map,
                Workspace* workspace) { return format.word_for(jailbreak_cost(map, {}, workspace)); },
    .broken_rule = broken_rule,
    .scene =
        [](const Map& map, views::Tables tables) {
          return scene(map, 0, wayout::jailbreak(map, {.with_routes = false}), tables);
        },
    .families = kFamilies,
    .usual_family = "rooms",
    .small_sides = kSmallSides,
    .longest_family = "longest",
    .large_inputs = kLargeInputs,
    .traits = kTraits,
    .mistakes = kMistakes,
    .predict = predict,
};

}  // namespace wayout::problems::jailbreak
