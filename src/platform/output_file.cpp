#include "platform/output_file.hpp"

#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <atomic>
#include <cstdlib>
#include <vector>

#include "platform/signals.hpp"

namespace wayout::platform {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kReadAndWrite = 0666;

std::atomic<const char*> unfinished_path{nullptr};

// Where a write would land, even if the last link leads to no file yet.
fs::path behind_links(fs::path path) {
  constexpr int kMostLinks = 40;  // as the kernel allows
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

void make_folders(const fs::path& folder, std::vector<fs::path>& made) {
  if (folder.empty() || fs::exists(folder)) return;
  make_folders(folder.parent_path(), made);
  if (mkdir(folder.c_str(), 0777) == 0) {
    made.push_back(folder);
  } else if (errno != EEXIST) {
    throw_errno("cannot write " + folder.string());
  }
}

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  struct stat old{};
  const bool replaces = stat(path_.c_str(), &old) == 0;
  if (!replaces && errno != ENOENT) fail();
  if (replaces && !S_ISREG(old.st_mode)) {
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_.is_open()) fail();
    return;
  }
  if (replaces && access(path_.c_str(), W_OK) != 0) fail();
  target_ = behind_links(path_);
  draft_ = target_.substr(0, target_.rfind('/') + 1) + ".wayout-XXXXXX";
  const HeldSignals held;
  file_ = Descriptor(mkostemp(draft_.data(), O_CLOEXEC));
  if (!file_.is_open()) fail();
  unfinished_path = draft_.c_str();
  keeps_target_ = replaces && (old.st_nlink > 1 || fchown(file_.number(), old.st_uid, old.st_gid) != 0);
  const mode_t mask = umask(0);
  umask(mask);
  fchmod(file_.number(), replaces ? old.st_mode & 0777 : kReadAndWrite & ~mask);
}

void OutputFile::write(std::string_view bytes) {
  if (!write_all(file_.number(), bytes)) fail();
}

void OutputFile::commit() {
  if (keeps_target_) return copy_into_target();
  if (!file_.close() || (!draft_.empty() && rename(draft_.c_str(), target_.c_str()) != 0)) fail();
}

// The room is claimed first, so that a full disk is met before the old bytes are touched.
void OutputFile::copy_into_target() {
  const HeldSignals held;
  const off_t size = lseek(file_.number(), 0, SEEK_CUR);
  Descriptor target(open(target_.c_str(), O_WRONLY | O_CLOEXEC));
  if (!target.is_open()) fail();
  if (size > 0 && fallocate(target.number(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 && errno != EOPNOTSUPP)
    fail();
  for (off_t done = 0; done < size;) {
    if (sendfile(target.number(), file_.number(), &done, size - done) <= 0) fail();
  }
  if (ftruncate(target.number(), size) != 0 || !target.close()) fail();
}

void OutputFile::abandon() {
  if (const char* path = unfinished_path.exchange(nullptr)) unlink(path);
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

bool is_same_output(const std::string& first, const std::string& second) {
  std::error_code ignored;
  const auto whole = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(behind_links(path)), ignored);
  };
  return whole(first) == whole(second) || fs::equivalent(first, second, ignored);
}

void write_new_files(std::span<const NewFile> files) {
  const HeldSignals held;
  std::vector<fs::path> made;
  try {
    for (const NewFile& file : files) {
      make_folders(file.path.parent_path(), made);
      Descriptor out(open(file.path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kReadAndWrite));
      if (out.is_open()) made.push_back(file.path);
      if (!out.is_open() || !write_all(out.number(), file.text) || !out.close())
        throw_errno("cannot write " + file.path.string());
    }
  } catch (...) {
    for (; !made.empty(); made.pop_back()) std::remove(made.back().c_str());
    throw;
  }
}

}  // namespace wayout::platform
