#include "output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "arguments.hpp"
#include "draw/printable.hpp"
#include "progress.hpp"

namespace wayout::cli {
namespace {

std::atomic<const char*> unfinished_path{nullptr};

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd ready{descriptor, POLLOUT, 0};
      poll(&ready, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

[[noreturn]] void refuse_write(const std::string& where) {
  throw Refusal("wayout: cannot write " + where + ": " + std::generic_category().message(errno));
}

}  // namespace

void print(std::string_view text) {
  if (text.empty()) return;
  const progress::Pause pause;
  if (!write_all(STDOUT_FILENO, text)) refuse_write("to standard output");
}

void complain(std::string_view text) noexcept {
  const progress::Pause pause;
  try {
    write_all(STDERR_FILENO, draw::printable(text) + '\n');
  } catch (const std::exception&) {
    write_all(STDERR_FILENO, "wayout: out of memory\n");
  }
}

draw::Terminal terminal() {
  draw::Terminal found;
  if (isatty(STDOUT_FILENO) == 0) return found;
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    found.width = size.ws_col;
  const char* no_colour = std::getenv("NO_COLOR");
  const char* kind = std::getenv("TERM");
  found.colour =
      (no_colour == nullptr || *no_colour == '\0') && (kind == nullptr || std::string_view(kind) != "dumb");
  return found;
}

OutputFile::OutputFile(std::string path, Existing existing)
    : path_(std::move(path)), target_(path_), existing_(existing) {
  struct stat old {};
  const bool replaces = existing == Existing::kReplace && stat(path_.c_str(), &old) == 0;
  if (replaces && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (replaces) {
    const std::unique_ptr<char, void (*)(void*)> real(realpath(path_.c_str(), nullptr), std::free);
    if (!real || access(real.get(), W_OK) != 0) fail();
    target_ = real.get();
  }
  draft_ = target_.substr(0, target_.rfind('/') + 1) + ".wayout-XXXXXX";
  unfinished_path = draft_.c_str();
  descriptor_ = mkostemp(draft_.data(), O_CLOEXEC);
  if (descriptor_ < 0) {
    unfinished_path = nullptr;
    fail();
  }
  const mode_t mask = umask(0);
  umask(mask);
  fchmod(descriptor_, replaces ? old.st_mode & 0777 : 0666 & ~mask);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  abandon();
}

void OutputFile::write(std::string_view bytes) {
  if (!write_all(descriptor_, bytes)) fail();
}

void OutputFile::commit() {
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
  if (draft_.empty()) return;
  const unsigned flags = existing_ == Existing::kRefuse ? RENAME_NOREPLACE : 0;
  int result = renameat2(AT_FDCWD, draft_.c_str(), AT_FDCWD, target_.c_str(), flags);
  // Network file systems lack the flag, but linking too fails on a name that is taken.
  if (result != 0 && errno == EINVAL && flags != 0) result = link(draft_.c_str(), target_.c_str());
  if (result != 0) fail();
}

void OutputFile::abandon() {
  if (const char* path = unfinished_path.exchange(nullptr)) unlink(path);
}

void OutputFile::fail() const { refuse_write(path_); }

void write_file(const std::string& path, std::string_view bytes, OutputFile::Existing existing) {
  OutputFile file(path, existing);
  file.write(bytes);
  file.commit();
}

void require_different_files(const std::string& input, const std::string& output) {
  struct stat read {};
  struct stat written {};
  const bool exists = (input == "-" ? fstat(STDIN_FILENO, &read) : stat(input.c_str(), &read)) == 0;
  if (exists && stat(output.c_str(), &written) == 0 && S_ISREG(read.st_mode) &&
      read.st_dev == written.st_dev && read.st_ino == written.st_ino) {
    throw Refusal("wayout: " + output + " is the map being read; write the result to another file");
  }
}

}  // namespace wayout::cli
