#pragma once

#include "cli/flags.hpp"
#include "cli/input.hpp"
#include "cli/platform.hpp"

#include <string>
#include <vector>

// What the commands that run a scenario share.
namespace actorlife::cli {

/// The input's scenario as --game, --pie and the network's flags change it.
[[nodiscard]] scenario::Scenario Vary(const scenario::Scenario& scenario, const Input& input,
                                      const Variation& variation);

/// The scenario with the key's expectations in place of its own.
[[nodiscard]] scenario::Scenario WithKey(const scenario::Scenario& scenario, const scenario::Scenario& key);

/// All of the flags but --seed, and those that Vary applies.
[[nodiscard]] scenario::RunOptions ToRunOptions(const RunFlags& flags);

/// Throws an Error for --shuffle-components without --seed, which would do nothing.
void RequireSeedToShuffle(const RunFlags& flags);

/// A sentence that names the codes of the run's warnings, for a command that shows no trace. Empty if there are none.
[[nodiscard]] std::string NoteWarnings(const scenario::RunResult& result);

/// Runs in the order that --seed asks for.
scenario::RunResult RunSeeded(const scenario::Scenario& scenario, const RunFlags& flags, scenario::RunOptions options);

/// One text for each expectation that failed and each kind of diagnostic that nothing expected. The first line of each
/// makes sense alone.
[[nodiscard]] std::vector<std::string> DescribeFailures(const scenario::RunResult& result);

/// As they would be typed, each after a space: " --pie --seed 3".
[[nodiscard]] std::string SpellFlags(const Variation& variation);
[[nodiscard]] std::string SpellFlags(const RunFlags& flags);

}  // namespace actorlife::cli
