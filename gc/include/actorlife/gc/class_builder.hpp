#pragma once

#include <actorlife/gc/detail/container_traits.hpp>
#include <actorlife/gc/detail/hook_functions.hpp>
#include <actorlife/gc/property.hpp>
#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/trace.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

/// Goes first in the body of every class that derives from Object. It inherits the constructor, names `Super`, and
/// leaves access public.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define ACTORLIFE_CLASS(Type, Base)                                                      \
 public:                                                                                 \
  using ThisClass = Type;                                                                \
  using Super = Base;                                                                    \
  using Super::Super;                                                                    \
  [[maybe_unused]] static constexpr std::string_view StaticClassName() { return #Type; } \
  template <::actorlife::Event, class>                                                   \
  friend struct ::actorlife::detail::Hook;                                               \
  friend struct ::actorlife::detail::ClassAccess
// NOLINTEND(bugprone-macro-parentheses)

namespace actorlife {

class ObjectInitializer;
class ReferenceVisitor;

/// Declares a class's own properties, from its `static void Describe(ClassBuilder<T>&)`, which may be private.
template <class T>
class ClassBuilder {
 public:
  explicit ClassBuilder(detail::Declarations& declared) : declared_(declared) {}

  /// The member may be a number, a bool, an enum, a std::string, a Ref, Weak or Raw, a described struct, or an
  /// optional, vector, array or map of any of these.
  template <class Member, class Holder>
  void Property(std::string_view name, Member Holder::*member, PropertyOptions options = {}) {
    static_assert(!std::is_const_v<Member>, "a property cannot be const: loading and pooling write to it");
    declared_.properties.push_back({
        .name = std::string(name),
        .options = options,
        .type = &detail::TypeOf<Member>(),
        .locate = [member](Object& object) -> void* { return &(static_cast<T&>(object).*member); },
    });
  }

  /// UPROPERTY(Replicated): a property whose value a server sends to its clients (rule N5).
  template <class Member, class Holder>
  void Replicated(std::string_view name, Member Holder::*member, PropertyOptions options = {}) {
    static_assert(T::kKind != ObjectKind::Object, "only the properties of actors and components replicate");
    options.replicated = true;
    Property(name, member, options);
  }
  /// UPROPERTY(ReplicatedUsing = OnRep_Name): the same, and a client calls `on_rep` when the value has changed.
  template <class Member, class Holder, class Notified>
  void ReplicatedUsing(std::string_view name, Member Holder::*member, void (Notified::*on_rep)(),
                       PropertyOptions options = {}) {
    Replicated(name, member, options);
    declared_.properties.back().on_rep = [on_rep](Object& object) { (static_cast<T&>(object).*on_rep)(); };
  }

  // UFUNCTION(Server), UFUNCTION(Client) and UFUNCTION(NetMulticast). Call one with CallRemote (rule N8). Its
  // parameters may be of any type that a property may.

  template <class Function>
  void Server(std::string_view name, Function function) {
    Remote(name, RemoteKind::Server, function);
  }
  template <class Function>
  void Client(std::string_view name, Function function) {
    Remote(name, RemoteKind::Client, function);
  }
  template <class Function>
  void NetMulticast(std::string_view name, Function function) {
    Remote(name, RemoteKind::NetMulticast, function);
  }

 private:
  template <class Holder, class... Parameter>
  void Remote(std::string_view name, RemoteKind kind, void (Holder::*function)(Parameter...)) {
    static_assert(T::kKind != ObjectKind::Object, "only actors and components have remote functions");
    const auto invoke = [function](Object& object, const Value::List& values, const detail::WriteContext& context) {
      const auto fill_and_call = [&](std::decay_t<Parameter>&... argument) {
        [[maybe_unused]] std::size_t next = 0;
        (detail::Traits<std::decay_t<Parameter>>::Write(argument, values.at(next++), context), ...);
        (static_cast<T&>(object).*function)(std::move(argument)...);
      };
      std::tuple<std::decay_t<Parameter>...> arguments;
      std::apply(fill_and_call, arguments);
    };
    declared_.functions.push_back({std::string(name), kind, function, invoke});
  }

  detail::Declarations& declared_;
};

namespace detail {

/// One call of a hook. A class whose behaviour is a script declares `void InterceptHook(const HookCall&)`, and gets
/// every hook there, so it needs no override for each. Its `bool HasHook(Event) const` says which optional ones it has.
struct HookCall {
  Object& self;
  Event hook;
  const std::function<void()>& base;  // Calls the C++ class's own version.
  Value argument;                     // Null if the hook takes none. An enum comes as its name.
  bool& answer;                       // For a hook that gives one.
  void* raw_argument;                 // For a hook that fills in what it is given.
};

/// What a class of the host's own asks of the heap. Its subclasses inherit this.
struct HostNeeds {
  bool holds_objects = false;       // Marking must call its VisitHeldObjects.
  bool watches_collection = false;  // A purge must call its OnCollected.
  bool stands_alone = false;        // It cannot be another object's subobject.
  bool needs_destroy = false;       // It is a plain object that must be taken down, so MarkAsGarbage is Destroy.
};

/// What is known of a C++ class before any heap has seen it. It is constant, so heaps can share it.
struct NativeClass {
  std::string_view name;
  const std::type_info* pointer_type;  // Of T*, which can be had where T is only forward-declared.
  const NativeClass& (*parent)();
  ObjectKind kind;
  std::size_t size;
  std::size_t alignment;
  bool adds_references;
  HostNeeds needs;
  bool built_in;
  Object* (*construct)(void* storage, ObjectInitializer& init);  // Null for an abstract class.
  void (*describe)(Declarations& declared);
  void (*intercept)(const HookCall& call);             // Null unless the class has an InterceptHook.
  bool (*has_hook)(const Object& object, Event hook);  // The same.
  std::uint64_t overridden_hooks;                      // The HookBit of each hook that this class itself overrides.
};

template <class T>
const NativeClass& NativeClassOf();

/// Specialised for the host's own classes. A user's class of the same name takes the name over.
template <class T>
inline constexpr bool kIsBuiltIn = false;
/// The friend of every class, so that its constructor, Describe and hooks may be private.
struct ClassAccess {
  template <class T>
  static Object* Construct(void* storage, ObjectInitializer& init) {
    return ::new (storage) T(init);
  }

  // An inherited Describe takes another builder, so it is not called twice.
  template <class T>
  static auto DescribeOwn(ClassBuilder<T>& builder, int /*preferred*/) -> decltype(T::Describe(builder)) {
    T::Describe(builder);
  }
  template <class T>
  static void DescribeOwn(ClassBuilder<T>& /*builder*/, long /*fallback*/) {
    static_assert(!HasMemberDescribe<T>(0), "add `static` to this class's Describe, or it declares no properties");
  }
  template <class T>
  static constexpr auto HasMemberDescribe(int /*preferred*/)
      -> decltype(std::declval<T&>().Describe(std::declval<ClassBuilder<T>&>()), true) {
    return true;
  }
  template <class T>
  static constexpr bool HasMemberDescribe(long /*fallback*/) {
    return false;
  }

  template <class T>
  static auto KeepsBaseHook(int /*preferred*/)
      -> std::is_same<decltype(&T::AddReferencedObjects), void (Object::*)(ReferenceVisitor&)>;
  template <class T>
  static std::false_type KeepsBaseHook(long /*fallback*/);

  template <class T>
  static constexpr NativeClass Make() {
    NativeClass native{
        .name = T::StaticClassName(),
        .pointer_type = &typeid(T*),
        .parent = nullptr,
        .kind = T::kKind,
        .size = sizeof(T),
        .alignment = alignof(T),
        .adds_references = !decltype(KeepsBaseHook<T>(0))::value,
        .needs = T::kHostNeeds,
        .built_in = kIsBuiltIn<T>,
        .construct = nullptr,
        .describe =
            [](Declarations& declared) {
              ClassBuilder<T> builder(declared);
              DescribeOwn(builder, 0);
            },
        .intercept = nullptr,
        .has_hook = nullptr,
        .overridden_hooks = 0,
    };
    if constexpr (requires(T & object, const HookCall& call) { object.InterceptHook(call); }) {
      native.intercept = [](const HookCall& call) { static_cast<T&>(call.self).InterceptHook(call); };
      native.overridden_hooks = UINT64_MAX;
      native.has_hook = [](const Object& object, Event hook) { return static_cast<const T&>(object).HasHook(hook); };
    } else if constexpr (!std::is_same_v<T, Object>) {
      native.overridden_hooks = FindOverriddenHooks<T>(std::make_index_sequence<kEventTraits.size()>());
    }
    if constexpr (!std::is_same_v<T, Object>) native.parent = &NativeClassOf<typename T::Super>;
    if constexpr (!std::is_abstract_v<T>) native.construct = &Construct<T>;
    return native;
  }
};

template <class T>
const NativeClass& NativeClassOf() {
  static_assert(std::is_base_of_v<Object, T>, "the heap manages only classes that derive from actorlife::Object");
  static_assert(std::is_same_v<typename T::ThisClass, T>, "start this class's body with ACTORLIFE_CLASS(Type, Base);");
  static constexpr NativeClass kNative = ClassAccess::Make<T>();
  return kNative;
}

}  // namespace detail
}  // namespace actorlife
