// Finds the hooks and listeners that no run of the scenario can reach, and the expectations that count on one.

#include "scenario/read/reader.hpp"
#include "scenario/read/unreal_words.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>

namespace actorlife::scenario {
namespace {

/// A hook that runs only for a class that asks for it.
struct OptInHook {
  Event hook;
  std::string_view remedy;
  bool (*is_on)(const ClassSpec& type, const Reader& reader);
  std::string_view key{};  ///< The key with which a class asks for it.
};

bool WantsInitialize(const ClassSpec& type, const Reader& /*reader*/) { return type.wants_initialize; }

bool AsksToTick(const ClassSpec& type, const Reader& reader) {
  if (reader.model.HasHook(type, Event::ReceiveTick)) return true;
  return type.tick.can_ever_tick || type.built_in == kTickableSubsystemClass;
}

bool MayEnableTick(const ClassSpec& type, const Reader& reader) { return type.tick.enabled || reader.enables_ticks; }

constexpr auto kOptInHooks = std::to_array<OptInHook>({
    {Event::Tick, "A widget has NativeTick in its place.",
     [](const ClassSpec& type, const Reader& /*reader*/) { return type.built_in != kUserWidgetClass; }},
    {Event::Tick, "Give the class 'tick: true'.", AsksToTick, "tick"},
    {Event::Tick, "Its tick starts disabled, and no 'enable_tick' turns it on.", MayEnableTick},
    {Event::ReceiveTick, "Its tick starts disabled, and no 'enable_tick' turns it on.", MayEnableTick},
    {Event::Activate, "Give the class 'auto_activate: true'.",
     [](const ClassSpec& type, const Reader& reader) { return type.auto_activate || reader.activates; },
     "auto_activate"},
    {Event::InitializeComponent, "Give the class 'wants_initialize: true'.", WantsInitialize, "wants_initialize"},
    {Event::UninitializeComponent, "Give the class 'wants_initialize: true'.", WantsInitialize, "wants_initialize"},
});

/// For each class, whether it or a subclass, which inherits its hooks, asks for the hook.
std::vector<bool> ClassesThatReach(const OptInHook& opt_in, const Reader& reader) {
  const auto& classes = reader.model.classes;
  std::vector<bool> reaches(classes.size());
  for (ClassId id = classes.size(); id-- > 0;) {
    const ClassSpec& type = classes[id];
    // A level file may turn a flag on for one of its objects.
    if (opt_in.is_on(type, reader) || reader.file_classes.contains(type.name)) reaches[id] = true;
    if (reaches[id] && type.parent) reaches[*type.parent] = true;
  }
  return reaches;
}

void WarnOfSilentChannels(Reader& reader) {
  constexpr std::size_t kMostSuggestions = 20;
  const std::vector<std::string_view> broadcast(reader.model.channels.begin(), reader.model.channels.end());
  std::size_t warned = 0;
  for (const auto& [channel, mark] : reader.bound_channels) {
    if (reader.model.channels.contains(channel)) continue;
    if (const std::optional<Event> signal = FindGameSignal(channel)) {
      reader.speaks_of_game |= detail::IsAbout(*signal, detail::kGameDelegate);
      continue;
    }
    if (const std::optional<Event> hook = FindEvent(channel); hook && !detail::TraitsOf(*hook).owners.empty()) {
      reader.Warn(
          mark,
          fmt::format(
              "{} is a hook here, and not a delegate, so this listener never runs. Move its actions to 'hooks'.{}",
              channel, AdviseOnOwners(*hook)));
      continue;
    }
    reader.Warn(mark, fmt::format("nothing broadcasts the channel '{}', so this listener never runs.{}", channel,
                                  ++warned <= kMostSuggestions ? Advise(channel, broadcast) : ""));
  }
}

/// The pattern that the expectation says is never matched, or null.
const Pattern* FindDenied(const Expectation& expectation) {
  if (const auto* never = std::get_if<expect::Never>(&expectation)) return &never->pattern;
  const auto* count = std::get_if<expect::Count>(&expectation);
  return count != nullptr && count->times == 0 ? &count->pattern : nullptr;
}

/// Whether anything in the scenario bears on whether the pattern's objects get the hook.
bool IsAtStake(const OptInHook& opt_in, const Pattern& pattern, const Reader& reader) {
  if (reader.written_keys.contains(opt_in.key) || !reader.file_classes.empty()) return true;
  const auto& classes = reader.model.classes;
  const auto named = reader.given_names.find(pattern.GetObjectGlob() ? pattern.GetObjectGlob()->GetText() : "");
  if (named != reader.given_names.end() && named->second) return opt_in.is_on(classes[*named->second], reader);
  return std::any_of(classes.begin(), classes.end(),
                     [&](const ClassSpec& type) { return type.is_known && opt_in.is_on(type, reader); });
}

/// `never: Door.Tick` is true of a Door that cannot tick, and may be meant to show that default. So it passes. But
/// where no class has the key at all, the likelier cause is that it was forgotten.
void WarnOfEmptyDenials(Reader& reader) {
  const Model& model = reader.model;
  for (std::size_t index = 0; index < model.expectations.size(); ++index) {
    const Pattern* denied = FindDenied(model.expectations[index]);
    for (const OptInHook& opt_in : kOptInHooks) {
      if (denied == nullptr || denied->GetEvent() != opt_in.hook || opt_in.key.empty()) continue;
      if (IsAtStake(opt_in, *denied, reader)) continue;
      const SourcePosition& position = model.expectation_positions[index];
      reader.Warn(
          {position.line, position.column},
          fmt::format(
              "no class asks for {}, so '{}' could not fail. {} If that default is the point, write '{}: false'.",
              ToString(opt_in.hook), ToString(model.expectations[index]), opt_in.remedy, opt_in.key));
    }
  }
}

void WarnOfUnlistedSubsystems(Reader& reader) {
  const Model& model = reader.model;
  std::set<ClassId> warned;
  for (const auto& [where, mark] : reader.hook_marks) {
    const ClassId type = where.first;
    if (!model.IsChildOf(type, kSubsystemClass) || model.ListsSubsystem(type) || !warned.insert(type).second) continue;
    reader.Warn(mark, fmt::format("the game never creates the subsystem {}. List it under 'subsystems' in 'game'.",
                                  model.classes[type].name));
  }
}

}  // namespace

void WarnOfWhatNeverRuns(Reader& reader) {
  std::vector<std::vector<bool>> reaches;
  reaches.reserve(kOptInHooks.size());
  for (const OptInHook& opt_in : kOptInHooks) reaches.push_back(ClassesThatReach(opt_in, reader));
  for (const auto& [where, mark] : reader.hook_marks) {
    const auto [type, hook] = where;
    for (std::size_t index = 0; index < kOptInHooks.size(); ++index) {
      if (kOptInHooks.at(index).hook != hook || reaches[index][type]) continue;
      reader.Warn(mark, fmt::format("the {} hook of {} never runs. {}", ToString(hook), reader.model.classes[type].name,
                                    kOptInHooks.at(index).remedy));
      break;
    }
  }
  WarnOfEmptyDenials(reader);
  WarnOfSilentChannels(reader);
  WarnOfUnlistedSubsystems(reader);
}

}  // namespace actorlife::scenario
