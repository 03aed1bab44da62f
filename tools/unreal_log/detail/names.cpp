#include "unreal_log/detail/names.hpp"

#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <unordered_map>
#include <unordered_set>

#include "unreal_names/unreal_names.hpp"

namespace actorlife::unreal_log {
namespace {

struct Spelling {
  std::optional<Event> event{};
  bool may_go_on = false;
  bool is_one_word = false;
};

/// A fingerprint of a name in small letters, without its spaces.
std::uint64_t Folded(std::string_view name) {
  std::uint64_t folded = 0;
  for (const char c : name) {
    if (c != ' ') folded = (folded ^ static_cast<unsigned char>(scan::IsUpper(c) ? c - 'A' + 'a' : c)) * 0x100000001B3;
  }
  return folded;
}

/// A Print String's text does not say whether it means a Blueprint's event or the hook that runs it, so they are one.
Event CallbackBehind(Event event) {
  if (event == Event::UserConstructionScript) return Event::OnConstruction;
  return detail::TraitsOf(event).Has(detail::kBlueprint) ? detail::TraitsOf(event).needs : event;
}

/// Every callback's name, and each run of words that starts one.
std::unordered_map<std::uint64_t, Spelling> ListSpellings() {
  std::unordered_map<std::uint64_t, Spelling> spellings;
  const auto add = [&spellings](std::string_view name, Event event) {
    spellings[Folded(name)].event = event;
    spellings[Folded(name)].is_one_word = std::none_of(name.begin() + 1, name.end(), scan::IsUpper);
    for (std::size_t end = 1; end < name.size(); ++end) {
      if (scan::IsUpper(name[end])) spellings[Folded(name.substr(0, end))].may_go_on = true;
    }
  };
  for (const EventInfo& info : AllEvents()) {
    if (IsLoggedCallback(info.event)) add(info.name, CallbackBehind(info.event));
  }
  for (const unreal_names::Topic& topic : unreal_names::AllTopics()) {
    for (const unreal_names::Row& row : topic.rows) {
      if (!row.callback) continue;
      for (const std::string_view name : row.ListNames()) add(name, CallbackBehind(*row.callback));
    }
  }
  return spellings;
}

Spelling FindSpelling(std::string_view name) {
  static const auto kSpellings = ListSpellings();
  const auto found = kSpellings.find(Folded(name));
  return found == kSpellings.end() ? Spelling() : found->second;
}

/// Games end a class's name with its kind.
struct ClassKind {
  std::string_view ending;
  std::array<std::string_view, 2> owners;  ///< The classes of the event table whose hooks such a class may have.
};

constexpr auto kKindsByEnding = std::to_array<ClassKind>({
    {"Component", {"ActorComponent"}},
    {"Subsystem", {"Subsystem", "WorldSubsystem"}},
    {"GameInstance", {"GameInstance"}},
    {"GameMode", {"GameModeBase", "GameMode"}},
    {"GameState", {"GameStateBase", "GameState"}},
    {"PlayerState", {"PlayerState"}},
    {"Controller", {"Controller", "PlayerController"}},
    {"Pawn", {"Pawn"}},
    {"Character", {"Pawn"}},
    {"HUD", {}},
    {"Widget", {"UserWidget"}},
    {"AnimInstance", {}},
});

}  // namespace

bool IsAnyOf(std::string_view word, std::span<const std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [word](std::string_view other) {
    return word.size() == other.size() && detail::EqualsIgnoringCase(word, other);
  });
}

