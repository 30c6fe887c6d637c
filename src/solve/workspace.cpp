#include "wayout/workspace.hpp"

#include "solve/scratch.hpp"

namespace wayout {

Workspace::Workspace() = default;
Workspace::Workspace(Workspace&&) noexcept = default;
Workspace& Workspace::operator=(Workspace&&) noexcept = default;
Workspace::~Workspace() = default;

detail::Scratch& Workspace::scratch() {
  if (!scratch_) scratch_ = std::make_unique<detail::Scratch>();
  return *scratch_;
}

}  // namespace wayout
