#include "views/terminal.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "views/formatted.hpp"
#include "views/page.hpp"
#include "wayout/field.hpp"

namespace wayout::views {
namespace {

constexpr int kMostRows = 60;
constexpr int kMostFrames = 8;
constexpr std::size_t kMostListed = 40;
constexpr std::string_view kArrows = "^v<>";

// Red against blue, and bold or reversed as well, so that no meaning rests on telling hues apart.
enum class Ink : std::uint8_t { kPlain, kWall, kFire, kPerson, kRoute, kDoor, kMarked };
constexpr std::array<std::string_view, 7> kInkCodes{"", "2", "31", "1;7;34", "1;34", "33", "1;7"};

struct Glyph {
  std::string text;
  Ink ink = Ink::kPlain;
  /// Of cells.hpp, if it is the symbol for one.
  char cell = 0;
};

/// A titled grid of glyphs.
struct Panel {
  std::string title;
  std::vector<Glyph> glyphs;
};

// Korean letters take two columns. std::format knows that when it pads.
std::size_t columns_of(const std::string& text) {
  return 2 * text.size() - formatted("{:<{}}", text, text.size()).size();
}

class Writer {
 public:
  Writer(const Scene& scene, const text::Grammar& grammar, Terminal terminal)
      : scene_(scene), map_(scene.map), grammar_(grammar), terminal_(terminal) {}

  std::string plan() {
    Panel panel = bare_map({});
    for (const Route& route : scene_.routes) draw_route(panel, route);
    draw_path(panel);
    for (const Position door : scene_.opened) at(panel, door) = {"O", Ink::kMarked};
    draw_marks(panel);
    for (const Position cell : scene_.cut_off) at(panel, cell) = {"x", Ink::kMarked};
    if (scene_.marked)
      at(panel, *scene_.marked) = {'!' + at(panel, *scene_.marked).text, Ink::kMarked,
                                   at(panel, *scene_.marked).cell};
    add_panels({panel});
    std::vector<Text> keys;
    const auto add_key = [&](bool is_used, const std::string& shown, const Text& name) {
      if (is_used) keys.push_back(shown + ' ' + name);
    };
    for (const char cell :
         {text::kWall, text::kStart, text::kPrisoner, text::kFire, text::kDoor, text::kExit}) {
      add_key(std::ranges::any_of(panel.glyphs, [&](const Glyph& glyph) { return glyph.cell == cell; }),
              symbol(cell), scene_.names.of(cell));
    }
    add_key(scene_.has_radius(), ":", say("too near a wall"));
    add_key(!scene_.opened.empty(), "O", scene_.names.opened);
    add_key(!scene_.cut_off.empty(), "x", say("cut off"));
    add_key(scene_.marked.has_value(), "!", say("the cell that matters"));
    add_key(!scene_.routes.empty() || !scene_.path.empty(), scene_.terrain != nullptr ? "^v<>/\\" : "^v<>",
            say("route"));
    add_line(joined(keys, "  "));
    return std::move(text_);
  }

  std::string explanation() {
    text_ = paint({said(scene_.headline) + '.', Ink::kMarked}, 0) + '\n';
    if (fits(map_, terminal_)) {
      if (scene_.is_race && !scene_.layers.empty()) add_frames();
      if (!scene_.layers.empty()) add_tables();
      if (scene_.has_plan) text_ += '\n' + Writer(scene_, grammar_, terminal_).plan() + '\n';
    } else {
      add_line(say("This {}x{} map is too large to draw here; try {}.", map_.rows(), map_.columns(),
                   map_.cells() <= Page::kMaxCells ? say("--picture out.png or --picture out.html")
                                                   : Text("--picture out.png")));
    }
    for (const Text& note : scene_.notes) add_line(note);
    if (!scene_.path.empty() && !scene_.reach) add_list(say("Route:"), scene_.path);
    if (!scene_.opened.empty()) add_list(scene_.names.to_open, scene_.opened);
    return std::move(text_);
  }

 private:
  Glyph& at(Panel& panel, Position cell) const { return panel.glyphs[map_.index(cell)]; }

  [[nodiscard]] std::string symbol(char cell) const {
    return grammar_.has(cell) ? std::string(grammar_.symbol_of(cell)) : std::string{cell};
  }

  [[nodiscard]] Glyph glyph_of(char cell, Ink ink) const { return {symbol(cell), ink, cell}; }
  [[nodiscard]] const std::string& said(const Text& text) const { return text.in(terminal_.tongue); }
  void add_line(const Text& line) { text_ += said(line) + '\n'; }

