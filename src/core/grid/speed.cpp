#include "wayout/speed.hpp"

#include <numeric>
#include <optional>

#include "core/text/decimal.hpp"
#include "wayout/error.hpp"

namespace wayout {

Speed::Speed(std::int64_t cells, std::int64_t minutes) {
  if (cells <= 0 || minutes <= 0) throw InputError("a fire speed must be above 0");
  const std::int64_t common = std::gcd(cells, minutes);
  cells_ = cells / common;
  minutes_ = minutes / common;
  if (cells_ > kMaxTerm || minutes_ > kMaxTerm) {
    throw InputError("a fire speed is kept as an exact fraction whose terms are at most 1,000,000,000; " +
                     to_string(*this) + " is past that");
  }
}

Speed Speed::parse(std::string_view text) {
  std::string above(text);
  std::string below = "1";
  if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
    above = text.substr(0, slash);
    below = text.substr(slash + 1);
  } else if (const std::size_t point = text.find('.'); point != std::string_view::npos) {
    above.erase(above.find_last_not_of('0') + 1).erase(point, 1);
    below.append(above.size() - point, '0');
  }
  const auto cells = detail::number_in<std::int64_t>(above);
  const auto minutes = detail::number_in<std::int64_t>(below);
  if (!cells || !minutes) {
    throw InputError("'" + std::string(text) + "' is no fire speed; write it like 2, 0.75 or 1/3");
  }
  return {*cells, *minutes};
}

std::string to_string(Speed speed) {
  return std::to_string(speed.cells()) + (speed.minutes() == 1 ? "" : "/" + std::to_string(speed.minutes()));
}

}  // namespace wayout
