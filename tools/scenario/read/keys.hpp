#pragma once

// The keys of a scenario's maps, each with a sentence of Markdown for the schema and the manual. For the actions,
// see action_words.hpp. After a change, run cli_tests with ACTORLIFE_UPDATE_GOLDEN=1, which rewrites docs/scenarios.md.

#include "scenario/model/built_ins.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace actorlife::scenario {

struct Key {
  std::string_view word;
  std::string_view about;
  /// What the schema lets its value be: one of the definitions in schema.cpp, or anything if this is empty. `a|b` is
  /// either, `a[]` a list of them, `a{}` a map of them by name, and a closing `!` means that the key is required.
  std::string_view shape{};
  bool is_of_game = false;  ///< Then it turns the default game on.
  /// For a class's key, the built-in class that it must extend.
  std::optional<ClassId> only_for{};
};

inline constexpr auto kSectionKeys = std::to_array<Key>({
    {"steps", "The actions to carry out, in order. Only this section is required.", "actions!"},
    {"title", "One line that says what the scenario shows.", "text"},
    {"about", "Free text for the reader.", "text"},
    {"settings", "The engine's options.", "settings"},
    {"game", "The game framework: a game instance, a game mode, players and subsystems.", "game"},
    {"network", "Plays the game on a server and its clients.", "network"},
    {"classes", "The scenario's own classes, by name.", "class_definition{}"},
    {"levels", "Levels by name: each a list of actors, a `.t3d` file, or a map.", "level_definition{}"},
    {"pools", "The actor classes whose spawns go through a pool, with its options.", "pool{}"},
    {"expect", "What the trace should show.", "expectation[]"},
});

inline constexpr auto kSettingKeys = std::to_array<Key>({
    {"fps", "Frames a second; by default, 60.", "amount"},
    {"gc_interval", "Seconds of game time between collections; by default, 61.1. 0 is never (G4).", "amount"},
    {"gc_after_stream_out", "Whether `stream_out` collects at once (E4); by default, true.", "boolean"},
    {"garbage_elimination",
     "Whether a collection nulls strong references to PendingKill objects (G2); by default, true.", "boolean"},
    {"random_seed", "The seed for random ranges; by default, 0. It is not `--seed`, which shuffles orders.", "count"},
    {"purge_budget",
     "If not 0, garbage is destroyed and freed over frames, with this many steps in each. An object takes three.",
     "count"},
    {"mark_budget",
     "If not 0, a collection marks over frames, with this many objects in each, and `gc` only starts one.", "count"},
    {"write_barrier", "Set it to false to see such a marking lose an object that is in use.", "boolean"},
    {"show_budget",
     "If not 0, a streamed level is shown over frames, each of which takes this many actors through one phase (S6).",
     "count"},
    {"stress", "Collect after every step and frame.", "boolean"},
    {"verify", "Repeat each marking in a slow, simple way, and report what it missed.", "boolean"},
    {"strict", "Fail on any warning that no `warnings` line names, as `--strict` does.", "boolean"},
});

inline constexpr auto kGameKeys = std::to_array<Key>({
    {"mode", "The game mode's class, for every level that names no other; by default, GameModeBase.", "class"},
    {"instance", "The game instance's class.", "class"},
    {"subsystems", "Classes of any kind of subsystem. Each owner creates its own in this order (F1).", "class[]"},
    {"players", "How many local players there are at the start, up to 64; by default, 1.", "count"},
    {"travel_frames", "How many frames seamless travel spends in the transition world (S2); by default, 4.", "count"},
    {"seamless_in_editor", "Whether travel may be seamless in Play in Editor (S2); by default, false.", "boolean"},
});

inline constexpr auto kNetworkKeys = std::to_array<Key>({
    {"server", "`listen`, the default, or `dedicated`, which has no local player.", "server_kind"},
    {"clients", "How many start to join when the first level is up, at most 128; by default, 1.", "count"},
    {"lag", "How many frames a message takes, at least 1; by default, 1.", "count"},
    {"jitter", "How many frames more a seed may hold a message back; by default, 3.", "count"},
});

