#include "wayout/field.hpp"

#include "draw/picture.hpp"
#include "formats/ascii.hpp"
#include "formats/field_file.hpp"
#include "json.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "subcommands.hpp"
#include "views.hpp"

namespace wayout::cli {
namespace {

using detail::has_extension;

draw::Layer compute(const std::string& kind, const Map& map, Speed speed, int wall_cost,
                    Workspace& workspace) {
  draw::Layer layer{"", std::vector<std::int32_t>(map.cells()), kind == "fire"};
  if (kind == "steps") {
    layer.name = draw::kStepsName;
    steps_field(map, layer.values, &workspace);
  } else if (kind == "fire") {
    layer.name = draw::kBurnName;
    fire_field(map, layer.values, speed, &workspace);
  } else if (kind == "exit") {
    layer.name = "Steps to the nearest exit";
    exit_field(map, layer.values, &workspace);
  } else if (kind == "latest-start") {
    layer.name = draw::kLatestStartName;
    latest_start_field(map, layer.values, speed, &workspace);
  } else {
    layer.name = draw::kDoorsName;
    doors_field(map, layer.values, {.wall_cost = wall_cost}, &workspace);
  }
  return layer;
}

void save(const std::string& path, const Map& map, draw::Layer& layer, Reply& reply) {
  progress::show("writing the field");
  if (path == "-") return detail::write_csv(map, layer.values, [&](std::string_view text) { reply << text; });
  OutputFile file(path);
  if (has_extension(path, ".png")) {
    draw::Scene scene = draw::field_scene(map, std::move(layer));
    file.write(draw::picture_png(scene));
    layer = std::move(scene.layers.front());
  } else {
    (has_extension(path, ".npy") ? detail::write_npy : detail::write_csv)(
        map, layer.values, [&](std::string_view bytes) { file.write(bytes); });
  }
  file.commit();
}

void write_values(Reply& reply, const Map& map, const draw::Layer& layer) {
  reply << "[";
  for (std::int64_t i = 0; i < map.cells(); ++i) {
    reply << (i == 0 ? "[" : i % map.columns() == 0 ? "],[" : ",") << std::to_string(layer.values[i]);
  }
  reply << "]]";
}

}  // namespace

int run_field(const Arguments& arguments) {
  const std::string& kind = arguments.kind();
  const Speed speed = arguments.fire_speed();
  const int wall_cost = arguments.wall_cost();
  if (wall_cost > 0 && kind != "doors") arguments.refuse("--wall-cost applies only to field doors");
  const bool for_jailbreak = kind == "doors" || arguments.text("format") == "jailbreak";
  CaseSource source(arguments, for_jailbreak, kind == "steps" ? Needs::kStarts : Needs::kNothing);
  Views views(arguments, source);
  const auto path = arguments.text("output");
  if (!path && !views.need_routes())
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
    draw::Layer layer = compute(kind, only.map, speed, wall_cost, workspace);
    if (path) save(*path, only.map, layer, reply);
    const auto explanation =
        views.show(only, [&](draw::Tables) { return draw::field_scene(only.map, layer); });
    if (!views.json()) {
      reply << explanation.value_or("");
      return;
    }
    JsonLine line(reply);
    line.add_text("field", kind);
    line.add_number("rows", only.map.rows());
    line.add_number("columns", only.map.columns());
    line.add_number("largest", layer.largest());
    if (!path) write_values(line.add_key("values"), only.map, layer);
    if (explanation) line.add_text("explanation", *explanation);
    line.finish();
  };
  views.run(handle, "a field is of one");
  return kAnswered;
}

}  // namespace wayout::cli
