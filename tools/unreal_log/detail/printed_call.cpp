#include "unreal_log/detail/printed_call.hpp"

#include <actorlife/trace/event_traits.hpp>

#include "unreal_log/detail/call_marks.hpp"
#include "unreal_log/detail/fields.hpp"
#include "unreal_log/detail/names.hpp"
#include "unreal_log/detail/words.hpp"

namespace actorlife::unreal_log {
namespace {

using Words = std::span<Word>;
using Kind = Word::Kind;

bool IsSmall(const Word& word) { return !word.is_bracketed && !word.text.empty() && scan::IsLower(word.text[0]); }
bool IsMarker(const Word& word) { return word.kind == Kind::Marker; }
bool IsAuxiliary(const Word& word) { return Is(word, {"is", "was", "has", "been"}); }
bool MayBeBareName(const Word& word) {
  return word.kind == Kind::Plain && !word.gap.ends_with('/') && word.gap != "=" && word.gap != "::";
}
bool IsKindOfObject(const Word& word) { return Is(word, {"actor", "component", "object"}); }

/// "Deferred" and "Running" more often start a sentence than name an actor. "Shed" and "Ring" are too short.
bool LooksLikeVerb(std::string_view word) {
  return word.size() > 5 && (word.ends_with("ed") || word.ends_with("ing")) &&
         std::all_of(word.begin() + 1, word.end(), scan::IsLower);
}

bool IsOfFramework(Event event) { return detail::TraitsOf(event).stage == detail::Stage::Game; }

bool IsSwitch(Event event) { return event == Event::Activate || event == Event::Deactivate; }

/// Whether a function of that class can be the callback. `FTimerManager::Tick` and `AGun::Init` are something else.
bool MayOwn(std::string_view scope, Event event, bool is_everyday) {
  if (LooksLikeInstance(scope)) return true;
  const bool has_prefix = scope.size() > 2 && scan::IsUpper(scope[1]);
  if (Is({scope}, {"Super", "UWorld", "UWorldPartition", "UNetConnection", "UAISubsystem"})) return false;
  // People who type a class's name often leave its prefix out, as in `FPSCharacter::BeginPlay`.
  const bool is_only_an_actors = !is_everyday && detail::TraitsOf(event).IsOwnedBy("Actor");
  if (has_prefix && scan::Contains("EFSTI", scope.substr(0, 1)))
    return is_only_an_actors || IsNamedAsOwner(scope, event).value_or(false);
  if (IsSwitch(event)) return !LooksLikeClass(scope) || scope.starts_with('U');
  if (!IsOfFramework(event) || !is_everyday) return true;
  const bool is_actors = GuessKind({}, {}, event) == ObjectKind::Actor;
  return IsNamedAsOwner(scope, event).value_or(true) && (!LooksLikeClass(scope) || scope.starts_with('A') == is_actors);
}

/// The longest name of a callback that starts at that word, and the word that ends it.
std::pair<std::optional<Event>, std::size_t> FindLongestName(Words words, std::size_t at) {
  std::pair<std::optional<Event>, std::size_t> longest(std::nullopt, at);
  bool may_go_on = !words[at].is_bracketed && words[at].path.empty();
  for (std::size_t last = at; may_go_on && last < words.size() && (last == at || words[last].RunsOn()); ++last) {
    if (const auto event = FindCallback(TextOf(words[at], words[last]), &may_go_on)) longest = {event, last};
  }
  return longest;
}

/// Reads a line's words around the first that name a callback.
class CallReader {
 public:
  CallReader(std::string_view message, bool is_print_string)
      : words_(SplitWords(message)), is_print_string_(is_print_string) {}

  std::optional<PrintedCall> Read() {
    std::size_t at = 0;
    while (at < words_.size() && !TakeCallback(at)) ++at;
    if (at == words_.size() || IsInStackOrLambda()) return std::nullopt;
    for (Word& word : head_) word.kind = KindOf(word);
    for (Word& word : tail_) word.kind = KindOf(word);
    ReadSideAndFrame(words_, at, call_);
    ReadMarksAfter(tail_, call_);
    ReadEdgeBefore();
    FindNameBefore();
    if (!FindNameInFields()) FindNameAfter();
    if (!is_record_ && call_.class_name.empty() && strength_ < Strength::Numbered && !FindBareNameAfter(true) &&
        !FindBareNameBefore()) {
      FindBareNameAfter(false);
    }
    if (StartsSentence() || EndsSentence()) call_.naming = Naming::Prose;
    if (call_.naming == Naming::Prose && strength_ == Strength::None && call_.class_name.empty()) return std::nullopt;
    if (call_.class_name.empty() && IsSurelyClass(call_.object)) call_.class_name = call_.object;
    if (call_.object == call_.class_name || IsSurelyClass(call_.object)) call_.object = {};
    return call_;
  }

