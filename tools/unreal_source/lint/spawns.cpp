// A value that is set too late for a new actor's BeginPlay, and a deferred spawn that is never finished.
#include "unreal_source/lint/checks.hpp"
#include "unreal_source/model/getters.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>

#include <algorithm>
#include <array>

namespace actorlife::unreal_source {
namespace {

/// What the engine holds for an actor, and how its BeginPlay would ask for it.
struct EngineValue {
  std::string_view name;
  std::string_view setters;
  std::string_view getters;
};

constexpr auto kEngineValues = std::to_array<EngineValue>({
    {"Owner", "SetOwner", "GetOwner"},
    {"Instigator", "SetInstigator", "GetInstigator GetInstigatorController"},
    {"attach parent", "AttachToActor AttachToComponent", "GetAttachParentActor"},
});

/// Whether the value of the field is read, by `getters` if there are any. A log's use of it is no harm.
bool Reads(const Node& node, const Function& function, std::string_view name, std::string_view getters) {
  if (node.Is(Node::Kind::Lambda) || (node.Is(Node::Kind::Call) && IsLogging(node.name))) return false;
  if (node.Is(Node::Kind::Call) && node.IsOnThis() && IsOneOf(node.name, getters)) return true;
  if (getters.empty() && !node.Is(Node::Kind::Call) && node.name == name && FieldOf(node, function) != nullptr)
    return true;
  return std::any_of(node.parts.begin(), node.parts.end(),
                     [&](const Node& part) { return Reads(part, function, name, getters); });
}

/// The fields that a function assigns, if it does nothing else.
std::vector<std::string_view> FieldsSetBy(const Function& setter) {
  std::vector<std::string_view> names;
  for (const Node& statement : setter.body.parts) {
    const Field* field = statement.Is(Node::Kind::Assign) ? FieldOf(statement.parts.front(), setter) : nullptr;
    if (field == nullptr) return {};
    names.push_back(field->name);
  }
  return names;
}

class SpawnChecker {
 public:
  SpawnChecker(const Project& project, Mistakes& found) : project_(project), found_(found) {}

  void Check(const Function& function) {
    function_ = &function;
    may_be_finished_ = Reach(project_, function, function.owner).MayCall(kFinishSpawns);
    spawns_.clear();
    current_.clear();
    assigned_.clear();
    ForEachNode(function.body, [&](const Node& node) { See(node); });
    const bool is_in_play = !MayRunBeforePlay();
    for (const Spawn& spawn : spawns_) {
      if (IsOneOf(spawn.call->name, kDeferredSpawns) || assigned_.contains("bDeferConstruction")) {
        CheckFinished(spawn);
      } else if (is_in_play) {
        CheckValues(spawn);
      }
    }
  }

 private:
  struct Spawn {
    const Node* call;
    std::string_view variable{};
    std::vector<const Node*> uses{};  ///< The assignments to its fields, and the calls of its functions.
    bool is_passed_on = false;
    bool is_returned = false;
  };

  static bool IsSpawn(const Node& node) {
    return node.Is(Node::Kind::Call) && (node.name == "SpawnActor" || IsOneOf(node.name, kDeferredSpawns));
  }

  Spawn* SpawnIn(const Node& node) {
    const auto found = current_.find(VariableOf(node));
    return found != current_.end() ? &spawns_[found->second] : nullptr;
  }

  void See(const Node& node) {
    if (node.Is(Node::Kind::Block)) {
      for (const Node& statement : node.parts) {
        if (IsSpawn(statement)) spawns_.push_back({&statement});
      }
    }
    if (const Store store = StoreOf(node); store.value != nullptr) SeeStore(node, store);
    if (Spawn* spawn = node.Is(Node::Kind::Return) && !node.parts.empty() ? SpawnIn(node.parts.front()) : nullptr)
      spawn->is_returned = true;
    if (!node.Is(Node::Kind::Call) || IsAssertion(node.name) || IsOneOf(node.name, "IsValid Cast CastChecked Get"))
      return;
    if (Spawn* spawn = SpawnIn(node.Receiver())) spawn->uses.push_back(&node);
    for (const Node& argument : node.Arguments()) {
      if (Spawn* spawn = SpawnIn(argument)) spawn->is_passed_on = true;
    }
  }

