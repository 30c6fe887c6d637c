#include <algorithm>
#include <filesystem>

#include "judge/package.hpp"
#include "output.hpp"
#include "platform/output_file.hpp"
#include "problems/kit/inputs.hpp"
#include "subcommands.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

namespace fs = std::filesystem;

// Writes all of the files or none.
void write_package(const fs::path& folder, std::vector<judge::PackageFile> package) {
  std::vector<platform::NewFile> files;
  for (judge::PackageFile& file : package) {
    const fs::path& path =
        files.emplace_back(platform::NewFile{folder / file.path, std::move(file.text)}).path;
    if (std::error_code ignored; fs::exists(fs::symlink_status(path, ignored)))
      throw Refusal("wayout: " + path.string() +
                    " exists, and gen overwrites nothing; choose another folder");
  }
  platform::write_new_files(files);
}

void write_suite(const Arguments& arguments, const ContestFormat& format, const std::string& folder) {
  const std::string layout = arguments.text("layout").value_or("kattis");
  if (layout != "kattis" && layout != "oj")
    arguments.refuse("--layout takes kattis or oj, not '" + layout + "'");
  if (arguments.has("family") || arguments.has("size"))
    arguments.refuse("--suite chooses its own families and sizes");
  progress::show("choosing the tests");
  const std::vector<judge::SuiteTest> tests = judge::make_suite(format, arguments.seed());
  write_package(folder, layout == "kattis" ? judge::kattis_package(format, tests) : judge::oj_tests(tests));

  std::string report =
      formatted("Wrote {} tests. The large ones are for speed, depth and array sizes.{}\n", tests.size(),
                format.problem.mistakes.empty() ? "" : " The small ones catch:");
  for (const judge::Mistake& mistake : format.problem.mistakes) {
    const auto first = std::ranges::find_if(
        tests, [&](const auto& test) { return std::ranges::contains(test.catches, &mistake); });
    if (first != tests.end())
      report += formatted("{}: {}\n    first by {}\n", mistake.id, mistake.sentence, first->name);
  }
  if (layout == "kattis") {
    report += "Add the statement in problem_statement/, and solutions in submissions/accepted/.\n";
  } else if (format.check != nullptr) {
    report +=
        formatted("Each answer is one of many, so judge each output with: wayout check {} INPUT OUTPUT\n",
                  format.name());
  }
  print(report);
}

}  // namespace

int run_gen(const Arguments& arguments) {
  const ContestFormat& format = arguments.contest_format();
  if (const auto folder = arguments.text("suite")) {
    write_suite(arguments, format, *folder);
    return kAnswered;
  }
  if (arguments.has("layout")) arguments.refuse("--layout goes with --suite");
  std::string size_text = arguments.text("size").value_or("12x20");
  std::ranges::replace(size_text, 'X', 'x');
  const auto size = parse_pair(size_text, 'x', parse_whole);
  if (!size || std::min(size->first, size->second) < format.limits.min_side ||
      std::max(size->first, size->second) > format.limits.max_side) {
    arguments.refuse(formatted("--size takes ROWSxCOLUMNS, each {} to {} for {}, not '{}'",
                               format.limits.min_side, format.limits.max_side, format.name(), size_text));
  }
  judge::Random random(arguments.seed());
  const judge::Family& family =
      judge::find_family(arguments.text("family").value_or(std::string(format.problem.usual_family)), format);
  print(judge::to_text({judge::generate(format, family, static_cast<int>(size->first),
                                        static_cast<int>(size->second), random)},
                       format));
  return kAnswered;
}

}  // namespace wayout::cli
