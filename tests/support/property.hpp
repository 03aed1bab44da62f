#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <sstream>
#include <vector>

namespace actorlife::support {

/// A fixed seed and 100 cases, or what RC_PARAMS says: RC_PARAMS="seed=7 max_success=20000".
inline rc::detail::TestParams GetPropertyParams() {
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  if (std::getenv("RC_PARAMS") == nullptr) params.seed = 1;
  return params;
}

/// For a property that makes its own cases from seeds. There are `usual_count`, or in a longer run as many times more.
inline std::vector<std::uint64_t> ListSeeds(std::size_t usual_count) {
  const rc::detail::TestParams params = GetPropertyParams();
  std::vector<std::uint64_t> seeds(usual_count * static_cast<std::size_t>(params.maxSuccess) / 100);
  std::iota(seeds.begin(), seeds.end(), params.seed);
  return seeds;
}

template <class Property>
testing::AssertionResult CheckProperty(Property property) {
  const rc::detail::TestParams params = GetPropertyParams();
  const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
  if (result.is<rc::detail::SuccessResult>()) return testing::AssertionSuccess();
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  return testing::AssertionFailure() << "with seed " << params.seed << ": " << report.str();
}

}  // namespace actorlife::support
