#include "invariants/machines.hpp"

#include <fmt/format.h>
#include <actorlife/trace/unreal_names.hpp>

#include <utility>

namespace actorlife::invariants {

void MachineRules::Check(const TraceEvent& event) {
  using enum Event;
  const bool receives = event.event == PreNetReceive || event.event == OnRep || event.event == PostNetInit;
  if (receives && (event.side.empty() || event.side == detail::kServerName)) {
    violations_->Add(Accuse(event, fmt::format("has {}, which only a client's copy gets", ToString(event.event))));
  }
  if (event.side.empty()) return;
  if (event.depth == 0) running_ = event.side;
  if (event.side != running_)
    violations_->Add(Accuse(event, fmt::format("has an event inside a call on {}", running_)));
  if (event.event == SpawnActor) spawns_a_copy_ = event.cause == EventCause::Replication;
  if (event.id == 0) return;
  CheckResident(objects_.try_emplace(event.id, Resident{event.side}).first->second, event);
  if (event.event == Destructor) objects_.erase(event.id);
}

void MachineRules::CheckResident(Resident& object, const TraceEvent& event) {
  using enum Event;
  if (object.machine != event.side) violations_->Add(Accuse(event, fmt::format("is on {} too", object.machine)));
  const auto target = objects_.find(event.target);
  if (target != objects_.end() && target->second.machine != event.side) {
    violations_->Add(Accuse(event, fmt::format("refers to an object on {}", target->second.machine)));
  }
  const bool starts_life = event.event == Constructor || event.event == Reuse;
  if (starts_life && event.kind == ObjectKind::Actor && event.subject == EventSubject::Ordinary) {
    object.is_copy = object.awaits_values = std::exchange(spawns_a_copy_, false);
  }
  if (event.event == PreNetReceive) object = {.machine = event.side, .is_copy = true};
  if (event.event == BeginPlay && object.awaits_values) {
    violations_->Add(Accuse(event, "is a copy, and begins play before its first values"));
  }
  if ((event.event == PossessedBy || event.event == OnPossess) && object.is_copy) {
    violations_->Add(Accuse(event, fmt::format("is a copy, and has {}", ToString(event.event))));
  }
}

}  // namespace actorlife::invariants
