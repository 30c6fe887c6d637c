#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "judge/hunt.hpp"
#include "judge/package.hpp"
#include "judge/pool.hpp"
#include "wayout/contest.hpp"
#include "wayout/error.hpp"
#include "wayout/fire.hpp"

namespace wayout::judge {
namespace {

TEST(Generators, KeepToEveryJudgesRules) {
  for (const ContestFormat* each : all_formats()) {
    const ContestFormat& format = *each;
    Random random(7);
    for (const Family& family : format.problem.families) {
      for (int i = 0; i < 100; ++i) {
        const int rows = random.between(format.limits.min_side, 14);
        const std::string text =
            to_text({generate(format, family, rows, random.between(2, 14), random)}, format);
        ASSERT_NO_THROW(validate(text_source(text), format)) << family.name << '\n' << text;
      }
    }
  }
}

TEST(Generators, KeepEveryMarkOnCrampedMaps) {
  for (const ContestFormat* format : all_formats()) {
    Random random(11);
    for (int i = 0; i < 20'000; ++i) {
      const Sketch sketch = random_sketch(*format, 2 + i % 4, random);
      ASSERT_TRUE(is_legal(sketch, *format)) << to_text({sketch}, *format);
    }
  }
}

TEST(Generators, MakeLegalSamplesAndLargeInputs) {
  for (const ContestFormat* format : all_formats()) {
    for (const std::string_view sample : format->samples)
      EXPECT_TRUE(is_legal(Sketch::parse(sample), *format)) << sample;
    if (format->limits.max_side > 100 && format->name() != format->problem.name) continue;
    for (const LargeInput& large : large_inputs(*format)) {
      for (const Sketch& sketch : make_input(*format, large, 1))
        EXPECT_TRUE(is_legal(sketch, *format)) << large.family;
    }
  }
}

TEST(Generators, ReachNearlyTheLargestAnswers) {
  for (const auto& [name, least] : {std::pair{"fire", 650'000},
                                    {"slikar", 1400},
                                    {"jailbreak", 6000},
                                    {"maze", 4800},
                                    {"tomato", 490'000}}) {
    const ContestFormat& format = *find_format(name);
    const int side = format.limits.max_side;
    const Answer answer =
        answer_key(make_input(format, {format.problem.longest_family, side, side}, 1), format).answers[0];
    EXPECT_TRUE(answer >= least && answer != kNoEscape) << name << ": " << answer;
  }
}

TEST(Models, AreRightWithoutAMistake) {
  for (const char* name : {"maze", "tomato", "algospot", "fire", "slikar", "jailbreak"}) {
    const ContestFormat& format = *find_format(name);
    for (const Sample& sample : small_samples(format, 1)) {
      Model model;
      for (; model.habits < format.problem.habits; ++model.habits)
        ASSERT_FALSE(catches(sample, model)) << to_text(sample.input, format);
    }
  }
}

// Too few such maps, and the mistake could never be named.
TEST(Samples, ShowEveryMistakeManyTimes) {
  for (const char* name : {"maze", "tomato", "algospot", "fire", "jailbreak"}) {
    const ContestFormat& format = *find_format(name);
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      const std::vector<Sample> samples = small_samples(format, seed);
      for (const Model& model : plainest_models(format)) {
        int caught = 0;
        for (auto sample = samples.begin(); sample != samples.end() && caught < 8; ++sample)
          caught += catches(*sample, model) ? 1 : 0;
        const Mistake& mistake = *mistakes_of(model, format).front();
        EXPECT_EQ(caught, 8) << mistake.id << " in form " << model.form(mistake.slip) << " with seed "
                             << seed;
      }
    }
  }
}

// Naming asks that no other mistake fit as well, so of two that always agree neither could be named.
TEST(Samples, TellEveryTwoMistakesApart) {
  for (const char* name : {"maze", "tomato", "algospot", "fire", "jailbreak"}) {
    const ContestFormat* format = find_format(name);
    const std::vector<Sample> samples = small_samples(*format, 1);
    const std::vector<Model> models = plainest_models(*format);
    for (auto first = models.begin(); first != models.end(); ++first) {
      for (auto second = models.begin(); second != first; ++second) {
        const Mistake& one = *mistakes_of(*first, *format).front();
        const Mistake& other = *mistakes_of(*second, *format).front();
        const auto parts_them = [&](const Sample& sample) {
          return !could_agree(format->problem.predict(*first, sample.input),
                              format->problem.predict(*second, sample.input), *format);
        };
        EXPECT_TRUE(&one == &other || std::ranges::any_of(samples, parts_them))
            << format->name() << ": " << one.id << " in form " << first->form(one.slip) << " and " << other.id
            << " in form " << second->form(other.slip);
      }
    }
  }
}

TEST(Suite, IsValidAndCatchesEveryMistake) {
  for (const char* name : {"maze", "algospot", "fire2", "jailbreak"}) {
    const ContestFormat& format = *find_format(name);
    std::set<const Mistake*> caught;
    for (const SuiteTest& test : make_suite(format, 1)) {
      EXPECT_NO_THROW(validate(text_source(test.input), format)) << test.name;
      caught.insert(test.catches.begin(), test.catches.end());
    }
    EXPECT_EQ(caught.size(), possible_mistakes(format).size());
  }
}

TEST(Hunt, IsDrivenWithoutAnyProcess) {
  Hunt hunt({.format = find_format("fire")});
  while (const RunRequest* request = hunt.next()) {
    judge::Run run{.code = 1};  // a swapped size line, which the hunt tries too, is refused
    try {
      const auto minutes = escape_minutes(parse_fire(request->input));
      run = {.output = minutes ? std::to_string(*minutes - 1) : "IMPOSSIBLE"};
    } catch (const InputError& error) {
      run.errors = error.what();
    }
    hunt.report(run);
  }
  const Finding finding = hunt.take_finding();
  ASSERT_EQ(finding.mistakes.size(), 1);
  EXPECT_EQ(finding.mistakes[0]->id, "F07");
}

TEST(Hunt, NeverPassesAProgramThatFailedASample) {
  const ContestFormat& format = *find_format("slikar");
  const Input sample{Sketch::parse(format.samples[0])};
  Hunt hunt({.format = &format});
  while (const RunRequest* request = hunt.next()) {
    const auto minutes = escape_minutes(parse_fire(request->input, Format::kSlikar));
    hunt.report({.output = request->input == to_text(sample, format) ? "1" : format.word_for(minutes).text});
  }
  EXPECT_EQ(hunt.take_finding().outcome, Finding::Outcome::kFault);
}

// Or else a program with that mistake would have to be told its problem.
TEST(Samples, AreNearlyPassedWithTheCommonMistakes) {
  for (const char* name : {"fire", "jailbreak"}) {
    const ContestFormat& format = *find_format(name);
    std::set<std::string_view> failing;
    for (const Model& model : plainest_models(format)) {
      int score = 0;
      for (const std::string_view text : format.samples) {
        const Input input{Sketch::parse(text)};
        const Answer right = answer_key(input, format).answers[0];
        const Prediction printed = format.problem.predict(model, input)[0];
        score += printed.admits(right) ? 2 : int{printed.admits(right - 1) || printed.admits(right + 1)};
      }
      if (score < 2) failing.insert(mistakes_of(model, format).front()->id);
    }
    for (const char* hardly_walks : {"F23", "F30", "J17"}) failing.erase(hardly_walks);
    EXPECT_EQ(failing, std::set<std::string_view>{});
  }
}

TEST(Hunt, GivesNoVerdictOnARunThatWasCutOff) {
  Hunt hunt({.format = find_format("fire")});
  while (hunt.next() != nullptr) hunt.report({.end = judge::Run::End::kCutOff});
  EXPECT_EQ(hunt.take_finding().outcome, Finding::Outcome::kNoVerdict);
}

TEST(Hunt, KeepsAFaultWhoseStudyWasCutOff) {
  bool is_studying = false;
  Hunt hunt({.format = find_format("fire"), .on_progress = [&](const char* stage, std::int64_t) {
               is_studying |= std::string_view(stage).starts_with("shrinking");
             }});
  while (hunt.next() != nullptr) {
    if (is_studying) {
      hunt.report({.end = judge::Run::End::kCutOff});
    } else {
      hunt.report({.output = "1\n"});
    }
  }
  const Finding finding = hunt.take_finding();
  ASSERT_TRUE(is_studying);
  EXPECT_EQ(finding.outcome, Finding::Outcome::kFault);
  EXPECT_FALSE(finding.fault.value().input.empty());
}

TEST(Limits, HaveTheJudgesAllowances) {
  const auto limits = [](const char* name, Language language) {
    const RunLimits found = TestSettings{.language = language}.limits_for(*find_format(name));
    return std::pair<double, int>(found.seconds, found.mebibytes);
  };
  EXPECT_EQ(limits("4179", Language::kNative), std::pair(1.0, 256));
  EXPECT_EQ(limits("3055", Language::kJava), std::pair(3.0, 272));
  EXPECT_EQ(limits("9376", Language::kPython), std::pair(5.0, 544));
  EXPECT_EQ(limits("5427", Language::kUnknown), std::pair(5.0, 640));
  EXPECT_EQ(limits("1194", Language::kPython), std::pair(1.0, 512));
}

Verdict verdict_on(const char* id, const std::string& output) {
  // ####
  // .P..   out by L in one step, or by RR in two; the fire takes the first before the person can
  // F###
  Sketch sketch(3, 4, kWall);
  sketch.cells = "####.P..F###";
  return judge_run({sketch}, *find_format(id), {}, {.output = output}).verdict;
}

TEST(Verdicts, CompareByTokens) {
  EXPECT_EQ(verdict_on("fire", " 3\r\n\r\n"), Verdict::kPassed);
  EXPECT_EQ(verdict_on("fire", "2\n"), Verdict::kWrongAnswer);
  EXPECT_EQ(verdict_on("fire", "IMPOSSIBLE\n"), Verdict::kWrongAnswer);
  for (const char* output : {"", "3 3", "debug\n3", "3.0", "impossible"})
    EXPECT_EQ(verdict_on("fire", output), Verdict::kBadOutput) << output;
}

TEST(Verdicts, ReplayAPath) {
  EXPECT_EQ(verdict_on("monsters", "YES\n2\nRR\n"), Verdict::kPassed);
  for (const char* output : {"NO", "YES 1 L", "YES 1 R", "YES 1 U", "YES 3 RRR", "YES 3 RR", "YES 0"}) {
    EXPECT_EQ(verdict_on("monsters", output), Verdict::kWrongAnswer) << output;
  }
  EXPECT_EQ(verdict_on("monsters", "YES 2 rr"), Verdict::kBadOutput);
}

}  // namespace
}  // namespace wayout::judge
