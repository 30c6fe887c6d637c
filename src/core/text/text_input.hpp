#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/kernel/kernels.hpp"
#include "wayout/source.hpp"

namespace wayout::detail {

/// A cursor over text that arrives a buffer at a time. It knows blanks, line ends and where it stands, and
/// each buffer is classified into bits on demand, so that a run of plain cells is copied and not parsed.
class TextInput {
 public:
  static constexpr int kEnd = -1;

  struct Place {
    std::int64_t line;
    std::int64_t column;
  };

  TextInput(ByteSource source, PlainSymbols symbols) : source_(std::move(source)), symbols_(symbols) {}

  /// The next byte, or kEnd.
  int peek() { return at_ < end_ || refill() ? static_cast<unsigned char>(buffer_->bytes[at_]) : kEnd; }
  /// Moves past bytes that have been seen, are not line ends, and are a character each.
  void skip(std::size_t bytes) { at_ += bytes; }

  /// Each moves past one such thing, if it is next.
  bool skip_blank();
  bool skip_line_end();
  void skip_blanks() {
    while (skip_blank()) {
    }
  }
  /// Moves to the next visible character, on whichever line. False at the end.
  bool skip_space();
  /// Whether anything visible has arrived and is unread. It never waits.
  [[nodiscard]] bool has_buffered_text() const;

  /// What has arrived and is unread. It never waits.
  [[nodiscard]] std::string_view arrived() const { return {&buffer_->bytes[at_], end_ - at_}; }
  /// The next bytes; fewer only at the end.
  std::string_view ahead(std::size_t bytes);
  /// The start of the rest of the line; enough to tell a header from a row.
  std::string_view line_ahead();
  /// The next character, quoted or named so that it is safe to print.
  std::string describe_next();

  /// How many plain symbols follow, within the buffer. Their bits start at offset() of not_wall() and
  /// third().
  [[nodiscard]] std::size_t plain_run() {
    if (!is_classified_) classify();
    std::size_t word = at_ / 64;
    if (const std::uint64_t first = buffer_->irregular[word] >> at_ % 64; first != 0)
      return std::countr_zero(first);
    while (buffer_->irregular[++word] == 0) {
    }
    return word * 64 + std::countr_zero(buffer_->irregular[word]) - at_;
  }
  [[nodiscard]] std::int64_t offset() const { return static_cast<std::int64_t>(at_); }
  [[nodiscard]] const std::uint64_t* not_wall() const { return buffer_->not_wall.data(); }
  [[nodiscard]] const std::uint64_t* third() const { return buffer_->third.data(); }
  [[nodiscard]] PlainSymbols symbols() const { return symbols_; }
  /// False when the buffer holds no third symbol at all.
  [[nodiscard]] bool any_third() const { return any_third_; }

  [[nodiscard]] Place place() const { return {line_, offset() - line_start_ + 1}; }
  [[noreturn]] static void fail(Place place, const std::string& cause);
  [[noreturn]] void fail(const std::string& cause) const { fail(place(), cause); }

 private:
  // Small enough to stay in the first-level cache and to cost few page faults.
  static constexpr std::size_t kCapacity = std::size_t{32} << 10;
  static constexpr std::size_t kWords = kCapacity / 64 + 3;
  struct Buffer {
    alignas(64) std::array<char, kCapacity + 64> bytes;
    std::array<std::uint64_t, kWords> not_wall;
    std::array<std::uint64_t, kWords> third;
    std::array<std::uint64_t, kWords> irregular;
  };

  /// Keeps the unread bytes and adds more; false at the end.
  bool refill();
  void read_more();
  void classify();
  void decode_utf16();

  ByteSource source_;
  PlainSymbols symbols_;
  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  bool started_ = false;
  bool ended_ = false;
  bool is_classified_ = false;
  bool any_third_ = false;

  std::int64_t line_ = 1;
  std::int64_t line_start_ = 0;  // the offset at which column 1 would be if every character were a byte
  std::int64_t after_return_ = -1;
};

/// The bytes of the blank that `text` starts with, or 0.
std::size_t blank_length(std::string_view text);

}  // namespace wayout::detail
