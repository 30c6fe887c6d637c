#include "cases.hpp"

#include <algorithm>
#include <limits>

#include "advice.hpp"
#include "core/solve/exits.hpp"
#include "core/text/ascii.hpp"
#include "maps/map_formats.hpp"
#include "output.hpp"
#include "platform/input.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

std::optional<MapFormat> chosen_map_format(const Arguments& arguments) {
  const auto name = arguments.text("format");
  if (!name) return map_format_of(arguments.file());
  const auto found = std::ranges::find(detail::map_formats(), *name, &detail::MapFormatInfo::name);
  return found == detail::map_formats().end() ? std::nullopt : std::optional(found->id);
}

void refuse_to_overwrite(const Arguments& arguments, const std::string& input) {
  for (const std::string_view option : {"picture", "output"}) {
    if (const auto output = arguments.text(option)) require_different_files(input, *output);
  }
}

// With those options that a file of its kind takes.
MapFile read_as_asked(const Arguments& arguments, ByteSource source, MapFormat format,
                      const std::string& path) {
  MapOptions options;
  if (detail::is_bare_image(format)) options.floor_above = arguments.whole("floor-above", 0, 254);
  if (const auto unknown = arguments.text("unknown"); unknown && format == MapFormat::kRos) {
    if (unknown != "wall" && unknown != "floor")
      arguments.refuse("--unknown takes wall or floor, not '" + *unknown + "'");
    options.unknown = unknown == "floor" ? Unknown::kFloor : Unknown::kWall;
  }
  MapFile file = read_map(std::move(source), format, path, options);
  refuse_to_overwrite(arguments, file.image_path);
  return file;
}

Terrain load_fire_costs(const Arguments& arguments, const std::string& path) try {
  refuse_to_overwrite(arguments, path);
  ByteSource source = file_source(path);
  const MapFormat format = detail::format_of(source, path);
  return terrain_of(read_as_asked(arguments, std::move(source), format, path));
} catch (const InputError& error) {
  throw located(path, error);
}

}  // namespace

Refusal located(const std::string& file, const InputError& error) {
  const std::string place = error.line() > 0 ? formatted(":{}:{}", error.line(), error.column()) : "";
  return Refusal{formatted("{}{}: {}", file, place, error.what())};
}

std::string display_name(const std::string& file) { return file == "-" ? "<stdin>" : file; }

ByteSource open_input(const std::string& file, std::function<void()> on_stall) {
  return [source = platform::input_source(file, std::move(on_stall)), typed = platform::is_typed(file),
          bytes = std::int64_t{0}](std::span<char> buffer) mutable {
    progress::show(typed ? nullptr : "reading, {} MB so far", bytes / 1'000'000);
    const std::size_t count = source(buffer);
    bytes += static_cast<std::int64_t>(count);
    return count;
  };
}

CaseSource::CaseSource(const Arguments& arguments, const Problem& problem, Needs needs)
    : CaseSource(arguments, chosen_map_format(arguments),
                 chosen_map_format(arguments) ? problem.formats.front() : arguments.contest_format(problem),
                 needs) {}

CaseSource::CaseSource(const Arguments& arguments, const ContestFormat& format, Needs needs)
    : CaseSource(arguments, std::nullopt, format, needs) {}

CaseSource::CaseSource(const Arguments& arguments, std::optional<MapFormat> map_format,
                       const ContestFormat& format, Needs needs)
    : arguments_(arguments),
      map_format_(map_format),
      format_(format),
      name_(display_name(arguments.file())),
      needs_(needs),
      wanted_(arguments.whole("case", 1, std::numeric_limits<int>::max())) {
  const bool in_metres = arguments.has("world");
  if (in_metres && map_format_ != MapFormat::kRos)
    arguments.refuse("--world needs a ROS map's .yaml, which gives the origin and resolution");
  placements_ = parse_placements(arguments);
  if (in_metres && placements_.empty()) arguments.refuse("--world has no effect without a position to place");
  if (needs != Needs::kStarts && arguments.all("start").size() > 1)
    arguments.refuse(
        "--start may be given only once; route and field steps, distance and nearest take several");
  if (const auto path = arguments.text("fire-costs")) fire_terrain_ = load_fire_costs(arguments, *path);
  cell_size_ = arguments.real("cell-size");
  if (cell_size_ && (*cell_size_ < 1e-100 || *cell_size_ > 1e100))
    arguments.refuse("--cell-size takes a number above 0, from 1e-100 to 1e100");
  const bool draws =
      arguments.has("picture") || detail::has_extension(arguments.text("output").value_or(""), ".png");
  if (cell_size_ && !arguments.measures_distance() && !arguments.has("radius") &&
      (!draws || arguments.kind() == "doors"))
    arguments.refuse("--cell-size has no effect here; it scales distances, --radius and pictures");
  radius_ = arguments.real("radius").value_or(0);
  if (radius_ < 0) arguments.refuse("--radius takes a number from 0 on");
  needs_terrain_ =
      arguments.measures_distance() || arguments.moves() != Moves::kFour || fire_terrain_ || radius_ > 0;
  for (const Placement& placement : placements_) {
    const bool has_many_starts = placement.option == "start" && placement.last;
    needs_terrain_ |= placement.time || (has_many_starts && needs == Needs::kOneStart);
    if (has_many_starts && needs == Needs::kNothing)
      arguments.refuse("--start takes one cell here, and no rectangle");
  }
}

