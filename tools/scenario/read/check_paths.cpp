#include "scenario/read/expressions.hpp"
#include "scenario/read/reader.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <array>

namespace actorlife::scenario {
namespace {

using detail::EqualsIgnoringCase;

/// All that a path might lead to in some run. A use is refused only if none of it would do.
struct Prospect {
  bool object = false;
  bool reference = false;
  bool world = false;
  std::optional<ClassId> type{};  ///< Of the object, if known. It may be of a subclass, unless `exact`.
  bool exact = false;
  std::vector<Value> values{};  ///< One of each type that it may have as a property.
  bool writable = false;
  bool list = false;                       ///< Then one of `values` is a list.
  const ArgumentWord* argument = nullptr;  ///< Set if the path is a word such as `reason`.

  void AddValue(const Value& value) {
    const auto same = [&](const Value& other) { return DescribeType(other) == DescribeType(value); };
    if (std::none_of(values.begin(), values.end(), same)) values.push_back(value);
  }
};

class PathChecker {
 public:
  explicit PathChecker(Reader& reader) : reader_(reader), model_(reader.model) {
    for (ClassId type = 0; type < model_.classes.size(); ++type) {
      for (const PropertyDefinition& property : model_.classes[type].properties)
        holders_[property.name].push_back(type);
      for (const ComponentSpec& component : model_.classes[type].components) holders_[component.name].push_back(type);
    }
  }

  void Check(const PathUse& use) {
    const std::optional<Prospect> end = Follow(use.path, use, use.mark, use.spawned);
    if (!end) return;
    switch (use.role) {
      case PathRole::Anything: return;
      case PathRole::Object:
      case PathRole::Actor:
      case PathRole::Playable: return CheckObject(use, *end);
      case PathRole::Function:
      case PathRole::Delegate:
        if (end->world &&
            (reader_.function_classes.contains(use.member) || reader_.delegate_classes.contains(use.member)))
          return Refuse(use, "is the world in 'steps', which has no functions or delegates. Name an object.");
        if (!end->object) return CheckObject(use, *end);
        return CheckFunctionUse(reader_, use, end->type, end->exact);
      case PathRole::Reference:
        if (!end->reference) Refuse(use, "is not a reference. Name one that its class declares under 'refs'.");
        return;
      case PathRole::List:
        if (!end->list) Refuse(use, "is not a list. Declare one under its class's 'refs', as in items: [strong].");
        return;
      case PathRole::Set:
      case PathRole::Add:
        if (!end->writable && end->list) return Refuse(use, "is a list. Change it with 'append' and 'remove'.");
        if (!end->writable) return Refuse(use, "is not a property or a reference, so it cannot be changed.");
        return CheckOperand(use, *end);
      case PathRole::Compare:
      case PathRole::Order: return CheckComparison(use, *end);
    }
  }

 private:
  void Refuse(const PathUse& use, std::string_view cause) {
    reader_.Add(use.mark, fmt::format("'{}' {}", use.path.ToString(), cause));
  }

  void CheckObject(const PathUse& use, const Prospect& end) {
    if (!end.object)
      return Refuse(use, fmt::format("is {}, but an object is needed here.", DescribeType(end.values.front())));

    if (use.base != kAnyClass && end.type && !MayExtend(end, use.base)) {
      return Refuse(use, fmt::format("is of class {}, but a {} is needed here.", model_.classes[*end.type].name,
                                     model_.classes[use.base].name));
    }
    if (use.role == PathRole::Object || (!end.type && !end.world)) return;
    const ObjectKind kind = end.type ? model_.classes[*end.type].kind : ObjectKind::Engine;
    const bool any_playable = use.role == PathRole::Playable;
    if (kind == ObjectKind::Actor || (any_playable && kind == ObjectKind::Component)) return;
    Refuse(use, fmt::format("is {}, but an actor{} is needed here.", end.type ? DescribeKind(kind) : "the world",
                            any_playable ? " or a component" : ""));
  }

  /// A misspelt value would make the test false for ever, and pass in silence.
  void CheckArgumentValue(const PathUse& use, const ArgumentWord& argument) {
    if (use.role == PathRole::Order) return Refuse(use, "can be compared only with == and !=.");
    const std::string& text = use.operand.text;
    std::vector<std::string_view> values(argument.values.begin(), argument.values.end());
    if (values.empty()) {
      values.emplace_back("Untitled");
      for (const auto& level : reader_.level_ids) values.push_back(level.first);
    }
    if (std::find(values.begin(), values.end(), text) != values.end()) return;
    Refuse(use, fmt::format("is never '{}'.{}", text, Suggest(text, values)));
  }

