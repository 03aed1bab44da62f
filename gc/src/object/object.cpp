#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/gc/object.hpp>

#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/gc/host/lives.hpp>
#include <actorlife/gc/host/property_path.hpp>
#include "object/heap_parts.hpp"

namespace actorlife {

Object::Object(ObjectInitializer& init) : object_header_(init.header) {
  detail::PartsOf(*this).factory.Adopt(init, *this);
}

std::string Object::GetName() const { return detail::PartsOf(*this).names.ToString(object_header_.name); }

std::string Object::GetPathName() const { return detail::PartsOf(*this).names.PathOf(object_header_); }

Heap& Object::GetHeap() const { return detail::PartsOf(*this).facade; }

Value Object::GetProperty(std::string_view path) const {
  return detail::PropertyPath::Require(GetClass(), path).Read(*this);
}

void Object::SetProperty(std::string_view path, const Value& value) {
  const detail::PropertyPath property = detail::PropertyPath::Require(GetClass(), path);
  try {
    property.Write(*this, value, detail::HeapOf(*this).GetWriteContext());
  } catch (const Error& error) {
    throw Error(fmt::format("cannot set {}.{}: {}", GetPathName(), path, error.what()));
  }
}

// NOLINTBEGIN(readability-make-member-function-const): these change the object, though only in its slot.
void Object::AddToRoot() {
  if (!IsValid(this)) return;
  detail::PartsOf(*this).roots.List(*object_header_.slot);
  object_header_.slot->root_count |= detail::kRootAdded;
  detail::NoteChangeOf(*this);
}

void Object::RemoveFromRoot() {
  object_header_.slot->root_count &= ~detail::kRootAdded;
  detail::NoteChangeOf(*this);
}
// NOLINTEND(readability-make-member-function-const)

void Object::Destroy() {
  if (!IsValid(this) || IsDefaultObject()) return;
  detail::ReportIfRooted(*this);
  detail::MarkPendingKill(*this);
  if (object_header_.Has(detail::kWatched)) detail::HeapOf(*this).GetHost()->OnLifeEnded(*this);
  const detail::RuleScope rule(*this, "G2");
  if (GetClass().GetKind() != ObjectKind::Engine) detail::PartsOf(*this).dispatcher.Note(*this, Event::PendingKill);
}

void Object::MarkAsGarbage() {
  // A plain object's own Destroy may do more than was asked for. The host's objects have no other way to end.
  const bool is_hosts = GetClass().GetKind() != ObjectKind::Object || LayoutOf(GetClass()).native->needs.needs_destroy;
  is_hosts ? Destroy() : Object::Destroy();
}

void Object::Print(std::string_view text) const { detail::PartsOf(*this).dispatcher.Note(*this, Event::Print, text); }

Object* Object::NewSubobject(const detail::NativeClass& type, std::string_view name) {
  detail::HeapParts& heap = detail::PartsOf(*this);
  return heap.factory.BuildDefaultSubobject(*this, heap.classes.Get(type), name);
}

Ref<Object> Object::CreateDefaultSubobject(const Class& type, std::string_view name) {
  return detail::PartsOf(*this).factory.BuildDefaultSubobject(*this, type, name);
}

void Object::BeginDestroy() { detail::EnterBase(*this, Event::BeginDestroy); }

void Object::FinishDestroy() { detail::EnterBase(*this, Event::FinishDestroy); }

}  // namespace actorlife