  [[nodiscard]] std::string paint(const Glyph& glyph, std::size_t width) const {
    std::string text(width - std::min(width, glyph.text.size()), ' ');
    if (!terminal_.colour || glyph.ink == Ink::kPlain) return text + glyph.text;
    return formatted("{}\x1b[{}m{}\x1b[0m", text, kInkCodes[std::to_underlying(glyph.ink)], glyph.text);
  }

  [[nodiscard]] Panel bare_map(const Text& title) const {
    Panel panel{said(title), {}};
    for (std::int64_t i = 0; i < map_.cells(); ++i) {
      const int cost = map_.door_cost(map_.position(i));
      panel.glyphs.push_back(map_.is_wall(map_.position(i))       ? glyph_of(text::kWall, Ink::kWall)
                             : scene_.is_narrow(map_.position(i)) ? Glyph{":", Ink::kWall}
                             : cost == 0                          ? glyph_of(text::kFloor, Ink::kPlain)
                             : cost == 1                          ? glyph_of(text::kDoor, Ink::kDoor)
                                                                  : Glyph{std::to_string(cost), Ink::kDoor});
    }
    return panel;
  }

  void draw_marks(Panel& panel) const {
    for (const Position fire : map_.fires()) at(panel, fire) = glyph_of(text::kFire, Ink::kFire);
    for (const Position exit : map_.exits()) at(panel, exit) = glyph_of(text::kExit, Ink::kRoute);
    for (const Position start : map_.starts()) at(panel, start) = glyph_of(text::kStart, Ink::kPerson);
    for (const Position prisoner : map_.prisoners())
      at(panel, prisoner) = glyph_of(text::kPrisoner, Ink::kPerson);
  }

  void draw_route(Panel& panel, const Route& route) const {
    Position cell = route.front();
    const auto point = [&](Direction way) {
      at(panel, cell) = {{kArrows[static_cast<int>(way)]}, Ink::kRoute};
    };
    for (const Route::Leg leg : route.legs()) {
      for (int step = 0; step < leg.steps; ++step, cell = moved(cell, leg.direction)) point(leg.direction);
    }
    step_off(panel, cell);
  }

  void step_off(Panel& panel, Position last) const {
    if (const auto way = scene_.way_off(last))
      at(panel, last) = {{kArrows[static_cast<int>(*way)]}, Ink::kRoute};
  }

  void draw_path(Panel& panel) const {
    constexpr std::string_view kByStep = "\\^/<o>/v\\";  // the 3x3 cells around, in reading order
    for (std::size_t i = 0; i < scene_.path.size(); ++i) {
      const Position cell = scene_.path[i];
      const Position next = scene_.path[std::min(i + 1, scene_.path.size() - 1)];
      at(panel, cell) = {{kByStep[3 * (next.row - cell.row) + next.column - cell.column + 4]}, Ink::kRoute};
    }
    if (!scene_.path.empty()) step_off(panel, scene_.path.back());
  }

  [[nodiscard]] Panel frame(double minute) const {
    Panel panel = bare_map(say("Minute {}", brief(minute)));
    const auto is_past = [&](double time) { return time != kNoValue && time <= minute + 1e-9; };
    for (std::int64_t i = 0; scene_.reach && i < map_.cells(); ++i) {
      if (is_past(scene_.layers[*scene_.reach].at(i))) panel.glyphs[i] = {"o", Ink::kRoute};
    }
    for (std::size_t i = 0; i < scene_.path.size() && is_past(scene_.minutes[i]); ++i) {
      const bool is_there = i + 1 == scene_.path.size() || !is_past(scene_.minutes[i + 1]);
      at(panel, scene_.path[i]) = is_there ? glyph_of(text::kStart, Ink::kPerson) : Glyph{"o", Ink::kRoute};
    }
    for (std::int64_t i = 0; i < map_.cells(); ++i) {
      if (is_past(scene_.layers[0].at(i))) panel.glyphs[i] = glyph_of(text::kFire, Ink::kFire);
    }
    for (const Position exit : map_.exits()) {
      if (at(panel, exit).ink != Ink::kPerson) at(panel, exit) = glyph_of(text::kExit, Ink::kRoute);
    }
    for (const Position start : map_.starts()) {
      if (scene_.path.empty() && at(panel, start).ink != Ink::kFire)
        at(panel, start) = glyph_of(text::kStart, Ink::kPerson);
    }
    return panel;
  }

