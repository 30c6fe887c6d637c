#include <algorithm>
#include <optional>
#include <string>

#include "formats/contest_table.hpp"
#include "formats/row_reader.hpp"
#include "grid/size.hpp"
#include "wayout/contest.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

using detail::ContestFormat;
using detail::counted;
using detail::MapBuilder;
using detail::TextInput;

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kMapFileStarts{
    {{"type ", "movingai"}, {"image:", "ros"}, {"P2", "pgm"}, {"P5", "pgm"}, {"\x89PNG", "png"}}};

struct Size {
  std::int64_t rows = 0;
  std::int64_t columns = 0;
};

// Calls `visit` with each character of a line that is not blank, and whether a word starts there.
template <class Visit>
bool all_visible(std::string_view line, Visit&& visit) {
  for (bool starts_word = true; !line.empty();) {
    const std::size_t blank = detail::is_visible(line.front()) ? 0 : detail::blank_length(line);
    if (blank == 0 && !visit(detail::to_upper(line.front()), starts_word)) return false;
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
    return detail::is_digit(symbol);
  });
  return only_digits ? numbers : 0;
}

bool is_row_of(const ContestFormat& format, std::string_view line) {
  return all_visible(line, [&](int symbol, bool) { return format.knows(symbol); });
}

std::string quoted(char symbol) { return {'\'', symbol, '\''}; }

}  // namespace

class CaseReader::Parser {
 public:
  Parser(ByteSource source, Format format, Marks marks)
      : format_(detail::contest_format(format)),
        input_(std::move(source), {'.', format_.wall, format_.third}),
        marks_(marks) {}

  bool has_buffered_text() { return input_.has_buffered_text(); }

