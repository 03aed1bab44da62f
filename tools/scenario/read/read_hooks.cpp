#include "scenario/read/reader.hpp"

#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <algorithm>
#include <array>

namespace actorlife::scenario {
namespace {

/// The built-in classes that the event's row gives it to.
std::vector<ClassId> OwnersOf(Event event) {
  std::vector<ClassId> owners;
  for (ClassId id = 0; id < kBuiltInClasses && !detail::TraitsOf(event).owners.empty(); ++id) {
    if (detail::TraitsOf(event).IsOwnedBy(NativeNameOf(id))) owners.push_back(id);
  }
  return owners;
}

std::vector<Event> HooksOf(const Model& model, const ClassSpec& type) {
  std::vector<Event> hooks;
  for (const EventInfo& info : AllEvents()) {
    if (model.Gets(type.built_in, info.event)) hooks.push_back(info.event);
  }
  return hooks;
}

std::optional<Event> FindHook(Reader& reader, const YamlNode& key, const ClassSpec& type) {
  std::string_view word = key.text;
  // C++ spells these two with "On".
  if (FindWord(word, std::to_array<std::string_view>({"OnRecycle", "OnReuse"}))) word.remove_prefix(2);
  const std::vector<Event> hooks = HooksOf(reader.model, type);
  std::vector<std::string_view> names(hooks.size());
  std::transform(hooks.begin(), hooks.end(), names.begin(), [](Event hook) { return ToString(hook); });
  if (const auto index = FindWord(word, names)) return hooks[*index];

  const std::optional<Event> event = FindEvent(word);
  const bool is_actors = event == Event::OnEndPlay || event == Event::OnDestroyed;
  if (is_actors || event == Event::OnActorSpawned || word == "OnActorDestroyed" || FindGameSignal(word)) {
    reader.Fail(key, "{} is a delegate, not a hook. Listen to it with bind: {{to: {}{}, do: [...]}}.", word,
                is_actors ? "self." : "", word);
  } else if (event) {
    const std::string owners = AdviseOnOwners(*event);
    const std::string what = IsGameClass(type.built_in) ? fmt::format("extends {}", kBuiltIns.at(type.built_in).name)
                                                        : fmt::format("is {}", DescribeKind(type.kind));
    reader.Fail(key, "{} {}, which has no hook {}.{}", type.name, what, word,
                owners.empty() ? Suggest({}, names) : owners);
  } else {
    reader.Fail(key, "unknown hook '{}'.{}", word, Suggest(word, names));
  }
  return std::nullopt;
}

}  // namespace

std::string AdviseOnOwners(Event hook) {
  std::vector<std::string> names;
  for (const ClassId owner : OwnersOf(hook)) {
    if (owner == kUserWidgetClass) return " It is for a class that extends UserWidget.";
    if (!IsGameClass(owner)) return {};
    names.emplace_back(kBuiltIns.at(owner).name);
  }
  if (names.empty()) return {};
  return fmt::format(" It is for a class that extends {}.", detail::Join(names, " or "));
}

std::optional<Event> FindGameSignal(std::string_view word) {
  // Unreal's own names, such as FCoreUObjectDelegates::PostLoadMapWithWorld, only add to ours.
  word = detail::scan::AfterLast(word, "::");
  detail::scan::TakePrefix(word, "On");
  for (const std::string_view suffix : {"WithWorld", "WithContext"}) {
    if (word.ends_with(suffix)) word.remove_suffix(suffix.size());
  }
  for (const EventInfo& info : AllEvents()) {
    std::string_view name = info.name;
    detail::scan::TakePrefix(name, "On");
    if (IsLevelSignal(info.event) && detail::EqualsIgnoringCase(word, name)) {
      return info.event;
    }
  }
  return std::nullopt;
}

void ReadHooks(Reader& reader, ClassId type, const YamlNode& hooks) {
  ClassSpec& spec = reader.model.classes[type];
  for (const YamlNode::Entry& entry : reader.Entries(hooks, "hooks")) {
    if (ReadOnRep(reader, type, entry)) continue;
    const std::optional<Event> event = FindHook(reader, *entry.key, spec);
    Hook hook{.origin = reader.OriginOf(entry.key->mark)};
    hook.actions = ReadActions(reader, *entry.value,
                               {.self = type,
                                .it = event ? ArgumentClassOf(*event) : std::nullopt,
                                .hook = event.value_or(Event::Tick),
                                .argument = event ? ArgumentWordOf(*event) : ArgumentWord(),
                                .in_callback = true,
                                .places_super = &hook.places_super});
    if (event && !hook.actions.empty()) reader.hook_marks.emplace(std::pair(type, *event), entry.key->mark);
    if (event && !spec.hooks.emplace(*event, std::move(hook)).second) {
      reader.Fail(*entry.key, "duplicate key '{}': {} already has this hook.", entry.key->text, spec.name);
    }
  }
}

}  // namespace actorlife::scenario
