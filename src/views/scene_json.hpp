// Scenes as web/viewer/scene.js reads them, in a page or from the site's engine.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <vector>

#include "views/scene.hpp"

namespace wayout::views {

/// Stores a long list of numbers, and returns what stands for it. They are multiples of `grain`, if there is
/// one.
using NumberStore = std::function<nlohmann::json(std::vector<double> numbers, std::optional<double> grain)>;

nlohmann::json scene_json(const Scene& scene, const NumberStore& store);

/// The palette, and the Korean for the viewer's own words.
nlohmann::json style_json();

void to_json(nlohmann::json& out, const Text& text);

/// Bytes that are not UTF-8 become U+FFFD.
inline std::string dumped(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace wayout::views
