// The same questions through Boost.Graph, on its grid_graph with the walls filtered out.
#pragma once

#include <cstdint>
#include <span>

#include "judge/sketch.hpp"

namespace wayout::bench {

/// Both return -1 for no way out.
int boost_fire(const judge::Sketch& sketch);
int boost_jailbreak(const judge::Sketch& sketch);

void boost_steps(const judge::Sketch& sketch, std::span<const Position> starts, std::span<std::int32_t> out);

}  // namespace wayout::bench