  void CheckComparison(const PathUse& use, const Prospect& end) {
    if (end.argument != nullptr && !use.operand.CopiesText()) return CheckArgumentValue(use, *end.argument);
    if (end.list && !end.object && end.values.size() == 1) return Refuse(use, "is a list. Compare its 'count'.");
    CheckOperand(use, end);
  }

  void CheckOperand(const PathUse& use, Prospect end) {
    const Operand& operand = use.operand;
    if (use.role == PathRole::Add || use.role == PathRole::Order) {
      end.object = false;
      std::erase_if(end.values, [&](const Value& value) {
        return value.GetIf<bool>() != nullptr || (use.role == PathRole::Add && value.GetIf<std::string>() != nullptr);
      });
      if (end.values.empty()) return Refuse(use, "is not a number.");
    }
    // Any two numbers can be compared.
    const bool compares = use.role == PathRole::Compare || use.role == PathRole::Order;
    for (const Value& value : end.values) {
      const bool is_text = value.GetIf<std::string>() != nullptr;
      const Value wanted = compares && value.GetIf<std::int64_t>() != nullptr ? Value(0.0) : value;
      if (is_text ? !operand.CopiesText() : ConvertOperand(wanted, operand).has_value()) return NoteName(operand);
    }
    if (end.object && operand.literal.IsNull()) return;
    const bool names_property =
        operand.path && !operand.path->members.empty() && operand.literal.GetIf<std::string>() != nullptr;
    if (operand.path && (end.object || names_property)) return CheckSource(use, *operand.path, end);
    reader_.Add(use.operand_mark, end.object ? fmt::format("'{}' is not a path or null.", operand.text)
                                             : WrongValueCause(use.path.ToString(), end.values.front(), operand));
  }

  void CheckSource(const PathUse& use, const Path& path, const Prospect& target) {
    const bool is_literal =
        use.operand.literal.GetIf<std::string>() == nullptr && !reader_.given_names.contains(path.name);
    const std::optional<Prospect> source = is_literal ? Prospect{} : Follow(path, use, use.operand_mark, std::nullopt);
    if (!source || (target.object && source->object) || (!target.values.empty() && !source->values.empty())) return;
    reader_.Add(use.operand_mark, fmt::format("'{}' takes {}, which '{}' is not.", use.path.ToString(),
                                              target.object ? "an object or null" : DescribeType(target.values.front()),
                                              use.operand.text));
  }

  /// Text that fits one class's property may be a name for another's reference.
  void NoteName(const Operand& operand) {
    if (!operand.path) return;
    model_.names_used.insert(operand.path->name);
    if (IsOwnName(operand.path->name)) model_.own_words.insert(operand.path->name);
  }

  std::optional<Prospect> Follow(const Path& path, const PathUse& use, Mark mark, std::optional<ClassId> spawned) {
    if (path.start == Path::Start::It && !use.it) {
      reader_.Add(mark,
                  "'it' has a value only inside 'for_each', in a function, in a listener to an object's delegate, or "
                  "in a hook that is given an object.");
      return std::nullopt;
    }
    const bool names_game = !spawned && path.StartsAtGame() && !IsOwnName(path.name);
    const bool in_game = names_game && model_.game;
    reader_.speaks_of_game |=
        names_game && !path.members.empty() &&
        (FindGameMember(path.members.front()) != nullptr || !holders_.contains(path.members.front()));
    Prospect here{.object = true, .type = spawned, .exact = spawned.has_value()};
    if (in_game) {
      here.type = StartInGame(path, mark);
      if (!here.type) return std::nullopt;
    } else if (!spawned) {
      here = Start(path, use, mark);
    }
    for (std::size_t index = in_game ? 1 : 0; index < path.members.size(); ++index) {
      const std::string& member = path.members[index];
      Prospect next = here.object && !here.world ? Step(here, member) : Prospect{};
      if (here.list && EqualsIgnoringCase(member, "count")) next.AddValue(0);
      if (!next.object && next.values.empty()) {
        reader_.Add(mark, NoSuchMember(here, path.Prefix(index), member));
        return std::nullopt;
      }
      here = std::move(next);
    }
    return here;
  }

  [[nodiscard]] bool IsOwnName(std::string_view name) const {
    return reader_.given_names.contains(name) || reader_.level_ids.contains(name);
  }

