#include "wayout/source.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "wayout/error.hpp"

namespace wayout {
namespace {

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

}  // namespace

ByteSource text_source(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

ByteSource file_source(const std::string& path) {
  std::FILE* opened = std::fopen(path.c_str(), "rbe");
  if (opened == nullptr) fail("cannot open it: ");
  return [file = std::shared_ptr<std::FILE>(opened, [](std::FILE* done) { std::fclose(done); })](
             std::span<char> buffer) { return read_some(fileno(file.get()), buffer); };
}

ByteSource stdin_source() {
  return [](std::span<char> buffer) { return read_some(STDIN_FILENO, buffer); };
}

}  // namespace wayout
