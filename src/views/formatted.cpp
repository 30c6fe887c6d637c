#include "views/formatted.hpp"

std::string wayout::formatted_from(std::string_view pattern, std::format_args values) {
  return std::vformat(pattern, values);
}
