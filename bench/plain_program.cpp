// The whole programs that the command is timed beside. They trust their input, which must be a file.
//   plain_program fire|jailbreak   the plain search as a contest solution
//   plain_program read             start up and read, and nothing else: the floor
//   plain_program peak COMMAND...  run a command and add its peak memory in bytes to its output

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "plain_search.hpp"

namespace {

int only_read() {
  static std::array<char, 1 << 16> buffer;
  while (read(STDIN_FILENO, buffer.data(), buffer.size()) > 0) {
  }
  return 0;
}

// A child's peak starts at its parent's, so the parent has to be this small.
int report_peak(char** command) {
  if (fork() == 0) _exit(execv(command[0], command));
  int status = 0;
  rusage usage{};
  wait4(-1, &status, 0, &usage);
  std::printf("%ld\n", usage.ru_maxrss * 1024);  // NOLINT(modernize-use-std-print): it would slow the start
  return status == 0 ? 0 : 1;
}

int solve(bool is_fire) {
  struct stat file{};
  fstat(STDIN_FILENO, &file);
  std::string text(file.st_size, '\0');
  if (std::fread(text.data(), 1, text.size(), stdin) != text.size()) return 1;
  char* at = text.data();
  const auto number = [&at] { return static_cast<int>(std::strtol(at, &at, 10)); };
  wayout::bench::PlainSearch search;
  for (int cases = is_fire ? 1 : number(); cases > 0; --cases) {
    const int rows = number();
    const int columns = number();
    const int answer = is_fire ? search.fire({rows, columns, at + 1, columns + 1, '#', 'J', 'F'})
                               : search.jailbreak({rows, columns, at + 1, columns + 1, '*', '$', '#'});
    std::puts(answer < 0 ? "IMPOSSIBLE" : std::to_string(answer).c_str());
    at += static_cast<std::ptrdiff_t>(rows) * (columns + 1);
  }
  return 0;
}

}  // namespace

int main(int count, char** words) {
  const std::string_view mode = count > 1 ? words[1] : "";
  return mode == "read" ? only_read() : mode == "peak" ? report_peak(words + 2) : solve(mode == "fire");
}
