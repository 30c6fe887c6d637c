#include "platform/process_tree.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace wayout::platform {
namespace {

namespace fs = std::filesystem;

constexpr double kKibibytesInOne = 1024;

fs::path folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

// Any process may end while it is being read, which leaves nothing to read.
std::vector<fs::path> threads_of(pid_t process) {
  std::vector<fs::path> threads;
  std::error_code ended;
  for (fs::directory_iterator next(folder_of(process) / "task", ended);
       !ended && next != fs::directory_iterator(); next.increment(ended)) {
    threads.push_back(next->path());
  }
  return threads;
}

// The fields of a stat file from the state on, which is field 3 in proc(5). The name before it may hold
// anything.
std::vector<std::string> stat_fields(const fs::path& folder) {
  std::string line;
  std::getline(std::ifstream(folder / "stat"), line, '\0');
  std::istringstream rest(line.substr(line.rfind(')') + 1));
  return {std::istream_iterator<std::string>(rest), {}};
}

std::vector<pid_t> descendants() {
  std::vector<pid_t> found{getpid()};
  for (std::size_t next = 0; next != found.size();) {
    for (const fs::path& thread : threads_of(found[next++])) {
      std::ifstream children(thread / "children");
      std::copy(std::istream_iterator<pid_t>(children), {}, std::back_inserter(found));
    }
  }
  found.erase(found.begin());
  return found;
}

double mebibytes_at(const fs::path& path, std::string_view key) {
  std::ifstream file(path);
  double kibibytes = 0;
  for (std::string word; file >> word;) {
    if (word == key && file >> kibibytes) break;
  }
  return kibibytes / kKibibytesInOne;
}

}  // namespace

TreeUse measure_tree(pid_t program) {
  std::vector<pid_t> processes = descendants();
  if (!std::ranges::contains(processes, program)) processes.push_back(program);
  TreeUse use;
  for (const pid_t process : processes) {
    constexpr std::size_t kFirstTime = 14 - 3;  // user and system time, and then those of its children
    const std::vector<std::string> fields = stat_fields(folder_of(process));
    for (std::size_t i = kFirstTime; i < std::min(kFirstTime + 4, fields.size()); ++i)
      use.seconds += std::stod(fields[i]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    // Processes may share pages, which Pss divides among them. It is slower to read.
    use.mebibytes += processes.size() == 1 ? mebibytes_at(folder_of(process) / "status", "VmRSS:")
                                           : mebibytes_at(folder_of(process) / "smaps_rollup", "Pss:");
    for (const fs::path& thread : threads_of(process)) {
      if (use.is_busy) break;
      const std::vector<std::string> state = stat_fields(thread);
      use.is_busy = !state.empty() && (state[0] == "R" || state[0] == "D");
    }
  }
  return use;
}

bool reap(pid_t program, int& status, TreeUse& ended) {
  bool found = false;
  rusage usage{};
  int own_status = 0;
  for (pid_t child = 0; (child = wait4(-1, &own_status, WNOHANG | __WALL, &usage)) > 0;) {
    for (const timeval time : {usage.ru_utime, usage.ru_stime})
      ended.seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    ended.mebibytes = std::max(ended.mebibytes, static_cast<double>(usage.ru_maxrss) / kKibibytesInOne);
    if (child != program) continue;
    status = own_status;
    found = true;
  }
  return found;
}

void end_tree(pid_t program, TreeUse& ended) {
  // Each death hands that process's children to this one, so the loop goes on until there are none. One that
  // cannot be killed, as after sudo, is left after some seconds.
  constexpr int kMostTries = 20'000;
  constexpr useconds_t kPause = 200;
  siginfo_t info{};
  for (int tries = 0, status = 0;
       tries < kMostTries && waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0; ++tries) {
    if (tries == 0 && program > 0) kill(-program, SIGKILL);
    for (const pid_t process : descendants()) kill(process, SIGKILL);
    usleep(kPause);
    reap(program, status, ended);
  }
}

}  // namespace wayout::platform
