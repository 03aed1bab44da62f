#pragma once

#include <actorlife/trace/finding.hpp>
#include <actorlife/trace/pattern.hpp>
#include <actorlife/trace/trace.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace actorlife {

/// The claims that can be made about a whole trace, in scenarios and in GoogleTest alike.
namespace expect {

/// These occur in this order, with anything between.
struct Order {
  std::vector<Pattern> patterns{};
};

/// The events that match any of the patterns are these, in this order, and no more.
struct Exactly {
  std::vector<Pattern> patterns{};
};

/// Both occur, and every `earlier` starts before every `later`.
struct Before {
  Pattern earlier;
  Pattern later;
};

/// `inner` occurs, and every one is nested in an `outer`.
struct Inside {
  Pattern inner;
  Pattern outer;
};

/// Nothing matches.
struct Never {
  Pattern pattern;
};

/// Exactly this many events match.
struct Count {
  Pattern pattern;
  std::uint64_t times = 0;
};

/// These codes were raised, and no other diagnostic. Those of default objects count.
struct Diagnostics {
  std::vector<FindingCode> codes{};
};

/// These codes were raised, and no other warning. Those of default objects count.
struct Warnings {
  std::vector<FindingCode> codes{};
};

}  // namespace expect

using Expectation = std::variant<expect::Order, expect::Exactly, expect::Before, expect::Inside, expect::Never,
                                 expect::Count, expect::Diagnostics, expect::Warnings>;

struct Verdict {
  enum class Outcome : std::uint8_t {
    Holds,
    Fails,
    Misspelt,  ///< A pattern could not have matched in any run, so the opposite claim would not hold either.
  };

  Outcome outcome = Outcome::Holds;
  /// Empty if it holds. Otherwise one sentence, and then indented lines that show where the trace departs.
  /// It is safe to print on a terminal, and does not end in a newline.
  std::string message{};
  /// That of the last event which the message points at, if it points at any.
  std::optional<std::uint64_t> seq{};

  [[nodiscard]] bool Holds() const { return outcome == Outcome::Holds; }
};

[[nodiscard]] Verdict Judge(const Expectation& expectation, std::span<const TraceEvent> trace);

/// In the order they are written.
[[nodiscard]] std::vector<const Pattern*> PatternsIn(const Expectation& expectation);

/// The expectation as a scenario spells it: "before: [A.BeginPlay, B.BeginPlay]".
[[nodiscard]] std::string ToString(const Expectation& expectation);

namespace detail {

/// What a run could have done, for a caller that knows more than the trace shows.
struct Possibilities {
  /// The levels that it could have opened, and their worlds. If there are none, they are not known.
  std::vector<std::string> worlds{};
  /// Says why no run could match the pattern, or gives nothing if one could. Without this, a class, a level or a
  /// text is taken to be misspelt if the trace has one that is a letter away, or is the same to Unreal.
  std::function<std::optional<std::string>(const Pattern&)> rule_out{};
};

/// Gives a verdict for each expectation, indexing the trace only once.
[[nodiscard]] std::vector<Verdict> JudgeAll(std::span<const Expectation> expectations,
                                            std::span<const TraceEvent> trace, const Possibilities& possible = {});

/// The findings whose code no Diagnostics or Warnings lists, and no pattern names under the other severity.
[[nodiscard]] std::vector<Finding> UnexpectedAmong(std::vector<Finding> raised,
                                                   std::span<const Expectation> expectations);

}  // namespace detail

}  // namespace actorlife
