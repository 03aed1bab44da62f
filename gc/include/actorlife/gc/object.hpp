#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/gc/class.hpp>
#include <actorlife/gc/class_builder.hpp>
#include <actorlife/gc/detail/object_header.hpp>
#include <actorlife/gc/reference.hpp>
#include <actorlife/gc/reference_visitor.hpp>

#include <string>
#include <string_view>

namespace actorlife {

class Heap;

/// What the heap hands to a constructor. Pass it on to `Super`.
class ObjectInitializer;

namespace detail {
struct ObjectHooks;
}

/// Anything that the collector manages. Derive from it with ACTORLIFE_CLASS, and create with Heap::New.
class Object {
 public:
  using ThisClass = Object;
  static constexpr std::string_view StaticClassName() { return "Object"; }
  static constexpr ObjectKind kKind = ObjectKind::Object;
  static constexpr detail::HostNeeds kHostNeeds{};

  /// A constructor sets defaults and creates default subobjects. It also runs once for the class's default object.
  explicit Object(ObjectInitializer& init);
  /// The next two constructors only tell whoever writes a constructor as in Unreal what to write in its place.
  template <class Never = void>
  explicit Object(const ObjectInitializer& /*init*/) : Object() {}
  template <class Never = void>
  Object() {
    static_assert(!std::is_void_v<Never>,
                  "a constructor takes the ObjectInitializer and passes it on. Write: explicit MyClass("
                  "actorlife::ObjectInitializer& init) : Super(init) { ... }");
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  [[nodiscard]] std::string GetName() const;
  /// The name as traces show it. A subobject's follows its outer's: "Door.Hinge".
  [[nodiscard]] std::string GetPathName() const;
  [[nodiscard]] const Class& GetClass() const { return *object_header_.type; }
  [[nodiscard]] Heap& GetHeap() const;
  /// What this object lives inside and keeps alive. Null if that is nothing, or has been freed or recycled.
  [[nodiscard]] Object* GetOuter() const { return object_header_.outer.Resolve(Strength::Outer); }
  /// Whether this is a class's default object, or a subobject of one.
  [[nodiscard]] bool IsDefaultObject() const { return object_header_.Has(detail::kDefaultObject); }

  /// Reads a declared property, or a field inside one: "Transform.Location". Throws an Error if there is none.
  [[nodiscard]] Value GetProperty(std::string_view path) const;
  /// Writes one. Throws an Error if there is none, or the value does not fit.
  void SetProperty(std::string_view path, const Value& value);

  /// Keeps the object alive until RemoveFromRoot, or until it is PendingKill or recycled.
  void AddToRoot();
  void RemoveFromRoot();

  /// Makes the object PendingKill, so that the next collection nulls the references to it and frees it (rule G2).
  /// A subclass may do more first. Does nothing if the object has ended already.
  virtual void Destroy();
  /// Unreal's name for making a plain object PendingKill. On an actor, a component or a widget it is Destroy.
  void MarkAsGarbage();

  /// Adds a Print event to the trace.
  void Print(std::string_view text) const;

  friend detail::ObjectHeader& HeaderOf(const Object& object) { return object.object_header_; }

 protected:
  /// Runs after FinishDestroy. Other unreachable objects may be gone, and references to them read null.
  virtual ~Object() = default;

  /// Creates an object that is part of this one. Call it from the constructor or PostInitProperties.
  /// Keep it in a declared Ref, unless it is a component, which its owner holds.
  template <class T>
  Ref<T> CreateDefaultSubobject(std::string_view name) {
    return detail::Downcast<T>(NewSubobject(detail::NativeClassOf<T>(), name));
  }
  Ref<Object> CreateDefaultSubobject(const Class& type, std::string_view name);

  /// Runs after the constructor. Properties hold their defaults; saved values come later. Anything may be called.
  virtual void PostInitProperties() {}
  /// Runs for a loaded or duplicated object, once all that was loaded with it has its saved values. Anything may be
  /// called.
  virtual void PostLoad() {}
  /// Runs for a copy made for Play in Editor, before its PostLoad. Anything may be called.
  virtual void PostDuplicate() {}

  /// Runs when a collection finds the object unreachable. Call `Super`. No object can be created here (rule G6).
  virtual void BeginDestroy();
  /// Asked after BeginDestroy, and again in each later collection until true. No object can be created here.
  virtual bool IsReadyForFinishDestroy() { return true; }
  /// Runs last before the destructor. Call `Super`. No object can be created here.
  virtual void FinishDestroy();

  /// Runs during marking. Report the references that cannot be declared, and do nothing else.
  /// They are not loaded, duplicated or reset, but recycling nulls them.
  virtual void AddReferencedObjects(ReferenceVisitor& /*visitor*/) {}

 private:
  friend struct detail::ClassAccess;
  friend struct detail::HandleAccess;
  friend struct detail::ObjectHooks;
  template <Event, class>
  friend struct detail::Hook;

  // For the engine's own classes, so that a user's override cannot hide what they hold or need to know.
  virtual void VisitHeldObjects(detail::EdgeVisitor& /*visitor*/) {}
  virtual void OnBuilt() {}
  /// Runs inside a hook whose override has not called Super, for a class that adds to that hook's base version.
  virtual void OnMissingSuper(Event /*hook*/) {}
  virtual void OnCollected() {}
  virtual void OnPropertyWritten(const Property& /*property*/) {}

  Object* NewSubobject(const detail::NativeClass& type, std::string_view name);

  mutable detail::ObjectHeader object_header_;
};

namespace detail {
/// Where the object's memory starts. That is before the Object if its C++ class has another base first.
inline char* StorageOf(Object& object) {
  return reinterpret_cast<char*>(&object) - LayoutOf(object.GetClass()).object_offset;
}
}  // namespace detail

inline bool IsValid(const Object* object) {
  return object != nullptr && HeaderOf(*object).slot->State() == detail::SlotState::Live;
}

}  // namespace actorlife