// An image or an array is known by its content, whatever its name.
void CaseSource::open() {
  input_ = open_input(arguments_.file(), on_stall_);
  if (!arguments_.has("format") && arguments_.takes("world") && !arguments_.has("world")) {
    if (const auto shown = detail::format_by_content(input_)) map_format_ = shown;
  }
  if (arguments_.has("unknown") && map_format_ != MapFormat::kRos)
    arguments_.refuse("--unknown is for a ROS map's .yaml");
  if (arguments_.has("floor-above") && !(map_format_ && detail::is_bare_image(*map_format_)))
    arguments_.refuse("--floor-above is for a bare image; a ROS map has its own thresholds");
  const bool marks_given = needs_ == Needs::kNothing || !placements_.empty();
  if (!map_format_)
    reader_.emplace(std::move(input_), format_.grammar, marks_given ? Marks::kOptional : Marks::kRequired);
}

MapFile CaseSource::read_map_file() {
  try {
    return read_as_asked(arguments_, std::move(input_), map_format_.value(), arguments_.file());
  } catch (const InputError& error) {
    if (error.line() != 1 || error.column() != 1 || arguments_.has("format") ||
        map_format_ == MapFormat::kCsv)
      throw;
    throw InputError(formatted("{}; if it is contest text, add --format {}", error.what(), format_.name()), 1,
                     1);
  }
}

bool CaseSource::read_unplaced(Case& next) {
  if (count_ == 0) open();
  std::vector<double> costs;
  if (reader_ ? !reader_->next(next.map) : count_ > 0) return false;
  if (!reader_) {
    MapFile file = read_map_file();
    next.map = std::move(file.map);
    costs = std::move(file.costs);
    if (arguments_.has("world")) world_ = file.frame;
    if (file.frame && !cell_size_) cell_size_ = file.frame->resolution;
  }
  const auto is_plain = [](double cost) { return cost == 1 || !(cost > 0 && cost < kInfinity); };
  next.is_on_terrain = needs_terrain_ || (!std::ranges::all_of(costs, is_plain) && arguments_.takes("moves"));
  if (!next.is_on_terrain) return true;
  next.terrain =
      costs.empty() ? Terrain(next.map) : Terrain(next.map.rows(), next.map.columns(), std::move(costs));
  next.terrain.set_cell_size(cell_size_.value_or(1));
  next.terrain = with_radius(std::move(next.terrain), radius_);
  return true;
}

void CaseSource::warn_if_walled(const Map& map) const {
  if (!map_format_ || !map.exits().empty()) return;
  bool is_open = false;
  detail::for_each_doorstep(map, {}, [&](Position) { is_open = true; });
  if (!is_open)
    complain(name_ + ": no border cell is open, so there is no way off this map; place an exit with --exit");
}

bool CaseSource::read(Case& next) {
  if (wanted_ && count_ == *wanted_) return false;
  try {
    while (read_unplaced(next)) {
      next.number = ++count_;
      if (wanted_ && count_ < *wanted_) continue;
      place_marks(next);
      if (arguments_.takes("exit") && arguments_.kind() != "fire") warn_if_walled(next.map);
      return true;
    }
  } catch (const detail::Misreading& fault) {
    throw located(name_, with_advice(fault, arguments_, format_));
  } catch (const InputError& error) {
    throw located(error.line() > 0 ? name_ : name_of(next), error);
  }
  if (wanted_)
    throw Refusal(
        formatted("{}: there is no case {}; it has {}", name_, *wanted_, detail::counted(count_, "case")));
  return false;
}

std::string CaseSource::name_of(const Case& one) const {
  return one.number > 1 ? formatted("{}: case {}", name_, one.number) : name_;
}

bool CaseSource::has_more_waiting() { return !wanted_ && reader_ && reader_->has_buffered_text(); }

Case CaseSource::read_only_case(const std::string& why) {
  Case only;
  if (!read(only)) throw Refusal(name_ + ": there is no case in it");
  if (Case second; read(second))
    throw Refusal(formatted("{}: there are several cases, and {}; pick it with --case N", name_, why));
  return only;
}

}  // namespace wayout::cli
