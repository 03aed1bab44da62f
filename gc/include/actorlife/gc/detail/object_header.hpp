#pragma once

#include <actorlife/gc/detail/handle.hpp>

#include <cstdint>

namespace actorlife {
class Class;
}

namespace actorlife::detail {

/// An entry in the heap's NameTable and an optional number, so that naming `Bullet_7` formats and allocates nothing.
struct Name {
  std::uint64_t text : 26 = 0;
  std::uint64_t number : 38 = 0;  // One more than the suffix; zero if there is none.

  bool operator==(const Name& other) const { return text == other.text && number == other.number; }
};

enum ObjectFlag : std::uint8_t {
  kSubobject = 1,      // Its name is shown behind its outer's.
  kDefaultObject = 2,  // A default object, or part of one.
  kUnbuilt = 4,        // Its C++ constructor is still running, or its destructor is.
  kHasAliases = 8,     // The NameTable holds a label or a fixed path for it.
  kIntercepted = 16,   // Its class takes every hook in one function; see HookCall.
  kHostFlag = 32,      // It means what the host says.
  kWatched = 64,       // The host wants to hear when its life ends.
};

/// What every object carries. With the virtual table pointer it comes to 56 bytes on a 64-bit target.
struct ObjectHeader {
  Slot* slot = nullptr;
  Name name{};
  std::uint64_t id : 44 = 0;
  std::uint64_t first_generation : Slot::kGenerationBits = 0;  // Of its slot, when it took that.
  std::uint32_t life = 1;
  std::uint32_t scope : 24 = 0;  // A name in the NameTable that traces show it under. At first, its outer's.
  std::uint32_t flags : 8 = 0;
  // Last, so that the marker finds these beside the object's own references.
  const Class* type = nullptr;
  Handle outer{};

  [[nodiscard]] bool Has(ObjectFlag flag) const { return (flags & flag) != 0; }
  void Set(ObjectFlag flag) { flags = static_cast<std::uint8_t>(flags | flag); }
  void Clear(ObjectFlag flag) { flags = static_cast<std::uint8_t>(flags & ~static_cast<unsigned>(flag)); }
};

}  // namespace actorlife::detail
