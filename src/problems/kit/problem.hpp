// What a problem's folder provides. Other code reaches a problem only through this, and never asks which it
// has.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problems/kit/model.hpp"
#include "problems/kit/random.hpp"
#include "problems/kit/run_limits.hpp"
#include "problems/kit/sketch.hpp"
#include "problems/kit/strict_reader.hpp"
#include "views/scene.hpp"
#include "wayout/workspace.hpp"

namespace wayout::problems {

struct Problem;

/// The right answer to one case.
struct Solution {
  Answer answer;
  /// As the judge expects it.
  std::string text;
};

/// A problem as one judge sets it.
struct ContestFormat {
  const Problem& problem;
  const Grammar& grammar;
  std::string_view known_as;
  /// Its numbers and names at judges, parted by spaces.
  std::string_view aliases;
  InputLimits limits;
  /// Whose limits on a run apply, and those limits before any allowance.
  const Judge& judge;
  RunLimits run_limits;
  /// Small cases of our own, as Sketch::parse reads them, with answers that tell the formats apart. They set
  /// no traps, so that a program with an ordinary mistake still passes one of them.
  std::span<const std::string_view> samples;
  std::string_view no_escape = "IMPOSSIBLE";
  /// Null where the output is a word a case. Otherwise answers are not unique, a run has one case, and this
  /// is the `check_output` of the folder's standalone.hpp.
  Checked (*check)(const Grid& grid, const Words& words) = nullptr;

  [[nodiscard]] std::string_view name() const { return grammar.name; }
  [[nodiscard]] bool counts_cases() const { return limits.most_cases > 0; }
  [[nodiscard]] bool has_a_word_for_no_escape() const { return whole_number(no_escape) == kGarbage; }
  /// A number or `no_escape`, as a line.
  [[nodiscard]] Solution word_for(std::optional<std::int64_t> answer) const {
    return {answer.value_or(kNoEscape), (answer ? std::to_string(*answer) : std::string(no_escape)) + '\n'};
  }
};

/// A kind of map. Uniformly random maps are poor tests: most have the answer 0 or 1. Each family is built so
/// that some part of the problem matters.
struct Family {
  std::string_view name;
  Sketch (*terrain)(int rows, int columns, Random& random);
  /// Adds the marks, so that the map keeps the problem's rules.
  void (*place)(Sketch& sketch, const ContestFormat& format, Random& random);
  /// Its share of random draws. Families that tell right from nearly right get more.
  int weight = 1;
};

/// An input that finds slow searches, deep recursion, short integers or small arrays.
struct LargeInput {
  std::string_view family;
  /// In thousandths of the judge's longest side; 0 is its shortest.
  int rows;
  int columns;
  int cases = 1;
};

/// Something about a map that a fault may depend on.
struct Trait {
  /// As in "every map with no fire".
  std::string_view phrase;
  bool (*holds)(const Sketch& sketch);
  /// What a program has if it crashes, or is wrong, on every map with the trait and on no other.
  const Mistake* if_it_crashes = nullptr;
  const Mistake* if_it_is_wrong = nullptr;
};

struct Problem {
  /// As a subcommand takes it. It is also the name of the first format, which is the default.
  std::string_view name;
  /// For people: its name, and what it asks.
  std::string_view title;
  std::string_view question;
  /// The map that the site opens it on, as Sketch::parse reads it.
  std::string_view example;
  std::span<const ContestFormat> formats;

  Solution (*solve)(const ContestFormat& format, const Map& map, Workspace* workspace);
  /// Why a map whose sides and marks are right is still none that a judge would give; empty if it is. It is
  /// null, or the `broken_rule` of the folder's standalone.hpp.
  std::string_view (*broken_rule)(const Grid& grid) = nullptr;
  /// The right answer and why, for the views.
  views::Scene (*scene)(const Map& map, views::Tables tables);
  views::Names (*names)() = [] { return views::Names(); };
  /// Null unless the problem has a fire whose speed and moves can be varied. A door is then ground of its
  /// cost. `show` is given the scene.
  void (*varied_scene)(const Map& map, Speed fire, Moves moves,
                       const std::function<void(const views::Scene&)>& show) = nullptr;

  std::span<const Family> families;
  /// The family that `gen` takes unless told.
  std::string_view usual_family;
  /// The longest sides of small maps, drawn from at random. Mistakes need some room to show.
  std::span<const int> small_sides;
  /// The family whose answers are the largest that a size allows. The names of its variants start with this.
  std::string_view longest_family;
  /// In rising size.
  std::span<const LargeInput> large_inputs;

  std::span<const Trait> traits;
  std::span<const Mistake> mistakes;
  std::span<const RemarkedMistake> remarked_mistakes = {};
  /// The mistake, if any, that is reading the size line in the wrong order.
  const Mistake* swaps_sides = nullptr;
  /// How many ways of writing a right program, as Model::habits, change what a mistake prints.
  int habits = 1;
  /// What a model prints for each case. The maps must be small: models are plain and slow.
  std::vector<Prediction> (*predict)(const Model& model, const Input& input);
};

std::span<const Problem* const> all_problems();
std::vector<const ContestFormat*> all_formats();
/// By its name or an alias; null if there is none.
const ContestFormat* find_format(std::string_view name);

/// The text of the kit's standalone headers and of a problem's own, ready to be compiled alone.
std::string standalone_source(const Problem& problem);

}  // namespace wayout::problems
