#pragma once

#include "scenario/model/built_ins.hpp"
#include "unreal_source/syntax.hpp"

#include <actorlife/base/error.hpp>
#include <actorlife/trace/event.hpp>

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// What was read of a game: its files, classes and functions.
namespace actorlife::unreal_source {

struct SourceFile {
  std::string name{};
  std::string text{};  ///< As written, in UTF-8.
  std::string code{};  ///< The same length, with its comments and Unreal's macros blanked.
  std::vector<std::size_t> line_starts{};
  /// The codes that a comment silences on each line. An empty text stands for all of them.
  std::map<std::size_t, std::string> silenced{};

  /// `part` is a view into `code`.
  [[nodiscard]] std::size_t OffsetOf(std::string_view part) const;
  [[nodiscard]] std::size_t LineAt(std::size_t offset) const;
  [[nodiscard]] SourcePosition PositionOf(std::string_view part) const;
  /// That part as it was written, on one line, and cut short if it is long.
  [[nodiscard]] std::string Quote(std::string_view part) const;
};

struct GameClass;

struct CallSite {
  const Node* call = nullptr;
  bool is_in_lambda = false;
};

/// A definition, with its body.
struct Function {
  const SourceFile* file = nullptr;
  const GameClass* owner = nullptr;  ///< Null for a free function.
  std::string_view name{};
  std::vector<std::string_view> parameters{};
  /// The class of each parameter and local variable, or its outermost template.
  std::map<std::string_view, std::string_view> locals{};
  Node body{};
  std::vector<CallSite> calls{};  ///< All those in the body.
  bool is_parsed = true;          ///< If not, the body is empty, and nothing may be concluded from that.
  /// Where the first `#if` in it stands, or null. Only one branch was read.
  const char* first_conditional = nullptr;
  std::optional<Event> hook{};  ///< The hook that it overrides, or Constructor or Destructor.

  /// "ADoor::BeginPlay".
  [[nodiscard]] std::string FullName() const;
};

struct Field {
  const SourceFile* file = nullptr;
  std::string_view name{};
  std::string_view type{};     ///< The innermost: "UItem" for `TArray<UItem*>`.
  std::string_view wrapper{};  ///< The outermost template, if any.
  bool is_pointer = false;     ///< Whether it is or holds a `*` or a TObjectPtr.
  bool has_uproperty = false;
  std::string_view on_rep{};  ///< The function that its ReplicatedUsing names.
  Node first_value{};
};

/// What a class says of a function where it declares it.
struct Declaration {
  bool overrides = false;
  std::string_view remote_kind{};  ///< For an RPC, "server", "client" or "multicast".
  std::size_t parameters = 0;
};

struct GameClass {
  std::string_view name{};
  const SourceFile* file = nullptr;  ///< Null if only its functions were found, and not the class itself.
  std::string_view base_name{};
  const GameClass* parent = nullptr;  ///< Null if its base is not among the files.
  std::vector<const GameClass*> children{};
  /// The engine's class that it extends. Nothing if it is no UObject.
  std::optional<scenario::ClassId> built_in{};
  bool built_in_is_inferred = false;
  bool is_reflected = false;  ///< Whether it has UCLASS.
  bool is_abstract = false;
  bool is_parsed = true;  ///< False too if two classes have its name.
  bool are_bodies_parsed = true;
  std::map<std::string_view, Field> fields{};
  std::multimap<std::string_view, Declaration> declarations{};
  std::multimap<std::string_view, const Function*> functions{};
  std::map<Event, const Function*> hooks{};

  [[nodiscard]] bool Extends(scenario::ClassId ancestor) const;
  [[nodiscard]] bool IsChildOf(const GameClass& ancestor) const;
  // These look in its ancestors too, and give null or no text if there is none.
  [[nodiscard]] const Field* FindField(std::string_view field) const;
  [[nodiscard]] const Function* FindHook(Event hook) const;
  [[nodiscard]] const Function* FindFunction(std::string_view function, std::size_t arguments) const;
  [[nodiscard]] std::string_view FindRemoteKind(std::string_view function) const;
};

struct Project {
  Project() = default;
  Project(Project&&) = default;      // NOLINT(performance-noexcept-move-constructor): moving a deque may allocate.
  Project(const Project&) = delete;  // Its parts point to each other.

  std::filesystem::path folder{};  ///< The one with Config and Content, if there is one.
  std::deque<SourceFile> files{};
  std::deque<Function> functions{};
  std::map<std::string_view, GameClass> classes{};
  std::multimap<std::string_view, const Function*> free_functions{};
  std::unordered_map<std::string_view, std::vector<const Function*>> mentions{};
  /// The functions of each name, which is without `_Implementation`.
  std::unordered_map<std::string_view, std::vector<const Function*>> definitions{};
  /// The names of the functions that some other class binds, as with `&ADoor::Close`.
  std::set<std::string_view> bound_by_others{};
  /// What could not be read, each as a sentence that starts with its place.
  std::vector<std::string> unread{};

  [[nodiscard]] const GameClass* FindClass(std::string_view name) const;
  /// The functions that use this name, as a variable, a field or a function.
  [[nodiscard]] std::span<const Function* const> Mentioning(std::string_view name) const;
  [[nodiscard]] bool MentionsAny(std::string_view names) const;
  /// The class that an expression in `function` is declared to have, if that is one of the project's.
  [[nodiscard]] const GameClass* ClassOf(const Node& expression, const Function& function) const;
  /// The project's function that a call in `caller` runs, or null. `self` is the class of the caller's object, which
  /// decides a virtual call.
  [[nodiscard]] const Function* Resolve(const Node& call, const Function& caller, const GameClass* self) const;
};

/// What ends the name of the body of an RPC or a BlueprintNativeEvent.
inline constexpr std::string_view kImplementation = "_Implementation";
[[nodiscard]] std::string_view WithoutImplementation(std::string_view function);

/// Whether `type` is the built-in class `ancestor`, or extends it.
[[nodiscard]] bool IsBuiltInChildOf(scenario::ClassId type, scenario::ClassId ancestor);
/// Whether objects of that built-in class get the hook.
[[nodiscard]] bool GetsHook(scenario::ClassId type, Event hook);
/// Whether the call runs an ancestor's version of `caller`, through `Super::` or by the ancestor's name.
[[nodiscard]] bool IsSuperCall(const Node& call, const Function& caller);
/// The field of the function's own object that the expression names, or null.
[[nodiscard]] const Field* FieldOf(const Node& expression, const Function& function);

/// A function and all of the project's that it calls, at any depth.
struct Reach {
  Reach(const Project& project, const Function& start, const GameClass* self, Lambdas lambdas = Lambdas::Enter);

  /// False only if surely none of them calls one of these, which have spaces between them.
  [[nodiscard]] bool MayCall(std::string_view names) const;

  std::vector<const Function*> functions{};
  /// False if one did not parse, or if there were too many to follow. Then what was not found may still be there.
  bool is_whole = true;
};

}  // namespace actorlife::unreal_source
