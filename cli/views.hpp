// --explain and --picture, for every subcommand that has them.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "arguments.hpp"
#include "cases.hpp"
#include "each_case.hpp"
#include "views/page.hpp"
#include "views/scene.hpp"

namespace wayout::cli {

using SceneMaker = std::function<views::Scene(views::Tables)>;

/// The file that --picture names, if any.
class Picture {
 public:
  explicit Picture(const Arguments& arguments);

  [[nodiscard]] bool is_wanted() const { return path_.has_value(); }
  [[nodiscard]] bool fits() const { return fits_; }
  [[nodiscard]] bool is_png() const { return is_png_; }

  /// A page takes many cases; a PNG keeps the last.
  void add(const Case& drawn, const SceneMaker& make_scene);
  /// Refuses, after the answers are out, if there was too much for a page.
  void save(std::string_view title) const;

 private:
  std::optional<std::string> path_;
  std::optional<views::Tongue> tongue_;
  bool is_png_ = false;
  bool fits_ = true;
  bool one_case_fits_ = false;
  views::Page page_;
  std::string png_;
};

class Views {
 public:
  Views(const Arguments& arguments, CaseSource& source);

  /// Whether anything needs more than the bare answer.
  [[nodiscard]] bool need_routes() const { return json_ || explain_ || picture_.is_wanted(); }
  [[nodiscard]] bool json() const { return json_; }

  /// Adds a case to the picture, and returns its explanation; each only if it was asked for.
  std::optional<std::string> show(const Case& shown, const SceneMaker& make_scene);

  /// An explanation and then a title; nothing if there is no explanation.
  [[nodiscard]] std::string before_the_answer(const std::optional<std::string>& explanation,
                                              std::string_view title = "Answer:") const;

  /// Makes this the picture's last case, and saves it.
  void draw_and_save(const Case& last, const SceneMaker& make_scene);

  /// Handles each case, then saves the picture. `why_one_case`, unless empty, says why there can be only one.
  void run(const CaseHandler& handle, std::string why_one_case = {});

 private:
  void draw(const Case& shown, const SceneMaker& make_scene);
  void save() const;

  CaseSource& source_;
  bool json_;
  bool explain_;
  int threads_;
  views::Tongue tongue_;
  Picture picture_;
};

}  // namespace wayout::cli