  bool next(Map& map) {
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

 private:
  // Reads the count line if there is one. Returns whether the text is one map with no header at all.
  bool read_opening() {
    if (!input_.skip_space())
      TextInput::fail({1, 1}, "the input is empty; it needs " + size_line() + ", then the rows");
    const std::string_view line = input_.line_ahead();
    const int numbers = numbers_in(line);
    if (numbers == 1) count_ = detail::read_number(input_);
    if (numbers > 0) return false;
    if (detail::is_digit(line.front()) && !is_row_of(format_, line)) return false;
    if (std::ranges::any_of(detail::kContestFormats,
                            [&](const auto& other) { return is_row_of(other, line); })) {
      return true;
    }
    for (const auto& [start, name] : kMapFileStarts) {
      if (line.starts_with(start))
        input_.fail("this looks like a map file; use --format " + std::string(name));
    }
    if (format_.knows(line.front()) && std::ranges::count_if(line, detail::is_letter) < 3) return true;
    input_.fail("this line, starting with " + input_.describe_next() + ", is neither " + size_line() +
                " nor a row of cells; if it is a title, remove it");
  }

  [[nodiscard]] std::string size_line() const {
    return format_.columns_first ? "a size line (columns, then rows)" : "a size line (rows, then columns)";
  }

  Size read_size() {
    const TextInput::Place place = input_.place();
    const std::string_view line = input_.line_ahead();
    if (numbers_in(line) != 2) {
      const bool extra_row = cases_ > 0 && numbers_in(line) == 0 && is_row_of(format_, line);
      input_.fail(
          extra_row
              ? "there are more rows than the size line says; correct it or remove this row"
              : "expected " + size_line() + ": two whole numbers and nothing else" +
                    (count_ && cases_ == 0 ? ", since the first line was taken as a count of cases" : ""));
    }
    Size size;
    size.rows = detail::read_number(input_).value_or(0);
    input_.skip_blanks();
    size.columns = detail::read_number(input_).value_or(0);
    if (format_.columns_first) std::swap(size.rows, size.columns);
    if (const auto fault = detail::size_fault(size.rows, size.columns)) TextInput::fail(place, *fault);
    return size;
  }

  void read_case(Map& map, std::optional<Size> claimed) {
    const TextInput::Place place = {input_.place().line, 1};
    MapBuilder builder(map, claimed ? claimed->rows * claimed->columns : 0, format_.is_jailbreak());
    people_ = exits_ = 0;
    Size size{0, claimed ? claimed->columns : 0};
    for (; (!claimed || size.rows < claimed->rows) && input_.skip_space(); ++size.rows) {
      if (detail::is_digit(input_.peek())) refuse_header_as_row(size, claimed);
      const std::int64_t most =
          claimed ? std::max(claimed->rows, claimed->columns) : kMaxCells - builder.cells();
      const TextInput::Place row_place = input_.place();
      const std::int64_t length = read_row(builder, static_cast<int>(size.rows), most);
      if (!claimed && length > most) input_.fail(detail::size_fault(kMaxCells, kMaxCells).value_or(""));
      if (size.columns == 0) size.columns = length;
      cells_are_spaced_ = input_.place().column - row_place.column > length;
      if (length != size.columns) {
        const bool ends_early = length < size.columns || cells_are_spaced_;
        TextInput::fail(
            {row_place.line, ends_early ? input_.place().column : row_place.column + size.columns},
            row_fault(length, most, size, claimed));
      }
    }
    if (claimed && size.rows < claimed->rows) input_.fail(missing_rows(size, *claimed));
    if (marks_ == Marks::kRequired) require_marks(place);
    builder.finish(static_cast<int>(size.rows), static_cast<int>(size.columns));
    ++cases_;
  }

  // Digits are doors in Jailbreak, so there a line of numbers is a row if it looks like the row before.
  void refuse_header_as_row(Size read, std::optional<Size> claimed) {
    const std::string_view line = input_.line_ahead();
    const int numbers = numbers_in(line);
    if (numbers == 0 || numbers > 2) return;
    const bool fits = (read.rows == 0 || cells_are_spaced_) &&
                      std::ranges::count_if(line, detail::is_digit) == read.columns;
    if (is_row_of(format_, line) && (numbers == 1 || fits)) return;
    input_.fail(claimed
                    ? missing_rows(read, *claimed)
                    : "a header must come first; remove the title above it, or give each map a size line");
  }

  std::int64_t read_row(MapBuilder& builder, int row, std::int64_t most) {
    return detail::read_row(
        input_, most,
        [&](int column, std::int64_t count) {
          builder.append(input_.not_wall(), input_.third(), input_.offset(), count);
          if (!format_.is_jailbreak() && input_.any_third()) add_fires(builder, {row, column}, count);
        },
        [&](int column, int symbol) {
          add_symbol(builder, {row, column}, symbol);
        });
  }

  void add_fires(MapBuilder& builder, Position first, std::int64_t count) {
    for (std::int64_t done = 0; done < count; done += detail::kBitsPerLoad) {
      const std::uint64_t fires =
          detail::load_bits(input_.third(), input_.offset() + done) &
          detail::low_bits(std::min<std::int64_t>(detail::kBitsPerLoad, count - done));
      if (fires != 0) builder.add_fires({moved(first, Direction::kRight, static_cast<int>(done)), fires});
    }
  }

  void add_symbol(MapBuilder& builder, Position cell, int symbol) {
    if (!format_.knows(symbol)) input_.fail(unknown_symbol(symbol));
    builder.append(symbol != format_.wall, detail::is_digit(symbol) ? symbol - '0' : 0);
    if (symbol == format_.third) {
      builder.add_fires({cell, 1});
    } else if (symbol == format_.exit) {
      builder.add_exit(cell);
      ++exits_;
    } else if (symbol == format_.person && format_.is_jailbreak()) {
      builder.add_prisoner(cell);
      ++people_;
    } else if (symbol == format_.person) {
      if (++people_ > 1) input_.fail("a second start " + quoted(format_.person) + "; a map has exactly one");
      builder.add_start(cell);
    }
  }

  void require_marks(TextInput::Place place) const {
    const auto refuse = [&](const std::string& what, char symbol) {
      TextInput::fail(place,
                      "this map has no " + what + "; mark one with " + quoted(symbol) + " or pass --" + what);
    };
    if (people_ == 0) refuse(format_.is_jailbreak() ? "prisoner" : "start", format_.person);
    if (format_.exit != '\0' && exits_ == 0) refuse("exit", format_.exit);
  }

  std::string unknown_symbol(int symbol) {
    const std::string cause = "unknown character " + input_.describe_next();
    if (symbol == 0) return cause + "; if this is UTF-16 without a mark, save it as UTF-8";
    std::string others;
    for (const ContestFormat& other : detail::kContestFormats) {
      if (!other.knows(symbol) || detail::is_digit(symbol)) continue;
      others += others.empty() ? "" : " or ";
      others.append("--format ").append(other.name);
      if (other.is_jailbreak() != format_.is_jailbreak())
        others += other.is_jailbreak() ? " (Jailbreak)" : " (Fire)";
    }
    if (!others.empty()) return cause + "; it belongs to another format: try " + others;
    return cause + "; the cells of " + std::string(format_.name) + " are '.', " + quoted(format_.wall) +
           ", " + quoted(format_.person) + (format_.exit != '\0' ? ", " + quoted(format_.exit) : "") +
           (format_.is_jailbreak() ? ", '1' to '9'" : "") + " and " + quoted(format_.third);
  }

  [[nodiscard]] std::string row_fault(std::int64_t length, std::int64_t most, Size read,
                                      std::optional<Size> claimed) const {
    const std::string cause = detail::row_length_fault(length, most, read.columns,
                                                       claimed ? "the size line says" : "the first row has");
    if (!claimed || read.rows > 0 || length != claimed->rows)
      return cause + "; make every row the same length";
    const char* hint = format_.is_jailbreak() ? "" : " (--format fire2 takes columns first)";
    return cause + "; the size line looks swapped: " +
           (format_.columns_first ? "fire2 gives columns, then rows"
                                  : std::string("give rows, then columns") + hint);
  }

  static std::string missing_rows(Size read, Size claimed) {
    return "missing rows: the size line says " + std::to_string(claimed.rows) + ", but the map ends after " +
           std::to_string(read.rows) + "; correct it or add the rest";
  }

  const ContestFormat& format_;
  TextInput input_;
  Marks marks_;
  bool started_ = false;
  bool cells_are_spaced_ = false;  // in the last row
  std::optional<std::int64_t> count_;
  std::int64_t cases_ = 0;
  std::int64_t people_ = 0;
  std::int64_t exits_ = 0;
};

CaseReader::CaseReader(ByteSource source, Format format, Marks marks)
    : parser_(std::make_unique<Parser>(std::move(source), format, marks)) {}
CaseReader::CaseReader(CaseReader&&) noexcept = default;
CaseReader& CaseReader::operator=(CaseReader&&) noexcept = default;
CaseReader::~CaseReader() = default;

bool CaseReader::next(Map& map) { return parser_->next(map); }

bool CaseReader::has_buffered_text() { return parser_->has_buffered_text(); }

Map parse_fire(std::string_view text, Format format) {
  CaseReader reader(text_source(text), format);
  Map map;
  if (Map second; !reader.next(map) || reader.next(second)) {
    throw InputError("expected exactly one case; CaseReader reads any number");
  }
  return map;
}

Map parse_jailbreak(std::string_view text) { return parse_fire(text, Format::kJailbreak); }

}  // namespace wayout