inline constexpr auto kClassKeys = std::to_array<Key>({
    {"extends", "The parent class; by default, Actor. A built-in one may have Unreal's prefix, as in `AActor`.",
     "class"},
    {"components", "CreateDefaultSubobject for each `name: class`, in this order.", "class{}", false, kActorClass},
    {"properties",
     "Its UPROPERTY values, as `name: default`. The default fixes the type: integer (`0`), real (`0.0`), boolean or "
     "text.",
     "name{}"},
    {"refs",
     "Its references, which start as null: `name: strong` (a UPROPERTY), `weak` or `raw` (a bare pointer). `name: "
     "[strong]` is a list.",
     "strength[]{}"},
    {"tick", "bCanEverTick. An actor or a component may have a map of settings in its place.", "boolean|tick"},
    {"lifespan", "InitialLifeSpan, in seconds; 0 is for ever.", "time", false, kActorClass},
    {"auto_activate", "bAutoActivate; by default, false.", "boolean", false, kComponentClass},
    {"wants_initialize", "bWantsInitializeComponent; by default, false.", "boolean", false, kComponentClass},
    {"not_ready", "How often IsReadyForFinishDestroy answers false: a number, or `always`.", "count|always"},
    {"hooks", "Its overrides, as `BeginPlay: [actions]`.", "hooks"},
    {"functions", "Its own functions, as `Name: [actions]`.", "actions{}"},
    {"delegates", "The names of the multicast delegates that each of its objects has.", "name[]"},
    {"replicates", "bReplicates; by default, true only for pawns, player controllers, player states and game states.",
     "boolean"},
    {"replicated", "The properties and references that a server sends.", "name[]"},
    {"rpcs", "Which of its functions are RPCs, as `Name: server`, `client` or `multicast`.", "rpc_kind{}"},
    {"tags", "Its tags.", "name[]", false, kActorClass},
    {"expose_on_spawn", "The properties that get a spawn's `set` before OnConstruction.", "name[]", false, kActorClass},
    {"keep_on_reuse", "The properties that a pool does not reset.", "name[]"},
    {"blueprint_components", "The components that its Blueprint adds, as `name: class`.", "class{}", false,
     kActorClass},
    {"child", "ChildActorClass.", "class|null", false, kChildActorComponentClass},
    {"create", "What ShouldCreateSubsystem answers.", "boolean", true, kSubsystemClass},
    {"pawn", "DefaultPawnClass, or `null`.", "class|null", true, kGameModeBaseClass},
    {"controller", "PlayerControllerClass.", "class", true, kGameModeBaseClass},
    {"player_state", "PlayerStateClass.", "class", true, kGameModeBaseClass},
    {"hud", "HUDClass, or `null`.", "class|null", true, kGameModeBaseClass},
    {"session", "GameSessionClass.", "class", true, kGameModeBaseClass},
    {"game_state", "GameStateClass.", "class", true, kGameModeBaseClass},
    {"seamless", "bUseSeamlessTravel: whether `travel` from its level is seamless.", "boolean", true,
     kGameModeBaseClass},
    {"delayed_start", "bDelayedStart: whether the match waits for `start_match`.", "boolean", true, kMatchModeClass},
    {"wants_player_state", "bWantsPlayerState, with which it outlives its pawn (F18).", "boolean", true,
     kAiControllerClass},
    {"auto_possess_ai", "Which get an AI controller: `placed`, the default, `spawned`, `both` or `never` (F12).",
     "auto_possess", true, kPawnClass},
    {"ai_controller", "AIControllerClass, or `null`.", "class|null", true, kPawnClass},
    {"auto_possess_player", "The local player who takes it instead, counting from 0.", "count|null", true, kPawnClass},
});

inline constexpr auto kTickKeys = std::to_array<Key>({
    {"group", "`PrePhysics` (an actor's default), `DuringPhysics` (a component's), `PostPhysics` or `PostUpdateWork`.",
     "tick_group"},
    {"interval", "Seconds between ticks; 0 is every frame.", "amount"},
    {"when_paused", "Whether it ticks in a pause.", "boolean"},
    {"enabled", "bStartWithTickEnabled; by default, true.", "boolean"},
});

inline constexpr auto kLevelKeys = std::to_array<Key>({
    {"file", "A `.t3d` file beside the scenario.", "file"},
    {"add", "The actors to place, after those of the file.", "placed_actor[]"},
    {"set", "Saved values, as `Actor.property: value`.", "value[]{}"},
    {"mode", "The class of this level's game mode.", "class", true},
    {"script", "The class of its level Blueprint. A file's own is found by itself.", "class", true},
});

inline constexpr auto kPlacedActorKeys = std::to_array<Key>({
    {"name", "The actor's name.", "name"},
    {"class", "The actor's class.", "class!"},
    {"set",
     "Its saved values, which arrive before PostLoad. A reference names an actor of the same level, or its "
     "component.",
     "value[]{}"},
    {"tags", "Tags, besides those of its class.", "name[]"},
    {"location", "Where it stands, as `[x, y, z]`.", "point"},
});

inline constexpr auto kPoolKeys = std::to_array<Key>({
    {"prewarm", "How many actors to have built when a world starts; by default, 0.", "count"},
    {"prewarm_per_frame", "If not 0, how many of those are built in each frame.", "count"},
    {"max_total", "The most actors, active and idle together; by default, any number.", "count"},
    {"max_idle", "The most idle actors. One that ends beyond that goes to the collector.", "count"},
    {"when_exhausted",
     "What a spawn does at `max_total`: `fail`, the default, gives null, and `steal_oldest` or `steal_newest` "
     "destroys an active actor and reuses it.",
     "when_exhausted"},
    {"order", "Which idle actor is reused first: `lifo`, the default, or `fifo`.", "reuse_order"},
    {"reset", "`auto`, the default, or `manual`, with which values survive as in a hand-written pool.", "reset_mode"},
    {"persistent", "Whether its idle actors outlive a change of level.", "boolean"},
    {"keep_active", "Whether its active and idle actors are kept through seamless travel.", "boolean", true},
});

