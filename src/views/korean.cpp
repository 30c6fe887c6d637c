#include "views/korean.hpp"

#include <utf8.h>

#include <array>
#include <optional>

#include "core/text/ascii.hpp"

namespace wayout::views {
namespace {

constexpr unsigned kNone = 0;
constexpr unsigned kRieul = 8;

// Unicode lists the syllables with their 28 final consonants running fastest.
std::optional<unsigned> final_consonant(std::string_view text) {
  constexpr std::u32string_view kDigits = U"영일이삼사오육칠팔구";
  if (text.empty() || !utf8::is_valid(text.begin(), text.end())) return std::nullopt;
  auto end = text.end();
  const char32_t last =
      detail::is_digit(text.back()) ? kDigits[text.back() - '0'] : utf8::prior(end, text.begin());
  if (last < U'가' || last > U'힣') return std::nullopt;
  return (last - U'가') % 28;
}

struct Particle {
  std::string_view both;
  std::string_view after_vowel;
  std::string_view after_rieul;
  std::string_view after_consonant;
};

constexpr std::array<Particle, 3> kParticles{{
    {"을(를)", "를", "을", "을"},
    {"은(는)", "는", "은", "은"},
    {"(으)로", "로", "로", "으로"},
}};

}  // namespace

void move_particle(std::string& text, std::string_view& rest) {
  for (const Particle& particle : kParticles) {
    const auto sound = rest.starts_with(particle.both) ? final_consonant(text) : std::nullopt;
    if (!sound) continue;
    text += *sound == kNone    ? particle.after_vowel
            : *sound == kRieul ? particle.after_rieul
                               : particle.after_consonant;
    return rest.remove_prefix(particle.both.size());
  }
}

}  // namespace wayout::views
