#include <gtest/gtest.h>

#include <set>

#include "core/text/contest_reader.hpp"
#include "problems/kit/inputs.hpp"
#include "views/faults.hpp"

namespace wayout::problems {
namespace {

std::string korean(const views::Text& text) { return text.in(views::Tongue::kKorean); }

TEST(Korean, AParticleFollowsTheSoundBeforeIt) {
  const auto turned = [](const char* from, const char* to) {
    return korean(views::say("the {} at {} turned to {}", from, "1,2", to));
  };
  EXPECT_EQ(turned("불", "벽"), "1,2의 불을 벽으로 바꾸면");
  EXPECT_EQ(turned("출구", "불"), "1,2의 출구를 불로 바꾸면");
  EXPECT_EQ(turned("12", "30"), "1,2의 12를 30으로 바꾸면");
  EXPECT_EQ(turned("F", "\xFF"), "1,2의 F을(를) \xFF(으)로 바꾸면");
}

TEST(Korean, EveryFamilyHasAName) {
  for (const Problem* problem : all_problems()) {
    for (const Family& family : problem->families) EXPECT_NE(korean(views::say(family.name)), family.name);
  }
}

std::string damaged(std::string text, Random& random) {
  constexpr std::array kScraps{"",  "",     "\n",         " ",          "0", "7",      "{",
                               ";", "\xFF", "Case one\n", "9999999999", "J", "\n2 2\n"};
  for (int edits = random.between(1, 2); edits > 0; --edits) {
    const int at = random.chance(30) ? 0 : random.below(std::ssize(text));
    text.replace(at, random.chance(20) ? random.below(60) : random.below(2), random.pick(kScraps));
  }
  return text;
}

// Apart from these, two small letters in a row are English.
bool has_english(std::string text, const ContestFormat& format) {
  for (const std::string_view allowed : {format.name(), std::string_view("0x")}) {
    if (const std::size_t at = text.find(allowed); at != std::string::npos) text.erase(at, allowed.size());
  }
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  return std::ranges::adjacent_find(text, [&](char a, char b) { return is_small(a) && is_small(b); }) !=
         text.end();
}

TEST(Korean, EveryFaultInContestTextIsTranslated) {
  std::set<std::string> kinds;
  Random random(3);
  for (const ContestFormat* format : all_formats()) {
    const std::string sample = to_text({Sketch::parse(format->samples.front())}, *format);
    for (int trial = 0; trial < 1000; ++trial) {
      const std::string text = damaged(sample, random);
      try {
        detail::ContestReader reader(text_source(text), format->grammar, Marks::kRequired);
        for (Map map; reader.next(map);) continue;
      } catch (const InputError& error) {
        const views::Text fault = views::translated_fault(error.what());
        ASSERT_EQ(fault.in(views::Tongue::kEnglish), error.what());
        ASSERT_FALSE(has_english(korean(fault), *format)) << korean(fault);
        kinds.emplace(error.what(), 12);
      }
    }
  }
  EXPECT_GE(kinds.size(), 14);
}

}  // namespace
}  // namespace wayout::problems
