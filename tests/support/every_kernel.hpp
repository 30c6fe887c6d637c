#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "wayout/kernel.hpp"
#include "wayout/workspace.hpp"

namespace wayout::testing {

/// A suite that runs once for each kernel of this CPU. Its workspace is reused on purpose, across all sizes.
class EveryKernel : public ::testing::TestWithParam<std::string_view> {
 protected:
  void SetUp() override { use_kernel(GetParam()); }

  Workspace workspace;
};

/// How many seeds a property test tries. WAYOUT_TEST_EFFORT multiplies it, for a longer hunt.
inline int seeds(int usual) {
  const char* effort = std::getenv("WAYOUT_TEST_EFFORT");
  return effort != nullptr ? static_cast<int>(usual * std::strtod(effort, nullptr)) : usual;
}

}  // namespace wayout::testing

#define WAYOUT_ON_EVERY_KERNEL(Suite)                                                         \
  using Suite = ::wayout::testing::EveryKernel;                                               \
  INSTANTIATE_TEST_SUITE_P(Kernel, Suite, ::testing::ValuesIn(::wayout::available_kernels()), \
                           [](const auto& kernel) { return std::string(kernel.param); })