  // With no escape, the story ends a minute after the person can get no further.
  void add_frames() {
    const double last = std::ceil(scene_.reach             ? scene_.layers[*scene_.reach].range().second + 1
                                  : scene_.minutes.empty() ? 0
                                                           : scene_.minutes.back() - 1e-9);
    const auto gaps = static_cast<int>(
        std::clamp<double>(last, 0, (map_.cells() > 900 ? kMostFrames / 2 : kMostFrames) - 1));
    std::vector<Panel> frames{frame(0)};
    for (int i = 1; i <= gaps; ++i) frames.push_back(frame(std::floor(last * i / gaps)));
    text_ += '\n';
    add_panels(frames);
    add_line("o " +
             (scene_.reach ? say("where the person could be by then") : say("where the person has been")));
  }

  [[nodiscard]] Panel table(const Layer& layer) const {
    Panel panel = bare_map(layer.name);
    for (std::int64_t i = 0; i < map_.cells(); ++i) {
      const double value = layer.at(i);
      Glyph& glyph = panel.glyphs[i];
      if (value == kNoValue && glyph.ink == Ink::kWall) continue;
      glyph.text = value == kNoValue ? "-" : value == kInfinity ? "inf" : brief(value);
    }
    for (const Position cell : scene_.path) at(panel, cell).ink = Ink::kRoute;
    if (scene_.meeting) at(panel, *scene_.meeting) = {'@' + at(panel, *scene_.meeting).text, Ink::kMarked};
    return panel;
  }

  void add_tables() {
    std::vector<Panel> tables;
    tables.reserve(scene_.layers.size());
    for (const Layer& layer : scene_.layers) tables.push_back(table(layer));
    text_ += '\n';
    if (static_cast<int>(glyph_width(tables) + 1) * map_.columns() > terminal_.width) {
      add_line(say("The tables are too wide for this terminal; try --picture out.html."));
      return;
    }
    add_panels(tables);
    add_line(
        (grammar_.has(text::kWall) ? symbol(text::kWall) + ' ' + scene_.names.wall + "  - " : Text("- ")) +
        say("never reached, which is not 0") + (scene_.meeting ? "  @ " + say("where they meet") : Text()));
  }

  static std::size_t glyph_width(const std::vector<Panel>& panels) {
    std::size_t width = 1;
    for (const Panel& panel : panels) {
      for (const Glyph& glyph : panel.glyphs) width = std::max(width, glyph.text.size());
    }
    return width;
  }

  // As many side by side as fit.
  void add_panels(const std::vector<Panel>& panels) {
    constexpr std::size_t kGap = 4;
    const std::size_t glyph = glyph_width(panels);
    const std::size_t space = static_cast<int>(glyph + 1) * map_.columns() <= terminal_.width ? 1 : 0;
    const std::size_t grid = (glyph + space) * map_.columns() - space;
    std::size_t width = grid;
    for (const Panel& panel : panels) width = std::max(width, columns_of(panel.title));
    const std::size_t across = std::max<std::size_t>((terminal_.width + kGap) / (width + kGap), 1);
    for (std::size_t first = 0; first < panels.size(); first += across) {
      if (first > 0) text_ += '\n';
      for (int row = panels[first].title.empty() ? 0 : -1; row < map_.rows(); ++row) {
        std::string line;
        for (const Panel& panel : std::span(panels).subspan(first, std::min(across, panels.size() - first))) {
          for (int column = 0; row >= 0 && column < map_.columns(); ++column) {
            line += paint(panel.glyphs[map_.index({row, column})], glyph + (column > 0 ? space : 0));
          }
          if (row < 0) line += panel.title;
          line.append(width + kGap - (row < 0 ? columns_of(panel.title) : grid), ' ');
        }
        text_ += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
      }
    }
  }

  template <class Cells>
  void add_list(const Text& title, const Cells& cells) {
    const std::size_t count = cells.size();
    text_ += said(title);
    std::size_t listed = 0;
    for (auto cell = cells.begin(); cell != cells.end() && listed < kMostListed; ++cell, ++listed) {
      text_ += ' ';
      text_ += to_string(*cell);
    }
    add_line(listed < count ? " " + say("and {} more; --json lists them all", count - listed) : Text());
  }

  const Scene& scene_;
  const Map& map_;
  const text::Grammar& grammar_;
  Terminal terminal_;
  std::string text_;
};

}  // namespace

bool fits(const Map& map, Terminal terminal) {
  return map.rows() <= kMostRows && map.columns() <= terminal.width;
}

std::string plan_text(const Scene& scene, const text::Grammar& grammar, Terminal terminal) {
  return Writer(scene, grammar, terminal).plan();
}

std::string explanation(const Scene& scene, const text::Grammar& grammar, Terminal terminal) {
  return Writer(scene, grammar, terminal).explanation();
}

}  // namespace wayout::views
