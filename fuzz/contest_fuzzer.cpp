#include "exercise.hpp"
#include "formats/contest_table.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wayout;
  for (const detail::ContestFormat& format : detail::kContestFormats) {
    try {
      CaseReader reader(fuzz::in_pieces(data, size), format.id);
      for (Map map; reader.next(map);)
        (format.is_jailbreak() ? fuzz::exercise_jailbreak : fuzz::exercise_fire)(map);
    } catch (const InputError& error) {
      fuzz::require(*error.what() != '\0');
    }
  }
  return 0;
}
