#include "platform/progress.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <string_view>

namespace wayout::platform::progress {
namespace {

constexpr int kTicksPerSecond = 4;
constexpr std::string_view kWipe = "\r\x1b[K";

std::atomic<const char*> current_pattern{nullptr};
std::array<std::atomic<std::int64_t>, 2> numbers{};
std::atomic<int> pauses{0};
std::atomic<int> ticks{kTicksPerSecond - 1};
std::atomic<bool> visible{false};

void put(std::string_view text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

// Only what is safe in a signal handler: no allocation and no stdio.
void draw(int /*signal*/) {
  const int seconds = ++ticks / kTicksPerSecond;
  const char* pattern = current_pattern;
  const int saved_errno = errno;
  if (pattern != nullptr && pauses == 0) {
    std::array<char, 200> line{};
    char* end = line.data();
    const auto add = [&](std::string_view text) { end += text.copy(end, text.size()); };
    const auto add_number = [&](std::int64_t number) { end = std::to_chars(end, end + 20, number).ptr; };
    add(kWipe);
    add("wayout: ");
    std::string_view rest = pattern;
    for (const auto& number : numbers) {
      const std::size_t gap = rest.find("{}");
      if (gap == std::string_view::npos) break;
      add(rest.substr(0, gap));
      add_number(number);
      rest.remove_prefix(gap + 2);
    }
    add(rest);
    add(" (");
    add_number(seconds);
    add(" s)");
    visible = true;
    put({line.data(), end});
  }
  errno = saved_errno;
}

}  // namespace

void start() {
  if (isatty(STDERR_FILENO) == 0) return;
  struct sigaction action{};
  action.sa_handler = draw;
  action.sa_flags = SA_RESTART;
  sigaction(SIGALRM, &action, nullptr);
  const itimerval timer{.it_interval = {0, 1'000'000 / kTicksPerSecond}, .it_value = {1, 0}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void show(const char* pattern, std::int64_t first, std::int64_t second) {
  numbers[0].store(first, std::memory_order_relaxed);
  numbers[1].store(second, std::memory_order_relaxed);
  current_pattern.store(pattern, std::memory_order_relaxed);
}

void wipe() {
  if (visible.exchange(false)) put(kWipe);
}

Pause::Pause() {
  ++pauses;
  wipe();
}

Pause::~Pause() { --pauses; }

}  // namespace wayout::platform::progress
