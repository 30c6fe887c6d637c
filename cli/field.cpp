#include "wayout/field.hpp"

#include <cmath>
#include <tuple>

#include "core/solve/latest_start.hpp"
#include "core/text/ascii.hpp"
#include "json.hpp"
#include "maps/field_file.hpp"
#include "output.hpp"
#include "platform/output_file.hpp"
#include "problems/fire/fire.hpp"
#include "problems/jailbreak/jailbreak.hpp"
#include "subcommands.hpp"
#include "views.hpp"
#include "views/picture.hpp"
#include "wayout/distance.hpp"

namespace wayout::cli {
namespace {

using detail::has_extension;

using views::Layer;
using views::say;

template <class Use>
void with_values(const Layer& field, Use&& use) {
  field.reals.empty() ? use(std::span<const std::int32_t>(field.wholes))
                      : use(std::span<const double>(field.reals));
}

Layer measure(const Arguments& arguments, const Case& only, bool in_metres, const SearchOptions& options) {
  Layer field{.name = in_metres ? say("Metres to the nearest wall") : say("Distance to the nearest wall"),
              .reals = std::vector<double>(only.map.cells())};
  if (arguments.kind() == "clearance") {
    clearance(only.terrain, field.reals, options);
    return field;
  }
  const auto within = [&](const views::Text& name) {
    return arguments.has("limit") ? say("{}, up to {}", name, *arguments.text("limit")) : name;
  };
  field.name =
      within(in_metres ? say("Metres from the nearest start") : say("Distance from the nearest start"));
  distances(only.terrain, only.starts, field.reals, options, arguments.real("limit").value_or(kInfinity));
  if (arguments.kind() == "distance") return field;
  Layer nearest{.name = within(say("Which start comes first")),
                .look = Layer::Look::kRegions,
                .wholes = std::vector<std::int32_t>(only.map.cells())};
  nearest_sources(only.terrain, only.starts, field.reals, nearest.wholes, options);
  for (std::int32_t& number : nearest.wholes) number = number < 0 ? kUnreached : only.start_numbers[number];
  return nearest;
}

void fill_burning_minutes(const Case& only, const Emergency& emergency, const SearchOptions& options,
                          std::span<std::int32_t> out) {
  std::vector<double> times(out.size());
  burn_times(only.terrain, emergency, times, options);
  std::ranges::transform(times, out.begin(), [](double time) {
    // A time that is whole but for rounding is not rounded up, and -1 must not be a time.
    const double minute = std::clamp(std::ceil(time * (1 - kTie)), 0.0, 1e18);
    return time == kInfinity ? kUnreached : detail::field_minute(static_cast<std::int64_t>(minute));
  });
}

Layer compute(const Arguments& arguments, const CaseSource& source, const Case& only, Workspace& workspace) {
  const SearchOptions options{arguments.moves(), &workspace};
  if (arguments.measures_distance()) return measure(arguments, only, source.cell_size().has_value(), options);
  const std::string& kind = arguments.kind();
  const Map& map = only.map;
  const Speed speed = arguments.fire_speed();
  Layer layer;
  std::vector<std::int32_t> values(map.cells());
  if (kind == "steps") {
    layer = problems::fire::steps_layer();
    steps_field(map, values, &workspace);
  } else if (kind == "fire") {
    layer = problems::fire::burn_layer();
    only.is_on_terrain ? fill_burning_minutes(only, source.emergency(only, speed), options, values)
                       : fire_field(map, values, speed, &workspace);
  } else if (kind == "exit") {
    layer = {say("Steps to the nearest exit"), say("Metres to the nearest exit, in straight steps")};
    exit_field(map, values, &workspace);
  } else if (kind == "latest-start") {
    layer = problems::fire::latest_start_layer();
    only.is_on_terrain ? latest_start_field(only.terrain, source.emergency(only, speed), values, options)
                       : latest_start_field(map, values, speed, &workspace);
  } else {
    const auto from = arguments.has("start") ? std::optional(map.starts().front()) : std::nullopt;
    layer = problems::jailbreak::doors_layer(from);
    doors_field(map, values, {from, arguments.wall_cost()}, &workspace);
  }
  layer.wholes = std::move(values);
  return layer;
}

void save(const std::string& path, const Map& map, const Layer& field, const SceneMaker& make_scene,
          Reply& reply) {
  progress::show("writing the field");
  if (path == "-")
    return with_values(field, [&](auto values) {
      detail::write_csv(map, values, [&](std::string_view text) { reply << text; });
    });
  platform::OutputFile file(path);
  const detail::ByteSink sink = [&](std::string_view bytes) { file.write(bytes); };
  if (has_extension(path, ".png")) {
    file.write(views::picture_png(make_scene(views::Tables::kForPicture)));
  } else {
    with_values(field, [&](auto values) {
      has_extension(path, ".npy") ? detail::write_npy(map, values, sink)
                                  : detail::write_csv(map, values, sink);
    });
  }
  file.commit();
}

void write_values(Reply& reply, const Map& map, const Layer& field) {
  reply << "[";
  for (std::int64_t i = 0; i < map.cells(); ++i) {
    reply << (i == 0                   ? "["
              : i % map.columns() == 0 ? "],["
                                       : ",")
          << (field.reals.empty() ? std::to_string(field.wholes[i]) : json_number(field.reals[i]));
  }
  reply << "]]";
}

double largest_of(const Layer& field) {
  if (field.reals.empty()) return field.range().second;
  double largest = -kInfinity;
  for (const double distance : field.reals)
    largest = distance < kInfinity ? std::max(largest, distance) : largest;
  return largest;
}

}  // namespace

int run_field(const Arguments& arguments) {
  const std::string& kind = arguments.kind();
  // A bad value is no fault of the input, so it is refused before that is read.
  std::ignore = std::tuple(arguments.fire_speed(), arguments.wall_cost(), arguments.real("limit"));
  CaseSource source(arguments, kind == "doors" ? problems::jailbreak::kProblem : problems::fire::kProblem,
                    kind == "steps" || arguments.takes("limit") ? Needs::kStarts : Needs::kNothing);
  Views shown(arguments, source);
  const auto path = arguments.text("output");
  if (!path && !shown.need_routes())
    arguments.refuse("say where the field goes with -o OUT.npy, -o OUT.csv or -o OUT.png");
  if (path && *path != "-" && !has_extension(*path, ".npy") && !has_extension(*path, ".csv") &&
      !has_extension(*path, ".png")) {
    arguments.refuse("-o takes a file name that ends in .npy, .csv or .png, not '" + *path + "'");
  }
  if (path == "-" && (arguments.has("json") || arguments.has("explain"))) {
    arguments.refuse("-o - would mix the CSV with --json or --explain; give a file name");
  }
  if (path) require_different_files(arguments.file(), *path);

  const auto handle = [&](const Case& only, Workspace& workspace, Reply& reply) {
    const Layer field = compute(arguments, source, only, workspace);
    const auto make_scene = [&](views::Tables) {
      views::Scene scene = views::field_scene(only.map, field, source.cell_size());
      if (only.is_on_terrain) scene.terrain = &only.terrain;
      return scene;
    };
    if (path) save(*path, only.map, field, make_scene, reply);
    const auto explanation = shown.show(only, make_scene);
    if (!shown.json()) {
      reply << explanation.value_or("");
      return;
    }
    JsonLine line(reply);
    line.add_text("field", kind);
    line.add_number("rows", only.map.rows());
    line.add_number("columns", only.map.columns());
    line.add_real("largest", largest_of(field));
    if (!path) write_values(line.add_key("values"), only.map, field);
    if (explanation) line.add_text("explanation", *explanation);
    line.finish();
  };
  shown.run(handle, "a field is of one");
  return kAnswered;
}

}  // namespace wayout::cli
