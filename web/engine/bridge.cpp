#include "bridge.hpp"

#include "views/faults.hpp"
#include "views/formatted.hpp"
#include "wayout/error.hpp"

namespace wayout::web {

using namespace problems;

const ContestFormat& format_of(const json& board) {
  const ContestFormat* format = find_format(board.at("format").get<std::string>());
  if (format == nullptr) throw InputError("there is no such problem");
  return *format;
}

std::string cells_of(const Problem& problem) {
  std::string cells;
  for (const char cell : {kWall, kFloor, kStart, kPrisoner, kFire, kExit, kDoor}) {
    if (std::ranges::any_of(problem.formats,
                            [&](const ContestFormat& format) { return format.grammar.has(cell); }))
      cells += cell;
  }
  const bool has_costs = std::ranges::any_of(problem.formats.front().grammar.symbols,
                                             [](const Symbol& symbol) { return symbol.door_cost > 1; });
  return has_costs || problem.varied_scene != nullptr ? cells + "23456789" : cells;
}

Sketch sketch_of(const json& board) {
  const int rows = board.at("rows");
  const int columns = board.at("columns");
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > kLongestSide)
    throw InputError("a map here has sides from 1 to 1000");
  Sketch sketch(rows, columns, kFloor);
  sketch.cells = board.at("cells");
  std::array<bool, 256> is_known{};
  for (const unsigned char cell : cells_of(format_of(board).problem)) is_known[cell] = true;
  if (std::ssize(sketch.cells) != sketch.size() ||
      !std::ranges::all_of(sketch.cells, [&](unsigned char cell) { return is_known[cell]; }))
    throw InputError("these cells are no map of this problem");
  return sketch;
}

json board_of(const Sketch& sketch, const ContestFormat& format) {
  return {{"format", format.name()}, {"rows", sketch.rows}, {"columns", sketch.columns},
          {"cells", sketch.cells},   {"speed", "1"},        {"moves", 0}};
}

std::string input_of(const json& board) {
  const ContestFormat& format = format_of(board);
  const Sketch sketch = sketch_of(board);
  for (const char cell : cells_of(format.problem)) {
    const bool is_cost = cell >= '2' && cell <= '9';
    if (sketch.has(cell) && !(is_cost ? format.grammar.knows(cell) : format.grammar.has(cell))) {
      throw InputError(formatted(
          "the {} format cannot hold {}", format.name(),
          is_cost ? "costs" : "any " + format.problem.names().of(cell).in(views::Tongue::kEnglish)));
    }
  }
  return to_text({sketch}, format);
}

namespace {

std::string incoming;
std::string outgoing;

}  // namespace

extern "C" char* room(std::size_t bytes) {
  incoming.resize(bytes);
  return incoming.data();
}

/// The room holds the request and then its bytes. The reply lasts until the next call.
extern "C" const char* call(std::size_t request_bytes) {
  json reply;
  try {
    const std::string_view all = incoming;
    reply = answer(json::parse(all.substr(0, request_bytes)), all.substr(request_bytes));
  } catch (const InputError& error) {
    const views::Text cause = views::translated_fault(error.what());
    reply = {{"error", error.line() > 0
                           ? views::say("Line {}, column {}: {}", error.line(), error.column(), cause)
                           : cause}};
  } catch (const std::exception& error) {
    reply = {{"error", views::Text(error.what())}};
  }
  outgoing = views::dumped(reply);
  return outgoing.c_str();
}

}  // namespace wayout::web
