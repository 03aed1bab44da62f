#pragma once

#include <actorlife/trace/finding.hpp>
#include <actorlife/trace/trace.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace actorlife {

/// Picks objects by name. `*` matches within one name, so "*" is every actor and "*.*" every component.
class ObjectGlob {
 public:
  explicit ObjectGlob(std::string text) : text_(std::move(text)) {}

  [[nodiscard]] bool Matches(std::string_view name) const;
  /// A glob asks for default objects by starting as their names do.
  [[nodiscard]] bool NamesDefaultObjects() const { return text_.starts_with("Default__"); }
  /// Whether the event is about a default object, and the glob does not ask for one.
  [[nodiscard]] bool PassesOver(const TraceEvent& event) const;
  /// Whether the name or the label of the event's object matches, and the glob does not pass over it.
  [[nodiscard]] bool Matches(const TraceEvent& event) const;

  [[nodiscard]] bool HasWildcard() const { return text_.find('*') != std::string::npos; }
  [[nodiscard]] const std::string& GetText() const { return text_; }

 private:
  std::string text_;
};

/// Whether events of this kind belong to the world but are done to one object, their subject: the owner of a timer or
/// a listener, or the actor that is spawned, finished or destroyed.
[[nodiscard]] bool HasSubject(Event event);
/// Whether the detail is the subject's name. A spawn's detail is the class, so only what it encloses names the actor.
[[nodiscard]] bool DetailNamesSubject(Event event);

/// Picks events out of a trace: `[Machine:][World/][Object.]Event[(detail)][@frame]`.
class Pattern {
 public:
  /// Throws Error, with the nearest valid word, if the text is malformed or its event or code is unknown.
  explicit Pattern(std::string_view text);

  /// `subject` is any event about the subject of `event`, if it has one. Without it, a subject is known only by the
  /// name in the detail, and not by its label.
  [[nodiscard]] bool Matches(const TraceEvent& event, const TraceEvent* subject = nullptr) const;
  /// A pattern with no object matches every object but the default objects.
  [[nodiscard]] bool MatchesObjectOf(const TraceEvent& event) const;

  [[nodiscard]] const std::string& GetText() const { return text_; }
  /// "Server" or "Client 1". A pattern without one matches on every machine.
  [[nodiscard]] const std::optional<std::string>& GetMachine() const { return machine_; }
  [[nodiscard]] const std::optional<std::string>& GetWorld() const { return world_; }
  [[nodiscard]] const std::optional<ObjectGlob>& GetObjectGlob() const { return object_; }
  [[nodiscard]] Event GetEvent() const { return event_; }
  [[nodiscard]] const std::optional<std::string>& GetDetail() const { return detail_; }
  [[nodiscard]] std::optional<std::uint64_t> GetFrame() const { return frame_; }
  /// Whether it calls a diagnostic's code a Warning, or the reverse. It matches that finding all the same.
  [[nodiscard]] bool NamesOtherSeverity() const { return names_other_severity_; }

 private:
  std::string text_;
  std::optional<std::string> machine_;
  std::optional<std::string> world_;
  std::optional<ObjectGlob> object_;
  Event event_{};
  std::optional<std::string> detail_;
  std::optional<std::uint64_t> frame_;
  bool names_other_severity_ = false;
};

/// " Did you mean 'X'?" for a word that is no event's name, or nothing if none is near.
[[nodiscard]] std::string SuggestEvent(std::string_view word);

/// Reads a code such as "missing-super". Throws Error, with the nearest valid code, if there is no such code.
[[nodiscard]] FindingCode ParseFindingCode(std::string_view text);

}  // namespace actorlife
