#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/gc/collection.hpp>
#include <actorlife/gc/object.hpp>
#include <actorlife/trace/finding.hpp>
#include <actorlife/trace/trace.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife {

struct HeapOptions {
  /// Whether a collection nulls strong references to PendingKill objects. If not, they keep them (rule G2).
  bool garbage_elimination = true;
  /// Creating more throws a LimitError.
  std::size_t max_objects = std::size_t{1} << 24U;
  /// Collect at every safe point, so that a missing reference shows at once.
  bool stress = false;
  /// Mark a second time with a simple search, and raise `missed-reference` for anything the first marking missed.
  bool verify = false;
  /// Switch it off only to see why marking over frames needs it: an object that is in use may then be freed.
  bool write_barrier = true;
};

struct NewOptions {
  std::string_view name{};  ///< `<Class>_<n>` if empty.
  Ref<Object> outer{};      ///< The new object keeps its outer alive, and not the other way round.
};

/// Owns objects and their classes, and collects the objects that no root leads to. Heaps share nothing, so each may
/// run on a thread of its own. An Engine has one; it also works alone.
class Heap {
 public:
  explicit Heap(const HeapOptions& options = {});
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  /// Takes every object that is left through BeginDestroy and FinishDestroy, roots included.
  ~Heap();

  /// Builds a plain object (rule B1). Nothing holds it yet, but allocating never collects.
  /// Gives null, with a diagnostic, if its constructor throws or a collection's callback is running.
  template <class T>
  Ref<T> New(const NewOptions& options = {}) {
    static_assert(T::kKind == ObjectKind::Object, "use SpawnActor for an actor, and AddComponent for a component");
    return detail::Downcast<T>(NewObject(GetClass<T>(), options));
  }
  Ref<Object> New(const Class& type, const NewOptions& options = {}) { return NewObject(type, options); }

  template <class T>
  const Class& GetClass() {
    return GetClass(detail::NativeClassOf<T>());
  }
  /// Lets saved data name the class. Unreal's path and `_C` are left out of `name`. Throws an Error if it is taken.
  void RegisterClass(const Class& type, std::string_view name) { RegisterClassAs(type, name); }
  /// Builds and registers a class at run time.
  const Class& DefineClass(ClassDefinition definition);
  /// A registered class, or a C++ class that this heap has seen; otherwise null. If it has seen two of that name, it
  /// gives the first and warns of `ambiguous-class`.
  [[nodiscard]] const Class* FindClass(std::string_view name) const;

  /// Marks, and destroys what is unreachable (rule G3). From a callback, it waits for the next safe point (rule G4).
  void Collect();
  /// Marks, and leaves the destroying to Purge. Until then the unreachable objects are in memory but read as null.
  void BeginCollection();
  /// Starts a collection that marks a little at a time (rule G8). Does nothing if one is under way. Any other
  /// collection finishes it first. From a callback, this is Collect.
  void BeginMarking();
  /// Marks the next slice, and says whether the marking is done, which leaves the destroying to Purge. From a callback
  /// it does nothing.
  bool Mark(const MarkBudget& budget = {});
  [[nodiscard]] bool IsMarking() const;
  /// Carries on with what BeginCollection or Mark left, and says whether that is done. From a callback it does nothing.
  bool Purge(const PurgeBudget& budget = {});
  [[nodiscard]] bool IsPurging() const;
  /// Runs a collection that a callback asked for or, in stress mode, one regardless.
  void ReachSafePoint();

  /// The shortest path from a root, or nothing if the next collection will free the object.
  [[nodiscard]] std::optional<RetentionPath> WhyAlive(const Object& object) const;
  /// Traces an Inspect event with the target's state, values and holders. `name` stands in for a missing target.
  void Inspect(const Raw<Object>& target, std::string_view name = {});

  [[nodiscard]] const CollectionStats& GetLastCollection() const;
  [[nodiscard]] const HeapStats& GetStats() const;

  /// The sink may die before or after the heap.
  void AddSink(TraceSink& sink);
  void RemoveSink(TraceSink& sink);
  /// Also trace changes to values and references, and marking step by step, so that the heap can be drawn. Slow.
  void TraceState(bool enabled);

  /// The diagnostics raised so far: the first 1,000 of each code. Sinks get them all.
  [[nodiscard]] const std::vector<Diagnostic>& GetDiagnostics() const;
  /// The same for warnings.
  [[nodiscard]] const std::vector<Warning>& GetWarnings() const;

  friend detail::HeapCore& CoreOf(const Heap& heap) { return *heap.core_; }

 private:
  const Class& GetClass(const detail::NativeClass& native);
  Object* NewObject(const Class& type, const NewOptions& options);
  // <windows.h> has a macro that renames RegisterClass, so the library must export another name.
  void RegisterClassAs(const Class& type, std::string_view name);

  std::unique_ptr<detail::HeapCore> core_;
};

}  // namespace actorlife
