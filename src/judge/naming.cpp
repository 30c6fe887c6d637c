// Naming mistakes. A model that fits the runs so far is only a guess, so each of its mistakes is put to a
// test:
//   - Witnesses are fresh maps on which that mistake changes the model's output. The program must follow.
//     One of several forms may well look like part of another mistake, so half of those are picked as unlike
//     any.
//   - A witness's control differs from it by one cell, such that the mistake no longer matters. There the
//     program must follow too, or it fails the witness for some other reason.
//   - No other mistake in its place may fit nearly as well.

#include <algorithm>
#include <map>

#include "judge/edits.hpp"
#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

constexpr int kRounds = 5;
constexpr int kFirstProbes = 20;
constexpr int kPairsInARound = 4;
constexpr int kLeastWitnesses = 8;
constexpr int kLeastControls = 5;
constexpr int kRivalMargin = 3;
constexpr int kSeveralForms = 7;
constexpr int kManyForms = 10;
constexpr int kMostStrays = 2;
constexpr std::size_t kMostFitted = 160;

struct Tally {
  int tried = 0;
  int followed = 0;

  void add(bool follows) {
    ++tried;
    followed += follows ? 1 : 0;
  }
  // One in five may go astray: programs with one mistake often have another.
  [[nodiscard]] bool is_mostly_followed() const { return 5 * followed >= 4 * tried; }
  [[nodiscard]] bool is_hopeless() const { return tried - followed > kLeastWitnesses / 2; }
};

struct Pair {
  Trial witness;
  std::optional<Trial> control;
};

class Naming {
 public:
  Naming(Examiner& examiner, const std::vector<Sample>& samples)
      : examiner_(examiner), format_(examiner.format()), random_(examiner.settings().seed) {
    for (const Sample& sample : samples) {
      if (sample.input.size() > 2) continue;
      deck_.push_back(&sample);
      std::swap(deck_.back(), deck_[random_.below(std::ssize(deck_))]);
    }
  }

  Task<Model> run(Finding& finding) {
    for (int probe = 0; probe < kFirstProbes && examiner_.has_time(); ++probe)
      co_await examiner_.attempt_briefly(draw([](const Sample&) { return true; })->input);
    for (int round = 0;; ++round) {
      refit();
      const bool busy = round < kRounds && examiner_.has_time();
      const std::int64_t runs_before = examiner_.runs();
      for (const Mistake* mistake : mistakes_of(best_.model, format_)) {
        if (busy) co_await put_to_the_test(*mistake);
      }
      if (examiner_.runs() == runs_before) break;
    }
    conclude(finding);
    if (finding.mistakes.empty()) co_await gather_failures();
    co_return best_.model;
  }

 private:
  [[nodiscard]] Predictions predict(const Model& model, const Input& input) const {
    return format_.problem.predict(model, input);
  }
  [[nodiscard]] bool differ(const Model& first, const Model& second, const Input& input) const {
    return !could_agree(predict(first, input), predict(second, input), format_);
  }

  // Each sample is handed out once, and those passed over go to the back.
  template <class Wanted>
  const Sample* draw(Wanted&& wanted) {
    const auto found = std::ranges::find_if(deck_, [&](const Sample* sample) { return wanted(*sample); });
    if (found == deck_.end()) return nullptr;
    const Sample* sample = *found;
    std::rotate(deck_.begin(), found + 1, deck_.end());
    deck_.pop_back();
    return sample;
  }

  // Of the next few, the one on which the fewest other mistakes in its place would print the same.
  template <class Wanted>
  const Sample* draw_the_most_telling(const Mistake& mistake, Wanted&& wanted) {
    constexpr int kCompared = 12;
    const Model without = best_.model.without(mistake.slip);
    const auto look_alikes = [&](const Sample* sample) {
      const Predictions own = predict(best_.model, sample->input);
      return std::ranges::count_if(possible_mistakes(format_), [&](const Mistake* other) {
        return !best_.model.is(other->slip) &&
               could_agree(own, predict(without.with(other->slip, 0), sample->input), format_);
      });
    };
    std::vector<const Sample*> next;
    for (auto sample = deck_.begin(); sample != deck_.end() && next.size() < kCompared; ++sample) {
      if (wanted(**sample)) next.push_back(*sample);
    }
    if (next.empty()) return nullptr;
    const Sample* chosen = std::ranges::min(next, {}, look_alikes);
    return draw([chosen](const Sample& sample) { return &sample == chosen; });
  }

