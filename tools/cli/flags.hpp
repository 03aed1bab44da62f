#pragma once

#include "scenario/run.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The flags that several commands share. command_builder.hpp declares and describes each.
namespace actorlife::cli {

/// The ways in which two runs of one input can differ.
struct Variation {
  bool pie = false;
  bool no_pools = false;
  std::optional<std::uint64_t> seed{};
  bool game = false;
  std::optional<std::size_t> clients{};
  bool dedicated = false;

  bool operator==(const Variation&) const = default;
};

/// The flags of every command that runs something.
struct RunFlags {
  Variation variation{};
  bool stress = false;
  bool strict = false;
  bool shuffle_components = false;
  std::optional<std::uint64_t> random_seed{};
  scenario::RunLimits limits{};
  std::optional<std::uint64_t> max_file_size{};
};

/// The flags of every command that prints a trace.
struct TraceFlags {
  std::string format{};  ///< If empty, the extension of `output` decides.
  std::string output{};
  std::vector<std::string> only{};
  bool all = false;
  bool explain = false;
  bool state = false;
  bool brief = false;
};

}  // namespace actorlife::cli
