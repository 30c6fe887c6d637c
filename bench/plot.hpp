#pragma once

#include <string>
#include <vector>

namespace wayout::bench {

struct Curve {
  std::string name;
  /// Nanoseconds a cell at each side, for wayout and for the plain search.
  std::vector<double> ours;
  std::vector<double> plain;
};

/// Time a cell against size, both on logarithmic scales, as SVG.
std::string plot_svg(const std::vector<int>& sides, const std::vector<Curve>& curves);

}  // namespace wayout::bench