  // The clues to a rare fault need more than the first probes.
  Task<Done> gather_failures() {
    constexpr int kEnough = 12;
    constexpr int kMostProbes = 300;
    constexpr double kMostSeconds = 0.4;
    const double deadline = examiner_.seconds() + kMostSeconds;
    const auto failures = [&] { return std::ranges::count(examiner_.small_trials(), false, &Trial::passed); };
    for (int probe = 0; probe < kMostProbes && failures() < kEnough && examiner_.seconds() < deadline;
         ++probe)
      co_await examiner_.attempt_briefly(draw([](const Sample&) { return true; })->input);
    co_return {};
  }

  // The latest trials that a model could speak of.
  [[nodiscard]] std::vector<const Trial*> usable_trials() const {
    std::vector<const Trial*> trials;
    const auto& all = examiner_.small_trials();
    for (auto trial = all.rbegin(); trial != all.rend() && trials.size() < kMostFitted; ++trial) {
      if (!trial->is_past_a_limit() && (trial->verdict == Verdict::kCrash || !trial->answers.empty()))
        trials.push_back(&*trial);
    }
    return trials;
  }

  void refit() {
    const Fitter fitter(format_, usable_trials());
    best_ = fitter.best(best_.model);
    for (const Mistake* mistake : mistakes_of(best_.model, format_))
      rivals_[mistake] = fitter.rival(best_.model, *mistake);
  }

  // Of witnesses and of controls. Pairs that were made for an earlier model count where they suit this one.
  [[nodiscard]] std::pair<Tally, Tally> tallies(const Mistake& mistake) {
    const Model without = best_.model.without(mistake.slip);
    Tally witnesses;
    Tally controls;
    for (const auto& [witness, control] : pairs_[&mistake]) {
      if (!differ(best_.model, without, witness.input)) continue;
      witnesses.add(explains(best_.model, witness, format_));
      if (!control || differ(best_.model, without, control->input)) continue;
      const bool stops_crashing = witness.verdict == Verdict::kCrash && control->verdict != Verdict::kCrash;
      controls.add(stops_crashing || explains(best_.model, *control, format_));
    }
    return {witnesses, controls};
  }

  [[nodiscard]] bool beats_its_rival(const Mistake& mistake) {
    return rivals_[&mistake].misses >= best_.misses + kRivalMargin;
  }

  // An edit that leaves the mistake nothing to do. The nearer its answer is to the witness's, the more it
  // proves.
  std::optional<Input> control_for(const Sample& witness, const Model& without) {
    constexpr int kTries = 300;
    std::optional<Input> next_best;
    for (int tries = 0; tries < kTries; ++tries) {
      std::optional<Input> edited = random_edit(witness.input, format_, random_);
      if (!edited || differ(best_.model, without, *edited)) continue;
      const Answer answer = answer_key(*edited, format_).answers.back();
      if (answer == witness.answers.back()) return edited;
      if ((answer == kNoEscape) == (witness.answers.back() == kNoEscape)) next_best = std::move(edited);
    }
    return next_best;
  }

  Task<Done> put_to_the_test(const Mistake& mistake) {
    const Model without = best_.model.without(mistake.slip);
    const auto [witnesses, controls] = tallies(mistake);
    if (witnesses.is_hopeless() || controls.is_hopeless()) co_return {};
    const bool is_clear = witnesses.followed == witnesses.tried && controls.followed == controls.tried;
    const int wanted = is_clear ? kLeastWitnesses : 2 * kLeastWitnesses;
    for (int i = 0; i < std::min(kPairsInARound, wanted - witnesses.tried) && examiner_.has_time(); ++i) {
      const auto shows_it = [&](const Sample& sample) {
        return differ(best_.model, without, sample.input) && catches(sample, best_.model);
      };
      // On a thinner map every cell is on the border, and so unlike faults look alike.
      const auto has_an_inside = [&](const Sample& sample) {
        return std::min(sample.input[0].rows, sample.input[0].columns) >= 3 && shows_it(sample);
      };
      const Sample* witness = i % 2 == 1 && mistake.forms >= kSeveralForms
                                  ? draw_the_most_telling(mistake, shows_it)
                                  : draw(has_an_inside);
      if (witness == nullptr) witness = draw(shows_it);
      if (witness == nullptr) break;
      Trial on_witness = co_await examiner_.attempt_briefly(witness->input);
      Pair& pair = pairs_[&mistake].emplace_back(Pair{std::move(on_witness), std::nullopt});
      std::optional<Input> control = control_for(*witness, without);
      if (control) pair.control = co_await examiner_.attempt_briefly(std::move(*control));
    }
    for (int i = 0; i < kRivalMargin + 1 && !beats_its_rival(mistake) && examiner_.has_time(); ++i) {
      const Sample* parting = draw(
          [&](const Sample& sample) { return differ(best_.model, rivals_[&mistake].model, sample.input); });
      if (parting == nullptr) break;
      co_await examiner_.attempt_briefly(parting->input);
    }
    co_return {};
  }

