// Writing, such that a failure is never mistaken for success. Every fault is a Refusal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "draw/terminal.hpp"

namespace wayout::cli {

/// Writes all of it to standard output, unbuffered.
void print(std::string_view text);

/// Writes a line to standard error, with control characters spelt out.
void complain(std::string_view text) noexcept;

/// The width of standard output and whether it takes colour.
draw::Terminal terminal();

/// A file that appears whole or not at all: it is written beside its place, and moved there by commit().
/// A device or a pipe is written in place. One may exist at a time.
class OutputFile {
 public:
  enum class Existing : std::uint8_t { kReplace, kRefuse };

  explicit OutputFile(std::string path, Existing existing = Existing::kReplace);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

  /// Removes the unfinished file, if there is one. Safe in a signal handler.
  static void abandon();

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;  // path_ with links followed
  std::string draft_;
  Existing existing_;
  int descriptor_ = -1;
};

void write_file(const std::string& path, std::string_view bytes,
                OutputFile::Existing existing = OutputFile::Existing::kReplace);

/// Refuses to write a result over the file that it was read from.
void require_different_files(const std::string& input, const std::string& output);

}  // namespace wayout::cli
