#include "actor/spawn_values.hpp"

#include <actorlife/gc/host/property_path.hpp>

namespace actorlife::detail {
namespace {

void NoteValuesSetLater(Actor& actor, const SpawnOptions& options) {
  for (const std::string_view path : options.set_later) {
    const std::size_t dot = path.find('.');
    const Object* part = dot == std::string_view::npos ? nullptr : actor.FindComponent(path.substr(0, dot)).Get();
    const Object& holder = part != nullptr ? *part : actor;
    const Property* property =
        PropertyPath::Find(holder.GetClass(), path.substr(part != nullptr ? dot + 1 : 0)).property;
    if (property != nullptr) NoteSpawnSetValue(actor, holder, *property);
  }
}

}  // namespace

void ApplyExposedValues(Actor& actor, const SpawnOptions& options) {
  for (const auto& [name, value] : options.values) {
    const PropertyPath path = PropertyPath::Find(actor.GetClass(), name);
    path.Write(actor, value, HeapOf(actor).GetWriteContext());
    NoteSpawnSetValue(actor, actor, *path.property);
  }
  NoteValuesSetLater(actor, options);
}

}  // namespace actorlife::detail
