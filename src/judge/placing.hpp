#pragma once

#include "judge/families.hpp"

namespace wayout::judge {

void place_person_and_fires(Sketch& sketch, Placing placing, bool named_exit, Random& random);

/// Two prisoners, both within reach from outside.
void place_prisoners(Sketch& sketch, Placing placing, Random& random);

}  // namespace wayout::judge
