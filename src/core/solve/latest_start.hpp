#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/solve/scratch.hpp"
#include "wayout/map.hpp"
#include "wayout/speed.hpp"

namespace wayout::detail {

/// A minute as a field holds it. Throws InputError if it is too large.
std::int32_t field_minute(std::int64_t minute);

/// For a start from which there is an escape.
std::int64_t latest_start_before_slow_fire(Scratch& scratch, const Ground& ground, const Question& question,
                                           Speed fire);

void fill_latest_starts(Scratch& scratch, const Ground& ground, const Question& question, Speed fire,
                        std::span<std::int32_t> field);

}  // namespace wayout::detail
