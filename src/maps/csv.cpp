// Costs as a spreadsheet or numpy.savetxt saves them. The first row says what parts the cells.

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "core/grid/size.hpp"
#include "core/text/ascii.hpp"
#include "core/text/text_input.hpp"
#include "maps/cost_arrays.hpp"

namespace wayout::detail {
namespace {

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

char separator_in(std::string_view line) {
  for (const char separator : {';', '\t', ','}) {
    if (line.contains(separator)) return separator;
  }
  return trimmed(line).contains(' ') ? ' ' : ',';
}

// As pandas heads a table. A few cells may well count up by chance.
bool is_a_count(std::string_view line, char separator, std::int64_t cells) {
  constexpr std::int64_t kLeastCells = 6;
  if (cells < kLeastCells || !line.starts_with('0')) return false;
  std::string count = "0";
  for (std::int64_t column = 1; column < cells; ++column) count += separator + std::to_string(column);
  return line == count;
}

class CsvReader {
 public:
  explicit CsvReader(ByteSource source)
      : input_(std::move(source), {.floor = '.', .wall = ',', .third = ';'}) {}

  CostArray read() {
    std::optional<std::int64_t> empty_row;
    while (read_line()) {
      // A spreadsheet saves empty rows around its table, but pandas saves a row of walls in the same way.
      if (line_.find_first_not_of(" \t,;") == std::string::npos) {
        const bool has_cells = separator_ && separator_ != ' ' && line_.contains(*separator_);
        if (array_.rows > 0 && has_cells && !empty_row) empty_row = line_number_;
        continue;
      }
      if (empty_row)
        TextInput::fail({*empty_row, 1}, "this row's cells are empty; write 0 for a wall, or remove the row");
      if (!separator_ && line_.size() == 5 && line_.starts_with("sep=")) {
        separator_ = line_.back();
        continue;
      }
      separator_ = separator_.value_or(separator_in(line_));
      read_row(*separator_);
    }
    if (array_.rows == 0) input_.fail("there are no costs in it");
    return std::move(array_);
  }

 private:
  bool read_line() {
    line_.clear();
    if (input_.peek() == TextInput::kEnd) return false;
    line_number_ = input_.place().line;
    while (input_.peek() != TextInput::kEnd && !input_.skip_line_end()) {
      const std::string_view text = input_.arrived();
      const auto is_plain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\t'; };
      const std::size_t plain = std::ranges::find_if_not(text, is_plain) - text.begin();
      if (plain == 0 && !input_.skip_blank())
        input_.fail("expected a number, but found " + input_.describe_next());
      line_.append(plain == 0 ? " " : text.substr(0, plain));
      input_.skip(plain);
    }
    return true;
  }

  [[noreturn]] void fail(std::size_t offset, const std::string& cause) const {
    TextInput::fail({line_number_, static_cast<std::int64_t>(offset) + 1}, cause);
  }

  void read_row(char separator) {
    std::string_view line = std::string_view(line_).substr(0, line_.find_last_not_of(' ') + 1);
    if (line.ends_with(separator)) line.remove_suffix(1);
    std::int64_t cells = 0;
    for (std::size_t at = 0; at <= line.size(); ++cells) {
      while (at < line.size() && line[at] == ' ') ++at;
      const std::size_t past_quotes = line.substr(at).starts_with('"') ? line.find('"', at + 1) : at;
      const std::size_t end = std::min(line.find(separator, past_quotes), line.size());
      if (array_.rows > 0 && cells == array_.columns)
        fail(at, "this row is too long: the first has " + counted(array_.columns, "cell"));
      array_.costs.push_back(number(trimmed(line.substr(at, end - at)), at));
      at = end + 1;
    }
    if (const auto fault = size_fault(array_.rows + 1, cells)) fail(0, *fault);
    if (cells < array_.columns)
      fail(line.size(), "this row is too short: it has " + counted(cells, "cell") + ", but the first has " +
                            std::to_string(array_.columns));
    if (array_.rows == 0 && is_a_count(line, separator, cells))
      fail(0,
           "this row looks like a heading that numbers the columns; remove it or, if it is costs, write its "
           "0 as -1");
    array_.columns = static_cast<int>(cells);
    ++array_.rows;
  }

  double number(std::string_view text, std::size_t at) {
    if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"'))
      text = trimmed(text.substr(1, text.size() - 2));
    if (text.empty()) fail(at, "this cell is empty; write 0 for a wall");
    const auto quoted = [&] { return '\'' + std::string(text.substr(0, 30)) + '\''; };
    digits_ = text.substr(text.starts_with('+') ? 1 : 0);
    if (const std::size_t mark = digits_.find_first_of(".,"); mark != std::string::npos) {
      // 1,250 in quotes among commas, or beside 1.5, may as well be a thousand and a quarter.
      const bool may_be_thousands =
          digits_[mark] == ',' && separator_ == ',' && digits_.size() == mark + 4 && digits_[0] != '0';
      if (may_be_thousands || decimal_mark_.value_or(digits_[mark]) != digits_[mark])
        fail(at, "the mark in " + quoted() +
                     " may part thousands or decimals; save with one decimal mark and no thousands");
      decimal_mark_ = std::exchange(digits_[mark], '.');
    }
    double value = 0;
    const auto [stop, error] = std::from_chars(digits_.data(), digits_.data() + digits_.size(), value);
    if (error == std::errc{} && stop == digits_.data() + digits_.size()) return value;
    if (same_but_for_case(text, "true") || same_but_for_case(text, "false")) return text.size() == 4 ? 1 : 0;
    if (error == std::errc::result_out_of_range) fail(at, quoted() + " is too large or too small for a cost");
    fail(at,
         quoted() + " is not a number" + (array_.rows == 0 ? "; if this row is a heading, remove it" : ""));
  }

  TextInput input_;
  std::string line_;  // in plain ASCII, so that an offset in it is a column
  std::int64_t line_number_ = 0;
  std::string digits_;
  std::optional<char> separator_;
  std::optional<char> decimal_mark_;
  CostArray array_;
};

}  // namespace

CostArray read_csv(ByteSource source) { return CsvReader(std::move(source)).read(); }

}  // namespace wayout::detail