  void SeeStore(const Node& node, const Store& store) {
    if (const Node& target = node.parts.front(); node.Is(Node::Kind::Assign) && target.Is(Node::Kind::Member)) {
      Spawn* spawn = SpawnIn(target.Receiver());
      if (spawn != nullptr) spawn->uses.push_back(&node);
      if (spawn == nullptr && store.value->name != "false") assigned_.insert(target.name);
    }
    if (Spawn* copied = SpawnIn(*store.value)) {
      copied->is_passed_on = true;
      if (!store.name.empty()) current_[store.name] = current_[VariableOf(*store.value)];
    } else if (!store.name.empty() && IsSpawn(WithoutCasts(*store.value))) {
      current_[store.name] = spawns_.size();
      spawns_.push_back({.call = &WithoutCasts(*store.value),
                         .variable = store.name,
                         .is_passed_on = !function_->locals.contains(store.name)});
    } else {
      current_.erase(store.name);
    }
  }

  void Report(const Node& node, Mistake mistake) {
    mistake.position = function_->file->PositionOf(node.source);
    mistake.situation = SituationOfALife(*function_);
    mistake.class_name = function_->owner->name;
    mistake.calls = CallsToReach({function_});
    mistake.site = &node;
    found_.push_back(std::move(mistake));
  }

  void CheckFinished(const Spawn& spawn) {
    // Whoever gets the actor may finish it, and so may a function of its own, or a branch that was not read.
    const bool may_be_elsewhere =
        spawn.is_passed_on || std::any_of(spawn.uses.begin(), spawn.uses.end(), [&](const Node* use) {
          return use->Is(Node::Kind::Call) && project_.ClassOf(use->Receiver(), *function_) == nullptr;
        });
    if (may_be_finished_ || spawn.is_returned || function_->first_conditional != nullptr) return;
    if (may_be_elsewhere && (project_.MentionsAny(kFinishSpawns) || !project_.unread.empty())) return;
    Report(
        *spawn.call,
        {.code = ToString(FindingCode::UnfinishedSpawn),
         .is_error = !spawn.is_passed_on,
         .message =
             "This spawn is deferred, and nothing finishes it. The actor gets no construction script and no BeginPlay.",
         .remedy = "Call FinishSpawning on it, once its values are set.",
         .rule = "B5"});
  }

  /// Until the world begins play, a new actor's BeginPlay waits, and so comes after whatever its spawner sets.
  [[nodiscard]] bool MayRunBeforePlay() const {
    const auto callers = WithCallers(project_, *function_);
    return !callers || std::any_of(callers->begin(), callers->end(), [](const Function* caller) {
      const detail::Stage stage = caller->hook ? detail::TraitsOf(*caller->hook).stage : detail::Stage::Play;
      return (stage != detail::Stage::Play && stage != detail::Stage::Ending) ||
             caller->name.starts_with("SpawnDefaultPawn");
    });
  }

  void CheckValues(const Spawn& spawn) {
    const GameClass* type = project_.FindClass(ClassNamedBy(*spawn.call));
    for (const Node* use : spawn.uses) {
      if (type == nullptr)
        type =
            project_.ClassOf(use->Is(Node::Kind::Call) ? use->Receiver() : use->parts.front().Receiver(), *function_);
    }
    constexpr std::size_t kMostUses = 64;
    if (spawn.uses.size() > kMostUses) return;
    for (const Node* use : spawn.uses) {
      const auto* engines = std::find_if(kEngineValues.begin(), kEngineValues.end(),
                                         [&](const EngineValue& value) { return IsOneOf(use->name, value.setters); });
      if (engines == kEngineValues.end()) {
        for (const std::string_view field : FieldsSetAt(*use, type))
          CheckValue(spawn, *use, *type, {field, "", ""}, true);
      } else if (assigned_.contains(engines->name)) {
        continue;  // The spawn's parameters have given it already.
      } else if (type != nullptr) {
        CheckValue(spawn, *use, *type, *engines, true);
      } else if (const GameClass* asker = engines == &kEngineValues.back() ? OnlyAsker(*engines) : nullptr) {
        CheckValue(spawn, *use, *asker, *engines, false);
      }
    }
  }

