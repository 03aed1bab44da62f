#include "reset_plan.hpp"

#include <algorithm>

namespace actorlife::detail {
namespace {

/// Gives the number of parts if the outer is none of them.
std::size_t FindOuter(Parts parts, const Object& object) {
  const auto is_outer = [&](const PooledPart& part) { return part.object == object.GetOuter(); };
  return static_cast<std::size_t>(std::find_if(parts.begin(), parts.end(), is_outer) - parts.begin());
}

const char* AddressIn(const Object* object, std::ptrdiff_t offset) {
  return object != nullptr ? reinterpret_cast<const char*>(object) + offset : nullptr;
}

std::ptrdiff_t OffsetOfOuter(const Object& object) {
  return reinterpret_cast<const char*>(&HeaderOf(object).outer) - reinterpret_cast<const char*>(&object);
}

}  // namespace

template <std::size_t kSize>
void PlainBytes::Pieces<kSize>::CutFrom(Piece& run, std::size_t& size) {
  for (; size >= kSize; size -= kSize) {
    pieces.push_back(run);
    run.place.offset += static_cast<std::ptrdiff_t>(kSize);
    run.initial += kSize;
  }
}

void PlainBytes::Add(Place place, const char* initial, std::size_t size) {
  Piece run{place, initial};
  large_.CutFrom(run, size);
  medium_.CutFrom(run, size);
  small_.CutFrom(run, size);
}

ResetPlan::ResetPlan(Parts example, ResetMode mode) {
  for (std::size_t part = 0; part < example.size(); ++part) {
    const Object& object = *example[part].object;
    const std::size_t outer = FindOuter(example, object);
    if (outer != example.size()) links.push_back({{part, OffsetOfOuter(object)}, outer});

    const std::size_t holders_before = reference_holders.size();
    AddProperties(example, part, mode);
    if (reference_holders.size() != holders_before || LayoutOf(object.GetClass()).native->adds_references) {
      parts_to_visit.push_back(part);
    }
  }
}

void ResetPlan::AddProperties(Parts example, std::size_t part, ResetMode mode) {
  const Object& object = *example[part].object;
  const Object* archetype = example[part].archetype;
  // Plain values that lie side by side are restored as one run.
  std::ptrdiff_t run_start = 0;
  std::ptrdiff_t run_end = 0;
  const auto end_run = [&] {
    plain_values.Add({part, run_start}, AddressIn(archetype, run_start), static_cast<std::size_t>(run_end - run_start));
  };

  for (const Property& property : object.GetClass().GetProperties()) {
    const PropertyType& type = *RecordOf(property).type;
    const std::ptrdiff_t offset = RecordOf(property).OffsetIn(object);
    const Field field{{part, offset}, AddressIn(archetype, offset), &property, &type};
    const bool is_kept = property.GetOptions().keep_on_reuse || archetype == nullptr;

    if (!is_kept && type.inline_references != 0) {
      AddReferences(example, field);
      continue;
    }
    if (type.HasReferences()) reference_holders.push_back(field);
    if (is_kept) continue;
    if (mode == ResetMode::Manual && type.content != TypeContent::References) {
      watched.push_back(field);
    } else if (type.content != TypeContent::Bytes) {
      other_values.push_back(field);
    } else {
      if (offset != run_end) {
        end_run();
        run_start = offset;
      }
      run_end = offset + static_cast<std::ptrdiff_t>(type.size);
    }
  }
  end_run();
}

void ResetPlan::AddReferences(Parts example, const Field& field) {
  const std::span<const Handle> initials(static_cast<const Handle*>(field.initial), field.type->inline_references);
  Place place = field.place;
  for (const Handle& initial : initials) {
    if (const PooledPart* target = FindCounterpart(example, initial)) {
      links.push_back({place, static_cast<std::size_t>(target - example.data())});
    } else {
      references.push_back({place, &initial});
    }
    place.offset += static_cast<std::ptrdiff_t>(sizeof(Handle));
  }
}

const ResetPlan& ResetPlans::For(Parts parts) {
  Shape shape;
  shape.reserve(parts.size());
  for (const PooledPart& part : parts) {
    shape.emplace_back(&part.object->GetClass(), part.archetype, FindOuter(parts, *part.object));
  }
  return plans_.try_emplace(std::move(shape), parts, mode_).first->second;
}

const PooledPart* FindCounterpart(Parts parts, const Handle& initial) {
  const Object* target = initial.Resolve(Strength::Outer);
  if (target == nullptr) return nullptr;
  for (const PooledPart& part : parts) {
    if (part.archetype == target) return &part;
  }
  return nullptr;
}

}  // namespace actorlife::detail
