#include <regex>

#include "core/text/contest_reader.hpp"
#include "support/board.hpp"
#include "support/every_kernel.hpp"
#include "wayout/wayout.hpp"

namespace wayout::testing {
namespace {

WAYOUT_ON_EVERY_KERNEL(ReaderProperty);

using Answers = std::vector<std::int64_t>;

ByteSource in_pieces(std::string_view text, std::size_t piece) {
  return [whole = text_source(text), piece](std::span<char> buffer) {
    return whole(buffer.first(std::min(piece, buffer.size())));
  };
}

Answers answers(std::string_view text, Format format, std::size_t piece) {
  CaseReader reader(in_pieces(text, piece), format);
  Answers all;
  for (Map map; reader.next(map);)
    all.push_back((format == Format::kJailbreak ? jailbreak_cost(map) : escape_minutes(map)).value_or(-1));
  return all;
}

// `LINE:COLUMN: cause`
std::string fault(std::string_view text, Format format, std::size_t piece) {
  try {
    answers(text, format, piece);
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ':' + std::to_string(error.column()) + ": " + error.what();
  }
  return "accepted";
}

std::string replaced(const std::string& text, const char* pattern, const char* with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

std::string utf16(const std::string& text, bool big_endian) {
  std::string wide = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char byte : text) wide += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
  return wide;
}

TEST(Reader, TakesFilesAsPeopleSaveThem) {
  const std::string clean = "2\n3 4\n####\n#J..\nF###\n2 3\n#F#\n#J#\n";
  for (const std::string& saved : {
           clean,
           replaced(clean, "\n", "\r\n"),
           replaced(clean, "\n", "\r"),
           replaced(clean, "#\n", "#\r\r\n"),
           clean.substr(0, clean.size() - 1),
           "\xEF\xBB\xBF" + clean,
           utf16(replaced(clean, "\n", "\r\n"), false),
           utf16(replaced(clean, " ", "\xA0"), true),
           "\n\n" + replaced(clean, "\n", "\n \n\n"),
           replaced(clean, "\n", " \t\n  "),
           replaced(replaced(clean, "\n", " \n"), " ", "\xC2\xA0"),
           replaced(clean, "([#.JF])", "$1 "),
           replaced(replaced(clean, "J", "j"), "F", "f"),
           clean.substr(2),
           clean + "\x1A",
       }) {
    for (const std::size_t piece : {1, 3, 1000})
      EXPECT_EQ(answers(saved, Format::kFire, piece), (Answers{3, 1})) << saved;
  }
  EXPECT_EQ(answers("####\n\n#J..\n####", Format::kFire, 5), Answers{3});
  EXPECT_EQ(answers("4 3\n####\n#@..\n*###", Format::kFire2, 5), Answers{3});
  EXPECT_EQ(answers("1 3\ns.d", Format::kSlikar, 5), Answers{2});
  EXPECT_EQ(answers("0\n", Format::kFire, 5), Answers{});
}

TEST(Reader, TellsDoorDigitsFromHeaders) {
  EXPECT_EQ(answers("3 3\n999\n9$2\n9 9 9\n1 2\n$ 3", Format::kJailbreak, 4), (Answers{2, 0}));
  EXPECT_EQ(answers("3**\n4$5\n***", Format::kJailbreak, 4), Answers{4});
  EXPECT_EQ(answers("2 2\n1 2\n$3", Format::kJailbreak, 4), Answers{0});
}

TEST(Reader, NamesThePlaceAndTheCause) {
  const std::vector<std::tuple<Format, std::string, std::string>> faults{
      {Format::kFire, "", "1:1: the input is empty"},
      {Format::kFire, "2 2\nJ.\r\n.?", "3:2: unknown character '?'"},
      {Format::kFire, "1 3\n\xC2\xA0J.\xE2\x96\x88", "2:4: unknown character U+2588 '\xE2\x96\x88'"},
      {Format::kFire, "1 2\nJ\x1B", "2:2: unknown character U+001B"},
      {Format::kFire, "1 2\n.@", "2:2: unknown character '@'; the cells of fire are . # J F"},
      {Format::kFire, "2 3\nJ..\n..\n", "3:3: this row is too short"},
      {Format::kFire, "2 3\nJ..\n.....\n", "3:4: this row is too long"},
      {Format::kFire, "3 2\nJ..\n...\n",
       "2:3: this row is too long: it has 3 cells, but the size line says 2; the size line looks swapped"},
      {Format::kFire, "3 2\nJ.\n..\n", "4:1: missing rows"},
      {Format::kFire, "2\n2 2\nJ.\n1 1\nJ", "4:1: missing rows"},
      {Format::kJailbreak, "2\n2 3\n$$.\n1 1\n$", "4:1: missing rows"},
      {Format::kJailbreak, "2\n3 2\n$$\n..\n2 2\n$$\n..", "5:1: missing rows"},
      {Format::kFire, "2\n1 1\nJ\n", "4:1: missing cases"},
      {Format::kFire, "1\n1 1\nJ\nthe end", "4:1: there is text after the last"},
      {Format::kFire, "1 1\nJ\n.\n", "3:1: there are more rows"},
      {Format::kFire, "1 2\n.F", "1:1: this map has no start"},
      {Format::kFire, "2 2\nJ.\n.J", "3:2: a second start"},
      {Format::kSlikar, "1 2\nS.", "1:1: this map has no exit"},
      {Format::kJailbreak, "1 2\n.#", "1:1: this map has no prisoner"},
      {Format::kFire, "Fire sample\n1 1\nJ", "1:1: this line, starting with 'F', is neither"},
      {Format::kFire, "####\n1 1\nJ", "2:1: a header must come first"},
      {Format::kFire, "4x4\nJ", "1:1: expected a size line"},
      {Format::kFire, "0 4\n", "1:1: a map needs at least one row"},
      {Format::kFire, "2 1000000001\nJ", "1:1: this size is past the limit"},
      {Format::kFire, "99999999999999999999999 1\nJ", "1:1: this size is past the limit"},
      {Format::kFire, "2 1000000000\nJ.", "2:3: this row is too short"},
  };
  for (const auto& [format, text, expected] : faults) {
    for (const std::size_t piece : {1, 1000})
      EXPECT_EQ(fault(text, format, piece).substr(0, expected.size()), expected);
    EXPECT_EQ(fault(text, format, 1000).find("--"), std::string::npos)
        << "a library names no command-line flag";
  }
}

// The map's cells, or its fault.
std::string read_with(const text::Grammar& grammar, std::string_view text) {
  std::string cells;
  try {
    detail::ContestReader reader(in_pieces(text, 3), grammar, Marks::kRequired);
    for (Map map; reader.next(map);) {
      for (std::int64_t i = 0; i < map.cells(); ++i) cells += map.is_wall(map.position(i)) ? '#' : '.';
      for (const Position fire : map.fires()) cells[map.index(fire)] = 'F';
      cells += ' ' + std::to_string(map.rows()) + 'x' + std::to_string(map.columns());
    }
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ':' + std::to_string(error.column()) + ": " + error.what();
  }
  return cells;
}

TEST(Grammar, DescribesAGridOfDigits) {
  static constexpr std::array<text::Symbol, 2> kSymbols{{{"1", text::kFloor}, {"0", text::kWall}}};
  const text::Grammar digits{"digits", kSymbols};
  EXPECT_EQ(read_with(digits, "2 3\r\n101\r\n011"), ".#.#.. 2x3");
  EXPECT_EQ(read_with(digits, "2 2\n1 1\n1 0\n"), "...# 2x2");
  EXPECT_EQ(read_with(digits, "2 3\n101\n021"), "3:2: unknown character '2'; the cells of digits are 1 0");
  EXPECT_TRUE(read_with(digits, "1 3\n101\n011").starts_with("3:1: there are more rows"));
}

TEST(Grammar, DescribesAGridOfSpacedNumbers) {
  static constexpr std::array<text::Symbol, 3> kSymbols{
      {{"0", text::kFloor}, {"-1", text::kWall}, {"1", text::kFire}}};
  const text::Grammar numbers{.name = "numbers", .symbols = kSymbols, .columns_first = true, .spaced = true};
  EXPECT_EQ(read_with(numbers, "3 2\n0 -1 1\n-1  0\t0 \n"), ".#F#.. 2x3");
  EXPECT_EQ(read_with(numbers, "2 3\n1 1\n0 -1\n1 0\n"), "FF.#F. 3x2");
  EXPECT_TRUE(read_with(numbers, "2 2\n0 -2\n0 0\n").starts_with("2:3: unknown character '-'"));
  EXPECT_TRUE(read_with(numbers, "3 2\n0 0 -1\n0 -1\n").starts_with("3:5: this row is too short"));
}

TEST(Reader, ParsesExactlyOneCase) {
  EXPECT_THROW(parse_fire("1 1\nJ\n1 1\nJ\n"), InputError);
  EXPECT_THROW(parse_fire("0\n"), InputError);
}

TEST_P(ReaderProperty, PacksEveryCellAcrossBuffers) {
  Map map;
  for (int seed = 0; seed < seeds(150); ++seed) {
    BoardMaker maker(seed);
    const bool for_fire = seed % 2 == 0;
    Board board = for_fire ? maker.fire_board(260) : maker.jail_board(260, 2, seed % 3 == 0);
    Board drawn = board;
    for (const Position fire : board.fires) drawn[fire] = 'F';
    std::string text = std::to_string(board.height()) + ' ' + std::to_string(board.width());
    for (const std::string& row : drawn.rows) {
      text += seed % 5 == 0 ? "\r\n" : "\n";
      for (const char cell : row) text += for_fire ? cell : cell == '#' ? '*' : cell == '1' ? '#' : cell;
    }
    CaseReader reader(in_pieces(text, seed % 4 < 2 ? text.size() : 1 + maker.below(300)),
                      for_fire ? Format::kFire : Format::kJailbreak, Marks::kOptional);
    ASSERT_TRUE(reader.next(map));
    Board read{std::vector(map.rows(), std::string(map.columns(), '.'))};
    for (int i = 0; i < read.size(); ++i) {
      const int cost = map.door_cost(read.cell(i));
      read[read.cell(i)] = map.is_wall(read.cell(i)) ? '#' : cost > 0 ? static_cast<char>('0' + cost) : '.';
    }
    for (const Position fire : map.fires()) read[fire] = 'F';
    ASSERT_TRUE(read.rows == drawn.rows) << "seed " << seed;
  }
}

}  // namespace
}  // namespace wayout::testing
