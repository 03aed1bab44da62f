#pragma once

#include "unreal_source/import/draft.hpp"
#include "unreal_source/model/getters.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>

namespace actorlife::unreal_source {

/// An expression as a scenario's path. It has no text if its value is unknown.
struct Target {
  EnginePath path{};
  const GameClass* type = nullptr;  ///< The project's class that the C++ takes it for, if any.
  std::string cast{};               ///< The scenario's class that it has been cast to, if any.
  bool is_always_there = false;
  /// Whether null means null. A reference of the scenario's is null too where the C++ has something unknown.
  bool is_exact = false;

  explicit operator bool() const { return !path.text.empty(); }
};

/// A condition of the C++, as the scenario's conditions under which it surely holds and surely fails.
/// An empty one never does.
struct Decision {
  std::string holds{};
  std::string fails{};
  bool is_exact = false;  ///< Whether one of the two is always so.
};

/// What is known of the values in one function, as far as it has been translated.
class Scope {
 public:
  Scope(Draft& draft, const Function& function);

  [[nodiscard]] Target Find(const Node& node);
  [[nodiscard]] Decision Decide(const Node& node);
  /// The condition under which the target can be used. Empty if it always can, here.
  [[nodiscard]] std::string GuardOf(const Target& target) const;

  /// Makes the variable a reference of the scenario's, and gives its path. Empty if it cannot be one.
  std::string Hold(std::string_view variable, const GameClass* type);
  /// From here on the variable reads as `value`, which may be unknown.
  void Remember(std::string_view variable, Target value) { known_[variable] = std::move(value); }
  /// The path of the field's reference, if it has become one.
  [[nodiscard]] std::string FindReference(std::string_view field) const;

  /// The conditions that are known to hold where the translation is now.
  std::multiset<std::string> established;

 private:
  [[nodiscard]] Target FindVariable(const Node& node);
  [[nodiscard]] Decision DecideEquality(const Node& comparison);
  [[nodiscard]] Target CastTo(Target target, std::string_view type);

  Draft& draft_;
  const Function& function_;
  Target self_;
  std::map<std::string_view, Target> known_;
};

}  // namespace actorlife::unreal_source
