#pragma once

#include "cli/flags.hpp"
#include "cli/input.hpp"
#include "scenario/marking_key.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace actorlife::cli {

struct Mark {
  std::string failure{};                ///< Empty if the mark is earned.
  std::optional<std::uint64_t> seed{};  ///< Set if only a shuffled order fails.
};

struct Marks {
  std::string title{};           ///< The answer's.
  scenario::RunResult result{};  ///< That of the first order that fails, or else of the first order.
  std::optional<std::uint64_t> seed{};
  std::vector<Mark> goals{};  ///< One for each of the key's.
  Mark clean_run{};           ///< For what no goal accounts for, such as a diagnostic.
};

/// Judges an answer by a key, in each order that the key asks for. Throws an Error if the answer cannot be run.
[[nodiscard]] Marks MarkAnswer(Input& answer, const scenario::MarkingKey& key, const RunFlags& flags);

}  // namespace actorlife::cli
