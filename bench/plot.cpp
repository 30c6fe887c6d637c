#include "plot.hpp"

#include <array>
#include <cmath>
#include <format>

namespace wayout::bench {

std::string plot_svg(const std::vector<int>& sides, const std::vector<Curve>& curves) {
  constexpr std::array kColours{"#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00"};
  const auto x = [&](int side) {
    return 70 + 460 * std::log(1.0 * side / sides.front()) / std::log(1.0 * sides.back() / sides.front());
  };
  const auto y = [](double nanoseconds) { return 320 - 90 * std::log10(nanoseconds * 20); };
  std::string svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 370" font-family="sans-serif" font-size="13">
<rect width="720" height="370" fill="#fff"/>
<text x="70" y="22">Nanoseconds a cell: wayout (solid) and a plain queue search (dashed)</text>
<text x="300" y="360" text-anchor="middle">side of the map</text>
)";
  for (const double tick : {0.1, 0.3, 1.0, 3.0, 10.0, 30.0}) {
    svg += std::format(
        "<path d=\"M70 {0:.0f}H530\" stroke=\"#ddd\"/><text x=\"60\" y=\"{1:.0f}\" "
        "text-anchor=\"end\">{2}</text>\n",
        y(tick), y(tick) + 4, tick);
  }
  for (const int side : sides)
    svg += std::format("<text x=\"{:.0f}\" y=\"340\" text-anchor=\"middle\">{}</text>\n", x(side), side);
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const char* colour = kColours[i % kColours.size()];
    for (const bool ours : {true, false}) {
      std::string points;
      for (std::size_t at = 0; at < sides.size(); ++at)
        points +=
            std::format("{:.0f},{:.0f} ", x(sides[at]), y((ours ? curves[i].ours : curves[i].plain)[at]));
      svg += std::format("<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" {}/>\n", points, colour,
                         ours ? "stroke-width=\"3\"" : "stroke-dasharray=\"5 4\"");
    }
    svg += std::format(
        "<path d=\"M550 {0}h24\" stroke=\"{1}\" stroke-width=\"3\"/><text x=\"582\" y=\"{2}\">{3}</text>\n",
        60 + 24 * i, colour, 64 + 24 * i, curves[i].name);
  }
  return svg + "</svg>\n";
}

}  // namespace wayout::bench
