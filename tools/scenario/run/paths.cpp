#include "scenario/run/paths.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/framework.hpp>
#include <actorlife/gc/detail/property_type.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/trace/unreal_names.hpp>

namespace actorlife::scenario {
namespace {

using detail::EqualsIgnoringCase;

template <class AnyReference>
Target TargetOf(const AnyReference& reference) {
  const ReferenceStatus status = reference.Status();
  return {.object = reference.Get(),
          .status = status,
          .reference = status == ReferenceStatus::Null ? nullptr : Raw<Object>(reference),
          .former = reference};
}

Target TargetAs(Strength strength, const Raw<Object>& reference) {
  Target target = TargetOf(reference);
  if (strength == Strength::Strong) target = TargetOf(Ref<Object>(reference));
  if (strength == Strength::Weak) target = TargetOf(Weak<Object>(reference));
  target.strength = strength;
  return target;
}

std::optional<Target> CountIn(const Target& target, std::string_view member) {
  if (!target.list || !EqualsIgnoringCase(member, "count")) return std::nullopt;
  return Target{.value = Value(target.list->Count())};
}

/// For an object that is on the stack or part of one that is, and so is there even while it is being collected.
Target TargetAt(Object* object) {
  if (object == nullptr) return {};
  return {object, IsValid(object) ? ReferenceStatus::Valid : ReferenceStatus::PendingKill, object};
}

Target TargetIn(Object& holder, const Property& property) {
  // A list's entries are not read here, so that appending to a long one takes no longer than to a short one.
  if (const auto list = ReferenceList::In(holder, property)) return {.value = Value::List(), .list = list};
  const std::optional<Strength> strength = property.GetStrength();
  Target target = strength ? TargetAs(*strength, property.GetReference(holder)) : Target{.value = property.Get(holder)};
  target.holder = &holder;
  target.property = &property;
  return target;
}

std::optional<Target> BuiltInMemberOf(Object& object, std::string_view word, std::span<const Class* const> classes) {
  for (const BuiltInMember& member : BuiltInMembers()) {
    const Class* holder = classes[member.holder];
    if (holder == nullptr || !EqualsIgnoringCase(word, member.word) || !object.GetClass().IsChildOf(*holder)) continue;
    return TargetAt(member.read(object));
  }
  return std::nullopt;
}

bool IsLocallyControlled(const Actor& actor) {
  if (const auto* pawn = Cast<Pawn>(&actor)) return pawn->IsLocallyControlled();
  const auto* player = Cast<PlayerController>(&actor);
  return player != nullptr ? player->IsLocalController() : Cast<Controller>(&actor) != nullptr;
}

/// For the network's words, a component answers for its actor, and any other object is its machine's own.
std::optional<Target> StateMemberOf(Object& object, std::string_view word) {
  if (EqualsIgnoringCase(word, "has_begun_play")) {
    const auto* playable = dynamic_cast<const Playable*>(&object);
    return playable != nullptr ? std::optional(Target{.value = playable->HasBegunPlay()}) : std::nullopt;
  }
  const bool is_part = object.GetClass().GetKind() == ObjectKind::Component;
  const auto* actor = Cast<Actor>(is_part ? object.GetOuter() : &object);
  if (EqualsIgnoringCase(word, "has_authority")) return Target{.value = actor == nullptr || actor->HasAuthority()};
  if (EqualsIgnoringCase(word, "is_locally_controlled")) {
    return Target{.value = actor != nullptr && IsLocallyControlled(*actor)};
  }
  const auto* state = Cast<GameStateBase>(&object);
  if (state == nullptr || !EqualsIgnoringCase(word, "players")) return std::nullopt;
  const std::vector<Ref<PlayerState>> players = state->GetPlayerArray();
  return Target{.value = Value::List(), .list = ReferenceList::Of({players.begin(), players.end()})};
}

/// On a client, a name reads null once its copy has gone.
bool IsLostCopy(const Raw<Object>& named) {
  const auto* actor = Cast<Actor>(named.Get());
  return !named || (actor != nullptr && !IsValid(actor) && !actor->HasAuthority());
}

}  // namespace

void Given::Take(Event event, const Value& value) {
  if (const auto* object = value.GetIf<Raw<Object>>()) {
    it = *object;
    it_strength.reset();
  } else if (const std::string_view named = ArgumentWordOf(event).word; !named.empty()) {
    word = named;
    argument = value;
  }
}

std::string Target::ToString() const {
  if (list) {
    std::vector<std::string> entries;
    for (const Raw<Object>& entry : list->GetEntries())
      entries.push_back(TargetAs(list->GetStrength(), entry).ToString());
    return fmt::format("[{}]", detail::Join(entries, ", "));
  }
  if (value) return value->ToString();
  return object != nullptr ? object->GetPathName() : std::string(actorlife::ToString(status));
}

Target Paths::Start(const Path& path) const {
  if (path.start == Path::Start::Self) return TargetAt(self_);
  const bool in_component = self_ != nullptr && self_->GetClass().GetKind() == ObjectKind::Component;
  if (in_component && path.StartsAtOwner()) return TargetAt(self_->GetOuter());
  if (path.start == Path::Start::It) {
    return given_.it_strength ? TargetAs(*given_.it_strength, given_.it) : TargetOf(given_.it);
  }
  if (!given_.word.empty() && EqualsIgnoringCase(path.name, given_.word) && !memory_.names.IsOwnWord(path.name)) {
    return {.value = given_.argument};
  }
  if (memory_.names.MeansGame(path)) return TargetAt(FindInGame(path.members.front()));
  const std::string& machine = CoreOf(heap_).tracer.GetMachine();
  const bool is_client = !machine.empty() && machine != detail::kServerName;
  if (path.StartsAtMachine() && !memory_.names.IsOwnWord(path.name)) {
    return {.value = is_client ? Value(machine) : Value(detail::kServerName)};
  }
  const Raw<Object> named = memory_.names.Find(path.name);
  return is_client && IsLostCopy(named) ? Target() : TargetOf(named);
}

Object* Paths::FindInGame(const std::string& word) const {
  const Class* type = heap_.FindClass(word);
  if (type != nullptr && type->IsChildOf(*memory_.classes[kSubsystemClass])) {
    if (self_ != nullptr) return GetSubsystem(*self_, *type).Get();
    // Between two plays there is nothing to ask, but the engine's and the editor's subsystems are still there.
    const Raw<Object> named = memory_.names.Find(word);
    return IsValid(named) && named->GetClass().IsChildOf(*type) ? named.Get() : nullptr;
  }
  const BuiltInMember* member = FindGameMember(word);
  GameInstance* instance = self_ != nullptr ? GetGameInstance(*self_).Get() : nullptr;
  return member != nullptr && instance != nullptr ? member->read(*instance) : nullptr;
}

std::optional<Target> Paths::Step(Object& object, const std::string& member) const {
  const Property* property = object.GetClass().FindProperty(member);
  if (property != nullptr && !property->IsBuiltIn() && property->GetName() == member)
    return TargetIn(object, *property);
  auto* actor = dynamic_cast<Actor*>(&object);
  if (actor == nullptr) {
    if (std::optional<Target> built_in = BuiltInMemberOf(object, member, memory_.classes)) return built_in;
    const bool is_owner = object.GetClass().GetKind() == ObjectKind::Component && EqualsIgnoringCase(member, "owner");
    return is_owner ? std::optional(TargetAt(object.GetOuter())) : StateMemberOf(object, member);
  }
  if (const Ref<ActorComponent> component = actor->FindComponent(member)) return TargetOf(component);
  if (const Raw<Object>* ended = memory_.names.destroyed_components.Find(actor, member))
    return TargetOf(Ref<Object>(*ended));
  if (std::optional<Target> built_in = BuiltInMemberOf(object, member, memory_.classes)) return built_in;
  if (EqualsIgnoringCase(member, "owner")) return TargetOf(actor->GetOwner());
  if (EqualsIgnoringCase(member, "attach_parent")) return TargetOf(actor->GetAttachParentActor());
  if (EqualsIgnoringCase(member, "location")) {
    const Vector at = actor->GetActorLocation();
    return Target{
        .value =
            Value(Value::List{detail::FromFloat(at.x), detail::FromFloat(at.y), detail::FromFloat(at.z)}).ToString()};
  }
  if (std::optional<Target> state = StateMemberOf(object, member)) return state;
  // Like a name, a component that has not been added yet reads null.
  return memory_.names.MayBeComponent(member) ? std::optional(Target()) : std::nullopt;
}

std::optional<Target> Paths::Follow(const Path& path, Object* start) const {
  std::optional<Target> here = start != nullptr ? TargetAt(start) : Start(path);
  const std::size_t first = start == nullptr && memory_.names.MeansGame(path) ? 1 : 0;
  for (std::size_t index = first; here && index < path.members.size(); ++index) {
    if (std::optional<Target> count = CountIn(*here, path.members[index])) {
      here = std::move(count);
      continue;
    }
    if (!IsUsable(*here, path, index)) return std::nullopt;
    Object& object = *here->object;
    here = Step(object, path.members[index]);
    if (here) continue;
    RaiseInvalid(fmt::format("'{}' is {}, of class {}, which has no '{}'", path.Prefix(index), object.GetPathName(),
                             object.GetClass().GetName(), path.members[index]));
  }
  return here;
}

std::optional<Target> Paths::Use(const Path& path) const {
  std::optional<Target> target = Follow(path);
  if (target && target->property != nullptr) memory_.leftovers.WarnIfLeft(heap_, *target->holder, *target->property);
  return target;
}

std::optional<ReferenceList> Paths::FindList(const Path& path) const {
  const std::optional<Target> target = Follow(path);
  if (target && !target->list) RaiseInvalid(fmt::format("'{}' is not a list", path.ToString()));
  return target ? target->list : std::nullopt;
}

std::optional<Given> Paths::Give(const std::optional<Path>& with) const {
  const std::optional<Target> target = with ? Use(*with) : Target();
  if (!target || (with && target->value && !IsUsable(*target, *with, with->members.size()))) return std::nullopt;
  return Given{.it = target->reference, .it_strength = target->strength};
}

Target Paths::Peek(const Path& path) const {
  Target here = Start(path);
  for (const std::string& member : std::span(path.members).subspan(memory_.names.MeansGame(path) ? 1 : 0)) {
    if (here.object == nullptr) return here.value ? CountIn(here, member).value_or(Target()) : here;
    here = Step(*here.object, member).value_or(Target());
  }
  return here;
}

bool Paths::IsSelfOrPart(const Object& object) const {
  const auto whole = [](const Object& part) {
    const bool has_actor = part.GetClass().GetKind() == ObjectKind::Component && part.GetOuter() != nullptr;
    return has_actor ? part.GetOuter() : &part;
  };
  return self_ != nullptr && whole(object) == whole(*self_);
}

bool Paths::IsUsable(const Target& target, const Path& path, std::size_t count) const {
  if (target.object != nullptr && (target.status == ReferenceStatus::Valid || IsSelfOrPart(*target.object)))
    return true;
  const std::string link = fmt::format("'{}'", path.Prefix(count));
  if (target.value) {
    RaiseInvalid(fmt::format("{} is {} and not an object", link, DescribeType(*target.value)));
    return false;
  }
  const auto raise = [&](FindingCode code, std::string_view state, std::string_view unreal, std::string_view remedy) {
    const std::string use =
        count < path.members.size() ? fmt::format(", so '{}' cannot be reached", path.ToString()) : "";
    detail::DispatcherOf(heap_).Raise(code,
                                      fmt::format("{}{}{}.{} {}; here the action is skipped. {}", link, state, use,
                                                  DescribeFate(target), unreal, remedy),
                                      self_);
    return false;
  };
  const std::string test_first = fmt::format("Test '{} is valid' first.", path.Prefix(count));
  if (target.object != nullptr) {
    return raise(FindingCode::UseAfterDestroy,
                 fmt::format(" is {}, which has been destroyed", target.object->GetPathName()),
                 "In Unreal it too stays in memory until a collection", test_first);
  }
  if (target.status == ReferenceStatus::Null) {
    const bool unnamed = count == 0 && path.start == Path::Start::Name;
    return raise(FindingCode::NullReference, unnamed ? " is null, as no object has been given that name" : " is null",
                 "In Unreal's C++ that is a null pointer", test_first);
  }
  if (target.reference.WasRecycled()) {
    return raise(FindingCode::StaleReference, " refers to a life that has ended and gone back to its pool",
                 "A hand-written pool would let this reach the object's next life", test_first);
  }
  return raise(FindingCode::DanglingReference, " refers to an object that has been collected",
               "Unreal would read freed memory",
               "Keep the object with a strong reference or 'root', or use a weak reference and test it.");
}

std::string Paths::DescribeFate(const Target& target) const {
  if (target.property == nullptr) return memory_.fates.Describe(target.former);
  const std::string fate = memory_.fates.Describe(memory_.fates.LastTargetOf(*target.holder, *target.property));
  return fate.empty() ? " It was never set, or was set to null." : fate;
}

Object* Paths::AimAtObject(const Path& path, bool may_have_ended) const {
  const std::optional<Target> target = Follow(path);
  if (!target) return nullptr;
  if (may_have_ended && target->object != nullptr) return target->object;
  return IsUsable(*target, path, path.members.size()) ? target->object : nullptr;
}

void Paths::RaiseWrongKind(const Path& path, const Object& object, std::string_view wanted_class) const {
  std::string wanted = fmt::format("a {}", wanted_class);
  if (wanted_class == Actor::StaticClassName()) wanted = "an actor";
  if (wanted_class == ActorComponent::StaticClassName()) wanted = "a component";
  if (wanted_class == Playable::StaticClassName()) wanted = "an actor or a component";
  RaiseInvalid(fmt::format("'{}' is {}, which is {}, but {} is needed", path.ToString(), object.GetPathName(),
                           DescribeKind(object.GetClass().GetKind()), wanted));
}

void Paths::RaiseInvalid(const std::string& cause) const {
  detail::DispatcherOf(heap_).Raise(FindingCode::InvalidValue,
                                    cause +
                                        ". The action is skipped. "
                                        "Check the path, and the class of what it leads to.",
                                    self_);
}

}  // namespace actorlife::scenario
