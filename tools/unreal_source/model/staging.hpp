#pragma once

#include "unreal_source/situation.hpp"

#include <string>
#include <utility>
#include <vector>

namespace actorlife::unreal_source {

/// The classes that a situation is played with, by their names in the scenario.
struct Lineup {
  std::string mode{};
  std::string instance{};
  std::vector<std::string> subsystems{};
  std::vector<std::string> actors{};   ///< Spawned in `spawned`, and otherwise placed in the level.
  std::vector<std::string> objects{};  ///< Made once the level is up, as the widgets are.
  std::vector<std::string> widgets{};
  std::vector<std::string> calls{};  ///< The argument of each `call` that is made once they are all there.
  /// The path of each pointer that is used after those calls and a collection, and where the C++ declares it.
  std::vector<std::pair<std::string, std::string>> bare_pointers{};
  double seconds_after = 0;  ///< How long to go on after they have ended.
};

/// All the sections of a scenario but `classes`. `lint` and `import` share it, so what one finds the other shows.
struct Staging {
  std::string before_classes{};
  std::string after_classes{};
};
[[nodiscard]] Staging Stage(Situation situation, const Lineup& lineup);

}  // namespace actorlife::unreal_source