  [[nodiscard]] static std::vector<std::string_view> FieldsSetAt(const Node& use, const GameClass* type) {
    if (type == nullptr) return {};
    if (use.Is(Node::Kind::Assign)) return {use.parts.front().name};
    const Function* setter = type->FindFunction(use.name, use.Arguments().size());
    return setter != nullptr ? FieldsSetBy(*setter) : std::vector<std::string_view>();
  }

  /// Where the class is set in an asset, the one class that asks for the value is the likely one.
  [[nodiscard]] const GameClass* OnlyAsker(const EngineValue& value) const {
    const std::span<const Function* const> askers = project_.Mentioning(value.getters);
    const auto is_elsewhere = [&](const Function* each) { return each->owner != askers.front()->owner; };
    return askers.empty() || std::any_of(askers.begin(), askers.end(), is_elsewhere) ? nullptr : askers.front()->owner;
  }

  /// The function that reads the value when `start` runs, on the same object. Null if it may assign it too.
  [[nodiscard]] const Function* FindReader(const Function& start, const GameClass& type,
                                           const EngineValue& value) const {
    const Function* reader = nullptr;
    const Reach reach(project_, start, &type, Lambdas::Skip);
    if (!reach.is_whole) return nullptr;
    for (const Function* each : reach.functions) {
      if (each->owner == nullptr || !type.IsChildOf(*each->owner)) continue;
      if (AnyNode(each->body, [&](const Node& node) { return StoreOf(node).name == value.name; })) return nullptr;
      if (reader == nullptr && Reads(each->body, *each, value.name, value.getters)) reader = each;
    }
    return reader;
  }

  /// Whether the spawner makes up for it, by having the value read again or by setting what comes of it.
  [[nodiscard]] bool IsMadeUpFor(const Spawn& spawn, const GameClass& type, const EngineValue& value,
                                 const Function& reader) const {
    return std::any_of(spawn.uses.begin(), spawn.uses.end(), [&](const Node* use) {
      const Function* called =
          use->Is(Node::Kind::Call) ? type.FindFunction(use->name, use->Arguments().size()) : nullptr;
      if (called != nullptr && FindReader(*called, type, value) != nullptr) return true;
      const std::vector<std::string_view> fields = FieldsSetAt(*use, &type);
      return AnyNode(reader.body, [&](const Node& node) {
        const Store store = StoreOf(node);
        return std::find(fields.begin(), fields.end(), store.name) != fields.end() &&
               Reads(*store.value, reader, value.name, value.getters);
      });
    });
  }

  void CheckValue(const Spawn& spawn, const Node& use, const GameClass& type, const EngineValue& value, bool is_sure) {
    const Function* begin_play = type.FindHook(Event::BeginPlay);
    const Function* reader = begin_play != nullptr && type.is_parsed ? FindReader(*begin_play, type, value) : nullptr;
    if (reader == nullptr || IsMadeUpFor(spawn, type, value, *reader)) return;
    const SourcePosition place{reader->file->name, reader->file->PositionOf(reader->name).line};
    Report(use, {.code = kSetAfterSpawn,
                 .is_error = is_sure,
                 .message = fmt::format(
                     "This sets the new actor's {} after SpawnActor, which has run its BeginPlay already. {}{} ({}) "
                     "has read the old value by then.",
                     value.name, is_sure ? "" : fmt::format("If its class is {}, ", type.name), reader->FullName(),
                     ToString(place)),
                 .remedy = "Use SpawnActorDeferred, set the value, and then call FinishSpawning.",
                 .rule = "B4"});
  }

  const Project& project_;
  Mistakes& found_;
  const Function* function_ = nullptr;
  bool may_be_finished_ = false;
  std::vector<Spawn> spawns_;
  std::map<std::string_view, std::size_t> current_;  ///< The spawn that each variable holds.
  std::set<std::string_view> assigned_;              ///< Fields of other things, such as a spawn's parameters.
};

}  // namespace

void FindSpawnMistakes(const Project& project, Mistakes& found) {
  std::set<const Function*> seen;
  SpawnChecker checker(project, found);
  const std::string all = fmt::format("SpawnActor {}", kDeferredSpawns);
  for (std::string_view names = all; !names.empty();) {
    for (const Function* function : project.Mentioning(detail::scan::TakeWord(names))) {
      if (IsCheckable(*function) && seen.insert(function).second) checker.Check(*function);
    }
  }
}

}  // namespace actorlife::unreal_source
