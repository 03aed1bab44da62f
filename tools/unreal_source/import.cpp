#include "unreal_source/import.hpp"

#include "unreal_source/import/casting.hpp"
#include "unreal_source/import/functions.hpp"
#include "unreal_source/import/settings.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>

namespace actorlife::unreal_source {
namespace {

const GameClass* FindSubject(const Project& project, const std::string& wanted) {
  std::vector<std::string_view> names;
  for (const auto& [name, type] : project.classes) {
    if (type.built_in) names.push_back(name);
  }
  if (names.empty()) {
    throw Error(
        "nothing in this C++ extends one of Unreal's classes, such as AActor or UActorComponent, so there is nothing "
        "to run.");
  }
  if (wanted.empty()) return names.size() == 1 ? project.FindClass(names.front()) : nullptr;
  for (const std::string& name : {wanted, 'A' + wanted, 'U' + wanted}) {
    if (const GameClass* type = project.FindClass(name); type != nullptr && type->built_in) return type;
  }
  throw Error(fmt::format("there is no class '{}' here that extends one of Unreal's.{}", wanted,
                          detail::DidYouMean(wanted, names)));
}

Situation DefaultSituation(const Project& project, const GameClass* subject) {
  const auto starts = [&](const auto& each) {
    const GameClass& type = each.second;
    return (subject == nullptr || subject == &type) && IsPartOfTheFramework(project, type);
  };
  return std::any_of(project.classes.begin(), project.classes.end(), starts) ? Situation::Start : Situation::Placed;
}

void AddCalls(Draft& draft, Casting& casting, const std::vector<std::string>& calls) {
  for (const std::string& name : calls) {
    if (draft.subject == nullptr) throw Error("--call needs --class, to say whose function it is.");
    const Function* function = draft.subject->FindFunction(name, 0);
    if (function == nullptr || function->hook) {
      std::vector<std::string_view> names;
      for (const auto& [each_name, each] : draft.subject->functions) names.push_back(each_name);
      throw Error(function != nullptr ? fmt::format("{} is a hook, which only the engine calls.", function->FullName())
                                      : fmt::format("{} has no function '{}' with a body here.{}", draft.subject->name,
                                                    name, detail::DidYouMean(name, names)));
    }
    if (casting.subject_path.empty())
      throw Error(fmt::format("a scenario has no way to {}, so --call cannot reach it.", draft.subject->name));
    const auto [first, last] = function->owner->functions.equal_range(function->name);
    for (auto overload = first; overload != last; ++overload) {
      if (overload->second->hook) continue;
      casting.lineup.calls.push_back(
          fmt::format("{{who: {}, function: {}}}", casting.subject_path, draft.Want(*overload->second)));
    }
  }
}

/// What goes through such a pointer may never run in the situation, so the steps do it.
void UseBarePointers(Draft& draft, Casting& casting) {
  for (const GameClass* type = draft.subject; type != nullptr; type = type->parent) {
    for (const auto& [name, strength] : draft.Add(*type).refs) {
      if (strength != "raw") continue;
      const Field& field = *type->FindField(name);
      casting.lineup.bare_pointers.emplace_back(casting.subject_path + '.' + name, OriginOf(*field.file, field.name));
      draft.Assume(fmt::format("Something uses {} after a garbage collection.", name));
    }
  }
}

}  // namespace

std::string Import(const Project& project, const ImportOptions& options) {
  const GameClass* subject = FindSubject(project, options.class_name);
  const Situation situation = options.situation.value_or(DefaultSituation(project, subject));
  Draft draft(project, subject, !options.class_name.empty(), situation);
  Casting casting = ChooseCast(draft, situation);
  AddCalls(draft, casting, options.calls);
  TranslateWanted(draft);
  DropHooksThatNeverRun(draft);
  casting.lineup.seconds_after = draft.seconds_after;
  if (draft.subject_was_named && !casting.subject_path.empty()) UseBarePointers(draft, casting);

  for (const std::string& unread : project.unread) draft.LeaveOut(unread);
  if (project.functions.empty())
    draft.LeaveOut("Every function, since none has its body here. Name the .cpp files too.");
  if (situation == Situation::Client)
    draft.LeaveOut("The OnRep of a value that is not assigned in the code which is run.");
  draft.LeaveOut("Blueprints' graphs, values that are set in assets, and statements that cannot touch the lifecycle.");
  const Staging staging = Stage(situation, casting.lineup);
  return fmt::format("title: {}, in the situation {}\n{}\n{}\n{}{}",
                     subject != nullptr ? subject->name : "The game's C++", ToString(situation), draft.WriteAbout(),
                     staging.before_classes, draft.classes.empty() ? "" : draft.WriteClasses(), staging.after_classes);
}

}  // namespace actorlife::unreal_source
