#include "scenario/run/possibilities.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace actorlife::scenario {
namespace {

/// Whether the `print` gives that text for some values. Its pieces are plain text and values in turn.
bool CouldPrint(const act::Print& print, std::string_view text) {
  const auto& first = std::get<std::string>(print.pieces.front());
  if (print.pieces.size() == 1) return text == first;
  if (!text.starts_with(first)) return false;
  text.remove_prefix(first.size());
  for (std::size_t index = 2; index + 1 < print.pieces.size(); index += 2) {
    const auto& plain = std::get<std::string>(print.pieces[index]);
    const std::size_t found = text.find(plain);
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + plain.size());
  }
  return text.ends_with(std::get<std::string>(print.pieces.back()));
}

/// Says why the scenario, as it is written, can never give an event.
class Impossibility {
 public:
  Impossibility(const Model& model, const Trace& trace) : model_(&model) {
    std::map<std::string_view, ClassId> ids;
    for (ClassId id = 0; id < model.classes.size(); ++id) {
      if (!model.classes[id].is_known) continue;
      ids[model.classes[id].name] = id;
      if (id < kBuiltInClasses) ids[NativeNameOf(id)] = id;
      all_.insert(id);
    }
    for (const TraceEvent& event : trace) {
      const auto id = ids.find(event.class_name);
      if (event.kind == ObjectKind::Engine || id == ids.end()) continue;
      classes_by_name_[event.object].insert(id->second);
      if (!event.label.empty()) classes_by_name_[event.label].insert(id->second);
      if (IsAboutDefaultObject(event)) default_objects_.insert(event.object);
    }
  }

  std::optional<std::string> operator()(const Pattern& pattern) const {
    if (pattern.GetEvent() == Event::Print) return OfPrint(pattern);
    if (pattern.GetEvent() == Event::OnRep && pattern.GetDetail()) return OfOnRep(*pattern.GetDetail());
    if (pattern.GetEvent() == Event::Call) return OfCall(pattern);
    if (detail::TraitsOf(pattern.GetEvent()).owners.empty() ||
        detail::CanBeAbout(pattern.GetEvent(), ObjectKind::Engine)) {
      return std::nullopt;
    }
    if (std::optional<std::string> cause = OfHook(pattern)) return cause;
    return OfArgument(pattern);
  }

 private:
  using Classes = std::set<ClassId>;

  /// The classes that the objects of that name have had, or null if those are not the scenario's.
  [[nodiscard]] const Classes* FindClasses(const std::string& name) const {
    const auto found = classes_by_name_.find(name);
    return found != classes_by_name_.end() ? &found->second : nullptr;
  }

  [[nodiscard]] const Classes* FindClasses(const Pattern& pattern) const {
    return pattern.GetObjectGlob() ? FindClasses(pattern.GetObjectGlob()->GetText()) : nullptr;
  }

  [[nodiscard]] bool AnyExtends(const Classes& classes, ClassId base) const {
    return std::any_of(classes.begin(), classes.end(), [&](ClassId type) { return model_->IsChildOf(type, base); });
  }

  [[nodiscard]] std::optional<std::string> OfPrint(const Pattern& pattern) const {
    const Classes* classes = FindClasses(pattern);
    const std::optional<std::string>& text = pattern.GetDetail();
    std::vector<std::string_view> others;
    for (const PrintSpec& print : model_->prints) {
      if (classes != nullptr && (!print.self || !AnyExtends(*classes, *print.self))) continue;
      if (text == print.written && print.print.pieces.size() > 1) {
        return "the trace holds what is printed, with a value in place of each pair of braces.";
      }
      if (!text || CouldPrint(print.print, *text)) return std::nullopt;
      others.push_back(print.written);
    }
    const std::string whose = classes != nullptr ? pattern.GetObjectGlob()->GetText() : "the scenario";
    if (others.empty()) return fmt::format("{} has no 'print'.", whose);
    return fmt::format("no 'print' of {} gives that text.{}", whose, detail::DidYouMean(text.value_or(""), others));
  }

  [[nodiscard]] std::optional<std::string> OfCall(const Pattern& pattern) const {
    const Classes* classes = FindClasses(pattern);
    std::vector<std::string_view> names;
    for (const ClassId type : all_) {
      if (classes != nullptr && !AnyExtends(*classes, type)) continue;
      for (const auto& function : model_->classes[type].functions) names.push_back(function.first);
    }
    const std::string whose = classes != nullptr ? pattern.GetObjectGlob()->GetText() : "the scenario";
    const std::optional<std::string>& name = pattern.GetDetail();
    if (names.empty()) return fmt::format("{} has no functions.", whose);
    if (!name || std::find(names.begin(), names.end(), *name) != names.end()) return std::nullopt;
    return fmt::format("{} has no function '{}'.{}", whose, *name, detail::DidYouMean(*name, names));
  }

