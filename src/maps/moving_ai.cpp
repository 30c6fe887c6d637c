#include "maps/moving_ai.hpp"

#include <string_view>

#include "core/grid/ground_builder.hpp"
#include "core/grid/size.hpp"
#include "core/text/row_reader.hpp"

namespace wayout::detail {
namespace {

constexpr std::string_view kFloors = "GSE";  // S and E are also the League of Robot Runners' stations
constexpr std::string_view kWalls = "OTW";   // water cannot be entered from land

bool skip_word(TextInput& input, std::string_view word) {
  input.skip_space();
  const std::string_view line = input.line_ahead().substr(0, word.size());
  if (!same_but_for_case(line, word)) return false;
  input.skip(word.size());
  return true;
}

void expect_word(TextInput& input, std::string_view word) {
  if (skip_word(input, word)) return;
  input.fail("expected '" + std::string(word) +
             "'; a Moving AI map starts with the lines 'type octile', 'height H', 'width W' and 'map'");
}

std::int64_t read_side(TextInput& input, std::string_view word) {
  expect_word(input, word);
  input.skip_blanks();
  const auto side = read_number(input);
  if (!side) input.fail("expected a whole number after '" + std::string(word) + "'");
  return *side;
}

}  // namespace

Map read_moving_ai(ByteSource source) {
  TextInput input(std::move(source), {.floor = '.', .wall = '@', .third = 'T', .third_is_wall = true});
  expect_word(input, "type");
  input.skip_blanks();
  const std::string_view line = input.line_ahead();
  const std::string type(line.begin(), std::ranges::find_if_not(line, is_visible));
  if (!same_but_for_case(type, "octile"))
    input.fail("this map is of type '" + type.substr(0, 40) + "', and only octile is read");
  input.skip(type.size());
  const std::int64_t rows = read_side(input, "height");
  const std::int64_t columns = read_side(input, "width");
  if (const auto fault = size_fault(rows, columns)) input.fail(*fault);
  expect_word(input, "map");

  Map map;
  GroundBuilder builder(map, rows * columns, false);
  const auto read_run = [&](int) {
    const std::size_t count = input.plain_run();
    if (count > 0) builder.append(input.not_wall(), nullptr, input.offset(), count);
    input.skip(count);
    return count;
  };
  const auto on_symbol = [&](int, int symbol) {
    const bool floor = kFloors.contains(static_cast<char>(symbol));
    if (!floor && !kWalls.contains(static_cast<char>(symbol))) {
      input.fail("unknown character " + input.describe_next() + "; floor is . G S E and walls are @ O T W");
    }
    builder.append(floor);
  };
  for (std::int64_t row = 0; row < rows; ++row) {
    if (!input.skip_space()) {
      input.fail("missing rows: the height is " + std::to_string(rows) + ", but the map ends after " +
                 std::to_string(row));
    }
    const std::int64_t length = read_row(input, columns, read_run, on_symbol);
    if (length != columns) input.fail(row_length_fault(length, columns, columns, "the width is"));
  }
  if (input.skip_space())
    input.fail("there are more rows than the height says; correct it or remove this row");
  builder.finish(static_cast<int>(rows), static_cast<int>(columns));
  return map;
}

}  // namespace wayout::detail