  // Several mistakes together can mimic a program that just gives up on some kind of map. This is how well
  // that plainer account does: one fixed output on the maps with a trait, and the right one on the rest.
  [[nodiscard]] int fewest_misses_by_a_trait(const std::vector<const Trial*>& trials) const {
    int fewest = static_cast<int>(trials.size());
    for (const Trait& trait : format_.problem.traits) {
      std::map<Answer, int> outputs;
      int misses = 0;
      for (const Trial* trial : trials) {
        const bool holds = trait.holds(trial->sketch());
        if (holds) ++outputs[trial->answers.empty() ? kGarbage : trial->answers[trial->wrong_case]];
        misses += holds || !trial->passed() ? 1 : 0;
      }
      for (const auto& [output, count] : outputs) fewest = std::min(fewest, misses - count);
    }
    return fewest;
  }

  void conclude(Finding& finding) {
    const std::vector<const Trial*> trials = usable_trials();
    // A program that always prints the same fits some model by chance.
    const bool varies =
        std::ranges::any_of(trials, [&](const Trial* trial) { return trial->answers != trials[0]->answers; });
    const bool fits_nearly_all = 20 * best_.misses <= std::ssize(trials);
    Model named = best_.model;
    bool is_undecided = false;
    for (const Mistake* mistake : mistakes_of(best_.model, format_)) {
      const auto [witnesses, controls] = tallies(*mistake);
      const bool holds = witnesses.is_mostly_followed() && controls.is_mostly_followed();
      // Where much is unexplained, an unknown fault may fail most of the same maps, and in the same way.
      const int strays = witnesses.tried - witnesses.followed + controls.tried - controls.followed;
      const bool is_proven = witnesses.tried >= kLeastWitnesses &&
                             (controls.tried >= kLeastControls || fits_nearly_all) &&
                             beats_its_rival(*mistake);
      // Of a dozen forms, one is apt to look like part of what some other fault does.
      const bool may_be_chance = !fits_nearly_all && (mistake->forms >= kManyForms || strays > kMostStrays);
      if (varies && holds && is_proven && !may_be_chance) {
        finding.mistakes.push_back(mistake);
      } else {
        named = named.without(mistake->slip);
        is_undecided |= holds;
      }
    }
    // A lone mistake may well be just such an account, so there the account has to be the better one.
    const int margin = finding.mistakes.size() > 1 ? kRivalMargin : 0;
    if (fewest_misses_by_a_trait(trials) < best_.misses + margin) finding.mistakes.clear();
    finding.naming_ran_out_of_time = !examiner_.has_time() && (is_undecided || finding.mistakes.empty());
    finding.has_other_faults =
        !finding.mistakes.empty() && std::ranges::any_of(trials, [&](const Trial* trial) {
          return !trial->passed() && admit(predict(named, trial->input), trial->key.answers, format_) &&
                 !trial->misspells && !explains(named, *trial, format_);
        });
    // What explains the map that is shown comes first.
    std::ranges::stable_partition(finding.mistakes, [&](const Mistake* mistake) {
      return differ(named, named.without(mistake->slip), finding.fault->input);
    });
  }

  Examiner& examiner_;
  const ContestFormat& format_;
  Random random_;
  std::vector<const Sample*> deck_;
  Fit best_;
  std::map<const Mistake*, Fit> rivals_;
  std::map<const Mistake*, std::vector<Pair>> pairs_;
};

}  // namespace

Task<Model> name_mistakes(Examiner& examiner, const std::vector<Sample>& samples, Finding& finding) {
  Naming naming(examiner, samples);
  co_return co_await naming.run(finding);
}

}  // namespace wayout::judge
