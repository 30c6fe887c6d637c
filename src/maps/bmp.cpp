// Windows and OS/2 bitmaps: rows of raw or run-length samples. The small decoders that systems package leave
// out run lengths or bit masks, and read a file that is cut off as black.

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/grid/size.hpp"
#include "maps/images.hpp"
#include "wayout/error.hpp"

namespace wayout::detail {
namespace {

enum Compression : std::uint8_t { kNone = 0, kRunsOf8 = 1, kRunsOf4 = 2, kMasks = 3, kMasksWithAlpha = 6 };

constexpr std::int64_t kInfoAt = 14;

class BmpReader {
 public:
  explicit BmpReader(std::span<const std::uint8_t> bytes)
      : bytes_(bytes),
        first_pixel_(number(10, 4)),
        info_size_(number(kInfoAt, 4)),
        is_os2_(info_size_ == 12) {
    columns_ = is_os2_ ? number(18, 2) : static_cast<std::int32_t>(number(18, 4));
    const std::int64_t height = is_os2_ ? number(20, 2) : static_cast<std::int32_t>(number(22, 4));
    rows_ = std::abs(height);
    is_top_down_ = height < 0;
    if (const auto fault = size_fault(rows_, columns_)) throw InputError(*fault);
    bits_ = static_cast<int>(number(is_os2_ ? 24 : 28, 2));
    compression_ = is_os2_ ? 0 : number(30, 4);
    const bool is_known = compression_ == kNone
                              ? bits_ == 24 || (std::has_single_bit<unsigned>(bits_) && bits_ <= 32)
                          : compression_ == kRunsOf8 ? bits_ == 8
                          : compression_ == kRunsOf4 ? bits_ == 4
                                                     : has_masks() && (bits_ == 16 || bits_ == 32);
    if (!is_known) throw InputError("this BMP has an unknown depth or compression; save it as a PNG");
  }

  Map read(PixelRule& rule) {
    const std::int64_t stride = (columns_ * bits_ + 31) / 32 * 4;
    const bool has_runs = compression_ == kRunsOf8 || compression_ == kRunsOf4;
    // Two bytes hold a run of at most 255 pixels.
    require_bytes(first_pixel_ +
                  (has_runs ? rows_ * columns_ / 128 : stride * (rows_ - 1) + (columns_ * bits_ + 7) / 8));
    const std::vector<std::uint8_t> indices = has_runs ? expand_runs() : std::vector<std::uint8_t>();
    const std::array<std::uint32_t, 4> masks = read_masks();

    Map map;
    GroundBuilder builder(map, rows_ * columns_, false);
    std::vector<std::uint8_t> samples(4 * columns_);
    for (std::int64_t row = 0; row < rows_; ++row) {
      const std::int64_t stored = is_top_down_ ? row : rows_ - 1 - row;
      for (std::int64_t column = 0; column < columns_; ++column) {
        std::uint32_t pixel =
            has_runs ? indices[stored * columns_ + column] : sample(first_pixel_ + stored * stride, column);
        if (bits_ <= 8) pixel = colour_of(pixel);
        for (int channel = 0; channel < 4; ++channel)
          samples[4 * column + channel] = scaled(pixel, masks[channel]);
      }
      rule.append(samples, 4, builder);
    }
    builder.finish(static_cast<int>(rows_), static_cast<int>(columns_));
    return map;
  }

 private:
  void require_bytes(std::int64_t count) const {
    if (count > std::ssize(bytes_)) throw InputError("this BMP is cut off");
  }
  [[nodiscard]] std::uint32_t number(std::int64_t at, int size) const {
    require_bytes(at + size);
    std::uint32_t value = 0;
    std::memcpy(&value, &bytes_[at], size);
    return value;
  }
  // Those smaller than a byte start from its high end.
  [[nodiscard]] std::uint32_t sample(std::int64_t first_byte, std::int64_t index) const {
    const std::uint32_t bytes = number(first_byte + index * bits_ / 8, (bits_ + 7) / 8);
    return bits_ >= 8 ? bytes : bytes >> (8 - bits_ - index * bits_ % 8) & ((1U << bits_) - 1);
  }

  [[nodiscard]] bool has_masks() const { return compression_ == kMasks || compression_ == kMasksWithAlpha; }
  // Red, green, blue and alpha.
  [[nodiscard]] std::array<std::uint32_t, 4> read_masks() const {
    if (!has_masks() && bits_ == 16) return {0x7C00, 0x3E0, 0x1F, 0};
    if (!has_masks()) return {0xFF0000, 0xFF00, 0xFF, 0};
    return {number(54, 4), number(58, 4), number(62, 4),
            info_size_ >= 56 || compression_ == kMasksWithAlpha ? number(66, 4) : 0};
  }
  static std::uint8_t scaled(std::uint32_t pixel, std::uint32_t mask) {
    return mask == 0 ? 255 : static_cast<std::uint8_t>((std::uint64_t{pixel & mask} * 255 + mask / 2) / mask);
  }
  [[nodiscard]] std::uint32_t colour_of(std::uint32_t index) const {
    const std::int64_t at = kInfoAt + info_size_ + index * (is_os2_ ? 3 : 4);
    if (at + 3 > first_pixel_) throw InputError("this BMP has a pixel that is not in its palette");
    return number(at, 3);
  }

  // A pair of bytes is a count and a colour or, after a 0: 0 ends a row, 1 the image, 2 skips, and more is
  // that many pixels as they are.
  [[nodiscard]] std::vector<std::uint8_t> expand_runs() const {
    std::vector<std::uint8_t> indices(rows_ * columns_);
    std::int64_t column = 0;
    for (std::int64_t at = first_pixel_, row = 0; row < rows_;) {
      const auto count = static_cast<int>(number(at, 1));
      const auto code = static_cast<int>(number(at + 1, 1));
      at += 2;
      if (count > 0 || code > 2) {
        for (int i = 0; i < (count > 0 ? count : code) && column < columns_; ++i)
          indices[row * columns_ + column++] = count > 0 ? sample(at - 1, i % (8 / bits_)) : sample(at, i);
        at += count > 0 ? 0 : (code * bits_ + 15) / 16 * 2;
      } else if (code == 2) {
        column += number(at++, 1);
        row += number(at++, 1);
      } else {
        column = 0;
        row = code == 0 ? row + 1 : rows_;
      }
    }
    return indices;
  }

  std::span<const std::uint8_t> bytes_;
  std::int64_t first_pixel_;
  std::int64_t info_size_;
  bool is_os2_;
  std::int64_t rows_ = 0;
  std::int64_t columns_ = 0;
  bool is_top_down_ = false;
  int bits_ = 0;
  std::uint32_t compression_ = kNone;
};

}  // namespace

Map read_bmp(std::span<const std::uint8_t> bytes, PixelRule& rule) { return BmpReader(bytes).read(rule); }

}  // namespace wayout::detail
