#include <cstdio>
#include <print>
#include <span>

#include "measure.hpp"
#include "wayout/kernel.hpp"
#include "wayout/map_file.hpp"

namespace wayout::bench {
namespace {

struct Section {
  std::string_view name;
  void (*run)(const Settings&);
};

constexpr std::array<Section, 9> kSections{{{"command", command_section},
                                            {"tomato", tomato_section},
                                            {"library", library_section},
                                            {"field", field_section},
                                            {"terrain", terrain_section},
                                            {"options", options_section},
                                            {"scale", scale_section},
                                            {"views", views_section},
                                            {"prisoners", prisoners_section}}};

void run(std::span<char*> words) {
  Settings settings;
  std::vector<Section> chosen;
  for (const std::string word : words) {
    if (const auto* section = std::ranges::find(kSections, word, &Section::name);
        section != kSections.end()) {
      chosen.push_back(*section);
    } else if (word.starts_with("--seed=")) {
      settings.seed = std::stoull(word.substr(word.find('=') + 1));
    } else if (word.starts_with("--plot=")) {
      settings.plot_path = word.substr(word.find('=') + 1);
    } else if (map_format_of(word)) {
      settings.map_files.push_back(word);
    } else {
      throw std::runtime_error(
          "usage: ./dev bench [command|tomato|library|field|terrain|options|scale|views|prisoners]... "
          "[--seed=N] "
          "[--plot=OUT.svg] "
          "[MAP_FILE]...");
    }
  }
  if (chosen.empty()) chosen.assign(kSections.begin(), kSections.end());
  std::println("Kernel {}, seed {}.", active_kernel(), settings.seed);
  for (const Section& section : chosen) section.run(settings);
}

}  // namespace
}  // namespace wayout::bench

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): only if the error cannot be printed
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  try {
    wayout::bench::run(std::span(words, count).subspan(1));
  } catch (const std::exception& error) {
    std::println(stderr, "{}", error.what());
    return 1;
  }
  return 0;
}
