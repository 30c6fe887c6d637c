// Map generators. Uniformly random maps are poor tests: most have the answer 0 or 1. Each family here is
// built so that some part of the problem matters.
#pragma once

#include <span>
#include <string_view>

#include "judge/random.hpp"
#include "judge/sketch.hpp"

namespace wayout::judge {

/// Where people, fires and exits go.
enum class Placing : std::uint8_t {
  kAnywhere,
  kFar,
  kNearTie,
  kNoFire,
  kManyFires,
  kManyFiresOneTie,
  kOnBorder,
  kSealedRoom,
  kFork
};

struct Family {
  std::string_view name;
  Sketch (*terrain)(int rows, int columns, Random& random);
  Placing placing;
  bool for_fire;
  bool for_jailbreak;

  [[nodiscard]] bool suits(const ContestFormat& format) const {
    return format.is_jailbreak() ? for_jailbreak : for_fire;
  }
};

std::span<const Family> families();

/// Throws InputError, with the names there are, unless the format has this family.
const Family& find_family(std::string_view name, const ContestFormat& format);

/// A map that is legal but for its size, which needs only room for the marks.
Sketch generate(const ContestFormat& format, const Family& family, int rows, int columns, Random& random);

/// A legal map of any family, turned or mirrored at random, with sides up to `most`.
Sketch random_sketch(const ContestFormat& format, int most, Random& random);

}  // namespace wayout::judge
