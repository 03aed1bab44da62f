#pragma once

#include "scenario/model/action.hpp"

#include <actorlife/framework/pawn.hpp>
#include <actorlife/lifecycle/engine.hpp>
#include <actorlife/network/network.hpp>
#include <actorlife/pooling/pool_options.hpp>
#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/expectation.hpp>

#include <deque>
#include <map>
#include <set>

namespace actorlife::scenario {

/// One class's version of a hook or of a function.
struct Hook {
  Actions actions{};
  /// Whether the list holds `super` or `skip_super`. If not, a hook's base version runs first.
  bool places_super = false;
  std::string origin{};  ///< Where a game's C++ defines it, if a comment says so.
};

struct ComponentSpec {
  std::string name{};
  ClassId type = kComponentClass;
  bool is_blueprint = false;
};

/// What one of the engine's classes spawns for itself.
enum class Spawned : std::uint8_t { Child, AiController, Pawn, Controller, PlayerState, Hud, Session, GameState };

/// A class, with all that it inherits but hooks, OnReps, functions and delegates.
struct ClassSpec {
  static constexpr std::uint64_t kAlways = UINT64_MAX;

  std::string name{};
  ObjectKind kind = ObjectKind::Actor;
  std::optional<ClassId> parent{};
  ClassId built_in = kActorClass;  ///< Itself, or its nearest ancestor that is built in.
  /// False for a built-in class that the run must not know of, since a level file's class of that name is plain there.
  bool is_known = true;
  std::vector<PropertyDefinition> properties{};
  std::vector<ComponentSpec> components{};
  std::vector<std::string> tags{};
  TickSettings tick{};
  std::optional<Seconds> lifespan{};
  bool auto_activate = false;
  bool wants_initialize = false;
  std::uint64_t not_ready = 0;
  /// Those that are not left to the engine. Nothing means that none is spawned.
  std::map<Spawned, std::optional<ClassId>> spawns{};
  bool create = true;
  bool delayed_start = false;
  bool seamless = false;
  bool wants_player_state = false;
  AutoPossessAI auto_possess_ai = AutoPossessAI::PlacedInWorld;
  std::optional<std::size_t> auto_possess_player{};
  std::optional<bool> replicates{};  ///< Nothing leaves it to the built-in class.
  std::map<std::string, RemoteKind, std::less<>> rpcs{};
  std::map<std::string, Hook, std::less<>> on_reps{};  ///< By the name of the property.
  std::map<Event, Hook> hooks{};
  std::map<std::string, Hook, std::less<>> functions{};
  std::set<std::string, std::less<>> delegates{};

  [[nodiscard]] const PropertyDefinition* FindProperty(std::string_view property) const;
  [[nodiscard]] const ComponentSpec* FindComponent(std::string_view component) const;
};

struct PoolSpec {
  ClassId type = kActorClass;
  PoolOptions options{};
  std::string place{};
};

struct GameSpec {
  ClassId instance = kGameInstanceClass;
  ClassId mode = kGameModeBaseClass;
  std::vector<ClassId> subsystems{};
  std::size_t players = 1;
  std::optional<std::uint32_t> travel_frames{};
  bool seamless_in_editor = false;
  std::map<LevelId, ClassId> level_modes{};
  std::map<LevelId, ClassId> level_scripts{};
};

/// A place where an action needs the network, and the client that it names, if it names one.
struct NetworkUse {
  SourcePosition position{};
  std::string verb{};
  std::size_t client = 0;
};

/// A `print`, and the class whose objects run it. There is none in `steps`, where the world does.
struct PrintSpec {
  std::optional<ClassId> self{};
  std::string written{};
  act::Print print{};
};

/// Everything that a scenario says.
struct Model {
  /// Starts with the built-in classes.
  Model();

  /// Whether `type` is `ancestor` or extends it.
  [[nodiscard]] bool IsChildOf(ClassId type, ClassId ancestor) const;
  /// Whether the class gets that hook, by the owners in its row.
  [[nodiscard]] bool Gets(ClassId type, Event hook) const;
  /// The nearest class, from `type` up, that has its own version of the function; or null.
  [[nodiscard]] const ClassSpec* FindFunction(std::optional<ClassId> type, std::string_view name) const;
  [[nodiscard]] bool HasDelegate(ClassId type, std::string_view name) const;
  /// The names of its own, its inherited and the engine's.
  [[nodiscard]] std::vector<std::string_view> ListReplicatedValues(ClassId type) const;
  /// The nearest of the class and its ancestors that has the hook, or null.
  [[nodiscard]] const ClassSpec* FindHook(std::optional<ClassId> type, Event hook) const;
  /// Whether the class or an ancestor has actions for the hook.
  [[nodiscard]] bool HasHook(const ClassSpec& type, Event hook) const {
    return type.hooks.contains(hook) || FindHook(type.parent, hook) != nullptr;
  }
  /// Whether its game lists that subsystem, or a subclass of it.
  [[nodiscard]] bool ListsSubsystem(ClassId ancestor) const;
  /// The default game, unless it has one. That makes every built-in class known.
  GameSpec& AddGame();

  std::string file{};
  std::string title{};
  std::string about{};
  EngineOptions engine{};
  std::optional<GameSpec> game{};
  std::optional<NetworkOptions> network{};  ///< Then it has a game too.
  std::vector<NetworkUse> network_uses{};
  std::uint64_t random_seed = 0;
  bool random = false;
  bool strict = false;
  std::deque<ClassSpec> classes{};  ///< A parent comes before its children.
  std::deque<LevelDescription> levels{};
  std::set<LevelId> written_levels{};  ///< Those that have no file, and so have never been constructed.
  std::vector<PoolSpec> pools{};
  Actions steps{};
  std::vector<Expectation> expectations{};
  std::vector<SourcePosition> expectation_positions{};
  /// Whether the expectations come from a key, and so may speak of what this scenario was right to leave out.
  bool has_key = false;
  std::vector<PrintSpec> prints{};
  /// The places in a game's C++ that its comments name. An action on such a line has that as its place.
  std::set<std::string, std::less<>> origins{};

  std::set<std::string, std::less<>> names_used{};  ///< The names that start its paths.
  std::set<std::string, std::less<>> part_names{};  ///< The names that its components and subobjects can have.
  std::set<std::string, std::less<>> own_words{};   ///< Those that it gives itself, which win over words like `reason`.
  std::set<std::string> channels{};                 ///< Those that it broadcasts.
  std::set<std::string> binding_texts{};            ///< What act::Bind::identity points to.
  std::vector<std::string> warnings{};
};

/// `value` as a value of the same type as `current`, or nothing if it is not one. An integer will do for a real.
[[nodiscard]] std::optional<Value> ConvertLike(const Value& current, const Value& value);
/// The same for what is written, which for a text property is its very spelling.
[[nodiscard]] std::optional<Value> ConvertOperand(const Value& current, const Operand& operand);
/// "an integer", "a real", "a boolean", "a list" or "text".
[[nodiscard]] std::string_view DescribeType(const Value& value);
using detail::DescribeKind;

}  // namespace actorlife::scenario
