#pragma once

#include <string_view>

#include "views/text.hpp"

namespace wayout::views {

/// An InputError's message in every language. The library knows no catalogue, so each clause is matched with
/// the entries under "Faults in input", the first that fits. What fits none stays as it is.
Text translated_fault(std::string_view message);

}  // namespace wayout::views
