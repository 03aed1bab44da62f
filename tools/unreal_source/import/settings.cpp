#include "unreal_source/import/settings.hpp"

#include "unreal_source/import/assets.hpp"
#include "unreal_source/model/roles.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>

namespace actorlife::unreal_source {
namespace {

/// A boolean of the engine's, and the hook that runs only if it is on.
struct Switch {
  std::string_view field;
  std::string_view key;
  Event hook;
};

constexpr auto kSwitches = std::to_array<Switch>({
    {"bCanEverTick", "tick", Event::Tick},
    {"bAutoActivate", "auto_activate", Event::Activate},
    {"bWantsInitializeComponent", "wants_initialize", Event::InitializeComponent},
});

constexpr std::string_view kStartsOff = "{enabled: false}";

const Function* OwnHook(const GameClass& type, Event hook) {
  return type.hooks.contains(hook) ? type.hooks.at(hook) : nullptr;
}

void AddComponent(Draft& draft, DraftClass& type, std::string_view variable, const Node& call) {
  const GameClass* made = draft.project.FindClass(call.type);
  if (made != nullptr ? !made->Extends(scenario::kComponentClass) : !call.type.ends_with("Component")) return;
  const std::string name(variable);
  const auto has_it = [&](const DraftClass& each) {
    return std::any_of(each.components.begin(), each.components.end(),
                       [&](const auto& part) { return detail::EqualsIgnoringCase(part.first, name); });
  };
  if (!type.source->Extends(scenario::kActorClass) || draft.FindInLine(type.source, has_it) != nullptr) return;
  if (made != nullptr) static_cast<void>(draft.MayMake(*type.source, *made));
  type.components.emplace_back(name, made != nullptr ? draft.Add(*made).name : "Component");
}

void ReadAssignment(DraftClass& type, const Node& assignment, const Function& constructor) {
  const std::string_view field = assignment.parts.front().name;
  const Node& value = assignment.parts.back();
  const bool is_own =
      assignment.parts.front().source.starts_with("Primary") || !VariableOf(assignment.parts.front()).empty();
  if (!is_own) return;
  for (const Switch& each : kSwitches) {
    const bool has_it = GetsHook(*type.source->built_in, each.hook) && !type.source->Extends(scenario::kObjectClass);
    if (field == each.field && has_it && IsOneOf(value.name, "true false"))
      type.keys[std::string(each.key)] = value.name;
  }
  if (const auto seconds = SecondsOf(value, constructor); seconds && field == "InitialLifeSpan")
    type.keys["lifespan"] = detail::FormatReal(*seconds);
  if (field == "bDelayedStart" && value.name == "true" && type.source->Extends(scenario::kMatchModeClass))
    type.keys["delayed_start"] = "true";
  if (field == "AutoPossessAI" && type.source->Extends(scenario::kPawnClass)) {
    const std::map<std::string_view, std::string> words = {
        {"Disabled", "never"}, {"PlacedInWorld", "placed"}, {"Spawned", "spawned"}, {"PlacedInWorldOrSpawned", "both"}};
    if (words.contains(value.name)) type.keys["auto_possess_ai"] = words.at(value.name);
  }
}

/// An engine's class that is not modelled, or a Blueprint, may have switched on what an override needs.
void AssumeSwitches(Draft& draft, DraftClass& type) {
  for (const Switch& each : kSwitches) {
    const std::string key(each.key);
    const bool is_on_anyway = each.hook == Event::Tick && type.source->Extends(scenario::kTickableSubsystemClass);
    if (OwnHook(*type.source, each.hook) == nullptr || is_on_anyway || !SettingOf(draft, *type.source, key).empty())
      continue;
    type.keys[key] = "true";
    if (type.source->Extends(scenario::kObjectClass)) continue;  // It is an FTickableGameObject, which has no switch.
    draft.Assume(
        fmt::format("{} is on for {}, though its constructor does not say so.", each.field, type.source->name));
  }
}

bool IsOnInOrBelow(const Draft& draft, const GameClass& type, const Switch& each) {
  if (!draft.Has(type)) return false;
  const std::string setting = SettingOf(draft, type, std::string(each.key));
  const auto enables = [](const DraftClass& one) { return one.enables_its_tick; };
  const bool is_on = setting == kStartsOff ? draft.FindInLine(&type, enables) != nullptr : setting != "false";
  return is_on || std::any_of(type.children.begin(), type.children.end(),
                              [&](const GameClass* child) { return IsOnInOrBelow(draft, *child, each); });
}

}  // namespace

void ReadSettings(Draft& draft, DraftClass& type) {
  const GameClass& source = *type.source;
  bool starts_off = false;
  if (const Function* constructor = OwnHook(source, Event::Constructor)) {
    ForEachNode(
        constructor->body,
        [&](const Node& node) {
          const Store store = StoreOf(node);
          const Node& value = store.value != nullptr ? WithoutCasts(*store.value) : node;
          if (!store.name.empty() && value.name.starts_with("Create") && value.name.ends_with("DefaultSubobject"))
            AddComponent(draft, type, store.name, value);
          if (!node.Is(Node::Kind::Assign)) return;
          ReadAssignment(type, node, *constructor);
          const Node& target = node.parts.front();
          if (target.name == "bStartWithTickEnabled" && target.source.starts_with("Primary"))
            starts_off = value.name == "false";
        },
        Lambdas::Skip);
  }
  AssumeSwitches(draft, type);
  if (starts_off && SettingOf(draft, source, "tick") == "true") type.keys["tick"] = kStartsOff;
  const bool is_free_actor = source.Extends(scenario::kActorClass) && !scenario::IsGameClass(*source.built_in);
  if (is_free_actor && AsksToReplicate(source) && SettingOf(draft, source, "replicates").empty())
    type.keys["replicates"] = "true";
  if (!source.Extends(scenario::kPawnClass)) return;
  const GameClass* brain = FindClassSetting(draft.project, source, "AIControllerClass");
  if (brain != nullptr && brain->Extends(scenario::kAiControllerClass) && draft.MayMake(source, *brain)) {
    type.keys["ai_controller"] = draft.Add(*brain).name;
  }
}

void DropHooksThatNeverRun(Draft& draft) {
  for (DraftClass& type : draft.classes) {
    for (const Switch& each : kSwitches) {
      std::erase_if(type.hooks, [&](const DraftFunction& hook) {
        if (hook.source->hook != each.hook || IsOnInOrBelow(draft, *type.source, each)) return false;
        draft.LeaveOut("Hooks that are switched off", hook.source->FullName());
        return true;
      });
    }
  }
}

std::string SettingOf(const Draft& draft, const GameClass& type, const std::string& key) {
  const DraftClass* holder = draft.FindInLine(&type, [&](const DraftClass& each) { return each.keys.contains(key); });
  return holder != nullptr ? holder->keys.at(key) : std::string();
}

const GameClass* FindClassSetting(const Project& project, const GameClass& type, std::string_view field) {
  const Function* constructor = type.FindHook(Event::Constructor);
  if (constructor == nullptr) return nullptr;
  std::map<std::string_view, std::string_view> finders;
  const GameClass* found = nullptr;
  ForEachNode(constructor->body, [&](const Node& node) {
    const Store store = StoreOf(node);
    if (store.value != nullptr && store.value->Is(Node::Kind::Text)) finders[store.name] = store.value->name;
    if (store.name != field) return;
    if (store.value->Calls("StaticClass")) found = project.FindClass(store.value->scope);
    if (store.value->Is(Node::Kind::Member)) found = FindClassAt(project, finders[store.value->Receiver().name]);
  });
  const GameClass* parent = constructor->owner->parent;
  return found != nullptr || parent == nullptr ? found : FindClassSetting(project, *parent, field);
}

}  // namespace actorlife::unreal_source
