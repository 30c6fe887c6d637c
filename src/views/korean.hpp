#pragma once

#include <string>
#include <string_view>

namespace wayout::views {

/// A Korean particle's form follows the sound before it, so after a value the catalogue has both, as in
/// 을(를). If `rest` starts with such a pair, this moves the right one to the end of `text`. Both stay after
/// a word whose sound cannot be told.
void move_particle(std::string& text, std::string_view& rest);

}  // namespace wayout::views
