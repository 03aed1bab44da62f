#include "object/object_factory.hpp"

#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/gc/host/lives.hpp>
#include <actorlife/gc/host/object_hooks.hpp>

#include <algorithm>
#include <cstring>
#include <map>

#include "object/heap_parts.hpp"

namespace actorlife::detail {

/// Keeps an initializer on the factory's stack while its object is built.
class ObjectFactory::Construction {
 public:
  Construction(ObjectFactory& factory, ObjectInitializer& init, const Recipe& recipe) : factory_(factory), init_(init) {
    const ObjectInitializer* enclosing = factory.open_;
    is_part_of_enclosing_ = recipe.is_subobject && enclosing != nullptr && enclosing->object != nullptr &&
                            IsPartOf(*recipe.outer, *enclosing->object);
    init.first_part = factory.parts_.size();
    factory.parts_.push_back(nullptr);
    init.enclosing = std::exchange(factory.open_, &init);
  }
  Construction(const Construction&) = delete;
  Construction& operator=(const Construction&) = delete;
  ~Construction() {
    factory_.open_ = init_.enclosing;
    if (!is_part_of_enclosing_ || init_.object == nullptr) factory_.parts_.resize(init_.first_part);
  }

 private:
  ObjectFactory& factory_;
  ObjectInitializer& init_;
  bool is_part_of_enclosing_ = false;
};

bool IsPartOf(const Object& object, const Object& whole) {
  const Object* part = &object;
  while (part != nullptr && part != &whole) part = HeaderOf(*part).Has(kSubobject) ? part->GetOuter() : nullptr;
  return part != nullptr;
}

namespace {

bool HaveOnePlace(const Object* part, const Object* other) {
  if (other == nullptr || &part->GetClass() != &other->GetClass()) return false;
  const auto is_inner = [](const Object* object) { return object != nullptr && HeaderOf(*object).Has(kSubobject); };
  for (; is_inner(part) && is_inner(other); part = part->GetOuter(), other = other->GetOuter()) {
    if (HeaderOf(*part).name.text != HeaderOf(*other).name.text) return false;
  }
  return is_inner(part) == is_inner(other);
}

}  // namespace

std::vector<Object*> MatchParts(std::span<Object* const> parts, std::span<Object* const> others) {
  // Most constructors build the same parts every time.
  if (std::equal(parts.begin(), parts.end(), others.begin(), others.end(), HaveOnePlace))
    return {others.begin(), others.end()};
  // Numbered names differ from object to object, so those match by their base and their turn.
  const auto place_of = [](const Object* part) {
    std::vector<std::uint64_t> place = {LayoutOf(part->GetClass()).index};
    for (; part != nullptr && HeaderOf(*part).Has(kSubobject); part = part->GetOuter()) {
      place.push_back(HeaderOf(*part).name.text);
    }
    return place;
  };
  std::multimap<std::vector<std::uint64_t>, Object*> unmatched;
  for (Object* other : others) {
    if (other != nullptr) unmatched.emplace(place_of(other), other);
  }
  std::vector<Object*> matches;
  for (const Object* part : parts) {
    const auto [first, last] = unmatched.equal_range(place_of(part));
    matches.push_back(first == last ? nullptr : unmatched.extract(first).mapped());
  }
  return matches;
}

// Rule B1: Constructor{ subobjects }, PostInitProperties, and the class's default object before its first instance.
Object* ObjectFactory::Build(const Recipe& recipe) {
  ACTORLIFE_CHECK(LayoutOf(*recipe.type).heap == &heap_, "the class is this heap's");
  ACTORLIFE_CHECK(!recipe.is_subobject || recipe.outer != nullptr, "a subobject has an outer");
  ACTORLIFE_CHECK(!heap_.IsCollecting(), "the caller has asked MayCreate (rule G6)");
  if (!recipe.is_default_object) EnsureDefaultObject(*recipe.type);

  ObjectInitializer init;
  const Construction construction(*this, init, recipe);
  Reserve(init, recipe);
  if (!RunConstructor(init, recipe)) return nullptr;

  Object& object = *init.object;
  if (recipe.type->GetKind() != ObjectKind::Engine) CallHook<Event::PostInitProperties>(object);
  ObjectHooks::OnBuilt(object);
  if (recipe.parts != nullptr) recipe.parts->assign(GetOpenParts().begin(), GetOpenParts().end());
  return &object;
}

void ObjectFactory::EnsureDefaultObject(const Class& type) {
  ClassLayout& layout = LayoutOf(type);
  if (layout.default_started || type.GetKind() == ObjectKind::Engine || heap_.IsCollecting()) return;
  layout.default_started = true;
  try {
    const std::string name = "Default__" + type.GetName();
    Build({.type = &type, .name = name, .is_default_object = true, .parts = &layout.default_parts});
  } catch (...) {
    // A limit or a lack of memory may pass, so the next object of this class tries again.
    layout.default_started = false;
    throw;
  }
}

bool ObjectFactory::MayCreate(const Class& type) {
  heap_.RequireOwn(type);
  if (!heap_.IsCollecting()) return heap_.dispatcher.MayStartMore();
  heap_.dispatcher.Raise(
      FindingCode::CreateDuringGc,
      fmt::format("{} tried to create an object of class {} while the collector was running. In Unreal that is fatal; "
                  "here it gives null. Create the object earlier, such as in EndPlay, or after the collection.",
                  heap_.dispatcher.DescribeCaller(), type.GetName()));
  return false;
}

Object* ObjectFactory::BuildDefaultSubobject(Object& outer, const Class& type, std::string_view name) {
  heap_.RequireOwn(type);
  if (open_ == nullptr || open_->object != &outer) {
    throw Error(fmt::format(
        "CreateDefaultSubobject(\"{}\") was called on {} after its construction; use AddComponent or Heap::New there",
        name, outer.GetPathName()));
  }
  if (LayoutOf(type).native->needs.stands_alone) {
    throw Error(fmt::format("a {} cannot be a subobject; spawn it instead", type.GetName()));
  }
  for (const Object* part : GetOpenParts()) {
    const Name taken = HeaderOf(*part).name;
    if (part->GetOuter() != &outer || taken.number != 0 || !EqualsIgnoringCase(heap_.names.Text(taken.text), name))
      continue;
    throw Error(fmt::format("{} already has a subobject called '{}'", outer.GetPathName(), part->GetName()));
  }
  // An object that is being built still gets its parts in a runaway, unless they are what has no end.
  if (heap_.dispatcher.GetNesting() > Dispatcher::kMaxNesting + 16 && heap_.dispatcher.IsTooDeep()) return nullptr;
  return Build({.type = &type, .outer = &outer, .name = name, .is_subobject = true});
}

// Takes all that the object needs, or throws and keeps none of it.
void ObjectFactory::Reserve(ObjectInitializer& init, const Recipe& recipe) {
  constexpr std::uint64_t kIdMask = (std::uint64_t{1} << 44U) - 1;
  ClassLayout& layout = LayoutOf(*recipe.type);
  if (layout.chunks == nullptr) layout.chunks = &heap_.chunks.For(layout.size, layout.alignment);
  if (layout.native->construct == nullptr) throw Error(fmt::format("class {} is abstract", recipe.type->GetName()));
  if (heap_.stats.objects >= heap_.options.max_objects) {
    throw LimitError(
        fmt::format("cannot create an object of class {}: the heap is at its limit of {}. Collect garbage, or raise "
                    "HeapOptions::max_objects.",
                    recipe.type->GetName(), CountOf(heap_.options.max_objects, "object")));
  }

  ObjectHeader& header = init.header;
  header.type = recipe.type;
  header.id = (heap_.names.LastId() + 1) & kIdMask;
  if (layout.native->intercept != nullptr) header.Set(kIntercepted);
  header.Set(kUnbuilt);
  if (recipe.is_subobject) header.Set(kSubobject);
  if (recipe.is_default_object || (recipe.is_subobject && recipe.outer->IsDefaultObject())) header.Set(kDefaultObject);
  if (recipe.outer != nullptr) {
    header.outer = Handle(*HeaderOf(*recipe.outer).slot);
    header.scope = HeaderOf(*recipe.outer).scope;
  }
  if (!recipe.name.empty()) {
    header.name = heap_.names.Acquire(recipe.name);
  } else {
    header.name = recipe.counter != nullptr ? recipe.counter->Next() : NextName(*recipe.type);
  }
  try {
    if (!recipe.label.empty() && recipe.label != recipe.name) heap_.names.SetLabel(header, recipe.label);
    init.storage = static_cast<char*>(layout.chunks->Allocate());
    header.slot = &heap_.table.Allocate();
    header.first_generation = header.slot->Generation() & Slot::kGenerationMask;
  } catch (...) {
    if (init.storage != nullptr) layout.chunks->Free(init.storage);
    heap_.names.Forget(header);
    throw;
  }
  std::memset(init.storage, 0, layout.size);  // As in Unreal, a member with no initialiser starts as zero.
  for (const PropertyRecord* property : layout.run_time_properties) {
    property->type->construct(init.storage + property->storage_offset);
  }
  if (heap_.IsMarking()) {
    // An object that is made during a marking survives it, so its outer must too (rule G8).
    SetMarked(*header.slot);
    if (recipe.outer != nullptr) NoteHeld(*recipe.outer);
  }
  ++heap_.names.LastId();
  ++heap_.stats.objects;
  ++heap_.stats.objects_built;
  heap_.stats.bytes += layout.size;
}

bool ObjectFactory::RunConstructor(ObjectInitializer& init, const Recipe& recipe) {
  const ClassLayout& layout = LayoutOf(*recipe.type);
  Object* object = nullptr;
  try {
    if (heap_.tracer.IsOn() && recipe.type->GetKind() != ObjectKind::Engine) {
      heap_.tracer.Emit(init.header, Event::Constructor);
    }
    const Dispatcher::Frame frame(heap_.dispatcher, &init.header, Event::Constructor);
    heap_.dispatcher.Guard([&] {
      for (const PropertyRecord* property : layout.run_time_properties) {
        property->type->write(init.storage + property->storage_offset, property->initial, {});
      }
      object = layout.native->construct(init.storage, init);
    });
    if (object != nullptr) {
      for (const PropertyRecord* member : layout.redefaulted_members) {
        member->type->write(member->Address(*object), member->initial, heap_.GetWriteContext());
      }
      if (!layout.measured) ClassRegistry::Measure(*object);
      HeaderOf(*object).Clear(kUnbuilt);
      NoteChangeOf(*object);
      if (recipe.extend != nullptr) (*recipe.extend)(*object);
      return true;
    }
    init.header.slot->object = nullptr;
  } catch (...) {
    if (object == nullptr) Discard(init, true);
    throw;
  }
  Discard(init, false);
  return false;
}

void ObjectFactory::Adopt(ObjectInitializer& init, Object& object) {
  LayoutOf(*init.header.type).object_offset = reinterpret_cast<char*>(&object) - init.storage;
  init.object = &object;
  init.header.slot->object = &object;
  parts_[init.first_part] = &object;
  heap_.AnnounceName(object);
}

// The constructor threw, so C++ has taken the object apart. Its finished subobjects are left to the collector.
void ObjectFactory::Discard(ObjectInitializer& init, bool abandoned) {
  init.object = nullptr;
  init.header.slot->object = nullptr;
  TraceEvent about = heap_.tracer.About(init.header);
  for (Object* part : GetOpenParts().subspan(1)) {
    if (part->GetOuter() == nullptr) heap_.names.FixPath(HeaderOf(*part), about.object + '.' + part->GetName());
    SetSlotState(*HeaderOf(*part).slot, SlotState::PendingKill);
  }
  heap_.names.Forget(init.header);
  heap_.table.Cancel(*init.header.slot);
  FreeStorage(*init.header.type, init.storage);
  if (heap_.tracer.IsOn() && !abandoned) heap_.tracer.Emit(std::move(about), Event::Destructor);
}

void ObjectFactory::Free(Object& object) noexcept {
  ACTORLIFE_CHECK(HeaderOf(object).slot->State() == SlotState::Destroying, "only the collector frees an object");
  ObjectHeader& header = HeaderOf(object);
  const ObjectHeader identity{.slot = header.slot, .name = header.name, .id = header.id, .flags = header.flags};
  const Class& type = object.GetClass();
  char* storage = StorageOf(object);

  header.Set(kUnbuilt);
  ObjectHooks::Destruct(object);
  heap_.names.Forget(identity);
  heap_.table.Release(*identity.slot);
  FreeStorage(type, storage);
}

void ObjectFactory::FreeStorage(const Class& type, char* storage) noexcept {
  const ClassLayout& layout = LayoutOf(type);
  for (const PropertyRecord* property : layout.run_time_properties) {
    property->type->destroy(storage + property->storage_offset);
  }
  layout.chunks->Free(storage);
  --heap_.stats.objects;
  ++heap_.stats.objects_freed;
  heap_.stats.bytes -= layout.size;
}

}  // namespace actorlife::detail
