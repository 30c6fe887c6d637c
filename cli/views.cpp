#include "views.hpp"

#include "draw/picture.hpp"
#include "draw/terminal.hpp"
#include "formats/ascii.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace wayout::cli {

Picture::Picture(const Arguments& arguments) : path_(arguments.text("picture")) {
  if (!path_) return;
  is_png_ = detail::has_extension(*path_, ".png");
  if (!is_png_ && !detail::has_extension(*path_, ".html") && !detail::has_extension(*path_, ".htm")) {
    arguments.refuse("--picture takes a file name that ends in .png or .html, not '" + *path_ + "'");
  }
  require_different_files(arguments.file(), *path_);
}

void Picture::add(const Case& drawn, const SceneMaker& make_scene) {
  if (!path_) return;
  progress::show("drawing case {}", drawn.number);
  if (is_png_) {
    // A Jailbreak picture shows no table.
    png_ = draw::picture_png(
        make_scene(drawn.map.prisoners().empty() ? draw::Tables::kFirst : draw::Tables::kNone));
  } else {
    page_.reserve(drawn.map);
    page_.add(make_scene(draw::Tables::kAll), drawn.number);
  }
}

void Picture::save(std::string_view title) const {
  if (path_) write_file(*path_, is_png_ ? png_ : page_.html(title));
}

Views::Views(const Arguments& arguments, CaseSource& source)
    : source_(source),
      json_(arguments.has("json")),
      explain_(arguments.has("explain")),
      threads_(static_cast<int>(arguments.whole("threads", 1, 1024).value_or(0))),
      picture_(arguments) {}

std::optional<std::string> Views::show(const Case& shown, const SceneMaker& make_scene) {
  picture_.add(shown, make_scene);
  if (!explain_) return std::nullopt;
  const draw::Terminal screen = json_ ? draw::Terminal{} : terminal();
  // A summary draws on a table only while one is cheap.
  constexpr std::int64_t kLargestTable = 100'000'000;
  const draw::Tables tables = draw::fits(shown.map, screen)        ? draw::Tables::kAll
                              : shown.map.cells() <= kLargestTable ? draw::Tables::kFirst
                                                                   : draw::Tables::kNone;
  const std::string heading = shown.number > 1 ? "\nCase " + std::to_string(shown.number) + ": " : "";
  return (json_ ? "" : heading) + draw::explanation(make_scene(tables), source_.format(), screen);
}

void Views::run(const CaseHandler& handle, std::string why_one_case) {
  if (picture_.is_png()) why_one_case = "a PNG shows one";
  if (why_one_case.empty()) {
    for_each_case(source_, picture_.is_wanted() ? 1 : threads_, handle);
  } else {
    handle_case(source_, source_.read_only_case(why_one_case), handle);
  }
  picture_.save(source_.name().substr(source_.name().rfind('/') + 1));
}

}  // namespace wayout::cli
