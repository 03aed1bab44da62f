#pragma once

#include <actorlife/gc/detail/slot.hpp>

#include <cstdint>
#include <utility>

namespace actorlife {

/// How firmly a reference holds its target (rules G1 and G2).
enum class Strength : std::uint8_t {
  Strong,  ///< Keeps its target, unless that is PendingKill.
  Weak,    ///< Keeps nothing, and reads null as soon as its target is PendingKill.
  Raw,     ///< Keeps nothing, and dangles once its target is gone.
  Outer,   ///< Always keeps its target: an object's outer, and what the engine holds for an object.
};

/// What a reference reads (rule G2).
enum class ReferenceStatus : std::uint8_t { Valid, PendingKill, Null, Dangling };

namespace detail {

/// Why a handle has no target.
enum class Loss : std::uint8_t { NeverSet, Eliminated, Collected, Recycled, HeapGone };

/// Turns the target of a handle with these bits grey, if it is white and its heap is marking over frames.
[[gnu::cold]] void ShadeTarget(std::uint64_t bits) noexcept;

/// The eight bytes inside every kind of reference: a slot's address, and the generation of the life referred to.
/// A handle with no slot keeps its Loss in place of the generation, so that an error can still name the cause.
class Handle {
 public:
  Handle() = default;
  explicit Handle(const Slot& slot) : bits_(Pack(slot)) { SlotPage::Of(&slot).Retain(); }
  explicit Handle(Loss loss) : bits_(static_cast<std::uint64_t>(loss)) {}
  Handle(const Handle& other) : bits_(other.bits_) {
    if (const Slot* slot = GetSlot()) SlotPage::Of(slot).Retain();
  }
  Handle(Handle&& other) noexcept : bits_(std::exchange(other.bits_, 0)) {}
  Handle& operator=(Handle other) noexcept {
    Swap(other);
    return *this;
  }
  ~Handle() {
    if (const Slot* slot = GetSlot()) SlotPage::Of(slot).Release();
  }

  void Swap(Handle& other) noexcept { std::swap(bits_, other.bits_); }
  /// Refers to the slot's present life. Cheaper than assignment when the slot is the same, as it is after recycling.
  void Retarget(const Slot& slot) {
    if (GetSlot() == &slot) {
      bits_ = Pack(slot);
    } else {
      *this = Handle(slot);
    }
  }

  /// For a handle to the life that has just ended in its slot.
  void FollowToNextGeneration() { ++bits_; }

  /// The write barrier (rule G8). While a heap marks over frames, the program could move its only reference to an
  /// object from where the marker has yet to look to where it has looked already. So storing one marks its target.
  void PassWriteBarrier() const noexcept {
    const Slot* slot = GetSlot();
    if (slot != nullptr && SlotPage::Of(slot).GetHeader().has_barrier) [[unlikely]] {
      ShadeTarget(bits_);
    }
  }

  /// The target as a reference of that strength reads it, or null.
  [[nodiscard]] Object* Resolve(Strength strength) const {
    const Slot* slot = GetSlot();
    if (slot == nullptr) return nullptr;
    if (slot->word == Generation()) return slot->object;
    return ResolveEnded(strength);
  }
  [[nodiscard]] bool IsValid() const { return GetSlot() != nullptr && GetSlot()->word == Generation(); }
  [[nodiscard]] ReferenceStatus Status(Strength strength) const;
  /// Meaningful only when Resolve gives null.
  [[nodiscard]] Loss WhyLost() const;
  [[noreturn]] void ThrowNoTarget(Strength strength) const;

  /// A number for this life that is the same on every run, unlike an address. Zero if there is no slot.
  [[nodiscard]] std::uint64_t StableKey() const;

  [[nodiscard]] std::uint64_t Bits() const { return bits_; }
  [[nodiscard]] Slot* GetSlot() const { return SlotOf(bits_); }
  [[nodiscard]] std::uint32_t Generation() const { return GenerationOf(bits_); }

  static std::uint64_t Pack(const Slot& slot) {
    const auto address = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(&slot));
    return (address / alignof(Slot)) << Slot::kGenerationBits | slot.Generation();
  }
  static Slot* SlotOf(std::uint64_t bits) {
    return reinterpret_cast<Slot*>(static_cast<std::uintptr_t>((bits >> Slot::kGenerationBits) * alignof(Slot)));
  }
  static std::uint32_t GenerationOf(std::uint64_t bits) {
    return static_cast<std::uint32_t>(bits) & Slot::kGenerationMask;
  }

 private:
  [[nodiscard]] Object* ResolveEnded(Strength strength) const;

  std::uint64_t bits_ = 0;
};

/// Lets the library reach the handle inside a reference, and the slot inside an object.
struct HandleAccess {
  template <class AnyReference>
  static auto& Of(AnyReference& reference) {
    return reference.handle_;
  }
  template <class AnyObject>
  static Handle To(const AnyObject* object) {
    return object == nullptr ? Handle() : Handle(*object->object_header_.slot);
  }
  template <class AnyReference>
  static AnyReference Wrap(const Handle& handle) {
    return AnyReference(HandleAccess(), handle);
  }
};

void AddRoot(const Handle& handle);
void RemoveRoot(const Handle& handle) noexcept;

}  // namespace detail
}  // namespace actorlife
