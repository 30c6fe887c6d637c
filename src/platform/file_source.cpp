#include <fcntl.h>
#include <sys/stat.h>

#include <memory>

#include "platform/descriptor.hpp"
#include "platform/input.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

using platform::Descriptor;

// Longer than the gaps of a program that is writing flat out, and too short for a person to notice.
constexpr int kStallMilliseconds = 2;

[[noreturn]] void fail(const char* action) {
  throw InputError(action + std::generic_category().message(errno));
}

// Not fread, which would wait for a full buffer when someone is typing.
std::size_t read_some(int descriptor, std::span<char> buffer) {
  for (;;) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail("cannot read it: ");
  }
}

// Standard input if `file` is null.
ByteSource source_of(std::shared_ptr<Descriptor> file, std::function<void()> on_stall) {
  const int number = file ? file->number() : STDIN_FILENO;
  if (struct stat status{}; on_stall && fstat(number, &status) == 0 && S_ISREG(status.st_mode))
    on_stall = nullptr;
  return [number, file = std::move(file), on_stall = std::move(on_stall)](std::span<char> buffer) {
    if (pollfd ready{number, POLLIN, 0}; on_stall && poll(&ready, 1, kStallMilliseconds) <= 0) on_stall();
    return read_some(number, buffer);
  };
}

std::shared_ptr<Descriptor> opened(const std::string& path) {
  auto file = std::make_shared<Descriptor>(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file->is_open()) fail("cannot open it: ");
  return file;
}

}  // namespace

ByteSource file_source(const std::string& path) { return source_of(opened(path), nullptr); }

ByteSource stdin_source() { return source_of(nullptr, nullptr); }

ByteSource platform::input_source(const std::string& path, std::function<void()> on_stall) {
  return source_of(path == "-" ? nullptr : opened(path), std::move(on_stall));
}

bool platform::is_same_file(const std::string& input, const std::string& output) {
  struct stat read{};
  struct stat written{};
  const bool exists = (input == "-" ? fstat(STDIN_FILENO, &read) : stat(input.c_str(), &read)) == 0;
  return exists && stat(output.c_str(), &written) == 0 && S_ISREG(read.st_mode) &&
         read.st_dev == written.st_dev && read.st_ino == written.st_ino;
}

bool platform::is_typed(const std::string& path) { return path == "-" && isatty(STDIN_FILENO) != 0; }

}  // namespace wayout
