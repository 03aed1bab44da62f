#pragma once

#include "scenario/model/argument_word.hpp"
#include "scenario/model/model.hpp"
#include "scenario/read/keys.hpp"
#include "scenario/read/node_reader.hpp"
#include "scenario/scenario.hpp"

#include <functional>
#include <map>
#include <set>

namespace actorlife::scenario {

inline constexpr ClassId kAnyClass = SIZE_MAX;

/// Where a list of actions stands, which decides what it may hold.
struct Scope {
  std::optional<ClassId> self{};  ///< Nothing in `steps`, where `self` is the world.
  std::optional<ClassId> it{};    ///< kAnyClass for the items of a list.
  std::optional<Event> hook{};
  ArgumentWord argument{};
  std::string_view function{};  ///< Set in a function's own actions.
  bool in_callback = false;
  bool keeps_it = false;    ///< Whether `it` is a `for_each`'s or a signal's, which a listener inside leaves alone.
  bool runs_later = false;  ///< In a timer or a listener, when the hook around it has returned.
  /// Set when `super` or `skip_super` is read. Null where they are not allowed.
  bool* places_super = nullptr;
};

/// What an action needs a path to lead to.
enum class PathRole : std::uint8_t {
  Anything,
  Object,
  Actor,
  Playable,
  Reference,
  Set,
  Add,
  Compare,
  Order,
  List,
  Function,
  Delegate
};

/// A use of a path. It is checked last, when every class and every name is known.
struct PathUse {
  PathRole role = PathRole::Anything;
  Path path{};
  Mark mark{};
  std::optional<ClassId> self{};
  std::optional<ClassId> it{};
  ArgumentWord argument{};
  ClassId base = kAnyClass;          ///< A class that the object must be of.
  std::optional<ClassId> spawned{};  ///< The path starts at a new actor of this class.
  std::string member{};              ///< The function or the delegate that the object must have.
  Operand operand{};
  Mark operand_mark{};
};

/// What the parts of the reader share while they fill in one Model.
class Reader : public NodeReader {
 public:
  using LevelLoader = std::function<LevelDescription(const std::string& file)>;

  Reader(Model& target, LevelLoader loader) : NodeReader(target.file), model(target), load_level(std::move(loader)) {}

  /// The place in a game's C++ that a comment on that line names. Empty if there is none.
  [[nodiscard]] std::string OriginOf(Mark mark) const {
    const auto found = origins.find(mark.line);
    return found != origins.end() ? found->second : std::string();
  }
  /// What the diagnostics of an action there start with.
  [[nodiscard]] std::string PlaceOf(Mark mark) const {
    return origins.contains(mark.line) ? OriginOf(mark) : ToString(PositionOf(mark));
  }

  [[nodiscard]] std::vector<std::string_view> ListClassNames() const;
  /// The class that the node names. With a problem, or if it is not of that kind, nothing.
  [[nodiscard]] std::optional<ClassId> FindClass(const YamlNode& node, std::optional<ObjectKind> kind);
  /// Notes that the scenario names the class, which the run must then know.
  void UseClass(ClassId type);
  /// As FindClass, for a class that must be or extend `base`.
  [[nodiscard]] std::optional<ClassId> FindSubclass(const YamlNode& node, std::string_view what, ClassId base);
  [[nodiscard]] std::optional<LevelId> FindLevel(const YamlNode& node);
  /// Reads a name that an object is to be given, and notes its class.
  [[nodiscard]] std::string GiveName(const YamlNode& node, std::optional<ClassId> type);
  void NoteName(const std::string& name, std::optional<ClassId> type);
  /// A map with those keys.
  [[nodiscard]] Fields ReadKeys(const YamlNode& node, std::string what, std::span<const Key> keys);
  /// For what can run, but is unlikely to be what was meant.
  void Warn(Mark mark, std::string_view cause);

