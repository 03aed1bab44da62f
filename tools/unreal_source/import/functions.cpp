#include "unreal_source/import/functions.hpp"

#include "unreal_source/import/statements.hpp"
#include "unreal_source/model/probes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace actorlife::unreal_source {
namespace {

std::string NameOfHook(const Function& hook) {
  return std::string(hook.hook == Event::OnRep ? hook.name : ToString(*hook.hook));
}

bool HasSuper(const Steps& steps) {
  return std::any_of(steps.begin(), steps.end(), [](const Step& step) {
    return step.verb == "super" || HasSuper(step.body) || HasSuper(step.otherwise);
  });
}

/// In a scenario a hook's base runs unless it says otherwise, and in C++ only if it is called.
void SettleSuper(Draft& draft, const Function& hook, Steps& steps) {
  const std::string origin = OriginOf(*hook.file, hook.name);
  if (hook.hook == Event::Destructor && hook.owner->parent != nullptr) steps.push_back({"super", "", origin});
  if (hook.hook == Event::Constructor || hook.hook == Event::Destructor || HasSuper(steps)) return;
  const bool is_replaced =
      hook.owner->Extends(scenario::kGameModeBaseClass) || hook.owner->Extends(scenario::kGameStateBaseClass);
  const bool has_work =
      detail::TraitsOf(*hook.hook).Has(detail::kNeedsSuper) ||
      (detail::TraitsOf(*hook.hook).stage == detail::Stage::Game &&
       (is_replaced ||
        FindCostOfSkippingSuper({*hook.owner->built_in, hook.owner->Extends(scenario::kPawnClass), *hook.hook})));
  if (draft.MistakeAt(&hook) != nullptr || (hook.is_parsed && !has_work)) {
    steps.insert(steps.begin(), {"skip_super", "", origin});
  } else {
    draft.Assume(
        fmt::format("{} has the work of Super done, first of all, though no call of it was found.", hook.FullName()));
  }
}

}  // namespace

void TranslateWanted(Draft& draft) {
  while (const Function* function = draft.TakeWanted()) {
    Steps steps = TranslateBody(draft, *function);
    if (!steps.empty() && steps.back().verb == "return") steps.pop_back();
    if (!function->is_parsed) draft.LeaveOut("Bodies that do not parse", function->FullName());
    if (function->hook && function->hook != Event::OnRep) SettleSuper(draft, *function, steps);
    const std::string name = function->hook ? NameOfHook(*function) : draft.Want(*function);
    DraftClass& type = draft.Add(*function->owner);
    std::vector<DraftFunction>& list = function->hook ? type.hooks : type.functions;
    if (draft.names_written.emplace(&type, name).second) list.push_back({name, function, std::move(steps)});
  }
  for (DraftClass& type : draft.classes) {
    for (DraftFunction& hook : type.hooks) {
      for (const GameClass* child : draft.passed_over[hook.source]) {
        const std::string origin = OriginOf(*hook.source->file, hook.source->name);
        hook.steps.insert(hook.steps.begin(), {"if",
                                               "test: self is a " + draft.Add(*child).name,
                                               origin,
                                               {{"super", "", origin}, {"return", "", origin}}});
      }
    }
  }
}

}  // namespace actorlife::unreal_source
