// Runs someone's program once. It limits time, output and memory, but it is no sandbox.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wayout::judge {

inline constexpr std::size_t kMaxOutputBytes = std::size_t{16} << 20;
inline constexpr std::size_t kMaxMemoryBytes = std::size_t{4} << 30;

struct Run {
  enum class End : std::uint8_t { kExited, kSignalled, kTimedOut, kFloodedOutput, kUsedTooMuchMemory };
  End end = End::kExited;
  /// The exit code or the signal.
  int code = 0;
  std::string output;
  /// Only the last of it.
  std::string errors;
  double seconds = 0;
};

/// No shell is involved, and standard input is a file. Its whole process group has ended on return. Throws
/// InputError if the program cannot be started.
Run run_program(const std::vector<std::string>& command, std::string_view input, double seconds);

/// Ends the process group of the program now running, if any. Safe in a signal handler.
void kill_running_program();

}  // namespace wayout::judge
