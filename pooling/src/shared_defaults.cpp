#include "shared_defaults.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/heap_core.hpp>

#include <algorithm>

namespace actorlife::detail {
namespace {

std::vector<const Object*> ListStrongTargets(const Object& holder, const PropertyRecord& property) {
  std::vector<const Object*> targets;
  EdgeFunction gather(EdgeVisitor::Needs::Nothing, [&](Handle& handle, Strength strength, const std::string& /*path*/) {
    if (strength == Strength::Strong && handle.IsValid()) targets.push_back(handle.Resolve(strength));
  });
  property.type->visit(property.Address(holder), gather);
  return targets;
}

}  // namespace

std::vector<std::string> FindSharedDefaults(std::span<const PooledPart> parts) {
  std::vector<std::string> findings;
  for (const PooledPart& part : parts) {
    if (part.archetype == nullptr) continue;
    for (const Property& property : part.object->GetClass().GetProperties()) {
      if (property.GetOptions().keep_on_reuse) continue;
      const std::vector<const Object*> own = ListStrongTargets(*part.object, RecordOf(property));
      for (const Object* target : ListStrongTargets(*part.archetype, RecordOf(property))) {
        // A subobject has a counterpart in each actor, and what every constructor points at is shared on purpose.
        const bool is_meant = target->IsDefaultObject() || std::find(own.begin(), own.end(), target) != own.end();
        if (is_meant || target->GetClass().GetKind() != ObjectKind::Object) continue;
        findings.push_back(fmt::format("{} at {}", property.GetName(), target->GetPathName()));
      }
    }
  }
  return findings;
}

}  // namespace actorlife::detail
