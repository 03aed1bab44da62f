// The actions that make, change and end objects.

#include "scenario/read/action_words.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace actorlife::scenario {
namespace {

Action::What ReadSpawn(const ArgumentReader& in) {
  if (!in.argument.IsMap())
    return act::Spawn{.type = in.ClassIn(&in.argument, ObjectKind::Actor).value_or(kActorClass)};
  const Fields fields = in.Keys();
  const std::optional<ClassId> type = in.ClassIn(fields.Require("class"), ObjectKind::Actor);
  act::Spawn spawn{.type = type.value_or(kActorClass),
                   .name = in.NameIn(fields, type),
                   .into = in.OptionalPath(fields["into"], "into", PathRole::Reference),
                   .owner = in.OptionalPath(fields["owner"], "owner", PathRole::Actor)};
  fields.Read("deferred", spawn.deferred);
  fields.Read("blocked", spawn.blocked);
  if (const YamlNode* location = fields["location"]) spawn.location = in.reader.Point(*location, "location");
  if (!type || fields["set"] == nullptr) return spawn;
  for (Assignment& assignment : in.Assignments(*fields["set"], PathRole::Set, type)) {
    const std::vector<std::string>& words = assignment.target.members;
    const PropertyDefinition* property = in.reader.model.classes[*type].FindProperty(words.front());
    const bool exposed = words.size() == 1 && property != nullptr && property->options.expose_on_spawn;
    (exposed ? spawn.exposed : spawn.set).push_back(std::move(assignment));
  }
  return spawn;
}

Action::What ReadDestroy(const ArgumentReader& in) {
  if (!in.argument.IsMap()) return act::Destroy{in.PathIn(&in.argument, in.verb, PathRole::Object)};
  const Fields fields = in.Keys();
  act::Destroy destroy{in.Who(fields, PathRole::Object)};
  fields.Read("after", destroy.after);
  return destroy;
}

Action::What ReadNew(const ArgumentReader& in) {
  if (!in.argument.IsMap())
    return act::New{.type = in.ClassIn(&in.argument, ObjectKind::Object).value_or(kObjectClass)};
  const Fields fields = in.Keys();
  const std::optional<ClassId> type = in.ClassIn(fields.Require("class"), ObjectKind::Object);
  return act::New{type.value_or(kObjectClass), in.NameIn(fields, type),
                  in.OptionalPath(fields["into"], "into", PathRole::Reference),
                  in.OptionalPath(fields["outer"], "outer", PathRole::Object)};
}

Action::What ReadCreateWidget(const ArgumentReader& in) {
  const auto class_in = [&](const YamlNode* node) {
    return node != nullptr ? in.reader.FindSubclass(*node, in.verb, kUserWidgetClass) : std::nullopt;
  };
  if (!in.argument.IsMap())
    return act::New{.type = class_in(&in.argument).value_or(kUserWidgetClass), .is_widget = true};
  const Fields fields = in.Keys();
  const std::optional<ClassId> type = class_in(fields.Require("class"));
  return act::New{.type = type.value_or(kUserWidgetClass),
                  .name = in.NameIn(fields, type),
                  .into = in.OptionalPath(fields["into"], "into", PathRole::Reference),
                  .is_widget = true};
}

Action::What ReadAddComponent(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  act::AddComponent add{in.Who(fields, PathRole::Actor, "to"),
                        in.ClassIn(fields.Require("class"), ObjectKind::Component).value_or(kComponentClass),
                        fields.Name("name")};
  fields.Read("register", add.registers);
  in.reader.loose_members.insert(add.name);
  return add;
}

template <Event kHook>
Action::What ReadSwitch(const ArgumentReader& in) {
  in.reader.activates |= kHook == Event::Activate;
  in.reader.enables_ticks |= kHook == Event::Activate;
  return act::Switch{kHook, in.PathIn(&in.argument, in.verb, PathRole::Playable, kComponentClass)};
}

template <act::OnPair::Verb kVerb>
Action::What ReadOnPair(const ArgumentReader& in) {
  constexpr bool kTicks = kVerb == act::OnPair::Verb::TickAfter;
  constexpr std::string_view kOther = kTicks ? "after" : "to";
  constexpr PathRole kRole = kTicks ? PathRole::Playable : PathRole::Actor;
  const Fields fields = in.Keys();
  const YamlNode* other = fields.Require(kOther);
  if (kVerb == act::OnPair::Verb::SetOwner && other != nullptr && other->IsNull()) other = nullptr;
  return act::OnPair{kVerb, in.Who(fields, kRole), in.OptionalPath(other, kOther, kRole)};
}

bool IsRange(const YamlNode& map) {
  return !map.entries.empty() &&
         FindWord(map.entries.front().key->text, std::to_array<std::string_view>({"min", "max"}));
}

Action::What ReadSetLifespan(const ArgumentReader& in) {
  const bool names_who = in.argument.IsMap() && !IsRange(in.argument);
  if (!names_who) return act::SetLifespan{in.Self(PathRole::Actor), in.reader.Time(in.argument, in.verb)};
  const Fields fields = in.Keys();
  const YamlNode* to = fields.Require("to");
  return act::SetLifespan{in.Who(fields, PathRole::Actor), to != nullptr ? in.reader.Time(*to, "to") : Seconds()};
}

template <bool kAdds>
Action::What ReadTag(const ArgumentReader& in) {
  if (!in.argument.IsMap()) return act::Tag{kAdds, in.Self(PathRole::Actor), in.Word(&in.argument, in.verb)};
  const Fields fields = in.Keys();
  return act::Tag{kAdds, in.Who(fields, PathRole::Actor), in.Word(fields.Require("tag"), "tag")};
}

Action::What ReadMove(const ArgumentReader& in) {
  const Fields fields = in.Keys();
  const YamlNode* to = fields.Require("to");
  return act::Move{in.Who(fields, PathRole::Actor), to != nullptr ? in.reader.Point(*to, "to") : Vector()};
}

Action::What ReadClearPool(const ArgumentReader& in) {
  return act::OnPool{act::OnPool::Verb::Clear, in.PooledClass(&in.argument)};
}

template <act::OnPool::Verb kVerb>
Action::What ReadSizePool(const ArgumentReader& in) {
  constexpr std::string_view kCount = kVerb == act::OnPool::Verb::Reserve ? "total" : "idle";
  const Fields fields = in.Keys();
  const YamlNode* count = fields.Require(kCount);
  const ClassId type = in.PooledClass(fields.Require("class"));
  const std::uint64_t size = count != nullptr ? in.reader.Count(*count, kCount) : 0;
  return act::OnPool{kVerb, type, static_cast<std::size_t>(std::min<std::uint64_t>(size, SIZE_MAX))};
}

constexpr auto kObjectActions = std::to_array<ActionWord>({
    {"spawn", "class",
     "class:class! name:name into:path set:value{} deferred:boolean owner:path location:point blocked:boolean",
     ReadSpawn,
     "SpawnActor (B4). `into` names a reference that gets the actor, or null. It and `set` apply when the call "
     "returns, which is after BeginPlay, unless the value is exposed on spawn. `deferred: true` stops before "
     "OnConstruction (B5), and `blocked: true` makes the spawn fail (B11)."},
    {"finish_spawning", "path", "", ReadOnObject<act::OnObject::Verb::FinishSpawning, PathRole::Actor>,
     "Runs the rest of a deferred spawn (B5)."},
    {"destroy", "path", "who:path after:time", ReadDestroy,
     "Destroys an actor (E1), a component or a plain object. With `after`, it waits that many seconds, and does "
     "nothing if that life has ended."},
    {"new", "class", "class:class! name:name into:path outer:path", ReadNew,
     "NewObject: creates a plain object, which the next collection frees unless something holds it."},
    {"add_component", "", "to:path class:class! name:name register:boolean", ReadAddComponent,
     "Adds a component, which catches up with its actor as far as BeginPlay (B8), unless `register` is false."},
    {"register", "path", "", ReadOnObject<act::OnObject::Verb::Register, PathRole::Object, kComponentClass>,
     "Registers a component (B10)."},
    {"unregister", "path", "", ReadOnObject<act::OnObject::Verb::Unregister, PathRole::Object, kComponentClass>,
     "Unregisters a component, which stops its tick."},
    {"activate", "path", "", ReadSwitch<Event::Activate>,
     "Calls a component's Activate, which switches it and its tick on (B8)."},
    {"deactivate", "path", "", ReadSwitch<Event::Deactivate>,
     "Calls a component's Deactivate, which switches it and its tick off."},
    {"create_widget", "class", "class:class! name:name into:path", ReadCreateWidget,
     "Creates an object that extends `UserWidget` (W1)."},
    {"add_to_viewport", "path", "",
     ReadOnObject<act::OnObject::Verb::AddToViewport, PathRole::Object, kUserWidgetClass>,
     "Shows a widget, which the viewport then keeps (W2)."},
    {"remove_from_parent", "path", "",
     ReadOnObject<act::OnObject::Verb::RemoveFromParent, PathRole::Object, kUserWidgetClass>,
     "Takes a widget out of the viewport."},
    {"root", "path", "", ReadOnObject<act::OnObject::Verb::Root, PathRole::Object>,
     "AddToRoot: has collections keep the object, and all that it holds (G1)."},
    {"unroot", "path", "", ReadOnObject<act::OnObject::Verb::Unroot, PathRole::Object>,
     "RemoveFromRoot: undoes `root`."},
    {"set_lifespan", "time", "who:path to:time!", ReadSetLifespan,
     "Has the actor destroyed that many seconds from now. 0 cancels its lifespan."},
    {"enable_tick", "path", "", ReadOnObject<act::OnObject::Verb::EnableTick, PathRole::Playable>,
     "Turns on the tick of an actor or a component that can tick."},
    {"disable_tick", "path", "", ReadOnObject<act::OnObject::Verb::DisableTick, PathRole::Playable>,
     "Turns off an actor's or a component's tick."},
    {"tick_after", "", "who:path after:path!", ReadOnPair<act::OnPair::Verb::TickAfter>,
     "AddTickPrerequisite: makes `who` tick after the other, in a later group if need be (T3)."},
    {"add_tag", "name", "who:path tag:name!", ReadTag<true>, "Gives an actor a tag."},
    {"remove_tag", "name", "who:path tag:name!", ReadTag<false>, "Takes a tag away."},
    {"set_owner", "", "who:path to:path|null!", ReadOnPair<act::OnPair::Verb::SetOwner>,
     "Sets an actor's owner, which may be `null`."},
    {"attach", "", "who:path to:path!", ReadOnPair<act::OnPair::Verb::Attach>,
     "Attaches an actor to a parent, which it then moves with."},
    {"detach", "path", "", ReadOnObject<act::OnObject::Verb::Detach, PathRole::Actor>,
     "Detaches an actor from its parent."},
    {"move", "", "who:path to:point!", ReadMove, "Puts an actor at `[x, y, z]` in the world."},
    {"clear_pool", "class", "", ReadClearPool, "Hands all of a pool's idle actors to the collector."},
    {"trim_pool", "", "class:class! idle:count!", ReadSizePool<act::OnPool::Verb::Trim>,
     "Hands all but `idle` of a pool's idle actors to the collector."},
    {"reserve_pool", "", "class:class! total:count!", ReadSizePool<act::OnPool::Verb::Reserve>,
     "Builds idle actors until the pool has `total` actors."},
});

}  // namespace

std::span<const ActionWord> ObjectActions() { return kObjectActions; }

}  // namespace actorlife::scenario