inline constexpr auto kExpectationKeys = std::to_array<Key>({
    {"order", "`[P, ...]`: these occur in this order, with anything between.", "pattern[]"},
    {"exactly", "`[P, ...]`: the events that match any of them are these, in this order, and no more.", "pattern[]"},
    {"before", "`[P, Q]`: both occur, and every P starts before every Q.", "two_patterns"},
    {"inside", "`[P, Q]`: P occurs, and every P is nested in a Q.", "two_patterns"},
    {"never", "`P` or `[P, ...]`: nothing matches.", "pattern[]"},
    {"count", "`{P: N, ...}`: exactly N events match.", "count{}"},
    {"diagnostics", "`[CODE, ...]`: these, and no others, were raised. Without this line, none may be.",
     "finding_code[]"},
    {"warnings", "`[CODE, ...]`: these, and no others, were raised. Without this line, any may be.", "finding_code[]"},
});

/// The keys inside actions. Each action says which it has, and their shapes.
inline constexpr auto kArgumentKeys = std::to_array<Key>({
    {"who", "The object to act on; in a class's hooks, self by default."},
    {"class", "The class to create, to look for, or whose pool is meant."},
    {"name", "The name by which later actions know it."},
    {"into", "A reference that receives the object that is made or found."},
    {"set", "Values that it gets when the spawn returns. Those exposed on spawn come before OnConstruction."},
    {"deferred", "Whether the spawn stops before OnConstruction, until finish_spawning."},
    {"blocked", "Whether something is in the way, so that the spawn fails."},
    {"register", "Whether the component is registered at once; true by default."},
    {"first", "The seconds until it first fires."},
    {"retriggerable", "Whether reaching it again while it waits starts its time again."},
    {"owner", "The actor that owns the new one."},
    {"location", "Where it stands, as [x, y, z]."},
    {"outer", "The object that the new one is a part of."},
    {"by", "The speed of time: 0.5 is half speed."},
    {"after", "What to wait for: a number of seconds, or for tick_after an object."},
    {"every", "The seconds between repeats."},
    {"times", "How often the actions run."},
    {"for", "The seconds to wait."},
    {"owned", "Whether it ends with the object that made it; true by default."},
    {"from", "The list to take entries out of."},
    {"item", "The object that the entry refers to, or null."},
    {"tag", "A word that marks actors."},
    {"in", "The list to go through."},
    {"test", "A comparison such as self.key == 3, or a test such as Door is valid."},
    {"call", "The function to run, in place of do."},
    {"function", "The name of one of the object's functions."},
    {"with", "The object that the function knows as it."},
    {"unique", "Whether it does nothing if this listener is bound already, as AddUniqueDynamic does."},
    {"of", "The actor whose components are searched; self by default."},
    {"do", "The actions to run."},
    {"else", "The actions to run if the test does not hold."},
    {"total", "How many actors, active and idle, the pool should have."},
    {"idle", "How many idle actors stay."},
    {"machine", "Server, or a client such as Client 1."},
    {"is", "Whether the actor is relevant."},
    {"pawn", "The pawn to take."},
});

/// For SplitKeys. A `call` is an action, and also a key of a timer and of a `bind`.
inline constexpr std::string_view kCallKeys = "who:path function:function_name! with:path|null";

inline constexpr auto kActorsDelegates = std::to_array<std::string_view>({"OnEndPlay", "OnDestroyed"});

// The keywords that values choose from, each in the order of its enum.

inline constexpr auto kStrengths = std::to_array<std::string_view>({"strong", "weak", "raw"});
inline constexpr auto kTickGroups =
    std::to_array<std::string_view>({"PrePhysics", "DuringPhysics", "PostPhysics", "PostUpdateWork"});
inline constexpr auto kAutoPossessWords = std::to_array<std::string_view>({"never", "placed", "spawned", "both"});
inline constexpr auto kExhaustedWords = std::to_array<std::string_view>({"fail", "steal_oldest", "steal_newest"});
inline constexpr auto kReuseOrders = std::to_array<std::string_view>({"lifo", "fifo"});
inline constexpr auto kResetModes = std::to_array<std::string_view>({"auto", "manual"});
inline constexpr auto kPlayerKinds = std::to_array<std::string_view>({"local", "remote"});
inline constexpr auto kServerKinds = std::to_array<std::string_view>({"listen", "dedicated"});
inline constexpr auto kRpcKinds = std::to_array<std::string_view>({"server", "client", "multicast"});
inline constexpr auto kBooleanWords = std::to_array<std::string_view>({"false", "true", "no", "yes", "off", "on"});

struct ActionKey {
  Key key;  ///< Its shape is that of an argument which is not the map of `arguments`.
  std::vector<Key> arguments;
  std::string_view topic;  ///< Which of the manual's tables it is in.
};

[[nodiscard]] std::vector<ActionKey> ListActions();
/// Reads words such as "who:path to:point!", each a key and its shape.
[[nodiscard]] std::vector<Key> SplitKeys(std::string_view keys);

}  // namespace actorlife::scenario
