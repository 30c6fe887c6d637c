#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "wayout/source.hpp"

namespace wayout::detail {

/// All that a source has, but it stops soon after `most` bytes.
template <class Bytes = std::string>
Bytes read_all(const ByteSource& source, std::size_t most = SIZE_MAX) {
  Bytes bytes;
  std::array<char, 1 << 15> piece{};
  while (const std::size_t count = bytes.size() > most ? 0 : source(piece))
    bytes.insert(bytes.end(), piece.data(), piece.data() + count);
  return bytes;
}

/// Reads a source byte by byte, exactly as it is.
class ByteCursor {
 public:
  static constexpr int kEnd = -1;

  explicit ByteCursor(ByteSource source) : source_(std::move(source)), buffer_(std::size_t{32} << 10) {}

  int peek() { return at_ != end_ || refill() ? *at_ : kEnd; }
  int get() { return at_ != end_ || refill() ? *at_++ : kEnd; }

  /// The bytes that have arrived and are unread; none only at the end.
  std::span<const std::uint8_t> arrived() {
    peek();
    return {at_, end_};
  }
  void skip(std::size_t count) { at_ += count; }

 private:
  bool refill() {
    at_ = buffer_.data();
    end_ = at_ + source_({reinterpret_cast<char*>(buffer_.data()), buffer_.size()});
    return at_ != end_;
  }

  ByteSource source_;
  std::vector<std::uint8_t> buffer_;
  const std::uint8_t* at_ = nullptr;
  const std::uint8_t* end_ = nullptr;
};

}  // namespace wayout::detail
