#pragma once

#include <actorlife/trace/trace.hpp>

#include <span>
#include <string>
#include <string_view>

// How every format words the same things.

namespace actorlife::report {

/// The name that people know: the editor's label, if there is one.
[[nodiscard]] const std::string& ShownName(const TraceEvent& event);

/// The actor or other outermost object that the event is about: `Door` for `Door.Hinge`. `name` is its object or label.
[[nodiscard]] std::string_view OwnerOf(std::string_view name, ObjectKind kind);

/// Whether the event's detail is text of any length, as opposed to a word that belongs with its name.
[[nodiscard]] bool HasFreeText(Event event);

/// Whether it is a diagnostic or a warning.
[[nodiscard]] bool IsFinding(Event event);

/// `EndPlay(Quit)`. Free text is left out.
[[nodiscard]] std::string SpellEvent(const TraceEvent& event);

/// To the millisecond: "0.050".
[[nodiscard]] std::string FormatSeconds(double seconds);

/// "A, B, C", or "A, B and 7 more" if there are over `most`.
[[nodiscard]] std::string ListNames(std::span<const std::string> names, std::size_t most);

}  // namespace actorlife::report
