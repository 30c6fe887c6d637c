#include "core/text/contest_reader.hpp"

#include <algorithm>

#include "core/grid/size.hpp"
#include "core/text/row_reader.hpp"

namespace wayout::detail {

using namespace text;

namespace {

// A few fires are listed. More go into a mask, which costs a bit a cell however many there are.
constexpr std::size_t kMostListedFires = 64;

// Calls `visit` with each character of a line that is not blank, and whether a word starts there.
template <class Visit>
bool all_visible(std::string_view line, Visit&& visit) {
  for (bool starts_word = true; !line.empty();) {
    const std::size_t blank = is_visible(line.front()) ? 0 : blank_length(line);
    if (blank == 0 && !visit(to_upper(line.front()), starts_word)) return false;
    starts_word = blank > 0;
    line.remove_prefix(std::max<std::size_t>(blank, 1));
  }
  return true;
}

// How many numbers a line holds if it holds nothing else, or 0.
int numbers_in(std::string_view line) {
  int numbers = 0;
  const bool only_digits = all_visible(line, [&](int symbol, bool starts_word) {
    numbers += starts_word ? 1 : 0;
    return is_digit(symbol);
  });
  return only_digits ? numbers : 0;
}

std::string quoted(std::string_view symbol) { return '\'' + std::string(symbol) + '\''; }

// The symbols that are copied in runs. The third is the door or else the fire, since a map may be full of
// either.
PlainSymbols plain_symbols(const Grammar& grammar) {
  const std::string_view third = grammar.symbol_of(grammar.has(kDoor)   ? kDoor
                                                   : grammar.has(kFire) ? kFire
                                                                        : kFloor);
  const bool has_wall = grammar.has(kWall);
  return {grammar.symbol_of(kFloor).front(), has_wall ? grammar.symbol_of(kWall).front() : '\0',
          third.front(), false, has_wall};
}

// `index` is that of the run's first cell.
void add_fires(Map& map, CellRun run, std::int64_t index) {
  std::vector<Position>& listed = Access::fires(map);
  for (; run.bits != 0 && listed.size() < kMostListedFires; run.bits &= run.bits - 1)
    listed.push_back(moved(run.first, Direction::kRight, std::countr_zero(run.bits)));
  if (run.bits == 0) return;
  BitPlane& mask = Access::fire_mask(map);
  extend(mask, index);
  mask[index >> 6] |= run.bits << (index & 63);
  mask[(index >> 6) + 1] |= run.bits >> 1 >> (63 - (index & 63));
}

}  // namespace

ContestReader::ContestReader(ByteSource source, const Grammar& grammar, Marks marks)
    : grammar_(grammar),
      has_doors_(grammar.has(kDoor)),
      third_is_fire_(!has_doors_ && grammar.has(kFire)),
      input_(std::move(source), plain_symbols(grammar)),
      marks_(marks),
      has_spaced_runs_(grammar.symbol_of(kWall) ==
                       std::string{input_.symbols().wall, input_.symbols().third}) {
  for (const Symbol& symbol : grammar.symbols)
    by_first_byte_[static_cast<unsigned char>(symbol.text.front())] = &symbol;
}

bool ContestReader::next(Map& map) {
  if (!std::exchange(started_, true) && read_opening()) {
    read_case(map, std::nullopt);
    return true;
  }
  const bool more = input_.skip_space();
  if (count_ && cases_ == *count_) {
    if (!more) return false;
    input_.fail("there is text after the last of the " + counted(*count_, "case") +
                " counted on the first line; remove it, or correct the count or the last size line");
  }
  if (!more && !count_) return false;
  if (!more) {
    input_.fail("missing cases: the first line counts " + std::to_string(*count_) +
                ", but the text ends after " + std::to_string(cases_) +
                "; correct the count or add the rest");
  }
  const Size size = read_size();
  read_case(map, size);
  return true;
}

// Reads the count line if there is one. Returns whether the text is one map with no header at all.
bool ContestReader::read_opening() {
  if (!input_.skip_space())
    TextInput::fail({1, 1}, "the input is empty; it needs " + size_line() + ", then the rows");
  const std::string_view line = input_.line_ahead();
  const int numbers = numbers_in(line);
  if (numbers == 1) count_ = read_number(input_);
  if (numbers > 0) return false;
  if (is_row(line)) return true;
  if (is_digit(line.front())) return false;
  // A row with a stray character in it gets that character's error.
  if (grammar_.knows(line.front()) && std::ranges::count_if(line, is_letter) < 3) return true;
  refuse_strange_text("this line, starting with " + input_.describe_next() + ", is neither " + size_line() +
                          " nor a row of cells",
                      "if it is a title, remove it");
}

ContestReader::Size ContestReader::read_size() {
  const TextInput::Place place = input_.place();
  const std::string_view line = input_.line_ahead();
  if (numbers_in(line) != 2) {
    input_.fail(
        cases_ > 0 && is_row(line) && (numbers_in(line) == 0 || grammar_.knows('0'))
            ? "there are more rows than the size line says; correct it or remove this row"
            : "expected " + size_line() + ": two whole numbers and nothing else" +
                  (count_ && cases_ == 0 ? ", since the first line was taken as a count of cases" : ""));
  }
  Size size;
  size.rows = read_number(input_).value_or(0);
  input_.skip_blanks();
  size.columns = read_number(input_).value_or(0);
  if (grammar_.columns_first) std::swap(size.rows, size.columns);
  if (const auto fault = size_fault(size.rows, size.columns)) TextInput::fail(place, *fault);
  return size;
}

void ContestReader::read_case(Map& map, std::optional<Size> claimed) {
  const auto clear_marks = [&map] {
    map.clear_starts();
    map.clear_fires();
    map.clear_exits();
    map.clear_prisoners();
  };
  const TextInput::Place place = {input_.place().line, 1};
  GroundBuilder builder(map, claimed ? claimed->rows * claimed->columns : 0, has_doors_);
  clear_marks();
  Size size{0, claimed ? claimed->columns : 0};
  try {
    for (; (!claimed || size.rows < claimed->rows) && input_.skip_space(); ++size.rows) {
      if (is_digit(input_.peek())) refuse_header_as_row(size, claimed);
      const std::int64_t most =
          claimed ? std::max(claimed->rows, claimed->columns) : kMaxCells - builder.cells();
      const TextInput::Place row_place = input_.place();
      const std::int64_t length = read_row(map, builder, static_cast<int>(size.rows), most);
      if (!claimed && length > most) input_.fail(size_fault(kMaxCells, kMaxCells).value_or(""));
      if (size.columns == 0) size.columns = length;
      cells_are_spaced_ = input_.place().column - row_place.column > length;
      if (length == size.columns) continue;
      const bool ends_early = length < size.columns || cells_are_spaced_;
      refuse_row({row_place.line, ends_early ? input_.place().column : row_place.column + size.columns},
                 length, most, size, claimed);
    }
    if (claimed && size.rows < claimed->rows) refuse_missing_rows(size, *claimed);
    if (marks_ == Marks::kRequired) require_marks(map, place);
  } catch (...) {
    clear_marks();
    throw;
  }
  builder.finish(static_cast<int>(size.rows), static_cast<int>(size.columns));
  ++cases_;
}

// Digits may be cells, so a line of numbers is a row if it looks like the row before.
void ContestReader::refuse_header_as_row(Size read, std::optional<Size> claimed) {
  constexpr std::size_t kLongestHeader = 64;
  const std::string_view start = input_.arrived().substr(0, kLongestHeader);
  if (start.size() == kLongestHeader && !start.contains('\n') && !start.contains('\r')) return;
  const std::string_view line = input_.line_ahead();
  const int numbers = numbers_in(line);
  if (numbers == 0 || numbers > 2) return;
  const bool fits = (read.rows == 0 || cells_are_spaced_ || grammar_.spaced) &&
                    std::ranges::count_if(line, is_digit) == read.columns;
  // Where floor is a digit, a row with a stray digit in it is still a row.
  if (numbers == 1 ? is_row(line) || grammar_.knows('0') : fits && (is_row(line) || grammar_.spaced)) return;
  if (claimed && read.rows == 0 && is_row(line)) return;
  if (claimed && read.rows == 0 && numbers == 1)
    input_.fail("this row is all digits, as in other problems than " + std::string(grammar_.name) +
                "; name its format");
  if (claimed) refuse_missing_rows(read, *claimed);
  input_.fail("a header must come first; remove the title above it, or give each map a size line");
}

std::int64_t ContestReader::read_row(Map& map, GroundBuilder& builder, int row, std::int64_t most) {
  const auto append = [&](const std::uint64_t* not_wall, const std::uint64_t* third, std::int64_t first,
                          int column, std::int64_t count, bool may_burn) {
    for (std::int64_t done = 0; may_burn && done < count; done += kBitsPerLoad) {
      const std::uint64_t fires =
          load_bits(third, first + done) & low_bits(std::min<std::int64_t>(kBitsPerLoad, count - done));
      if (fires != 0) add_fires(map, {{row, column + static_cast<int>(done)}, fires}, builder.cells() + done);
    }
    builder.append(not_wall, third, first, count);
  };
  const auto read_run = [&](int column) -> std::int64_t {
    if (!grammar_.spaced) {
      const std::size_t count = input_.plain_run();
      if (count > 0)
        append(input_.not_wall(), input_.third(), input_.offset(), column, count,
               third_is_fire_ && input_.any_third());
      input_.skip(count);
      return count;
    }
    if (!has_spaced_runs_) return 0;
    const SpacedRun run = kernels().read_spaced(input_.arrived(), input_.symbols());
    if (run.cells == 0) return 0;
    append(run.not_wall.data(), run.third.data(), 0, column, run.cells, third_is_fire_);
    input_.skip(run.bytes);
    return run.cells;
  };
  const auto on_symbol = [&](int column, int character) {
    add_symbol(map, builder, {row, column}, character);
  };
  return detail::read_row(input_, most, read_run, on_symbol);
}

// Leaves the symbol's last character unread.
void ContestReader::add_symbol(Map& map, GroundBuilder& builder, Position cell, int character) {
  const Symbol* symbol = by_first_byte_[character];
  if (symbol == nullptr || (symbol->text.size() > 1 && input_.ahead(symbol->text.size()) != symbol->text))
    refuse_character(character);
  if (grammar_.spaced && symbol->text.size() < input_.ahead(symbol->text.size() + 1).size() &&
      is_visible(input_.arrived()[symbol->text.size()])) {
    input_.skip(symbol->text.size());
    if (!grammar_.knows(input_.peek())) refuse_character(input_.peek());
    input_.fail("cells run together here; part them with spaces");
  }
  if (symbol->cell == kStart && !map.starts().empty())
    input_.fail("a second start " + quoted(symbol->text) + "; a map has exactly one");
  input_.skip(symbol->text.size() - 1);
  if (symbol->cell == kFire) add_fires(map, {cell, 1}, builder.cells());
  if (symbol->cell == kStart) Access::starts(map).push_back(cell);
  if (symbol->cell == kExit) Access::exits(map).push_back(cell);
  if (symbol->cell == kPrisoner) Access::prisoners(map).push_back(cell);
  builder.append(symbol->cell != kWall, symbol->door_cost);
}

void ContestReader::require_marks(const Map& map, TextInput::Place place) const {
  const auto require = [&](char cell, const std::vector<Position>& marks, const char* what) {
    if (!marks.empty() || !grammar_.has(cell)) return;
    throw Misreading(Misreading::Kind::kMissingMark, std::string("this map has no ") + what,
                     "mark one with " + quoted(grammar_.symbol_of(cell)), what, place);
  };
  require(kStart, map.starts(), "start");
  require(kPrisoner, map.prisoners(), "prisoner");
  require(kExit, map.exits(), "exit");
}

bool ContestReader::is_row(std::string_view line) const {
  return all_visible(line, [&](int character, bool) { return grammar_.knows(character); });
}

std::string ContestReader::size_line() const {
  return grammar_.columns_first ? "a size line (columns, then rows)" : "a size line (rows, then columns)";
}

void ContestReader::refuse_strange_text(const std::string& cause, const std::string& remedy) {
  throw Misreading(Misreading::Kind::kStrangeText, cause, remedy, std::string(input_.arrived()),
                   input_.place());
}

void ContestReader::refuse_character(int character) {
  const std::string cause = "unknown character " + input_.describe_next();
  if (character == 0) input_.fail(cause + "; if this is UTF-16 without a mark, save it as UTF-8");
  std::string cells = "the cells of " + std::string(grammar_.name) + " are";
  for (const Symbol& symbol : grammar_.symbols) cells.append(" ").append(symbol.text);
  refuse_strange_text(cause, cells);
}

void ContestReader::refuse_row(TextInput::Place place, std::int64_t length, std::int64_t most, Size read,
                               std::optional<Size> claimed) const {
  const std::string cause =
      row_length_fault(length, most, read.columns, claimed ? "the size line says" : "the first row has");
  if (!claimed || read.rows > 0 || length != claimed->rows)
    TextInput::fail(place, cause + "; make every row the same length");
  throw Misreading(Misreading::Kind::kSwappedSize, cause,
                   std::string("the size line looks swapped: give ") +
                       (grammar_.columns_first ? "columns, then rows" : "rows, then columns"),
                   std::string(input_.arrived()), place);
}

void ContestReader::refuse_missing_rows(Size read, Size claimed) const {
  input_.fail("missing rows: the size line says " + std::to_string(claimed.rows) +
              ", but the map ends after " + std::to_string(read.rows) + "; correct it or add the rest");
}

}  // namespace wayout::detail
