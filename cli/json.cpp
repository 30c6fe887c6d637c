#include "json.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text/decimal.hpp"

namespace wayout::cli {
namespace {

template <class Cells>
void write_cells(Reply& reply, const Cells& cells, const WorldFrame* frame) {
  constexpr std::size_t kLongestNumber = 24;
  constexpr std::size_t kLongestPair = 64;
  std::array<char, 4096> text;
  char* end = text.data();
  bool first = true;
  reply << "[";
  for (const Position cell : cells) {
    if (!std::exchange(first, false)) *end++ = ',';
    *end++ = '[';
    if (frame != nullptr) {
      // Twelve digits hide the rounding of binary fractions, and still place a cell on the Earth.
      const Point metres = frame->centre_of(cell);
      end = std::to_chars(end, end + kLongestNumber, metres.x, std::chars_format::general, 12).ptr;
      *end++ = ',';
      end = std::to_chars(end, end + kLongestNumber, metres.y, std::chars_format::general, 12).ptr;
    } else {
      end = std::to_chars(end, end + kLongestNumber, cell.row).ptr;
      *end++ = ',';
      end = std::to_chars(end, end + kLongestNumber, cell.column).ptr;
    }
    *end++ = ']';
    if (end + kLongestPair < text.data() + text.size()) continue;
    reply << std::string_view(text.data(), end);
    end = text.data();
  }
  reply << std::string_view(text.data(), end) << "]";
}

}  // namespace

std::string json_number(double number) { return std::isinf(number) ? "null" : detail::decimal(number); }

void JsonLine::add_real(std::string_view key, double number) { add_key(key) << json_number(number); }

Reply& JsonLine::add_key(std::string_view key) {
  return reply_ << (std::exchange(empty_, false) ? "{\"" : ",\"") << key << "\":";
}

void JsonLine::add_number(std::string_view key, std::optional<std::int64_t> number) {
  add_key(key) << (number ? std::to_string(*number) : "null");
}

void JsonLine::add_text(std::string_view key, std::optional<std::string_view> text) {
  add_key(key) << (text ? nlohmann::json(*text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)
                        : "null");
}

void JsonLine::add_texts(std::string_view key, const std::vector<std::string>& texts) {
  add_key(key) << nlohmann::json(texts).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

void JsonLine::add_cells(std::string_view key, std::span<const Position> cells, const WorldFrame* frame) {
  write_cells(add_key(key), cells, frame);
}

void JsonLine::add_route(std::string_view key, const Route* route, const WorldFrame* frame) {
  if (route == nullptr) return add_cells(key, {});
  write_cells(add_key(key), *route, frame);
}

void JsonLine::add_routes(std::string_view key, std::span<const Route> routes, const WorldFrame* frame) {
  add_key(key) << "[";
  for (const Route& route : routes) write_cells(reply_ << (&route == routes.data() ? "" : ","), route, frame);
  reply_ << "]";
}

}  // namespace wayout::cli