  /// The class of what the word after `game` leads to.
  std::optional<ClassId> StartInGame(const Path& path, Mark mark) {
    const std::string word = path.members.empty() ? "" : path.members.front();
    const auto own = reader_.class_ids.find(word);
    const ClassId type = own != reader_.class_ids.end() ? own->second : BuiltInNamed(word);
    if ((own != reader_.class_ids.end() || type != kBuiltInClasses) && model_.IsChildOf(type, kSubsystemClass)) {
      model_.names_used.insert(word);
      if (!model_.ListsSubsystem(type) && warned_.insert(path.Prefix(1)).second) {
        reader_.Warn(mark,
                     fmt::format("'{}' is always null. List {} under 'subsystems' in 'game'.", path.Prefix(1), word));
      }
      return type;
    }
    if (const BuiltInMember* member = FindGameMember(word)) return member->result;
    std::vector<std::string_view> words;
    for (const BuiltInMember& member : GameMembers()) words.push_back(member.word);
    for (const auto& [name, id] : reader_.class_ids) {
      if (model_.ListsSubsystem(id)) words.push_back(name);
    }
    const std::string cause =
        word.empty() ? "'game' only starts a path, as in game.mode." : fmt::format("the game has no '{}'.", word);
    reader_.Add(mark, cause + Suggest(word, words));
    return std::nullopt;
  }

  Prospect Start(const Path& path, const PathUse& use, Mark mark) {
    if (path.start == Path::Start::Self) return {.object = true, .world = !use.self, .type = use.self};
    if (path.start == Path::Start::It) return {.object = true, .type = use.it != kAnyClass ? use.it : std::nullopt};
    const bool in_component = use.self && model_.classes[*use.self].kind == ObjectKind::Component;
    if (in_component && path.StartsAtOwner()) return {.object = true, .type = kActorClass};
    model_.names_used.insert(path.name);
    const auto given = reader_.given_names.find(path.name);
    if (IsOwnName(path.name)) {
      model_.own_words.insert(path.name);
    } else if (EqualsIgnoringCase(path.name, use.argument.word)) {
      return {.values = {Value("")}, .argument = &use.argument};
    }
    if (path.StartsAtMachine() && !IsOwnName(path.name)) return {.values = {Value("")}};
    if (IsAutomaticName(path.name)) return {.object = true};
    if (given != reader_.given_names.end()) return {.object = true, .type = given->second, .exact = true};
    WarnOfUnknownName(path.name, mark);
    return {.object = true};
  }

  /// Whether the engine might give this name: `Door_3`, `Idle__Door_0` or `Default__Door`.
  [[nodiscard]] bool IsAutomaticName(std::string_view name) const {
    if (name.starts_with("Default__") || name.starts_with("Idle__")) return true;
    const std::string_view type = detail::WithoutNumber(name);
    if (type == name) return false;
    const ClassId built_in = BuiltInNamed(type);
    return reader_.class_ids.contains(type) || (built_in != kBuiltInClasses && model_.classes[built_in].is_known);
  }

  void WarnOfUnknownName(const std::string& name, Mark mark) {
    constexpr std::size_t kMostWarnings = 20;
    if (reader_.level_ids.contains(name) || warned_.size() >= kMostWarnings || !warned_.insert(name).second) return;
    std::vector<std::string_view> names{"self"};
    for (const auto& entry : reader_.given_names) names.push_back(entry.first);
    std::string advice =
        holders_.contains(name) ? fmt::format(" Did you mean 'self.{}'?", name) : detail::DidYouMean(name, names);
    std::vector<std::string> events;
    for (const EventInfo& info : AllEvents()) {
      if (name == ArgumentWordOf(info.event).word) events.emplace_back(info.name);
    }
    if (!events.empty()) advice += fmt::format(" It has a value in {}.", detail::Join(events, ", "));
    if (name == "game") advice = " For the game's objects, write a path such as game.mode.";
    reader_.Warn(mark, fmt::format("no object is ever named '{}', so it reads null.{}", name, advice));
  }

  [[nodiscard]] bool MayBe(const Prospect& here, ClassId type) const {
    return !here.type || (here.exact ? type == *here.type : model_.IsChildOf(type, *here.type));
  }

  [[nodiscard]] bool MayExtend(const Prospect& here, ClassId base) const {
    return MayBe(here, base) || (here.type && model_.IsChildOf(*here.type, base));
  }

