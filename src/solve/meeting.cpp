// Two prisoners and the helper: the best plan is three ways that meet in one cell.
//
// Two facts keep the work small. No party's way costs more than its way to the nearest other party, or it
// would take that instead; so each wave stops there. And a meeting in a room can move to the door by which
// one party came, or to a party that is in the room; so only doors' levels are logged. The last wave also
// stops once it could no longer improve on the best meeting known.

#include "solve/meeting.hpp"

#include <algorithm>
#include <array>

namespace wayout::detail {
namespace {

constexpr std::int64_t kFar = DoorLog::kNoLevel;
constexpr int kParties = 3;

struct Meeting {
  std::int64_t cost = 3 * kFar;
  Position cell;
  std::array<std::int64_t, kParties> levels{};
};

class MeetingSearch {
 public:
  MeetingSearch(Scratch& scratch, const Map& map)
      : wave_(scratch.door_wave),
        flood_(wave_.flood()),
        logs_(scratch.door_logs),
        parties_{map.prisoners().front(), map.prisoners().back(), kOutside} {
    for (auto& levels : between_) levels.fill(kFar);
  }

  std::optional<Meeting> find() {
    if (!spread(0, false)) return std::nullopt;
    if (between_[0][1] == 0) {
      // They share a room, so they leave together.
      if (between_[0][2] == kFar && !spread(0, true)) return std::nullopt;
      return Meeting{between_[0][2], kOutside, {between_[0][2], 0, 0}};
    }
    if (!spread(2, false)) return std::nullopt;
    between_[1][1] = 0;
    meet_at_parties();
    spread(1, false, best_.cost - least_without_second_prisoner());
    meet_at_parties();
    meet_in_doors();
    return best_.cost < 3 * kFar ? std::optional(best_) : std::nullopt;
  }

  // Follows each party's way back by flooding from the meeting cell through one door at a time. A room that
  // was flooded once has too high a level to be on the rest of that way, so this too is linear.
  void list_doors(const Meeting& meeting, std::vector<Position>& doors) {
    const bool in_door = wave_.cost(meeting.cell) > 0;
    if (in_door) doors.push_back(meeting.cell);
    for (int party = 0; party < kParties; ++party) {
      std::int64_t level = meeting.levels[party];
      if (level == 0) continue;
      flood_.restart(meeting.cell);
      if (in_door) flood_.pass(flood_.fill());
      while (level > 0) {
        doors.push_back(door_before(logs_[party], level));
        level -= wave_.cost(doors.back());
        const BlockCells door = flood_.locate(doors.back());
        flood_.pass({&door, 1});
      }
    }
  }

 private:
  // Spreads from a party to the nearest other one or, going on from there, to the outside. It stops early at
  // the level `useless`. Returns whether it met one.
  bool spread(int party, bool resume, std::int64_t useless = kFar) {
    if (!resume) {
      wave_.restart(parties_[party]);
      logs_[party].reset(flood_.blocks());
    }
    const std::array cells{flood_.locate(parties_[0]), flood_.locate(parties_[1]),
                           flood_.locate(parties_[2])};
    for (bool more = !resume || wave_.next_level(); more && wave_.level() < useless;
         more = wave_.next_level()) {
      logs_[party].add(wave_.fill(), wave_.level());
      bool met = false;
      for (int other = 0; other < kParties; ++other) {
        if (between_[party][other] != kFar || !flood_.reached(cells[other])) continue;
        between_[party][other] = wave_.level();
        met |= other != party;
      }
      if (met) return true;
    }
    return false;
  }

  void meet_at_parties() {
    for (int host = 0; host < kParties; ++host) {
      offer({0, parties_[host], {between_[0][host], between_[1][host], between_[2][host]}});
    }
  }

