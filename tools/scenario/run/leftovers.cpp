#include "scenario/run/leftovers.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/heap_core.hpp>

namespace actorlife::scenario {

void Leftovers::Note(Actor& actor, std::span<const Assignment> exposed) {
  const auto* archetype = dynamic_cast<const Actor*>(actor.GetClass().GetDefaultObject());
  if (archetype == nullptr) return;
  NotePart(actor, *archetype);
  for (const auto& original : archetype->GetComponents()) {
    const Ref<ActorComponent> component = actor.FindComponent(original->GetName());
    if (component && &component->GetClass() == &original->GetClass()) NotePart(*component, *original);
  }
  for (const Assignment& assignment : exposed) Forget(actor, assignment.target.members.front());
}

void Leftovers::NotePart(Object& part, const Object& archetype) {
  for (const Property& property : part.GetClass().GetProperties()) {
    if (property.IsBuiltIn() || property.GetOptions().keep_on_reuse || RecordOf(property).type->HasReferences())
      continue;
    if (property.Get(part) != property.Get(archetype)) left_.Put(&part, property.GetName(), true);
  }
}

void Leftovers::Forget(Object& holder, const std::string& property) {
  if (left_.Find(&holder, property) != nullptr) left_.Put(&holder, property, false);
}

void Leftovers::WarnIfLeft(Heap& heap, Object& holder, const Property& property) {
  const bool* left = left_.Find(&holder, property.GetName());
  if (left == nullptr || !*left) return;
  Forget(holder, property.GetName());
  detail::DispatcherOf(heap).Raise(
      FindingCode::StaleRead,
      fmt::format("{}.{} is used before this life has set it, and is still {} from the last life. Set it in "
                  "Reuse, or let the pool reset automatically.",
                  holder.GetPathName(), property.GetName(), property.Get(holder).ToString()),
      &holder);
}

}  // namespace actorlife::scenario
