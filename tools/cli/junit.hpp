#pragma once

#include "cli/console.hpp"

#include <iosfwd>
#include <span>
#include <string>
#include <vector>

namespace actorlife::cli {

struct ExpectationOutcome {
  std::string text{};
  std::string failure{};  ///< Empty if it held.
};

/// What came of testing one scenario.
struct TestOutcome {
  std::string name{};
  std::string title{};
  ExitStatus status = ExitStatus::Ok;
  std::string message{};  ///< Why it failed or was refused, or a remark on a pass.
  std::vector<ExpectationOutcome> expectations{};
  std::string other_failures{};  ///< Those that no expectation accounts for, such as an unexpected diagnostic.
  double seconds = 0;
  bool is_passed_over = false;  ///< It was found in a folder, but is no scenario. The message says why.
};

/// A failed scenario is a `failure`, one that was refused an `error`, and a file that was passed over is `skipped`.
/// With `per_expectation` each scenario is a suite, with a case for the run itself and one for each expectation, which
/// share its time equally. The XML is well formed whatever the text.
void WriteJUnit(std::span<const TestOutcome> outcomes, std::ostream& stream, bool per_expectation = false);

/// What was passed over has no status.
[[nodiscard]] std::size_t CountOutcomes(std::span<const TestOutcome> outcomes, ExitStatus status);
[[nodiscard]] std::size_t CountPassedOver(std::span<const TestOutcome> outcomes);

}  // namespace actorlife::cli
