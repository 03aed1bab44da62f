#include "actor/ownership.hpp"

#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/heap_core.hpp>

#include "actor/internals.hpp"

namespace actorlife::detail {

Actor* ActorBehind(Object& owner) {
  Object* whole = &owner;
  while (whole != nullptr && HeaderOf(*whole).Has(kSubobject)) whole = whole->GetOuter();
  return whole != nullptr && whole->GetClass().GetKind() == ObjectKind::Actor ? Downcast<Actor>(whole) : nullptr;
}

Maker::Maker(Object& maker)
    : object_(&maker),
      about_(HeapOf(maker).tracer.About(HeaderOf(maker))),
      location_(HeapOf(maker).dispatcher.GetLocation()) {}

Object* Maker::FindOrReport(HeapCore& heap, std::string_view what) const {
  if (Object* maker = object_.Get()) {
    const Playable* playable = AsPlayable(*maker);
    if (playable == nullptr || PlayOf(*playable).phase != PlayPhase::Stopped) return maker;
  }
  heap.dispatcher.Raise(FindingCode::CallbackAfterEndPlay,
                        fmt::format("An unowned {} made by {} fired after {} had ended. Unreal would run it, on a dead "
                                    "or freed object; here it is skipped. Make the {} owned, or remove it in EndPlay.",
                                    what, about_.object, about_.object, what),
                        about_, location_);
  return nullptr;
}

}  // namespace actorlife::detail
