#pragma once

#include <actorlife/base/recent_map.hpp>
#include <actorlife/trace/fact_finder.hpp>

#include <utility>

#include "unreal_log/detail/worlds.hpp"
#include "unreal_log/log_reader.hpp"

namespace actorlife::unreal_log {

/// The lines that one note is about.
struct Tally {
  std::uint64_t count = 0;
  std::uint64_t first_line = 0;

  void Add(std::uint64_t line, std::uint64_t more = 1) {
    if (count == 0) first_line = line;
    count += more;
  }
};

/// Turns the lines that were understood into events: one for each call, however many lines the call printed.
class TraceBuilder {
 public:
  struct Counts {
    std::uint64_t callbacks = 0;
    std::uint64_t worlds = 0;
    Tally by_class, by_bare_word, by_shared_name, on_unknown_side;  ///< Calls that were not checked.
    Tally merged, looped;  ///< Lines that may or may not belong to the call before.
  };

  TraceBuilder(TraceSink& sink, TraceChecker& checker) : sink_(&sink), checker_(&checker) {}

  /// Call for every line, used or not, before adding what it holds.
  void BeginLine(const LogLine& line, std::uint64_t number);
  void Add(const WorldMarker& marker);
  void Add(const LogWarning& warning);
  /// Returns false for a doubtful call about an object that no other line has named.
  bool Add(PrintedCall call, std::string_view text);

  [[nodiscard]] const Counts& GetCounts() const { return counts_; }
  /// Whether the lines so far suggest that several objects printed under this id. What the checker found is then void.
  [[nodiscard]] bool MayBeShared(std::uint64_t id) const { return may_be_shared_.at(id); }

 private:
  /// The event, and for an OnRep a fingerprint of its value's name, since each value has a function of its own.
  using Callback = std::pair<Event, std::uint64_t>;

  struct RecentCall {
    Callback callback{};
    std::uint64_t first_print = 0;  ///< Tells apart the places in the code that print.
    std::uint64_t first_text = 0;
    bool has_moved_on = false;  ///< Its latest line came from another place.
  };
  /// What the log has shown under one name.
  struct Subject {
    std::uint64_t id = 0;
    std::uint64_t frames_seen = 0;
    std::vector<RecentCall> calls{};  ///< Those of that frame that may still be running.
    std::uint64_t checked_calls = 0;
    std::uint64_t last_class = 0, last_rival = 0;  ///< Fingerprints.
    ObjectKind kind{};
    bool is_more_than_a_word = false, is_disputed = false, has_several_classes = false, is_named_after_class = false;
  };
  /// What a line said. Its function and its text are fingerprints.
  struct Print {
    std::uint64_t id = 0;
    Callback callback{};
    std::uint64_t function = 0;  ///< Zero if the line names no class.
    std::uint64_t source_line = 0, text = 0;
    bool by_class = false;
  };

  void SetFrame(std::optional<std::uint64_t> frame);
  Subject& FindSubject(std::uint64_t identity);
  void WeighName(Subject& subject, const PrintedCall& call);
  bool ContinuesCall(Subject& subject, const PrintedCall& call, const Print& print, std::string_view text);
  [[nodiscard]] TraceEvent NextEvent(Event event, std::string_view world);
  void Send(TraceEvent& event);
  void SendCall(const PrintedCall& call, Subject& subject, const LoggedWorld& world);

  TraceSink* sink_;
  TraceChecker* checker_;
  detail::FactFinder facts_;
  Counts counts_;
  WorldTracker worlds_;
  detail::RecentMap<std::uint64_t, Subject> subjects_{40'000};
  std::vector<Print> open_;  ///< The calls that have printed "Begin" and not yet "End".
  Print last_;
  Trace held_back_;  ///< World events wait for another kind, so that a refused log prints nothing.
  bool has_sent_ = false;
  std::vector<bool> may_be_shared_{false};  ///< By id, which counts from 1.
  std::uint64_t seq_ = 0;
  std::uint64_t line_ = 0;
  std::optional<std::uint64_t> frame_;
  std::uint64_t frames_seen_ = 0;  ///< Frame numbers wrap at 1,000, and this does not.
  std::optional<std::int64_t> first_millisecond_;
  std::int64_t milliseconds_ = 0;
};

}  // namespace actorlife::unreal_log
