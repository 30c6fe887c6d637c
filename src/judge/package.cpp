#include "judge/package.hpp"

#include <algorithm>

#include "core/text/byte_cursor.hpp"
#include "judge/pool.hpp"
#include "views/formatted.hpp"
#include "wayout/error.hpp"

namespace wayout::judge {
namespace {

StrictRules rules_of(const ContestFormat& format) {
  const Grammar& grammar = format.grammar;
  StrictRules rules{std::string(grammar.name), {}, grammar.columns_first, grammar.spaced, format.limits,
                    format.problem.broken_rule};
  for (const Symbol& symbol : grammar.symbols) {
    if (grammar.symbol_of(symbol.cell) == symbol.text) rules.symbols.emplace_back(symbol.cell, symbol.text);
  }
  return rules;
}

// The standalone headers, then the format's rules as a constant, and then `main`.
std::string validator(const ContestFormat& format, std::string_view main) {
  const StrictRules rules = rules_of(format);
  std::string symbols;
  for (const auto& [cell, text] : rules.symbols) symbols += formatted("{{'{}', \"{}\"}}, ", cell, text);
  const InputLimits& limits = rules.limits;
  return formatted(
      R"(// Written by wayout gen for the {0} format. It needs only C++17.

#include <cstdio>
#include <fstream>
#include <iostream>
#include <iterator>

{1}
using namespace wayout::problems;

const StrictRules kRules{{"{0}", {{{2}}}, {3}, {4}, {{{5}, {6}, {7}, {8}, {9}, {10}}}, {11}}};
{12})",
      rules.name, standalone_source(format.problem), symbols, rules.columns_first, rules.spaced,
      limits.most_cases, limits.min_side, limits.max_side, limits.starts, limits.prisoners, limits.exits,
      rules.broken_rule == nullptr ? "nullptr" : formatted("{}::broken_rule", format.problem.name), main);
}

constexpr std::string_view kInputMain = R"(
int main() {
  try {
    StrictReader([] { return std::getchar(); }, kRules).read([](const Grid&) {});
    return 42;
  } catch (const StrictFault& fault) {
    std::cerr << fault.line << ':' << fault.column << ": " << fault.cause << '\n';
    return 43;
  }
}
)";

constexpr std::string_view kOutputMain = R"(
int main(int count, char** arguments) {{
  if (count < 4) {{
    std::cerr << "usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
    return 2;
  }}
  std::ifstream input(arguments[1], std::ios::binary);
  const std::string output(std::istreambuf_iterator<char>(std::cin), {{}});
  std::string fault;
  StrictReader([&] {{ return input.get(); }}, kRules).read([&](const Grid& grid) {{
    fault = {}::check_output(grid, words_of(output)).in_english();
  }});
  if (fault.empty()) return 42;
  std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << fault << '\n';
  return 43;
}}
)";

std::string description(const SuiteTest& test) {
  std::string text = test.catches.empty()
                         ? "Tests speed, memory, depth, array sizes, and any state that is not cleared.\n"
                         : "Catches:\n";
  for (const Mistake* mistake : test.catches) text += formatted("{}: {}\n", mistake->id, mistake->sentence);
  return text;
}

}  // namespace

std::vector<SuiteTest> make_suite(const ContestFormat& format, std::uint64_t seed) {
  std::vector<SuiteTest> tests;
  const auto add = [&](std::string_view name, const Input& input) -> SuiteTest& {
    tests.push_back({formatted("{:02}-{}", tests.size() + 1, name),
                     to_text(input, format),
                     answer_key(input, format).text,
                     {}});
    return tests.back();
  };
  add("sample", {Sketch::parse(format.samples.front())}).is_sample = true;

  const std::vector<Sample> samples = small_samples(format, seed);
  const std::vector<Model> models = single_models(format);
  for (const Sample* sample : telling_samples(samples, models)) {
    SuiteTest& test = add("small", sample->input);
    for (const Model& model : models) {
      const Mistake* mistake = mistakes_of(model, format).front();
      if (!std::ranges::contains(test.catches, mistake) && catches(*sample, model))
        test.catches.push_back(mistake);
    }
  }
  for (const LargeInput& large : large_inputs(format)) {
    add(large.family.empty() ? "many-cases"
                             : formatted("{}-{}x{}{}", large.family, large.rows, large.columns,
                                         large.cases > 1 ? formatted("-{}-cases", large.cases) : ""),
        make_input(format, large, seed));
  }
  return tests;
}

std::vector<PackageFile> kattis_package(const ContestFormat& format, const std::vector<SuiteTest>& tests) {
  const RunLimits limits = format.run_limits;
  std::vector<PackageFile> files{
      {"problem.yaml",
       formatted(
           "problem_format_version: legacy\nvalidation: {}\nlimits:\n  memory: {}\n  output: 16\n"
           "  # The time limit is {} s. This version of the format has no key for it: see .timelimit.\n",
           format.check == nullptr ? "default\nvalidator_flags: case_sensitive" : "custom", limits.mebibytes,
           limits.seconds)},
      {".timelimit", formatted("{}\n", limits.seconds)},
      {"input_validators/validator.cpp", validator(format, kInputMain)}};
  if (format.check != nullptr)
    files.push_back({"output_validators/checker/checker.cpp",
                     validator(format, formatted(kOutputMain, format.problem.name))});
  for (const SuiteTest& test : tests) {
    const std::string stem = (test.is_sample ? "data/sample/" : "data/secret/") + test.name;
    files.insert(files.end(), {{stem + ".in", test.input}, {stem + ".ans", test.answer}});
    if (!test.is_sample) files.push_back({stem + ".desc", description(test)});
  }
  return files;
}

std::vector<PackageFile> oj_tests(const std::vector<SuiteTest>& tests) {
  std::vector<PackageFile> files;
  for (const SuiteTest& test : tests)
    files.insert(files.end(),
                 {{"test/" + test.name + ".in", test.input}, {"test/" + test.name + ".out", test.answer}});
  return files;
}

std::int64_t validate(const ByteSource& source, const ContestFormat& format) {
  detail::ByteCursor input(source);
  std::int64_t cases = 0;
  try {
    StrictReader([&] { return input.get(); }, rules_of(format)).read([&](const Grid&) { ++cases; });
  } catch (const StrictFault& fault) {
    throw InputError(fault.cause, fault.line, fault.column);
  }
  return cases;
}

}  // namespace wayout::judge
