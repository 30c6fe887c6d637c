#include "views.hpp"

#include "core/text/ascii.hpp"
#include "output.hpp"
#include "platform/output_file.hpp"
#include "views/picture.hpp"
#include "views/terminal.hpp"

namespace wayout::cli {

Picture::Picture(const Arguments& arguments)
    : path_(arguments.text("picture")), tongue_(arguments.chosen_tongue()) {
  if (!path_) return;
  is_png_ = detail::has_extension(*path_, ".png");
  if (!is_png_ && !detail::has_extension(*path_, ".html") && !detail::has_extension(*path_, ".htm")) {
    arguments.refuse("--picture takes a file name that ends in .png or .html, not '" + *path_ + "'");
  }
  require_different_files(arguments.file(), *path_);
  if (const auto output = arguments.text("output"); output && platform::is_same_output(*output, *path_))
    arguments.refuse("-o and --picture name the same file; give each its own");
}

void Picture::add(const Case& drawn, const SceneMaker& make_scene) {
  if (!path_ || !fits_) return;
  progress::show("drawing case {}", drawn.number);
  if (is_png_) {
    png_ = views::picture_png(make_scene(views::Tables::kForPicture));
    return;
  }
  fits_ = page_.reserve(drawn.map);
  one_case_fits_ = drawn.map.cells() <= views::Page::kMaxCells;
  if (fits_) page_.add(make_scene(views::Tables::kAll), drawn.number);
}

void Picture::save(std::string_view title) const {
  if (!fits_) {
    throw Refusal("wayout: " + *path_ +
                  " was not written: a page holds at most 4,200,000 cells and 1,000 cases; " +
                  (one_case_fits_ ? "pick one with --case, or " : "") + "use --picture out.png");
  }
  if (path_) platform::write_file(*path_, is_png_ ? png_ : page_.html(title, tongue_));
}

Views::Views(const Arguments& arguments, CaseSource& source)
    : source_(source),
      json_(arguments.has("json")),
      explain_(arguments.has("explain")),
      threads_(static_cast<int>(arguments.whole("threads", 1, 1024).value_or(0))),
      tongue_(arguments.tongue()),
      picture_(arguments) {
  if (arguments.has("lang") && !explain_ && (!picture_.is_wanted() || picture_.is_png()))
    arguments.refuse("--lang has no effect without --explain or --picture out.html");
}

std::string Views::before_the_answer(const std::optional<std::string>& explanation,
                                     std::string_view title) const {
  return explanation ? *explanation + '\n' + views::say(title).in(tongue_) + '\n' : "";
}

void Views::draw(const Case& shown, const SceneMaker& make_scene) {
  picture_.add(shown, [&](views::Tables tables) {
    views::Scene scene = make_scene(tables);
    if (source_.cell_size() && !scene.cell_size) scene.measure_in_metres(*source_.cell_size());
    return scene;
  });
}

std::optional<std::string> Views::show(const Case& shown, const SceneMaker& make_scene) {
  draw(shown, make_scene);
  if (!explain_) return std::nullopt;
  const views::Terminal screen = json_ ? views::Terminal{.tongue = tongue_} : terminal(tongue_);
  // A summary draws on a table only while one is cheap.
  constexpr std::int64_t kLargestTable = 100'000'000;
  const views::Tables tables = views::fits(shown.map, screen)       ? views::Tables::kAll
                               : shown.map.cells() <= kLargestTable ? views::Tables::kForNotes
                                                                    : views::Tables::kNone;
  const std::string heading =
      shown.number > 1 ? '\n' + views::say("Case {}", shown.number).in(tongue_) + ": " : "";
  const auto explain = [&](views::Tables wanted) {
    return (json_ ? "" : heading) + views::explanation(make_scene(wanted), source_.format().grammar, screen);
  };
  try {
    return explain(tables);
  } catch (const std::bad_alloc&) {
    return explain(views::Tables::kNone);
  }
}

void Views::run(const CaseHandler& handle, std::string why_one_case) {
  if (picture_.is_png()) why_one_case = "a PNG shows one";
  if (why_one_case.empty()) {
    for_each_case(source_, picture_.is_wanted() ? 1 : threads_, handle);
  } else {
    handle_case(source_, source_.read_only_case(why_one_case), handle);
  }
  save();
}

void Views::draw_and_save(const Case& last, const SceneMaker& make_scene) {
  draw(last, make_scene);
  if (picture_.fits()) save();
}

void Views::save() const { picture_.save(source_.name().substr(source_.name().rfind('/') + 1)); }

}  // namespace wayout::cli
