#include "replication/originals.hpp"

#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/lifecycle/plugin/machine_steps.hpp>
#include <actorlife/lifecycle/plugin/role_steps.hpp>

#include <span>
#include <utility>

namespace actorlife::detail {
namespace {

/// Two values that only clients need, and that the server therefore keeps only for sending.
void PrepareToSend(const Original& original, const World& world) {
  if (original.pawn != nullptr) GameAccess::PlayerStateOf(*original.pawn) = original.pawn->GetPlayerState();
  if (original.game_state != nullptr) GameAccess::ReplicatedHasBegunPlay(*original.game_state) |= world.HasBegunPlay();
}

/// The part's counterpart in the actor's CDO or, failing that, its own class's CDO.
const Object* FindArchetype(const Actor& actor, const Replicated& value) {
  auto* defaults = Downcast<Actor>(const_cast<Object*>(actor.GetClass().GetDefaultObject()));
  const Object* part = defaults != nullptr ? FindPart(*defaults, value.slot.part) : nullptr;
  const Class& type = value.holder->GetClass();
  return part != nullptr && &part->GetClass() == &type ? part : type.GetDefaultObject();
}

}  // namespace

std::vector<Replicated> ListReplicated(Actor& actor) {
  std::vector<Replicated> found;
  const auto add = [&](Object& part) {
    const std::span<const Property> properties = part.GetClass().GetProperties();
    for (std::size_t index = 0; index < properties.size(); ++index) {
      if (properties[index].GetOptions().replicated) {
        found.push_back({{NameOfPart(part), index}, &part, &properties[index]});
      }
    }
  };
  add(actor);
  for (const Ref<ActorComponent>& component : actor.GetComponents()) add(*component);
  return found;
}

void Originals::Refresh(const World& world) {
  for (const std::shared_ptr<Original>& gone : std::exchange(just_gone_, {})) {
    if (const auto found = by_key_.find(gone->key); found != by_key_.end() && found->second == gone->actor) {
      by_key_.erase(found);
    }
  }
  std::vector<std::shared_ptr<Original>> before = std::exchange(in_order_, {});
  in_order_.reserve(before.size());
  for (const std::shared_ptr<Original>& original : before) original->is_here = false;

  for (const Weak<Actor>& actor : ActorsInOrder<Actor>(world)) {
    if (!actor->GetIsReplicated()) continue;
    const auto known = by_actor_.find(actor);
    Original& original = *in_order_.emplace_back(known != by_actor_.end() ? known->second : Add(*actor));
    original.is_here = true;
    PrepareToSend(original, world);
  }
  for (const std::shared_ptr<Original>& original : in_order_) Read(*original);

  for (std::shared_ptr<Original>& original : before) {
    if (original->is_here) continue;
    ++version_;
    by_actor_.erase(original->actor);
    just_gone_.push_back(std::move(original));
  }
}

std::shared_ptr<Original> Originals::Add(Actor& actor) {
  auto original = std::make_shared<Original>(Original{.actor = &actor,
                                                      .pawn = Cast<Pawn>(&actor),
                                                      .game_state = Cast<GameStateBase>(&actor),
                                                      .key = KeyOfOriginal(actor)});
  by_actor_.emplace(&actor, original);
  by_key_.insert_or_assign(original->key, &actor);
  // Its level has been loaded afresh.
  if (destroyed_keys_.erase(original->key) != 0) ++version_;
  return original;
}

void Originals::Read(Original& original) {
  Actor& actor = *original.actor;
  const bool is_first = !original.is_ready;
  if (is_first) {
    if (!IsInitialized(actor)) return;
    original.is_ready = true;
    original.name = actor.GetName();
    original.changed = ++version_;
    for (Replicated& value : ListReplicated(actor)) {
      const Object* archetype = FindArchetype(actor, value);
      Value initial = archetype != nullptr ? MakePortable(value.property->Get(*archetype), KeyOfOriginal) : Value();
      original.values.push_back({.where = std::move(value), .initial = std::move(initial)});
    }
  }
  for (Original::Watched& watched : original.values) {
    if (!watched.where.holder) continue;
    Value now = watched.where.property->Get(*watched.where.holder);
    if (!is_first && (IsSameValue(now, watched.seen) || HasOnlyLostItsTarget(watched))) continue;
    watched.portable = MakePortable(now, KeyOfOriginal);
    watched.seen = std::move(now);
    original.changed = ++version_;
  }
}

// Rule N6: a weak reference reads null as its target ends. Each client is about to see that for itself.
bool Originals::HasOnlyLostItsTarget(const Original::Watched& watched) const {
  const auto* target = watched.seen.GetIf<Raw<Object>>();
  if (target == nullptr || !(watched.where.property->GetReference(*watched.where.holder) == *target)) return false;
  std::vector<ActorKey> keys;
  ListTargets(watched.portable, keys);
  const auto found = keys.empty() ? by_key_.end() : by_key_.find(keys.front());
  return found != by_key_.end() && !found->second;
}

void Originals::NoteDestroyed(const Actor& actor) {
  if (WasSpawned(actor)) return;
  destroyed_keys_.insert(destroyed_.emplace_back(KeyOfPlaced(actor), actor.GetName()).first);
  ++version_;
}

void Originals::ForgetLastWorld() {
  std::erase_if(in_order_, [](const std::shared_ptr<Original>& original) {
    original->is_here = static_cast<bool>(original->actor);
    return !original->is_here;
  });
  const auto has_ended = [](const auto& entry) { return !entry.first; };
  std::erase_if(by_actor_, has_ended);
  std::erase_if(by_key_, [](const auto& entry) { return !entry.second; });
  just_gone_.clear();
  destroyed_.clear();
  destroyed_keys_.clear();
  ++version_;
}

bool Originals::IsLongGone(const ActorKey& key) const {
  return !by_key_.contains(key) && (!IsKeyOfPlaced(key) || WasDestroyed(key));
}

Actor* Originals::Find(const World& world, const ActorKey& key) const {
  const auto found = by_key_.find(key);
  return found != by_key_.end() && found->second ? found->second.Get() : FindPlaced(world, key);
}

}  // namespace actorlife::detail
