#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/gc/object.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace actorlife {

/// An object's identity, made before its constructor runs.
class ObjectInitializer {
 public:
  detail::ObjectHeader header;
  char* storage = nullptr;
  Object* object = nullptr;                // Set by Object's constructor.
  std::size_t first_part = 0;              // Where it and its subobjects start in the factory's list.
  ObjectInitializer* enclosing = nullptr;  // Of the object whose construction this one's is nested in.
};

namespace detail {

class HeapParts;

/// Builds objects (rule B1), and frees their memory.
class ObjectFactory {
 public:
  explicit ObjectFactory(HeapParts& heap) : heap_(heap) {}

  /// Whether anything may be created now. Raises the diagnostic if not.
  bool MayCreate(const Class& type);
  /// Null if the constructor threw.
  Object* Build(const Recipe& recipe);
  Object* BuildDefaultSubobject(Object& outer, const Class& type, std::string_view name);
  void EnsureDefaultObject(const Class& type);

  /// The innermost object under construction, and the subobjects it has so far.
  [[nodiscard]] std::span<Object* const> GetOpenParts() const {
    ACTORLIFE_CHECK(open_ != nullptr, "an object is under construction");
    return std::span(parts_).subspan(open_->first_part);
  }
  /// For Object's constructor.
  void Adopt(ObjectInitializer& init, Object& object);

  /// Runs the C++ destructor and returns the memory and the slot.
  void Free(Object& object) noexcept;

 private:
  class Construction;

  void Reserve(ObjectInitializer& init, const Recipe& recipe);
  bool RunConstructor(ObjectInitializer& init, const Recipe& recipe);
  void Discard(ObjectInitializer& init, bool abandoned);
  void FreeStorage(const Class& type, char* storage) noexcept;

  HeapParts& heap_;
  ObjectInitializer* open_ = nullptr;
  std::vector<Object*> parts_;
};

}  // namespace detail
}  // namespace actorlife