 private:
  /// `[ADoor]`, `[Front Door]`, `Door_2`, and last `BP_Door_C_0`, a path or Print String's tag.
  enum class Strength : std::uint8_t { None, ClassTag, Tag, Numbered, Sure };

  /// Takes the callback whose name starts at that word, and the class before it.
  bool TakeCallback(std::size_t at) {
    const Word& first = words_[at];
    const std::string_view scope = at > 0 && (first.gap == "::" || first.gap == "::~") ? words_[at - 1].text : "";
    auto [event, last] = FindLongestName(words_, at);
    if (!scope.empty() && scope == first.text) event = first.gap == "::" ? Event::Constructor : Event::Destructor;
    // The model traces these steps, but Unreal has no such callbacks.
    if (!event || event == Event::PendingKill || detail::TraitsOf(*event).stage == detail::Stage::Pool) return false;
    const bool is_english = IsEverydayWord(TextOf(first, words_[last]));
    const bool is_announced = at > 0 && AnnouncesCallback(words_[at - 1]);
    is_everyday_ = scope.empty() && is_english && !is_announced;
    const bool builds = event == Event::Constructor || event == Event::Destructor;
    if (is_everyday_ && ((IsSmall(first) && !builds) || first.gap.starts_with('='))) return false;
    if (scope.empty() && is_english && IsOfFramework(*event) && !FollowsOwner(is_announced ? at - 1 : at, *event))
      return false;
    if (!scope.empty() && !MayOwn(scope, *event, is_english)) return false;
    call_ = {.event = *event, .ticks_a_component = first.text == "TickComponent"};
    call_.detail = ValueOfOnRep(first.text);
    (LooksLikeInstance(scope) ? call_.object : call_.class_name) = scope;
    head_ = Words(words_).first(scope.empty() ? at : at - 1);
    tail_ = Words(words_).subspan(last + 1);
    clause_ = head_.size();
    if (!call_.object.empty()) strength_ = Strength::Sure;
    return true;
  }

  /// Init, Login and their like are callbacks only of an object that is plainly of their kind: `USaveSubsystem Init` is
  /// none, and `USaveSubsystem Initialize` is one.
  [[nodiscard]] bool FollowsOwner(std::size_t at, Event event) const {
    const std::string_view name = at == 0 ? "" : words_[at - 1].text;
    return (IsSurelyClass(name) || LooksLikeInstance(name)) && IsNamedAsOwner(name, event).value_or(false);
  }

  /// Reads a mark of the call's start or end that stands before it. Arrows of other lengths are only decoration.
  void ReadEdgeBefore() {
    if (!head_.empty() && Is(head_.back(), {"End", "Exit", "Exiting", "Leaving"})) call_.edge = PrintedCall::Edge::End;
    for (const Word& word : Words(words_).first(head_.size() + 1)) {
      // Before anything but `Class::Function`, `>>` is as often a bullet, which no `<<` will close.
      if (word.gap == ">>" && !call_.class_name.empty()) call_.edge = PrintedCall::Edge::Begin;
      if (word.gap == "<<") call_.edge = PrintedCall::Edge::End;
    }
  }

  /// A stack names `Module!ADoor::BeginPlay` or `BP_Door_C.ReceiveBeginPlay`. A lambda runs at some other time.
  [[nodiscard]] bool IsInStackOrLambda() const {
    const std::string_view gap = head_.empty() ? "" : words_[head_.size()].gap;
    if (gap == "!" || ((gap == "." || gap == ":") && head_.back().text.ends_with("_C"))) return true;
    return std::any_of(words_.begin(), words_.end(), [this](const Word& word) {
      const bool goes_inside = &word == tail_.data() && word.gap.starts_with("::");
      return goes_inside || scan::Contains(word.gap, ")::") || word.text == "Callstack" ||
             (word.text == "Address" && word.gap.ends_with(')') && word.is_key);
    });
  }

  [[nodiscard]] Strength StrengthOf(const Word& word) const {
    if (word.kind != Kind::Instance && word.kind != Kind::Tag) return Strength::None;
    if (!word.path.empty() || IsSurelyInstance(word.text) || (is_print_string_ && &word == words_.data()))
      return Strength::Sure;
    if (word.kind == Kind::Instance) return Strength::Numbered;
    return IsSurelyClass(word.text) ? Strength::ClassTag : Strength::Tag;
  }

