#pragma once

#include "unreal_source/lint.hpp"
#include "unreal_source/project.hpp"

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace actorlife::unreal_source {

/// One action of a scenario.
struct Step {
  std::string verb{};
  std::string argument{};  ///< In YAML's flow style. If there is a body, it is the keys that come before `do`.
  std::string origin{};
  std::vector<Step> body{};
  std::vector<Step> otherwise{};
};
using Steps = std::vector<Step>;

struct DraftFunction {
  std::string name{};
  const Function* source = nullptr;
  Steps steps{};
};

struct DraftClass {
  std::string name{};
  std::string extends{};
  const GameClass* source = nullptr;  ///< Null for one that stands in for a Blueprint.
  std::map<std::string, std::string> keys{};
  std::vector<std::pair<std::string, std::string>> components{};
  std::map<std::string, std::string> refs{};
  std::set<std::string> delegates{};
  std::set<std::string> replicated{};  ///< A reference, or else a property that says whether the value was changed.
  std::map<std::string, std::string> rpcs{};
  std::vector<DraftFunction> hooks{};
  std::vector<DraftFunction> functions{};
  bool enables_its_tick = false;
};

/// The scenario while it is being written. A class or a function is in it once something has asked for it.
class Draft {
 public:
  Draft(const Project& read, const GameClass* chosen, bool was_named, Situation played);

  /// Adds the class and its ancestors, with the settings that their constructors make.
  DraftClass& Add(const GameClass& type);
  [[nodiscard]] bool Has(const GameClass& type) const { return of_source_.contains(&type); }
  /// Adds a class that the game would have as a Blueprint. Its name is made unique.
  DraftClass& AddStandIn(const std::string& name, const std::string& extends);
  /// Asks for the function, and for its overrides. Gives its name in the scenario.
  std::string Want(const Function& function);
  /// The next function of an added class that is still to be translated, or null.
  const Function* TakeWanted();

  /// The nearest of the class and its ancestors for which `test` holds, or null. The class must have been added.
  template <class Test>
  [[nodiscard]] const DraftClass* FindInLine(const GameClass* type, const Test& test) const {
    while (type != nullptr && !test(*of_source_.at(type))) type = type->parent;
    return type != nullptr ? of_source_.at(type) : nullptr;
  }
  /// Notes that one class makes another. False, and nothing is noted, if that could go on without end.
  bool MayMake(const GameClass& maker, const GameClass& made);
  /// The mistake that `lint` finds at this node or field, or in this function, even if a comment silences it.
  [[nodiscard]] const Mistake* MistakeAt(const void* site) const;
  /// The mistake that is at this node, or that has it on its route.
  [[nodiscard]] const Mistake* MistakeBehind(const Node& node) const;

  void Assume(std::string sentence);
  void LeaveOut(std::string sentence);
  /// Adds a name to the list under that heading.
  void LeaveOut(std::string_view heading, std::string name);

  [[nodiscard]] std::string WriteAbout() const;
  [[nodiscard]] std::string WriteClasses() const;

  const Project& project;
  const GameClass* const subject;  ///< The class that was asked for, or the only one. Otherwise null.
  /// Whether the user named it. Then the branches that lead to its mistakes are taken, so that the run shows them.
  const bool subject_was_named;
  const Situation situation;
  double seconds_after = 0;  ///< How long the run must go on after the ending, for a stray timer to fire.
  std::deque<DraftClass> classes;
  std::set<std::pair<const DraftClass*, std::string>> names_written;
  /// For a version of a hook, the subclasses whose own versions call a further ancestor's.
  std::map<const Function*, std::vector<const GameClass*>> passed_over;

 private:
  std::string NameUniquely(std::string_view name, std::string_view otherwise);
  void WantOverrides(const Function& function);

  std::vector<Mistake> mistakes_;
  std::map<const void*, const Mistake*> sites_;
  std::map<const Node*, const Mistake*> routes_;
  std::map<const GameClass*, DraftClass*> of_source_;
  std::set<std::string> names_;
  std::set<const Function*> wanted_;
  std::deque<const Function*> ready_;
  std::map<const GameClass*, std::vector<const Function*>> waiting_;
  std::map<const GameClass*, std::set<const GameClass*>> makes_;
  std::vector<std::string> assumed_;
  std::vector<std::string> left_out_;
  std::map<std::string_view, std::set<std::string>> names_left_out_;
  std::set<std::string> noted_;
};

/// "Door.cpp:12".
[[nodiscard]] std::string OriginOf(const SourceFile& file, std::string_view part);
/// The action that raises a mistake's null.
[[nodiscard]] Step UseOfNull(const Mistake& mistake);
/// The text as YAML, so that a scenario's `print` gives it back unchanged.
[[nodiscard]] std::string QuoteForPrint(std::string_view text);
/// The seconds that a literal stands for, or a field that its class gives one. Nothing for anything else.
[[nodiscard]] std::optional<double> SecondsOf(const Node& node, const Function& function);

}  // namespace actorlife::unreal_source