std::uint64_t Fingerprint(std::string_view text, std::uint64_t start) {
  for (const char byte : text) start = (start ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return start;
}

bool IsLoggedCallback(Event event) {
  return GetInfo(event).category == EventCategory::Lifecycle || !detail::TraitsOf(event).owners.empty();
}

std::string_view ValueOfOnRep(std::string_view name) {
  const bool is_one = scan::TakePrefix(name, "OnRep_") && std::all_of(name.begin(), name.end(), scan::IsWordCharacter);
  return is_one ? name : std::string_view();
}

std::optional<Event> FindCallback(std::string_view name, bool* may_go_on) {
  const Spelling spelling = ValueOfOnRep(name).empty() ? FindSpelling(name) : Spelling{Event::OnRep};
  if (may_go_on != nullptr) *may_go_on = spelling.may_go_on;
  return spelling.event;
}

bool IsEverydayWord(std::string_view name) { return FindSpelling(name).is_one_word; }

std::optional<bool> IsNamedAsOwner(std::string_view name, Event event) {
  if (LooksLikeInstance(name)) name = ClassOfInstance(name);
  if (name.ends_with("Base")) name.remove_suffix(std::string_view("Base").size());
  const detail::EventTraits& hook = detail::TraitsOf(event);
  for (const auto& [ending, owners] : kKindsByEnding) {
    if (name.ends_with(ending)) return hook.IsOwnedBy(owners[0]) || hook.IsOwnedBy(owners[1]);
  }
  return std::nullopt;
}

bool LooksLikeCategory(std::string_view word) {
  return word.size() > 3 && word.starts_with("Log") && scan::IsUpper(word[3]) && !LooksLikeInstance(word);
}

bool IsEngineCategory(std::string_view category) {
  // Those whose lines may name a callback. Games often borrow LogTemp, LogClass and LogActor.
  // clang-format off
  static const std::unordered_set<std::string_view> kCategories = {
      "BlueprintEditorCompileResults", "Cmd", "CompilerResultsLog", "MapCheck", "PIE", "UATHelper", "LogAIModule",
      "LogAudio", "LogAudioMixer", "LogCompile", "LogHotReload", "LogLiveCoding",
      "LogBlueprint", "LogConfig", "LogCore", "LogEOSSDK", "LogEngine", "LogExit", "LogGarbage", "LogInit", "LogK2Compiler",
      "LogLinker", "LogLinux", "LogLoad", "LogMac", "LogNet", "LogOnline", "LogOnlineSession", "LogOutputDevice",
      "LogPlayLevel", "LogReferenceChain", "LogScript", "LogScriptCore", "LogSlate", "LogSpawn", "LogStreaming",
      "LogSubsystemCollection", "LogTedsSettings", "LogUObjectGlobals", "LogWindows", "LogWorld", "LogWorldMetrics",
      "LogWorldPartition"};
  // clang-format on
  return kCategories.contains(category);
}

bool LooksLikeAddress(std::string_view word) {
  constexpr std::size_t kFewestDigits = 8;
  const bool is_marked = scan::TakePrefix(word, "0x");
  return (is_marked || word.size() >= kFewestDigits) && std::any_of(word.begin(), word.end(), scan::IsDigit) &&
         word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

bool LooksLikeInstance(std::string_view name) {
  const std::string_view owner = name.substr(0, name.find('.'));
  return detail::WithoutNumber(owner) != owner || name.starts_with("Default__") || name.ends_with("_GEN_VARIABLE");
}

bool IsSurelyInstance(std::string_view name) {
  const std::string_view owner = name.substr(0, name.find('.'));
  return LooksLikeInstance(owner) && (detail::WithoutNumber(owner).ends_with("_C") || scan::Contains(owner, "_UAID_"));
}

bool LooksLikeClass(std::string_view name) {
  std::string_view rest = name;
  if (detail::WithoutClassPrefix(name) == name) return false;
  return scan::TakeWord(rest) == name && std::any_of(name.begin(), name.end(), scan::IsLower) &&
         !LooksLikeInstance(name);
}

bool IsSurelyClass(std::string_view name) {
  if (!LooksLikeClass(name)) return false;
  // After a class's prefix comes a word, or an abbreviation of two letters or more and then a word.
  const std::size_t capitals = scan::TakeWhile(name, scan::IsUpper).size();
  return capitals > 3 || (capitals == 2 && scan::IsLower(name.front()));
}

bool IsNamedAfter(std::string_view name, std::string_view class_name) {
  if (LooksLikeClass(class_name)) class_name = detail::WithoutClassPrefix(class_name);
  return !class_name.empty() &&
         (scan::Contains(name, class_name) || scan::Contains(class_name, detail::WithoutNumber(name)));
}

std::string_view NameInPath(std::string_view path) {
  for (const std::string_view part : {":PersistentLevel.", ":None."}) {
    if (scan::Contains(path, part)) return path.substr(path.find(part) + part.size());
  }
  return scan::Contains(path, "Default__") ? path.substr(path.find("Default__")) : scan::AfterLast(path, "/:.");
}

std::string_view ClassOfInstance(std::string_view name) {
  name = scan::AfterLast(name, ".");
  std::string_view stem = detail::WithoutNumber(name.substr(0, name.find("_UAID_")));
  scan::TakePrefix(stem, "Default__");
  if (stem.size() == name.size()) return {};
  return detail::WithoutBlueprintSuffix(stem);
}

ObjectKind GuessKind(std::string_view object, std::string_view class_name, Event event) {
  if (!detail::CanBeAbout(event, ObjectKind::Actor) && !detail::CanBeAbout(event, ObjectKind::Component))
    return ObjectKind::Object;
  if (scan::Contains(object, ".") || object.ends_with("_GEN_VARIABLE")) return ObjectKind::Component;
  if (class_name.ends_with("Component")) return ObjectKind::Component;
  if (!LooksLikeClass(class_name) || class_name.front() != 'U') return ObjectKind::Actor;
  const bool plays = detail::TraitsOf(event).IsOwnedBy("ActorComponent") && !class_name.ends_with("Subsystem");
  return plays ? ObjectKind::Component : ObjectKind::Object;
}

}  // namespace actorlife::unreal_log
