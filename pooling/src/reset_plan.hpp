#pragma once

#include <actorlife/lifecycle/plugin/recycler.hpp>
#include <actorlife/pooling/pool_options.hpp>

#include <cstddef>
#include <cstring>
#include <map>
#include <span>
#include <tuple>
#include <vector>

namespace actorlife::detail {

using Parts = std::span<const PooledPart>;

/// Where a value lies, in any actor that was built from the same parts.
struct Place {
  std::size_t part;
  std::ptrdiff_t offset;  // From the part's Object.

  template <class T = char>
  [[nodiscard]] T* In(Parts parts) const {
    return reinterpret_cast<T*>(reinterpret_cast<char*>(parts[part].object) + offset);
  }
};

/// The bytes that a reset restores. They are cut into pieces of three sizes, so that copying a piece is one move.
class PlainBytes {
 public:
  void Add(Place place, const char* initial, std::size_t size);

  void Restore(Parts parts) const {
    large_.Restore(parts);
    medium_.Restore(parts);
    small_.Restore(parts);
  }

 private:
  struct Piece {
    Place place;
    const char* initial;
  };
  template <std::size_t kSize>
  struct Pieces {
    /// Takes as many as fit from the start of a run of `size` bytes, and leaves the two at the rest of it.
    void CutFrom(Piece& run, std::size_t& size);

    void Restore(Parts parts) const {
      for (const Piece& piece : pieces) std::memcpy(piece.place.In(parts), piece.initial, kSize);
    }

    std::vector<Piece> pieces;
  };

  Pieces<16> large_;
  Pieces<4> medium_;
  Pieces<1> small_;
};

/// All that a pool does to the declared properties of an actor and its parts between two lives (rule P3). It is worked
/// out once, so a reset looks at no class and no property: it runs down these lists, most of which are empty.
struct ResetPlan {
  /// A reference that starts each life at one of the actor's own parts. A part's outer is one.
  struct Link {
    Place place;
    std::size_t target;
  };
  /// Any other single reference. It usually starts null.
  struct Reference {
    Place place;
    const Handle* initial;
  };
  struct Field {
    Place place;
    const void* initial;  // In the default object.
    const Property* property;
    const PropertyType* type;
  };

  ResetPlan(Parts example, ResetMode mode);

  // These go back to the default object's.
  PlainBytes plain_values;
  std::vector<Link> links;
  std::vector<Reference> references;
  std::vector<Field> other_values;

  /// Containers and kept properties that hold references, which an idle actor must let go of.
  std::vector<Field> reference_holders;
  /// The parts that have any of those, or references that AddReferencedObjects reports.
  std::vector<std::size_t> parts_to_visit;
  /// With ResetMode::Manual, the values that survive and so may raise `stale-state`.
  std::vector<Field> watched;

 private:
  void AddProperties(Parts example, std::size_t part, ResetMode mode);
  void AddReferences(Parts example, const Field& field);
};

/// One pool's plans. It has just one, unless its class's constructor builds different parts each time.
class ResetPlans {
 public:
  explicit ResetPlans(ResetMode mode) : mode_(mode) {}

  const ResetPlan& For(Parts parts);

 private:
  /// Each part's class, its archetype, and which part is its outer.
  using Shape = std::vector<std::tuple<const Class*, const Object*, std::size_t>>;

  ResetMode mode_;
  std::map<Shape, ResetPlan> plans_;
};

/// The part that stands for what a reference in the default object points to, or null.
const PooledPart* FindCounterpart(Parts parts, const Handle& initial);

}  // namespace actorlife::detail
