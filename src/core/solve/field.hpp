#pragma once

#include <cstdint>
#include <span>

#include "core/solve/scratch.hpp"
#include "wayout/ground.hpp"
#include "wayout/question.hpp"

namespace wayout::detail {

/// Throws InputError unless a buffer of this size is a field of the ground.
void check_field_size(const Ground& ground, std::size_t entries);

/// Fills the field with steps from the question's fires, to which its exits are walls. It leaves
/// `scratch.wave` alone.
void fill_steps(Scratch& scratch, const Ground& ground, const Question& question,
                std::span<std::int32_t> out);

}  // namespace wayout::detail