  [[nodiscard]] std::optional<std::string> OfOnRep(const std::string& name) const {
    std::vector<std::string_view> names;
    for (const ClassId type : all_) {
      for (const std::string_view value : model_->ListReplicatedValues(type)) names.push_back(value);
      for (const PropertyDefinition& property : model_->classes[type].properties) {
        if (property.name == name) return std::nullopt;  // It means something to say that one has no OnRep.
      }
    }
    if (std::find(names.begin(), names.end(), name) != names.end()) return std::nullopt;
    return fmt::format("no class has a replicated value '{}'.{}", name, detail::DidYouMean(name, names));
  }

  [[nodiscard]] std::optional<std::string> OfHook(const Pattern& pattern) const {
    const Event hook = pattern.GetEvent();
    const Classes* named = FindClasses(pattern);
    const Classes& classes = named != nullptr ? *named : all_;
    const auto gets_it = [&](ClassId type) { return model_->Gets(type, hook); };
    const auto scripts_it = [&](ClassId type) { return model_->classes[type].hooks.contains(hook); };
    const std::string whose =
        named != nullptr ? "the class of " + pattern.GetObjectGlob()->GetText() : "each class here";
    if (std::none_of(classes.begin(), classes.end(), gets_it)) {
      std::string owners;
      for (const char letter : detail::TraitsOf(hook).owners) owners += letter == ' ' ? " or " : std::string(1, letter);
      return fmt::format("{} is a hook of {}, and {} is something else.{}", ToString(hook), owners, whose,
                         named != nullptr ? SuggestOwner(hook) : "");
    }
    // Where another class has the event, it means something to say that this one does not get it.
    if (detail::TraitsOf(hook).Has(detail::kBlueprint) && std::none_of(all_.begin(), all_.end(), scripts_it)) {
      return fmt::format("a Blueprint event is traced only for a class that has it, and no class here has {}.{}",
                         ToString(hook), SuggestNativeHook(hook));
    }
    return std::nullopt;
  }

  [[nodiscard]] std::string SuggestOwner(Event hook) const {
    for (const auto& [name, classes] : classes_by_name_) {
      if (!model_->Gets(*classes.begin(), hook) || !ObjectGlob("*").Matches(name)) continue;
      if (default_objects_.contains(name)) continue;
      return fmt::format(" Did you mean '{}.{}'?", name, ToString(hook));
    }
    return {};
  }

  [[nodiscard]] static std::string SuggestNativeHook(Event blueprint_event) {
    const std::string_view native = ToString(detail::TraitsOf(blueprint_event).needs);
    return ToString(blueprint_event).ends_with(native) ? fmt::format(" Did you mean '{}'?", native) : "";
  }

  [[nodiscard]] std::optional<std::string> OfArgument(const Pattern& pattern) const {
    const std::optional<ClassId> wanted = ArgumentClassOf(pattern.GetEvent());
    const Classes* given = wanted && pattern.GetDetail() ? FindClasses(*pattern.GetDetail()) : nullptr;
    if (given == nullptr || AnyExtends(*given, *wanted)) return std::nullopt;
    return fmt::format("{} is given a {}, and {} is none.", ToString(pattern.GetEvent()), NativeNameOf(*wanted),
                       *pattern.GetDetail());
  }

  const Model* model_;
  Classes all_;
  std::map<std::string, Classes> classes_by_name_;
  std::set<std::string> default_objects_;
};

}  // namespace

detail::Possibilities PossibilitiesOf(const Model& model, const Trace& trace) {
  detail::Possibilities possible;
  const auto add = [&](const std::string& level) {
    possible.worlds.insert(possible.worlds.end(), {level, detail::PlayInEditorWorldName(level)});
    for (std::size_t client = 1; model.network && client <= model.network->clients; ++client) {
      possible.worlds.push_back(detail::PlayInEditorWorldName(level, client));
    }
  };
  for (const LevelDescription& level : model.levels) add(level.GetName());
  if (model.game) add("Transition");
  if (model.has_key) return possible;
  if (model.levels.empty()) possible.worlds.emplace_back("Untitled");
  possible.rule_out = Impossibility(model, trace);
  return possible;
}

}  // namespace actorlife::scenario
