// The whole programs that the command is timed beside. They trust their input, which must be a file.
//   plain_program fire|jailbreak   the plain search as a contest solution
//   plain_program tomato           the same for tomatoes
//   plain_program read             start up and read, and nothing else: the floor
//   plain_program peak COMMAND...  run a command and add its peak memory in bytes to its output

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "core/grid/unzeroed.hpp"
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

std::string whole_input() {
  struct stat file{};
  fstat(STDIN_FILENO, &file);
  std::string text;
  text.resize_and_overwrite(file.st_size,
                            [](char* bytes, std::size_t size) { return std::fread(bytes, 1, size, stdin); });
  return text;
}

// A byte a cell, a frame of empty places, and one array as the queue. The reader has no branch on a cell.
int ripen() {
  std::string text = whole_input();
  char* at = text.data();
  const auto columns = static_cast<int>(std::strtol(at, &at, 10));
  const auto rows = static_cast<int>(std::strtol(at, &at, 10));
  const int stride = columns + 1;
  std::vector<std::uint8_t> is_unripe(static_cast<std::size_t>(rows + 2) * stride);
  wayout::detail::Unzeroed<int> memory;
  int* head = memory.room(is_unripe.size());
  int* tail = head;
  int left = 0;
  for (int row = 1; row <= rows; ++row) {
    for (int cell = row * stride; cell < row * stride + columns; ++cell) {
      const char symbol = at[1];
      at += 2 + int{symbol == '-'};
      left += is_unripe[cell] = symbol == '0';
      *tail = cell;
      tail += int{symbol == '1'};
    }
  }
  int days = 0;
  for (; left > 0 && head != tail; ++days) {
    const int* const end = tail;
    for (; head != end; ++head) {
      for (const int next : {*head - 1, *head + 1, *head - stride, *head + stride}) {
        if (is_unripe[next] == 0) continue;
        is_unripe[next] = 0;
        *tail++ = next;
      }
    }
    left -= static_cast<int>(tail - end);
  }
  return std::puts(std::to_string(left > 0 ? -1 : days).c_str()) < 0 ? 1 : 0;
}

int solve(bool is_fire) {
  std::string text = whole_input();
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
  if (mode == "tomato") return ripen();
  return mode == "read" ? only_read() : mode == "peak" ? report_peak(words + 2) : solve(mode == "fire");
}
