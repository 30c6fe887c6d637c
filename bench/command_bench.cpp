// Whole processes, from start to exit.

#include <sched.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <format>
#include <print>
#include <system_error>

#include "measure.hpp"

namespace wayout::bench {
namespace {

using Command = std::vector<const char*>;

void write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0) throw std::system_error(errno, std::generic_category(), "cannot write the input");
    text.remove_prefix(count);
  }
}

/// A file in memory.
class Scratch {
 public:
  explicit Scratch(std::string_view text = {}) : descriptor_(memfd_create("bench", MFD_CLOEXEC)) {
    write_all(descriptor_, text);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { close(descriptor_); }

  [[nodiscard]] int rewound() const {
    lseek(descriptor_, 0, SEEK_SET);
    return descriptor_;
  }
  [[nodiscard]] std::string text() const {
    std::string all(lseek(descriptor_, 0, SEEK_END), '\0');
    all.resize(std::max<ssize_t>(pread(descriptor_, all.data(), all.size(), 0), 0));
    return all;
  }

 private:
  int descriptor_;
};

// Returns what it printed.
std::string run(Command command, int input) {
  const Scratch output;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.rewound(), STDOUT_FILENO);
  command.push_back(nullptr);
  pid_t child = 0;
  int status =
      posix_spawn(&child, command[0], &actions, nullptr, const_cast<char**>(command.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (status == 0) waitpid(child, &status, 0);
  if (status != 0) throw std::runtime_error(std::format("{} failed", command[0]));
  return output.text();
}

double last_number(const std::string& text) {
  return std::stod(text.substr(text.rfind('\n', text.size() - 2) + 1));
}

/// Keeps this process and its children on one core while it lives.
class OneCore {
 public:
  OneCore() {
    sched_getaffinity(0, sizeof before_, &before_);
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
  }
  OneCore(const OneCore&) = delete;
  OneCore& operator=(const OneCore&) = delete;
  ~OneCore() { sched_setaffinity(0, sizeof before_, &before_); }

 private:
  cpu_set_t before_{};
};

void race_command(const problems::ContestFormat& format, std::string_view family, int side,
                  std::uint64_t seed, Ratios& ratios) {
  const std::vector<Sketch> batch = sketches(format, family, side, seed);
  const Scratch input(problems::to_text(batch, format));
  const char* problem = format.name().data();
  std::array<std::string, 2> answers;
  const std::vector<double> times =
      race({[&] { answers[0] = run({WAYOUT_COMMAND, "solve", problem}, input.rewound()); },
            [&] { answers[1] = run({PLAIN_PROGRAM, problem}, input.rewound()); },
            [&] { run({PLAIN_PROGRAM, "read"}, input.rewound()); }});
  require_equal(answers[0] == answers[1], family);
  const double peak =
      last_number(run({PLAIN_PROGRAM, "peak", WAYOUT_COMMAND, "solve", problem}, input.rewound()));
  std::println("| {0} {1} {2}x{2}{3} | {4:.2f} | {5:.2f} | {6:.1f}x | {7:.2f} | {8:.1f} |", problem, family,
               side, batch.size() > 1 ? std::format(" x{}", batch.size()) : "", times[0] * 1e3,
               times[1] * 1e3, ratios.add(times[1] / times[0]), times[2] * 1e3, peak / (1 << 20));
}

void time_large(std::string_view name, const Sketch& sketch, const problems::ContestFormat& format) {
  const Scratch input(problems::to_text({sketch}, format));
  const char* problem = format.name().data();
  std::string output;
  const double seconds = race({[&] {
    output = run({PLAIN_PROGRAM, "peak", WAYOUT_COMMAND, problem, "--threads", "1"}, input.rewound());
  }})[0];
  require_equal(output.starts_with(run({PLAIN_PROGRAM, problem}, input.rewound())), name);
  const auto cells = static_cast<double>(sketch.size());
  std::println("| {} {} {}x{} | {:.3f} | {:.2f} | {:.2f} |", problem, name, sketch.rows, sketch.columns,
               seconds, seconds * 1e9 / cells, last_number(output) / cells);
}

// A sealed square with a tenth of walls: the fire and the person in one corner, and the way out in the other.
// The generator's families would search it to place them, which takes minutes at this size.
Sketch scattered_square(int side, std::uint64_t seed) {
  problems::Random random(seed);
  Sketch sketch(side, side, problems::kWall);
  for (int row = 1; row < side - 1; ++row) {
    for (int column = 1; column < side - 1; ++column) {
      if (row == 1 || row == side - 2 || !random.chance(10)) sketch[{row, column}] = problems::kFloor;
    }
  }
  sketch[{1, 1}] = problems::kFire;
  sketch[{1, side / 8}] = problems::kStart;
  sketch[{side - 1, side - 2}] = problems::kFloor;
  return sketch;
}

Sketch corridor(bool for_fire) {
  constexpr int kLength = 10'000'000;
  Sketch sketch(3, kLength, problems::kWall);
  for (int column = 1; column < kLength; ++column)
    sketch[{1, column}] = for_fire || column % 5 != 0 ? problems::kFloor : problems::kDoor;
  sketch[{1, 1}] = for_fire ? problems::kFire : problems::kPrisoner;
  sketch[{1, for_fire ? 2 : kLength / 2 + 1}] = for_fire ? problems::kStart : problems::kPrisoner;
  return sketch;
}

}  // namespace

void command_section(const Settings& settings) {
  {
    const OneCore pinned;
    print_header("Command, one core",
                 {"Input", "wayout, ms", "Plain, ms", "Ratio", "Floor, ms", "Peak, MiB"});
    Ratios ratios;
    for (const std::string_view family : {"open", "scatter", "rooms", "maze", "snake"}) {
      for (const int side : {1000, 4000}) race_command(kFire, family, side, settings.seed, ratios);
    }
    for (const std::string_view family : {"doors", "mixed", "rooms", "maze", "snake"}) {
      for (const int side : {100, 2000}) race_command(kJailbreak, family, side, settings.seed, ratios);
    }
    std::println("\nOver the plain program: {}.", ratios.summary());
  }
  print_header("Many cases", {"Input", "One thread, ms", "Two threads, ms", "Ratio"});
  const problems::ContestFormat& fire2 = *problems::find_format("fire2");
  for (const auto& [format, family, side, copies] :
       {std::tuple{&fire2, "scatter", 1000, 100}, {&kJailbreak, "mixed", 100, 20}}) {
    std::vector<Sketch> cases;
    for (int copy = 0; copy < copies; ++copy)
      std::ranges::move(sketches(*format, family, side, settings.seed + copy), std::back_inserter(cases));
    const Scratch input(problems::to_text(cases, *format));
    Command command{
        WAYOUT_COMMAND, format->problem.name.data(), "--format", format->name().data(), "--threads", ""};
    std::array<std::string, 2> answers;
    const auto with_threads = [&](int index) {
      command.back() = index == 0 ? "1" : "2";
      answers[index] = run(command, input.rewound());
    };
    const std::vector<double> times = race({[&] { with_threads(0); }, [&] { with_threads(1); }});
    require_equal(answers[0] == answers[1], family);
    std::println("| {0} {1} {2}x{2} x{3} | {4:.1f} | {5:.1f} | {6:.2f}x |", format->name(), family, side,
                 cases.size(), times[0] * 1e3, times[1] * 1e3, times[0] / times[1]);
  }
}

void tomato_section(const Settings& settings) {
  const OneCore pinned;
  print_header("Tomatoes, one core", {"Input", "wayout, ms", "Plain, ms", "Ratio", "Floor, ms", "Peak, MiB"});
  Ratios ratios;
  for (const std::string_view family :
       {"open", "scatter", "rooms", "maze", "snake", "spiral", "many-ripe", "longest"})
    race_command(*problems::find_format("tomato"), family, 1000, settings.seed, ratios);
  std::println("\nOver the plain program: {}.", ratios.summary());
}

void scale_section(const Settings& settings) {
  print_header("Large maps", {"Input", "Seconds", "Nanoseconds a cell", "Bytes a cell"});
  for (const int side : {4000, 32000}) time_large("scatter", scattered_square(side, settings.seed), kFire);
  for (const int side : {2000, 10000})
    time_large("mixed", sketches(kJailbreak, "mixed", side, settings.seed)[0], kJailbreak);
  for (const auto* format : {&kFire, &kJailbreak}) {
    time_large("corridor", corridor(format == &kFire), *format);
    time_large("corridor", corridor(format == &kFire).transposed(), *format);
  }
}

void views_section(const Settings& settings) {
  print_header("Views of a maze, ms", {"Side", "None", "`--explain`", "PNG", "HTML"});
  const std::string picture =
      std::filesystem::temp_directory_path() / std::format("wayout-bench-{}", getpid());
  const std::string png = picture + ".png";
  const std::string page = picture + ".html";
  for (const int side : {15, 1000}) {
    const Scratch input(problems::to_text({sketches(kFire, "maze", side, settings.seed)[0]}, kFire));
    const std::string answer = '\n' + run({PLAIN_PROGRAM, "fire"}, input.rewound());
    std::vector<std::function<void()>> jobs;
    for (const Command& command : std::vector<Command>{{WAYOUT_COMMAND, "fire"},
                                                       {WAYOUT_COMMAND, "fire", "--explain"},
                                                       {WAYOUT_COMMAND, "fire", "--picture", png.c_str()},
                                                       {WAYOUT_COMMAND, "fire", "--picture", page.c_str()}}) {
      jobs.emplace_back([&, command] {
        require_equal(('\n' + run(command, input.rewound())).ends_with(answer), "a view");
      });
    }
    std::print("| {} |", side);
    for (const double seconds : race(jobs)) std::print(" {:.1f} |", seconds * 1e3);
    std::println();
  }
  for (const std::string& path : {png, page}) std::filesystem::remove(path);
}

}  // namespace wayout::bench