  // A bound on what the other two parties pay towards any meeting that is not at the second prisoner.
  [[nodiscard]] std::int64_t least_without_second_prisoner() const {
    std::int64_t least = std::min(between_[0][2], between_[2][0]);
    for (std::size_t block = 0; block < flood_.blocks(); ++block) {
      least = std::min(least, 1 + logs_[0].lowest_level(block) + logs_[2].lowest_level(block));
    }
    return least;
  }

  void offer(Meeting meeting) {
    if (std::ranges::max(meeting.levels) >= kFar) return;
    meeting.cost = wave_.cost(meeting.cell) + meeting.levels[0] + meeting.levels[1] + meeting.levels[2];
    if (meeting.cost < best_.cost) best_ = meeting;
  }

  // What a meeting in a door of this block costs at least.
  [[nodiscard]] std::int64_t bound(std::size_t block) const {
    const std::array levels{logs_[0].lowest_level(block), logs_[1].lowest_level(block),
                            logs_[2].lowest_level(block)};
    return std::ranges::max(levels) == kFar ? 3 * kFar : 1 + levels[0] + levels[1] + levels[2];
  }

  void meet_in_doors() {
    // The most promising block goes first, which rules out most of the others.
    std::uint32_t first = 0;
    std::int64_t lowest = bound(0);
    for (std::uint32_t block = 1; block < flood_.blocks(); ++block) {
      if (bound(block) >= lowest) continue;
      lowest = bound(block);
      first = block;
    }
    if (lowest >= best_.cost) return;
    meet_in_block(first);
    for (std::uint32_t block = 0; block < flood_.blocks(); ++block) {
      if (block != first && bound(block) < best_.cost) meet_in_block(block);
    }
  }

  void meet_in_block(std::uint32_t block) {
    using Record = DoorLog::Record;
    const std::int64_t slack = bound(block) - logs_[0].lowest_level(block);
    logs_[0].for_each_record(block, [&](const Record& a) {
      if (a.level + slack >= best_.cost) return;
      logs_[1].for_each_record(block, [&](const Record& b) {
        const std::int64_t so_far = std::int64_t{1} + a.level + b.level;
        if ((a.doors & b.doors) == 0 || so_far + logs_[2].lowest_level(block) >= best_.cost) return;
        logs_[2].for_each_record(block, [&](const Record& c) {
          const std::uint64_t shared = a.doors & b.doors & c.doors;
          if (shared == 0 || so_far + c.level >= best_.cost) return;
          flood_.for_each_cell({shared, block}, [&](Position cell, BlockCells) {
            offer({0, cell, {a.level, b.level, c.level}});
          });
        });
      });
    });
  }

  // Among the doors that the flood reaches next, one by which the logged wave came to this level.
  Position door_before(const DoorLog& log, std::int64_t level) {
    std::optional<Position> found;
    for (const BlockCells& doors : flood_.fill()) {
      log.for_each_record(doors.block, [&](const DoorLog::Record& record) {
        if (found || record.level >= level || (record.doors & doors.cells) == 0) return;
        flood_.for_each_cell({record.doors & doors.cells, doors.block}, [&](Position cell, BlockCells) {
          if (record.level + wave_.cost(cell) == level) found = cell;
        });
      });
      if (found) break;
    }
    return found.value();
  }

  DoorWave& wave_;
  Flood& flood_;
  std::array<DoorLog, kParties>& logs_;
  std::array<Position, kParties> parties_;
  std::array<std::array<std::int64_t, kParties>, kParties> between_{};
  Meeting best_;
};

}  // namespace

std::optional<std::int64_t> cheapest_meeting(Scratch& scratch, const Map& map, int wall_cost,
                                             std::vector<Position>* doors) {
  scratch.door_wave.reset(map, wall_cost);
  MeetingSearch search(scratch, map);
  const auto meeting = search.find();
  if (!meeting) return std::nullopt;
  if (doors != nullptr) search.list_doors(*meeting, *doors);
  return meeting->cost;
}

}  // namespace wayout::detail