  void Choose(const Word& word, Naming naming) {
    strength_ = StrengthOf(word);
    clause_ = std::min(head_.size(), static_cast<std::size_t>(&word - words_.data()));
    call_.object = word.text;
    call_.naming = word.path.empty() ? naming : Naming::Path;
    // The editor numbers its copies of a level, and the first is no client's.
    const std::size_t copy = word.path.find("UEDPIE_");
    if (copy == std::string_view::npos || call_.side) return;
    call_.side = ToNetSide(word.path.substr(copy, word.path.find('_', copy + 7) - copy));
    if (call_.side && !call_.side->is_client) call_.side->name.clear();
  }

  /// Of two tags, the first is the name unless the second is sure: `[Door][Team_1]`, but `[Doors][BP_Door_C_0]`.
  void FindNameBefore() {
    for (const Word& word : head_) {
      const Strength strength = StrengthOf(word);
      const bool is_value = word.gap == "=" && &word != head_.data() && (&word - 1)->kind != Kind::Marker;
      if (strength == Strength::None || is_value) continue;
      const bool disputes =
          strength_ >= Strength::Numbered && !word.is_bracketed && !word.text.starts_with(call_.object);
      if (word.is_bracketed && strength_ == Strength::Tag && strength == Strength::Numbered) {
        call_.rival = word.text;
      } else if (strength > strength_ || (strength == strength_ && !word.is_bracketed)) {
        Choose(word, word.is_bracketed && strength != Strength::Sure ? Naming::Likely : Naming::Firm);
      }
      if (disputes) call_.naming = Naming::Disputed;
    }
  }

  /// Takes the name and the class from fields such as `Name=Door_2`. Returns whether they gave a name.
  bool FindNameInFields() {
    if (strength_ >= Strength::Numbered) return false;
    const auto heading = std::find_if(head_.rbegin(), head_.rend(), [](const Word& word) {
      return !IsMarker(word) && !word.is_key && !word.gap.starts_with('=');
    });
    const std::string_view subject =
        !call_.class_name.empty() || heading == head_.rend() ? call_.class_name : heading->text;
    const OwnFields fields = ReadOwnFields(words_, subject, call_.event);
    if (call_.class_name.empty()) call_.class_name = fields.class_name;
    is_record_ = fields.name != nullptr || !fields.class_name.empty();
    if (fields.name == nullptr || (strength_ == Strength::Tag && !fields.name_is_unique)) return false;
    if (call_.class_name.empty() && IsSurelyClass(subject)) call_.class_name = subject;
    Choose(*fields.name, fields.name_is_unique ? Naming::Likely : Naming::Bare);
    return true;
  }

  /// A name after the callback may be some other object's, as in "Opened by Key_2" and "Owner: Hero_0".
  void FindNameAfter() {
    const auto next = std::find_if(tail_.begin(), tail_.end(), [this](const Word& word) {
      return word.kind != Kind::Marker && !IsAuxiliary(word) && word.text != ToString(call_.event);
    });
    if (next == tail_.end()) return;
    // The framework's callbacks are given other objects, and often print those.
    const bool next_may_be_own = !IsOfFramework(call_.event);
    if (strength_ >= Strength::Numbered) {
      if (next_may_be_own && IsSurelyInstance(next->text) && next->text != call_.object)
        call_.naming = Naming::Disputed;
      return;
    }
    const bool is_nameless = strength_ == Strength::None && call_.class_name.empty();
    if (is_nameless && next->kind == Kind::Tag) Choose(*next, Naming::Likely);
    const auto found = std::find_if(next, tail_.end(), [&next](const Word& word) {
      const Word& before = *(&word - 1);
      const bool is_plain_noun = !before.is_key && !IsSmall(before) && !LooksLikeVerb(before.text);
      return word.kind == Kind::Instance && (&word == &*next || before.kind == Kind::Marker || is_plain_noun);
    });
    if (found == tail_.end()) return;
    const bool is_next = found == next && next_may_be_own;
    const bool is_own = call_.class_name.empty() ? is_next : IsNamedAfter(found->text, call_.class_name);
    if (!is_own && !is_nameless && (!is_next || strength_ != Strength::None)) return;
    call_.rival = call_.object;
    Choose(*found, is_own ? Naming::Likely : Naming::Disputed);
  }

  /// The plain words before the callback, as in `Front Door BeginPlay`. They outrank a tag that they do not resemble.
  bool FindBareNameBefore() {
    const auto found = std::find_if_not(head_.rbegin(), head_.rend(), IsMarker);
    if (found == head_.rend() || !MayBeBareName(*found) || (&*found + 1)->gap == "=") return false;
    if (strength_ != Strength::None && (IsNamedAfter(call_.object, found->text) || LooksLikeVerb(found->text)))
      return false;
    const Word* first = &*found;
    const Word* last = first;
    while (first != head_.data() && first->RunsOn() && MayBeBareName(first[-1])) --first;
    while (last != &head_.back() && last[1].RunsOn() && (IsKindOfObject(last[1]) || scan::ToUnsigned(last[1].text)))
      ++last;
    call_.object = TextOf(*first, *last);
    const bool is_english =
        scan::BeforeFirst(call_.object, "_0123456789") == call_.object && !LooksLikeClass(call_.object);
    call_.naming = is_english && (is_everyday_ || LooksLikeVerb(call_.object)) ? Naming::Doubtful : Naming::Bare;
    strength_ = Strength::None;
    return true;
  }

