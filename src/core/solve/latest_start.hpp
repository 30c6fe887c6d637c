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

/// `way_back` is an escape, from its doorstep to the start.
std::int64_t latest_start_before_slow_fire(Scratch& scratch, const Ground& ground, const Question& question,
                                           Speed fire, const Route& way_back);

/// The same, by a search of the whole map. `scratch.field` has the fire's steps, and it reaches the start.
std::int64_t search_back_to_start(Scratch& scratch, const Ground& ground, const Question& question,
                                  Speed fire);

void fill_latest_starts(Scratch& scratch, const Ground& ground, const Question& question, Speed fire,
                        std::span<std::int32_t> field);

}  // namespace wayout::detail
