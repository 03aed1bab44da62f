#pragma once

#include "unreal_source/project.hpp"
#include "unreal_source/situation.hpp"

#include <actorlife/base/error.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife::unreal_source {

/// A lifecycle mistake in a game's C++.
struct Mistake {
  SourcePosition position{};
  std::string_view code{};
  /// False where it takes something that the source does not show, such as a respawn.
  bool is_error = true;
  std::string message{};  ///< What is wrong, and what comes of it.
  std::string remedy{};
  std::string_view rule{};
  Situation situation{};  ///< With `class_name`, what to give `run` to see it.
  std::string class_name{};
  std::vector<std::string> calls{};  ///< The functions that such a run must call, since no hook leads to the mistake.
  const void* site = nullptr;        ///< The project's Function, Field or Node that it is about.
  /// What else a run must pass through: the calls that lead to a use of null, or the store into a bare pointer.
  std::vector<const Node*> route{};
  std::string path{};  ///< What is null, as a scenario's path.
};

/// The one code that the engine has no finding for, since a run cannot tell that a value came too late.
inline constexpr std::string_view kSetAfterSpawn = "set-after-spawn";

struct LintResult {
  std::vector<Mistake> mistakes{};  ///< In the order of files and lines.
  std::vector<Mistake> silenced{};
};

/// Finds only what it is sure of, so an empty result does not say that the project is correct.
[[nodiscard]] LintResult Lint(const Project& project);

struct LintCode {
  std::string_view code;
  std::string_view summary;
};
[[nodiscard]] std::span<const LintCode> AllLintCodes();

}  // namespace actorlife::unreal_source
