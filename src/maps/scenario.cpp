// After "version 1", each line is: bucket, map, width, height, start's x and y, goal's x and y, length.

#include "maps/scenario.hpp"

#include <array>
#include <string>

#include "core/grid/marks.hpp"
#include "core/text/ascii.hpp"
#include "core/text/decimal.hpp"
#include "core/text/text_input.hpp"
#include "wayout/error.hpp"

namespace wayout::detail {
namespace {

std::vector<std::string> read_words(TextInput& input) {
  constexpr std::size_t kLongestLine = 4096;
  std::vector<std::string> words;
  bool in_word = false;
  for (std::size_t length = 0; input.peek() != TextInput::kEnd && !input.skip_line_end(); ++length) {
    if (length == kLongestLine) input.fail("this line is too long for a query");
    const bool was_in_word = std::exchange(in_word, !input.skip_blank());
    if (!in_word) continue;
    (was_in_word ? words.back() : words.emplace_back()) += static_cast<char>(input.peek());
    input.skip(1);
  }
  return words;
}

// Counted from the end, as a map's name may have spaces.
Query query_of(const std::vector<std::string>& words, const Ground& ground) {
  std::array<int, 6> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string_view word = words.size() < 9 ? std::string_view("?") : words[words.size() - 7 + i];
    const auto number = number_in<int>(word);
    if (!number)
      throw InputError(
          "expected a query: bucket, map, width, height, the start's x and y, the goal's x and y, and "
          "length");
    numbers[i] = *number;
  }
  if (numbers[0] != ground.columns() || numbers[1] != ground.rows()) {
    throw InputError("this query is for a map " + std::to_string(numbers[0]) + " wide and " +
                     std::to_string(numbers[1]) + " high, but the map is " +
                     std::to_string(ground.columns()) + " wide and " + std::to_string(ground.rows()) +
                     " high");
  }
  const Query query{{numbers[3], numbers[2]}, {numbers[5], numbers[4]}};
  require_no_wall(ground, query.start, "start");
  require_no_wall(ground, query.goal, "goal");
  return query;
}

}  // namespace

std::vector<Query> read_scenario(ByteSource source, const Ground& ground) {
  TextInput input(std::move(source), {.floor = '.', .wall = '@', .third = 'T'});
  std::vector<Query> queries;
  while (input.skip_space()) {
    const TextInput::Place place = input.place();
    const std::vector<std::string> words = read_words(input);
    if (queries.empty() && words.size() == 2 && same_but_for_case(words[0], "version")) continue;
    try {
      queries.push_back(query_of(words, ground));
    } catch (const InputError& error) {
      TextInput::fail(place, error.what());
    }
  }
  if (queries.empty()) input.fail("there is no query in it");
  return queries;
}

}  // namespace wayout::detail
