// Three or four rooms and the outside. A tree with four or five ends has a middle fork, at which each of
// three branches holds one party or a pair:
//
//   a       c          a     c     d         A pair's wave is seeded in every door that both of its parties
//    >--+--<            >----+----<          reached, at the sum of their levels there. So its level in a
//   b       d          b           e         cell is the cheapest fork that joins the two to that cell.
//
// That is Dreyfus and Wagner's recurrence, cut down to at most fifteen waves that each stop at the nearest
// party.

#include <algorithm>
#include <bit>
#include <functional>

#include "core/doors/plans.hpp"

namespace wayout::detail {
namespace {

struct Seed {
  std::uint64_t cells;
  std::uint32_t block;
  std::int32_t level;
};

class FewRooms {
 public:
  FewRooms(DoorScratch& scratch, std::span<const Position> rooms, Budget& budget, BestPlan& plan)
      : wave_(scratch.wave), flood_(wave_.flood()), spreads_(scratch.spreads), budget_(budget), plan_(plan) {
    parties_.insert(parties_.end(), rooms.begin(), rooms.end());
    best_.cost = std::min(plan.cost(), kMaxCost + 1);
  }

  void run() {
    const int count = static_cast<int>(parties_.size());
    for (int party = 0; party < count; ++party) {
      sets_.push_back(1U << party);
      add_seed(flood_.locate(parties_[party]), 0);
      spread();
    }
    for (int second = 1; second < count; ++second) {
      for (int first = 0; first < second; ++first) {
        // With four parties, one pair of the two is enough.
        if (count == 4 && first == 0) continue;
        sets_.push_back(1U << first | 1U << second);
        seed_forks(first, second);
        spread();
      }
    }
    meet();
    if (best_.spreads[0] != nullptr) plan_.improve(best_.cost, list_doors());
  }

 private:
  void add_seed(BlockCells cells, std::int64_t level) {
    if (cells.cells == 0 || level >= best_.cost) return;
    seeds_.push_back({cells.cells, cells.block, static_cast<std::int32_t>(level)});
    std::ranges::push_heap(seeds_, std::greater{}, &Seed::level);
  }

  void seed_forks(int first, int second) {
    const Spread& a = spreads_[first];
    const Spread& b = spreads_[second];
    add_seed(flood_.locate(parties_[first]), b.to_party[first]);
    add_seed(flood_.locate(parties_[second]), a.to_party[second]);
    for (std::uint32_t block = 0; block < flood_.blocks(); ++block) {
      if (a.log.lowest_level(block) + b.log.lowest_level(block) >= best_.cost) continue;
      a.log.for_each_record(block, [&](const DoorLog::Record& one) {
        budget_.spend(kStepsPerBlock);
        b.log.for_each_record(block, [&](const DoorLog::Record& other) {
          add_seed({one.doors & other.doors, block}, std::int64_t{one.level} + other.level);
        });
      });
      require_memory(0);
    }
  }

  // Spreads the newest set's wave from its seeds, until it meets a party outside the set.
  void spread() {
    Spread& found = spreads_[sets_.size() - 1];
    budget_.spend(flood_.blocks());
    wave_.restart();
    found.reset(flood_);
    do {
      for (; !seeds_.empty() && seeds_.front().level == wave_.level(); seeds_.pop_back()) {
        flood_.seed({seeds_.front().cells, seeds_.front().block});
        std::ranges::pop_heap(seeds_, std::greater{}, &Seed::level);
        budget_.spend(kStepsPerBlock);
      }
      const std::size_t before = found.log.bytes();
      const unsigned reached = found.fill(wave_, parties_);
      budget_.spend(kStepsPerBlock + found.log.bytes() - before);
      require_memory(found.log.bytes());
      if ((reached & ~sets_.back()) != 0) break;
    } while (wave_.next_level(seeds_.empty() ? DoorWave::kNever : seeds_.front().level) &&
             wave_.level() < best_.cost);
    seeds_.clear();
    logged_bytes_ += found.log.bytes();
  }

  void require_memory(std::size_t more) const {
    budget_.require(std::uint64_t{flood_.bytes()} + logged_bytes_ + more + seeds_.capacity() * sizeof(Seed));
  }

  // Tries every way to part the parties into three of the sets.
  void meet() {
    const unsigned everyone = (1U << parties_.size()) - 1;
    for (std::size_t a = 0; a < sets_.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const std::size_t c = std::ranges::find(sets_, everyone ^ sets_[a] ^ sets_[b]) - sets_.begin();
        if ((sets_[a] & sets_[b]) != 0 || c >= b) continue;
        budget_.spend(kStepsPerBlock * flood_.blocks());
        const Trio trio{&spreads_[a], &spreads_[b], &spreads_[c]};
        meet_at_parties(parties_, trio, best_);
        meet_in_doors(wave_, trio, best_);
      }
    }
  }

  std::vector<Position> list_doors() {
    std::vector<Position> doors;
    if (wave_.cost(best_.cell) > 0) doors.push_back(best_.cell);
    for (int way = 0; way < 3; ++way) {
      const unsigned set = sets_[best_.spreads[way] - spreads_.data()];
      const int first = std::countr_zero(set);
      if (std::has_single_bit(set)) {
        way_back(spreads_[first], best_.cell, best_.levels[way]).finish(doors);
      } else {
        follow_pair(way_back(*best_.spreads[way], best_.cell, best_.levels[way]), first,
                    std::countr_zero(set & (set - 1)), doors);
      }
    }
    return doors;
  }

  WayBack way_back(const Spread& spread, Position from, std::int64_t level) {
    flood_.restart();
    return {wave_, spread.log, from, level};
  }

  // Follows a pair's way to its fork, and from there each party's own.
  void follow_pair(WayBack way, int first, int second, std::vector<Position>& doors) {
    const auto level_here = [&](int party) {
      return spreads_[party].log.level_of(flood_.locate(way.cell()));
    };
    while (level_here(first) + level_here(second) != way.level()) {
      if (way.step()) {
        doors.push_back(way.cell());
        continue;
      }
      // The fork is in no door, so it is the room of one of the two.
      if (!flood_.reached(flood_.locate(parties_[first])) || spreads_[second].to_party[first] != way.level())
        std::swap(first, second);
      return way_back(spreads_[second], parties_[first], way.level()).finish(doors);
    }
    for (const int party : {first, second})
      way_back(spreads_[party], way.cell(), level_here(party)).finish(doors);
  }

  DoorWave& wave_;
  Flood& flood_;
  std::span<Spread> spreads_;
  Budget& budget_;
  BestPlan& plan_;
  std::vector<Position> parties_{kOutside};
  std::vector<unsigned> sets_;  // the parties of each spread, a bit each
  std::vector<Seed> seeds_;     // a heap
  std::uint64_t logged_bytes_ = 0;
  Meeting best_;
};

}  // namespace

void join_few_rooms(DoorScratch& scratch, std::span<const Position> rooms, Budget& budget, BestPlan& best) {
  FewRooms(scratch, rooms, budget, best).run();
}

}  // namespace wayout::detail