  /// The classes of what the engine's own members of that name may lead to. A class's own member wins over those.
  [[nodiscard]] std::set<std::optional<ClassId>> StepInEngine(const Prospect& here, const std::string& word) const {
    std::set<std::optional<ClassId>> types;
    const ClassSpec& type = model_.classes[here.type.value_or(kObjectClass)];
    if (type.FindProperty(word) != nullptr || type.FindComponent(word) != nullptr) return types;
    for (const BuiltInMember& member : BuiltInMembers()) {
      const bool applies = model_.classes[member.holder].is_known && MayExtend(here, member.holder);
      if (applies && EqualsIgnoringCase(word, member.word)) types.insert(member.result);
    }
    return types;
  }

  /// The members that an object has without declaring them.
  void StepToBuiltIn(const Prospect& here, const std::string& member, Prospect& next,
                     std::set<std::optional<ClassId>>& types) const {
    if (EqualsIgnoringCase(member, "owner") || EqualsIgnoringCase(member, "attach_parent")) types.insert(kActorClass);
    if (EqualsIgnoringCase(member, "location")) next.AddValue("");
    constexpr auto kBooleans =
        std::to_array<std::string_view>({"has_authority", "is_locally_controlled", "has_begun_play"});
    if (FindWord(member, kBooleans)) next.AddValue(true);
    next.list = EqualsIgnoringCase(member, "players") && MayExtend(here, kGameStateBaseClass);
    if (next.list) next.AddValue(Value::List());
  }

  [[nodiscard]] Prospect Step(const Prospect& here, const std::string& member) const {
    Prospect next;
    std::set<std::optional<ClassId>> types = StepInEngine(here, member);
    const auto holders = holders_.find(member);
    for (const ClassId holder : holders != holders_.end() ? std::span(holders->second) : std::span<const ClassId>()) {
      if (!MayBe(here, holder)) continue;
      const PropertyDefinition* property = model_.classes[holder].FindProperty(member);
      next.writable |= property != nullptr && !property->is_list;
      if (property == nullptr) {
        types.insert(model_.classes[holder].FindComponent(member)->type);
      } else if (property->is_list) {
        next.list = true;
        next.AddValue(Value::List());
      } else if (property->strength) {
        next.reference = true;
        types.insert(std::nullopt);
      } else {
        next.AddValue(property->initial);
      }
    }
    if (reader_.loose_members.contains(member) || IsAutomaticName(member)) types.insert(std::nullopt);
    if (types.empty() && next.values.empty()) {
      StepToBuiltIn(here, member, next, types);
    }
    next.object = !types.empty();
    if (types.size() == 1) next.type = *types.begin();
    return next;
  }

  [[nodiscard]] std::string NoSuchMember(const Prospect& here, std::string_view path, std::string_view member) const {
    if (here.world)
      return fmt::format("in 'steps', self is the world, which has no '{}'. Start at an object's name.", member);
    if (here.list && !here.object) return fmt::format("'{}' is a list, which has a 'count' but no '{}'.", path, member);
    if (!here.object)
      return fmt::format("'{}' is {}, so it has no '{}'.", path, DescribeType(here.values.front()), member);
    for (const BuiltInMember& known : BuiltInMembers()) {
      if (known.word != member || !model_.classes[known.holder].is_known || holders_.contains(member)) continue;
      return fmt::format("'{}' is no {}, so it has no '{}'.", path, model_.classes[known.holder].name, member);
    }
    if (here.type && IsGameClass(*here.type) && !here.exact) {
      return fmt::format("no class that extends {} has a property, reference or component '{}'.{}",
                         model_.classes[*here.type].name, member, SuggestKey(member, holders_));
    }
    if (here.type && *here.type != kActorClass) {
      const ClassSpec& type = model_.classes[*here.type];
      return fmt::format("{} has no property, reference or component '{}'.{}", type.name, member,
                         SuggestMember(type, member));
    }
    if (here.exact && here.type) return fmt::format("Actor has no property, reference or component '{}'.", member);
    return fmt::format("no class has a property, reference or component '{}'.{}", member, SuggestKey(member, holders_));
  }

  Reader& reader_;
  Model& model_;
  std::map<std::string, std::vector<ClassId>, std::less<>> holders_;  // The classes that have each member.
  std::set<std::string> warned_;
};

}  // namespace

void CheckPaths(Reader& reader) {
  PathChecker checker(reader);
  reader.model.part_names = reader.loose_members;
  for (const ClassSpec& type : reader.model.classes) {
    for (const ComponentSpec& component : type.components) reader.model.part_names.insert(component.name);
  }
  for (const PathUse& use : reader.path_uses) checker.Check(use);
}

}  // namespace actorlife::scenario
