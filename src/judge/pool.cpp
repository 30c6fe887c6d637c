#include "judge/pool.hpp"

#include <algorithm>

namespace wayout::judge {
namespace {

Input small_input(const ContestFormat& format, int index, Random& random) {
  // A few are larger, with long ways: near misses of a mistake may look just like it on every small map.
  if (index % 25 == 1) {
    const Family& first_large = find_family(format.problem.large_inputs.front().family, format);
    return {index % 2 == 0 ? generate(format, first_large, 21, 24, random)
                           : random_sketch(format, 24, random)};
  }
  const int cases = !format.counts_cases() ? 1 : index % 100 == 0 ? 20 : index % 6 == 0 ? 2 : 1;
  Input input;
  while (std::ssize(input) < cases) {
    input.push_back(random_sketch(format, random.pick(format.problem.small_sides), random));
  }
  return input;
}

}  // namespace

bool catches(const Sample& sample, const Model& model) {
  return !admit(sample.format->problem.predict(model, sample.input), sample.answers, *sample.format);
}

std::vector<Model> single_models(const ContestFormat& format) {
  std::vector<Model> models;
  for (const Mistake* mistake : possible_mistakes(format)) {
    for (int form = 0; form < mistake->forms; ++form) {
      for (int habits = 0; habits < format.problem.habits; ++habits) {
        Model model = Model().with(mistake->slip, form);
        model.habits = habits;
        do {
          models.push_back(model);
          std::ranges::next_permutation(model.order);
        } while (mistake->depends_on_order && model.order != Model().order);
      }
    }
  }
  return models;
}

std::vector<Model> plainest_models(const ContestFormat& format) {
  std::vector<Model> models;
  for (const Mistake* mistake : possible_mistakes(format)) {
    for (int form = 0; form < mistake->forms; ++form) models.push_back(Model().with(mistake->slip, form));
  }
  return models;
}

std::vector<Sample> small_samples(const ContestFormat& format, std::uint64_t seed) {
  constexpr int kSamples = 3500;
  Random random(seed);
  std::vector<Sample> samples;
  for (int index = 0; index < kSamples; ++index) {
    Input input = small_input(format, index, random);
    std::vector<Answer> answers = answer_key(input, format).answers;
    samples.push_back({&format, std::move(input), std::move(answers)});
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

std::vector<LargeInput> large_inputs(const ContestFormat& format) {
  const InputLimits& limits = format.limits;
  const auto side = [&](int share) {
    return std::max(limits.max_side * share / 1000, share == 0 ? limits.min_side : 8);
  };
  std::vector<LargeInput> inputs;
  if (format.counts_cases()) inputs.push_back({"", 24, 24, std::min(100, limits.most_cases)});
  for (const LargeInput& large : format.problem.large_inputs)
    inputs.push_back({large.family, side(large.rows), side(large.columns),
                      std::min(large.cases, std::max(limits.most_cases, 1))});
  return inputs;
}

Input make_input(const ContestFormat& format, const LargeInput& large, std::uint64_t seed) {
  Random random(seed * 1'000'003 + large.rows * 1009 + large.columns);
  Input input;
  while (std::ssize(input) < large.cases) {
    input.push_back(large.family.empty() ? random_sketch(format, random.between(3, large.rows), random)
                                         : generate(format, find_family(large.family, format), large.rows,
                                                    large.columns, random));
  }
  return input;
}

}  // namespace wayout::judge
