// Fire: the fewest minutes to get out. This is what the folder's files share, and what `wayout fire` adds to.
#pragma once

#include <optional>

#include "problems/kit/problem.hpp"
#include "wayout/terrain_fire.hpp"

namespace wayout::problems::fire {

extern const Problem kProblem;

// answers.cpp
Solution solve(const ContestFormat& format, const Map& map, Speed fire, Workspace* workspace);
Solution solution_of(const ContestFormat& format, const std::optional<Escape>& escape);

// generators.cpp
extern const std::array<Family, 20> kFamilies;

// model.cpp
std::vector<Prediction> predict(const Model& model, const Input& input);

// scene.cpp
/// With a `cell_size`, the headline is in metres.
views::Scene scene(const Map& map, Speed fire, const std::optional<Escape>& escape, views::Tables tables,
                   std::optional<double> cell_size = {});

/// Fire on a terrain, as it was asked.
struct Race {
  const Terrain& terrain;
  std::span<const Source> starts;
  Emergency emergency;
  Moves moves = Moves::kFour;
};

/// `map` has the terrain's solid walls, and the marks.
views::Scene scene(const Map& map, const Race& race, const std::optional<Path>& path, views::Tables tables,
                   std::optional<double> cell_size = {});

void varied_scene(const Map& map, Speed fire, Moves moves,
                  const std::function<void(const views::Scene&)>& show);
/// Adds the result of latest_start to that scene.
void add_latest_start(views::Scene& scene, Speed fire, std::optional<std::int64_t> latest,
                      views::Tables tables);

// Empty, with their names.
views::Layer steps_layer();
views::Layer burn_layer();
views::Layer latest_start_layer();

}  // namespace wayout::problems::fire
