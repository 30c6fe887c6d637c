#include "judge/pool.hpp"

#include <algorithm>

#include "judge/families.hpp"

namespace wayout::judge {
namespace {

struct Large {
  std::string_view fire_family;
  std::string_view jailbreak_family;
  // In thousandths of the judge's longest side; 0 is its shortest.
  int rows;
  int columns;
};

constexpr std::array<Large, 17> kLarge{{
    {"open", "doors", 40, 40},
    {"snake", "snake", 120, 120},
    {"many-fires", "mixed", 200, 200},
    {"random", "random", 0, 1000},
    {"random", "random", 1000, 0},
    {"spiral", "spiral", 450, 450},
    {"maze", "maze", 300, 400},
    {"many-fires-tie", "fork", 500, 500},
    {"scatter", "scatter", 1000, 100},
    {"rooms", "rooms", 100, 1000},
    {"snake", "snake", 1000, 1000},
    {"many-fires", "doors", 1000, 1000},
    {"open", "open", 1000, 1000},
    {"maze", "maze", 1000, 1000},
    {"upright-snake", "upright-snake", 1000, 1000},
    {"no-fire", "mixed", 1000, 1000},
    {"tie", "rooms", 1000, 1000},
}};

Input small_input(const ContestFormat& format, int index, Random& random) {
  constexpr std::array kFireSides{2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 8, 10};
  constexpr std::array kJailbreakSides{3, 4, 5, 5, 6, 6, 6, 7, 9, 11, 13, 14};
  // A few are larger, with long ways: near misses of a mistake may look just like it on every small map.
  if (index % 25 == 1) {
    const bool all_doors = format.is_jailbreak() && index % 2 == 0;
    return {all_doors ? generate(format, find_family("doors", format), 21, 24, random)
                      : random_sketch(format, 24, random)};
  }
  const int cases = !format.counts_cases ? 1 : index % 100 == 0 ? 20 : index % 6 == 0 ? 2 : 1;
  Input input;
  while (std::ssize(input) < cases) {
    input.push_back(
        random_sketch(format, random.pick(format.is_jailbreak() ? kJailbreakSides : kFireSides), random));
  }
  return input;
}

}  // namespace

bool catches(const Sample& sample, const Model& model) {
  return !std::ranges::equal(
      predict(model, sample.input), sample.answers, [&](const Prediction& predicted, Answer right) {
        const bool both_escape =
            predicted.kind == Prediction::Kind::kBetween && std::max(predicted.high, right) < kNoEscape;
        return predicted.admits(right) || (sample.any_length && both_escape);
      });
}

std::vector<Sample> small_samples(const ContestFormat& format, std::uint64_t seed) {
  constexpr int kSamples = 3000;
  Random random(seed);
  std::vector<Sample> samples;
  for (int index = 0; index < kSamples; ++index) {
    Input input = small_input(format, index, random);
    std::vector<Answer> answers = answer_key(input, format).answers;
    samples.push_back({std::move(input), std::move(answers), format.prints_path});
  }
  std::ranges::stable_sort(samples, {}, [](const Sample& sample) {
    return std::pair(sample.input.size(), total_cells(sample.input));
  });
  return samples;
}

std::vector<const Sample*> telling_samples(const std::vector<Sample>& samples,
                                           const std::vector<Model>& models) {
  std::vector<const Sample*> chosen;
  for (const Model& model : models) {
    if (std::ranges::any_of(chosen, [&](const Sample* sample) { return catches(*sample, model); })) continue;
    const auto found =
        std::ranges::find_if(samples, [&](const Sample& sample) { return catches(sample, model); });
    if (found != samples.end()) chosen.push_back(&*found);
  }
  std::ranges::sort(chosen);
  return chosen;
}

int large_input_count(const ContestFormat& format) {
  return static_cast<int>(kLarge.size()) + (format.counts_cases ? 1 : 0);
}

NamedInput large_input(const ContestFormat& format, int index, std::uint64_t seed) {
  Random random(seed * 1000 + index);
  if (format.counts_cases && index-- == 0) {
    NamedInput many{"many-cases", {}};
    while (many.input.size() < 100)
      many.input.push_back(random_sketch(format, random.between(3, 24), random));
    return many;
  }
  const Large& large = kLarge[index];
  const auto side = [&](int share) {
    return std::max(format.max_side * share / 1000, share == 0 ? format.min_side : 8);
  };
  const Family& family =
      find_family(format.is_jailbreak() ? large.jailbreak_family : large.fire_family, format);
  return {std::string(family.name) + '-' + std::to_string(side(large.rows)) + 'x' +
              std::to_string(side(large.columns)),
          {generate(format, family, side(large.rows), side(large.columns), random)}};
}

}  // namespace wayout::judge