  Model& model;
  LevelLoader load_level;
  std::map<std::size_t, std::string> origins;  ///< By line.
  std::map<std::string, ClassId, std::less<>> class_ids;
  std::map<std::string, LevelId, std::less<>> level_ids;
  /// The classes that level files use. One that the scenario names without declaring it is a plain class.
  std::map<std::string, ObjectKind, std::less<>> file_classes;
  /// Every name that the scenario can give, with its class if that is always the same.
  std::map<std::string, std::optional<ClassId>, std::less<>> given_names;
  /// The names of subobjects that no class declares: those added in play, and those from level files.
  std::set<std::string, std::less<>> loose_members;
  std::set<ClassId> pooled_classes;
  /// The classes that declare each function and each delegate.
  std::map<std::string, std::vector<ClassId>, std::less<>> function_classes;
  std::map<std::string, std::vector<ClassId>, std::less<>> delegate_classes;
  std::deque<PathUse> path_uses;
  /// Set by any word of the game framework. A scenario that has no game is then read again, with the default one.
  bool speaks_of_game = false;
  /// What WarnOfWhatNeverRuns needs: where each hook and each channel's first listener is, and what is ever done.
  std::map<std::pair<ClassId, Event>, Mark> hook_marks;
  std::map<std::string, Mark> bound_channels;
  std::set<std::string_view> written_keys;  ///< Those that any class has.
  bool enables_ticks = false;
  bool activates = false;
  std::size_t delays = 0;
  /// What CheckPlayerIndices needs: each `auto_possess_player`, and whether a local player can join later.
  std::vector<std::pair<std::size_t, Mark>> player_indices;
  bool adds_local_players = false;
  /// Whether a level file failed to load, so that what it holds is not known.
  bool unread_levels = false;
  /// Whether the expectations are for other scenarios, whose classes are not known.
  bool reads_a_key = false;
};

/// " Did you mean ...?" among the keys of a map.
template <class Map>
[[nodiscard]] std::string SuggestKey(std::string_view word, const Map& map) {
  std::vector<std::string_view> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return Suggest(word, keys);
}

/// The delegate of a game that has this name, in whatever letter case, or Unreal's longer name for it.
[[nodiscard]] std::optional<Event> FindGameSignal(std::string_view word);
/// " It is for a class that extends ...", unless the hook is one of a plain actor, component or object.
[[nodiscard]] std::string AdviseOnOwners(Event hook);
/// Reads the keys that set up one of the engine's classes, such as a mode's `pawn`.
void ReadBuiltInSettings(Reader& reader, const Fields& fields, ClassSpec& type);

/// Reads `replicates` and `rpcs`, once `replicated` has been.
void ReadReplication(Reader& reader, const Fields& fields, ClassSpec& type);
/// For a key such as OnRep_open. Gives false, and does nothing, for any other.
bool ReadOnRep(Reader& reader, ClassId type, const YamlNode::Entry& entry);
/// For when every class's functions are known.
void CheckReplication(Reader& reader, ClassId type, const Fields& fields);

// The sections, in the order they are read. Level files come before classes, since they bring classes with them.

void ReadSettings(Reader& reader, const YamlNode& settings);
void ReadLevelFiles(Reader& reader, const YamlNode& levels);
/// Gives each class's keys, so that its actions can be read once levels are known.
[[nodiscard]] std::vector<std::pair<ClassId, Fields>> ReadClasses(Reader& reader, const YamlNode& classes);
void ReadGame(Reader& reader, const YamlNode& game);
void ReadNetwork(Reader& reader, const YamlNode& network);
void ReadLevels(Reader& reader, const YamlNode& levels);
void ReadPools(Reader& reader, const YamlNode& pools);
/// Notes the names of the class's functions and delegates, which any action may then use.
void DeclareFunctions(Reader& reader, ClassId type, const Fields& fields);
void ReadFunctions(Reader& reader, ClassId type, const YamlNode& functions);
void ReadHooks(Reader& reader, ClassId type, const YamlNode& hooks);
[[nodiscard]] Actions ReadActions(Reader& reader, const YamlNode& list, const Scope& scope);
void ReadExpectations(Reader& reader, const YamlNode& expect);
void CheckPlayerIndices(Reader& reader);
void CheckPaths(Reader& reader);
/// For PathRole::Function and PathRole::Delegate. `type` is the object's class, if known; unless `exact`, it may be a
/// subclass.
void CheckFunctionUse(Reader& reader, const PathUse& use, std::optional<ClassId> type, bool exact);
void WarnOfWhatNeverRuns(Reader& reader);

}  // namespace actorlife::scenario
