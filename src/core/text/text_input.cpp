#include "core/text/text_input.hpp"

#include <utf8.h>

#include <cstdio>
#include <cstring>
#include <iterator>

#include "core/text/ascii.hpp"
#include "wayout/error.hpp"

namespace wayout::detail {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

constexpr std::array<std::string_view, 10> kBlanks{
    " ",
    "\t",
    "\x1A",          // the end-of-file mark of DOS
    "\xC2\xA0",      // no-break space
    "\xA0",          // the same, saved as Windows-1252
    "\xE2\x80\xAF",  // narrow no-break space
    "\xE2\x80\x87",  // figure space
    "\xE2\x80\x8B",  // zero-width space
    "\xE3\x80\x80",  // the full-width space of Korean and Japanese keyboards
    kByteOrderMark,  // also where files were joined
};

// Characters that are typed in place of a cell, and neither hide nor steer a terminal: dashes and quotes,
// signs and blocks, Korean letters and syllables, and the full-width forms.
constexpr std::array<std::pair<char32_t, char32_t>, 5> kShown{
    {{0x2010, 0x2027}, {0x2190, 0x25FF}, {0x3131, 0x3163}, {0xAC00, 0xD7A3}, {0xFF01, 0xFF5E}}};

constexpr bool is_line_end(int byte) { return byte == '\n' || byte == '\r'; }

}  // namespace

std::size_t blank_length(std::string_view text) {
  for (const std::string_view blank : kBlanks) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

void TextInput::read_more() {
  const std::size_t count = ended_ ? 0 : source_(std::span(buffer_->bytes).subspan(end_, kCapacity - end_));
  ended_ = count == 0;
  end_ += count;
}

void TextInput::decode_utf16() {
  const bool big_endian = buffer_->bytes[0] == '\xFE';
  std::string units(buffer_->bytes.data() + 2, end_ - 2);
  source_ = [source = std::move(source_), big_endian, units,
             text = std::string()](std::span<char> out) mutable {
    for (bool more = true; text.empty() && more;) {
      if (units.size() < 4) {
        const std::size_t count = source(out);
        units.append(out.data(), count);
        more = count != 0;
      }
      std::u16string wide;
      for (std::size_t i = 0; i + 1 < units.size(); i += 2) {
        const auto byte = [&](bool high) {
          return static_cast<unsigned char>(units[i + (high != big_endian ? 1 : 0)]);
        };
        const auto unit = static_cast<char16_t>(byte(true) << 8 | byte(false));
        // No map symbol needs a surrogate pair, so each half may stand as an unknown character.
        wide.push_back(unit >= 0xD800 && unit < 0xE000 ? u'\uFFFD' : unit);
      }
      units.erase(0, 2 * wide.size());
      if (!more && !units.empty()) throw InputError("this UTF-16 text ends in the middle of a character");
      utf8::unchecked::utf16to8(wide.begin(), wide.end(), std::back_inserter(text));
    }
    const std::size_t count = text.copy(out.data(), out.size());
    text.erase(0, count);
    return count;
  };
  end_ = 0;
  ended_ = false;
  read_more();
}

bool TextInput::refill() {
  if (ended_) return false;
  std::memmove(buffer_->bytes.data(), &buffer_->bytes[at_], end_ - at_);
  line_start_ -= offset();
  after_return_ -= offset();
  const std::size_t kept = end_ -= std::exchange(at_, 0);
  read_more();
  if (!std::exchange(started_, true)) {
    if (end_ == 1) read_more();
    const std::string_view start(buffer_->bytes.data(), end_);
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) decode_utf16();
  }
  // Zeros after the text are irregular, and so end the last run.
  std::memset(&buffer_->bytes[end_], 0, 64 - end_ % 64);
  is_classified_ = false;
  return end_ > kept;
}

void TextInput::classify() {
  const std::size_t words = end_ / 64 + 1;
  any_third_ =
      kernels().classify(buffer_->bytes.data(), words, symbols_,
                         {buffer_->not_wall.data(), buffer_->third.data(), buffer_->irregular.data()});
  buffer_->not_wall[words] = buffer_->third[words] = 0;
  is_classified_ = true;
}

std::string_view TextInput::ahead(std::size_t bytes) {
  while (end_ - at_ < bytes && refill()) {
  }
  return {&buffer_->bytes[at_], std::min(bytes, end_ - at_)};
}

bool TextInput::skip_blank() {
  const int byte = peek();
  if (byte == kEnd || is_visible(byte) || is_line_end(byte)) return false;
  const std::string_view next = ahead(byte < 0xC0 ? 1 : byte < 0xE0 ? 2 : 3);
  const std::size_t length = blank_length(next);
  at_ += length;
  if (length > 0) line_start_ += static_cast<std::int64_t>(length) - (next == kByteOrderMark ? 0 : 1);
  return length > 0;
}

bool TextInput::skip_line_end() {
  const int byte = peek();
  if (!is_line_end(byte)) return false;
  if (byte == '\r' || after_return_ != offset()) ++line_;
  ++at_;
  line_start_ = offset();
  if (byte == '\r') after_return_ = offset();
  return true;
}

bool TextInput::skip_space() {
  for (;;) {
    const int byte = peek();
    if (is_visible(byte)) return true;
    if (!skip_line_end() && !skip_blank()) return byte != kEnd;
  }
}

bool TextInput::has_buffered_text() const { return std::ranges::any_of(arrived(), is_visible); }

std::string_view TextInput::line_ahead() {
  constexpr std::size_t kEnough = 200;
  for (;;) {
    const std::string_view text(&buffer_->bytes[at_], std::min(kEnough, end_ - at_));
    const auto stop = std::ranges::find_if(text, is_line_end);
    if (stop != text.end() || text.size() == kEnough || ended_) return {text.begin(), stop};
    refill();
  }
}

std::string TextInput::describe_next() {
  const int byte = peek();
  if (is_visible(byte)) return {'\'', static_cast<char>(byte), '\''};
  const std::string_view text = line_ahead();
  const auto valid_end = utf8::find_invalid(text.begin(), text.end());
  std::array<char, 16> name{};
  if (valid_end == text.begin()) {
    std::snprintf(name.data(), name.size(), "byte 0x%02X", static_cast<unsigned>(byte) & 0xFF);
    return name.data();
  }
  auto end = text.begin();
  const char32_t point = utf8::next(end, valid_end);
  std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(point));
  const bool shows =
      std::ranges::any_of(kShown, [&](auto range) { return point >= range.first && point <= range.second; });
  return name.data() + (shows ? " '" + std::string(text.begin(), end) + '\'' : "");
}

void TextInput::fail(Place place, const std::string& cause) {
  throw InputError(cause, place.line, place.column);
}

}  // namespace wayout::detail
