// NumPy's .npy: a magic string, a version, the header's length, a Python dict as text, and then the raw
// items.

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <string>

#include "core/grid/size.hpp"
#include "core/text/byte_cursor.hpp"
#include "maps/cost_arrays.hpp"
#include "wayout/error.hpp"

namespace wayout::detail {
namespace {

struct ItemType {
  char kind;
  std::size_t bytes;
  bool is_swapped;
};

std::string take(ByteCursor& input, std::size_t count) {
  std::string bytes;
  while (bytes.size() < count && input.peek() != ByteCursor::kEnd) {
    const auto piece = input.arrived().first(std::min(input.arrived().size(), count - bytes.size()));
    bytes.append(reinterpret_cast<const char*>(piece.data()), piece.size());
    input.skip(piece.size());
  }
  return bytes;
}

std::string read_header(ByteCursor& input) {
  const std::string opening = take(input, 8);
  if (opening.starts_with("PK")) throw InputError("this is an .npz archive; save one array with numpy.save");
  if (opening.size() < 8 || !opening.starts_with("\x93NUMPY"))
    throw InputError("this is no .npy file: it does not start as numpy.save writes one");
  if (opening[6] < 1 || opening[6] > 3) throw InputError("its version of the .npy format is not 1, 2 or 3");
  const std::string length_bytes = take(input, opening[6] == 1 ? 2 : 4);
  std::size_t length = 0;
  for (std::size_t i = 0; i < length_bytes.size(); ++i)
    length |= std::size_t{static_cast<std::uint8_t>(length_bytes[i])} << 8 * i;
  if (length > 0xFFFF) throw InputError("its header is past the limit of 64 KiB");
  std::string header = take(input, length);
  if (header.empty() || header.size() < length) throw InputError("it is cut short in its header");
  std::erase(header, ' ');
  std::ranges::replace(header, '"', '\'');
  return header;
}

std::string_view after_key(std::string_view header, const std::string& key) {
  const std::size_t at = header.find('\'' + key + "':");
  if (at == std::string_view::npos) throw InputError("its header has no " + key);
  return header.substr(at + key.size() + 3);
}

ItemType item_type(std::string_view descr) {
  constexpr std::array<std::string_view, 12> kKnown{"b1'", "i1'", "i2'", "i4'", "i8'", "u1'",
                                                    "u2'", "u4'", "u8'", "f2'", "f4'", "f8'"};
  if (descr.size() >= 5 && descr[0] == '\'' && std::ranges::contains(kKnown, descr.substr(2, 3))) {
    const char foreign = std::endian::native == std::endian::little ? '>' : '<';
    return {descr[2], static_cast<std::size_t>(descr[3] - '0'), descr[1] == foreign};
  }
  const char kind = descr.size() > 2 && descr[0] == '\'' ? descr[2] : 'V';
  throw InputError(std::string("its header says that it holds ") +
                   (kind == 'O'                  ? "objects"
                    : kind == 'V'                ? "records"
                    : kind == 'c'                ? "complex numbers"
                    : kind == 'U' || kind == 'S' ? "text"
                                                 : "a type that is not read") +
                   "; save it with .astype(float)");
}

std::array<std::int64_t, 2> two_sides(std::string_view shape) {
  std::vector<std::int64_t> sides;
  const char* const end = shape.data() + shape.size();
  for (const char* at = shape.data();
       at != end && (*at == '(' || *at == ',') && at + 1 != end && at[1] != ')';) {
    const auto [stop, error] = std::from_chars(at + 1, end, sides.emplace_back());
    if (error != std::errc{}) throw InputError("its header has no proper shape");
    at = stop;
  }
  if (sides.size() != 2)
    throw InputError("its header says that the array is " + std::to_string(sides.size()) +
                     "-dimensional, and a map has two dimensions");
  if (const auto fault = size_fault(sides[0], sides[1])) throw InputError(*fault);
  return {sides[0], sides[1]};
}

struct Half {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = bits >> 10 & 31;
    const int digits = (bits & 1023) + (exponent == 0 ? 0 : 1024);
    const double size = exponent == 31 ? HUGE_VAL : std::ldexp(digits, std::max(exponent, 1) - 25);
    return bits >> 15 != 0 ? -size : size;
  }
};

template <class Item>
void append_as(std::string_view bytes, std::vector<double>& costs) {
  const std::size_t first = costs.size();
  costs.resize(first + bytes.size() / sizeof(Item));
  for (std::size_t i = 0; first + i < costs.size(); ++i) {
    Item item{};
    std::memcpy(&item, &bytes[i * sizeof(Item)], sizeof(Item));
    costs[first + i] = static_cast<double>(item);
  }
}

void append(ItemType type, std::string bytes, std::vector<double>& costs) {
  for (std::size_t at = 0; type.is_swapped && at + type.bytes <= bytes.size(); at += type.bytes)
    std::reverse(&bytes[at], &bytes[at + type.bytes]);
  constexpr std::array kSigned{append_as<std::int8_t>, append_as<std::int16_t>, append_as<std::int32_t>,
                               append_as<std::int64_t>};
  constexpr std::array kUnsigned{append_as<std::uint8_t>, append_as<std::uint16_t>, append_as<std::uint32_t>,
                                 append_as<std::uint64_t>};
  constexpr std::array kReal{append_as<Half>, append_as<float>, append_as<double>};
  const int width = std::countr_zero(type.bytes);
  (type.kind == 'f' ? kReal[width - 1] : type.kind == 'i' ? kSigned[width] : kUnsigned[width])(bytes, costs);
}

std::vector<double> transposed(const CostArray& by_columns) {
  constexpr std::size_t kBand = 32;  // columns that are read side by side, to keep both ends in the cache
  const std::size_t rows = by_columns.rows;
  const std::size_t columns = by_columns.columns;
  std::vector<double> by_rows(rows * columns);
  for (std::size_t first = 0; first < columns; first += kBand) {
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = first; column < std::min(first + kBand, columns); ++column)
        by_rows[row * columns + column] = by_columns.costs[column * rows + row];
    }
  }
  return by_rows;
}

}  // namespace

CostArray read_npy(ByteSource source) {
  ByteCursor input(std::move(source));
  const std::string header = read_header(input);
  const ItemType type = item_type(after_key(header, "descr"));
  const bool is_by_columns = after_key(header, "fortran_order").starts_with("True");
  const auto [rows, columns] = two_sides(after_key(header, "shape"));
  CostArray array{static_cast<int>(rows), static_cast<int>(columns)};
  const auto cells = static_cast<std::size_t>(rows * columns);
  for (std::vector<double>& costs = array.costs; costs.size() < cells;) {
    constexpr std::size_t kPiece = 4096;
    const std::size_t wanted = std::min(cells, costs.size() + kPiece);
    if (wanted > costs.capacity()) costs.reserve(std::min(cells, 8 * wanted));
    append(type, take(input, (wanted - costs.size()) * type.bytes), costs);
    if (costs.size() == wanted) continue;
    const auto count = std::ssize(costs);
    throw InputError("it is cut short: the " + std::to_string(rows) + 'x' + std::to_string(columns) +
                     " array ends at row " + std::to_string(is_by_columns ? count % rows : count / columns) +
                     ", column " + std::to_string(is_by_columns ? count / rows : count % columns));
  }
  if (input.peek() != ByteCursor::kEnd)
    throw InputError("there is more after the array; save one array to a file");
  if (is_by_columns) array.costs = transposed(array);
  return array;
}

}  // namespace wayout::detail
