#include "invariants/possession.hpp"

#include <algorithm>

namespace actorlife::invariants {
namespace {

/// The event that is `levels` out from the innermost one, if it is of that kind; or null.
const Enclosing* FindAround(std::span<const Enclosing> enclosing, std::size_t levels, Event kind) {
  const Enclosing* around = levels < enclosing.size() ? &enclosing[enclosing.size() - 1 - levels] : nullptr;
  return around != nullptr && around->event == kind ? around : nullptr;
}

}  // namespace

void PossessionRules::Check(const TraceEvent& event, std::span<const Enclosing> enclosing) {
  using enum Event;
  if (event.event == PossessedBy && FindAround(enclosing, 0, OnPossess) == nullptr) {
    violations_->Add(Accuse(event, "has PossessedBy outside a controller's OnPossess"));
  }
  if (event.event == UnPossessed || event.event == OnUnPossess || event.event == PendingKill ||
      event.event == Recycle) {
    Part(event.id);
  }
  // PossessedBy may leave out Super, so only this event shows that the two have each other.
  if (event.event == NotifyControllerChanged && FindAround(enclosing, 0, PossessedBy) != nullptr) {
    if (const Enclosing* controller = FindAround(enclosing, 1, OnPossess))
      CheckNewPair(event, controller->id, enclosing);
  }
}

void PossessionRules::CheckNewPair(const TraceEvent& event, std::uint64_t controller,
                                   std::span<const Enclosing> enclosing) {
  // While a pawn's UnPossessed is running, letting go of it once more has no event.
  const bool may_have_parted = std::any_of(enclosing.begin(), enclosing.end(),
                                           [](const Enclosing& outer) { return outer.event == Event::UnPossessed; });
  const Partner* old_controller = FindPartner(event.id);
  const Partner* old_pawn = FindPartner(controller);
  if (!may_have_parted && old_controller != nullptr && old_controller->id != controller) {
    violations_->Add(Accuse(event, "gets a second controller, with no UnPossessed between", &old_controller->since));
  } else if (!may_have_parted && old_pawn != nullptr && old_pawn->id != event.id) {
    violations_->Add(Accuse(event, "is possessed by a controller that has not let go of another pawn"));
  }
  Part(event.id);
  Part(controller);
  // A pawn that is possessed inside its own UnPossessed is let go as that ends, which has no event either.
  const auto is_its_release = [&](const Enclosing& outer) {
    return outer.event == Event::UnPossessed && outer.id == event.id;
  };
  if (std::any_of(enclosing.begin(), enclosing.end(), is_its_release)) return;
  const Moment now{event.event, event.seq, event.frame, event.line};
  partners_[event.id] = {controller, now};
  partners_[controller] = {event.id, now};
}

const PossessionRules::Partner* PossessionRules::FindPartner(std::uint64_t id) const {
  const auto found = partners_.find(id);
  return found == partners_.end() ? nullptr : &found->second;
}

void PossessionRules::Part(std::uint64_t id) {
  if (const auto own = partners_.extract(id)) partners_.erase(own.mapped().id);
}

}  // namespace actorlife::invariants