  /// The plain words after it, which are announced in `Called PostLoad on actor Gate`, and not in `BeginPlay: Gate`.
  bool FindBareNameAfter(bool announced) {
    const auto first = std::find_if_not(tail_.begin(), tail_.end(), IsMarker);
    if (strength_ != Strength::None || first == tail_.end() || !MayBeBareName(*first) || first->is_key) return false;
    const auto end =
        std::find_if(first + 1, tail_.end(), [](const Word& word) { return !word.RunsOn() || IsSmall(word); });
    if (announced ? !IsKindOfObject(*(&*first - 1)) : end != tail_.end()) return false;
    call_.object = TextOf(*first, end[-1]);
    call_.naming = announced ? Naming::Likely : Naming::Doubtful;
    return true;
  }

  [[nodiscard]] bool IsForeign(const Word& word) const {
    return word.kind == Kind::Plain && !scan::Contains(call_.object, word.text);
  }

  /// Whether the words from the name's clause up to the callback are a sentence, which shows in verbs and small
  /// letters.
  [[nodiscard]] bool EndsSentence() const {
    std::size_t start = clause_;
    while (start > 0 && words_[start].RunsOn()) --start;
    int others = 0;
    bool has_plain = false;
    bool has_small = false;
    for (const Word& word : head_.subspan(start)) {
      if (word.is_bracketed || word.kind == Kind::Instance || word.gap == "=" || (&word + 1)->gap == "=") continue;
      if (Is(word, {"before", "after", "pre", "post", "during", "until", "no", "not", "cannot", "skip"})) return true;
      if (IsForeign(word) && !word.is_key && LooksLikeVerb(word.text)) return true;
      ++others;
      has_plain |= word.kind == Kind::Plain;
      has_small |= IsSmall(word);
    }
    // "Enemy Destroyed" tells of something else, whoever prints it.
    const std::string_view subject = head_.empty() || !IsForeign(head_.back()) ? "" : head_.back().text;
    const bool is_transitive = is_everyday_ && (call_.event == Event::Destroyed || IsSwitch(call_.event));
    return (others > 1 && has_plain && has_small && !is_record_) ||
           (is_transitive && std::any_of(subject.begin(), subject.end(), scan::IsLower));
  }

  /// As in "BeginPlay was skipped" and "Activate Shield". Anything may follow `Class::Function`.
  [[nodiscard]] bool StartsSentence() const {
    const auto next = std::find_if_not(tail_.begin(), tail_.end(), IsAuxiliary);
    if (!call_.class_name.empty() || next == tail_.end()) return false;
    const bool is_said = next->RunsOn() && !next->is_key && next->kind == Kind::Plain &&
                         !Is(*next, {"before", "after", "DeltaTime", "DeltaSeconds"});
    const bool is_its_object = is_everyday_ && IsForeign(*next) && !next->text.empty() && scan::IsUpper(next->text[0]);
    return next->gap == "'" || (is_said && (IsSmall(*next) || is_its_object));
  }

  std::vector<Word> words_;
  bool is_print_string_;
  bool is_everyday_ = false;
  bool is_record_ = false;  ///< Its fields say whose callback it is.
  Words head_;              ///< The words before the callback and its class.
  Words tail_;
  Strength strength_ = Strength::None;  ///< Of the name chosen so far.
  std::size_t clause_ = 0;              ///< Where that name stands, or the callback if it is earlier.
  PrintedCall call_;
};

}  // namespace

std::optional<PrintedCall> ReadPrintedCall(const LogLine& line) {
  if (IsEngineCategory(line.category)) return std::nullopt;
  // Without a category, "Door_2: BeginPlay", "BeginPlay: Door_2" and "Server: ..." seem to start with one.
  const bool is_whole = !LooksLikeCategory(line.category) && !line.category.empty() &&
                        (LooksLikeInstance(line.category) || FindCallback(line.category) || ToNetSide(line.category));
  auto call = CallReader(is_whole ? line.body : line.message, line.category == "LogBlueprintUserMessages").Read();
  if (call && line.frame) call->frame.reset();
  return call;
}

}  // namespace actorlife::unreal_log
