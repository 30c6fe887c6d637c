// What the judges expect.

#include <utility>

#include "problems/fire/fire.hpp"
#include "problems/fire/standalone.hpp"

namespace wayout::problems::fire {

Solution solve(const ContestFormat& format, const Map& map, Speed fire, Workspace* workspace) {
  return format.check == nullptr ? format.word_for(escape_minutes(map, fire, workspace))
                                 : solution_of(format, escape(map, fire, workspace));
}

Solution solution_of(const ContestFormat& format, const std::optional<Escape>& escape) {
  if (!escape) return format.word_for(std::nullopt);
  if (format.check == nullptr) return format.word_for(escape->minutes);
  std::string text = "YES\n" + std::to_string(escape->route.size() - 1) + '\n';
  for (const Route::Leg leg : escape->route.legs())
    text.append(leg.steps, kPathLetters[std::to_underlying(leg.direction)]);
  return {escape->minutes, text + '\n'};
}

}  // namespace wayout::problems::fire
