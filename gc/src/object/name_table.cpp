#include <actorlife/gc/host/name_table.hpp>

#include <actorlife/base/check.hpp>
#include <actorlife/base/error.hpp>
#include <actorlife/base/number.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/object.hpp>

#include <algorithm>

namespace actorlife::detail {
namespace {

constexpr std::uint32_t kLastNameEntry = (1U << 26U) - 1;

struct NumberedText {
  std::string_view base;
  std::uint64_t number = 0;
};

/// Splits `Cube_3`, but not `Cube_03`, which no counter would spell.
std::optional<NumberedText> SplitNumber(std::string_view text) {
  const std::size_t underscore = text.rfind('_');
  if (underscore == std::string_view::npos) return std::nullopt;
  const std::string_view digits = text.substr(underscore + 1);
  NumberedText split{.base = text.substr(0, underscore)};
  if (ParseNumber(digits, split.number) != std::errc{}) return std::nullopt;
  if (digits.size() > 1 && digits.front() == '0') return std::nullopt;
  return split;
}

const ObjectHeader* NamedWithin(const ObjectHeader& header) {
  const Object* outer = header.Has(kSubobject) ? header.outer.Resolve(Strength::Outer) : nullptr;
  return outer == nullptr ? nullptr : &HeaderOf(*outer);
}

/// FNV-1a. `number` is that of a Name, so it is zero for none.
std::size_t HashOfParts(std::string_view base, std::uint64_t number) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char letter : base) {
    const char lower = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    hash = (hash ^ static_cast<unsigned char>(lower)) * 0x100000001B3U;
  }
  // Actors are mostly visited in the order of their numbers, and so then are a table's buckets, which the cache likes.
  return static_cast<std::size_t>(hash + number);
}

}  // namespace

std::size_t HashIgnoringCase(std::string_view text) {
  const std::optional<NumberedText> split = SplitNumber(text);
  return split ? HashOfParts(split->base, split->number + 1) : HashOfParts(text, 0);
}

NameTable::NameTable() { AcquireForEver(""); }

Name NameTable::Acquire(std::string_view text) {
  auto found = index_.find(text);
  if (found == index_.end()) {
    if (free_entries_.empty()) {
      if (entries_.size() > kLastNameEntry) throw LimitError("a heap holds at most 67,108,864 different names");
      // With room for every entry, releasing one cannot fail.
      if (free_entries_.capacity() <= entries_.size()) free_entries_.reserve(2 * entries_.size() + 16);
      entries_.emplace_back();
      free_entries_.push_back(static_cast<std::uint32_t>(entries_.size() - 1));
    }
    ReserveNumber(text);
    const std::uint32_t entry = free_entries_.back();
    entries_[entry].text = text;
    found = index_.emplace(entries_[entry].text, entry).first;
    free_entries_.pop_back();
  }
  ++entries_[found->second].uses;
  return {.text = found->second & kLastNameEntry};
}

void NameTable::ReleaseText(std::uint32_t entry) {
  ACTORLIFE_CHECK(entries_[entry].uses != 0, "a name is released once for each Acquire");
  if (--entries_[entry].uses != 0) return;
  if (const std::optional<NumberedText> split = SplitNumber(entries_[entry].text)) {
    const auto spelt = numbered_by_base_.find(HashIgnoringCase(split->base));
    if (--spelt->second == 0) numbered_by_base_.erase(spelt);
  }
  index_.erase(entries_[entry].text);
  free_entries_.push_back(entry);
}

void NameTable::ReserveNumber(std::string_view text) {
  const std::optional<NumberedText> split = SplitNumber(text);
  if (!split) return;
  ++numbered_by_base_[HashIgnoringCase(split->base)];
  for (auto [entry, end] = counters_by_hash_.equal_range(HashIgnoringCase(split->base)); entry != end; ++entry) {
    if (EqualsIgnoringCase(Text(entry->second->text), split->base)) entry->second->Reserve(split->number);
  }
}

NameCounter& NameTable::CounterFor(std::string_view base) {
  if (const auto found = counters_.find(base); found != counters_.end()) return found->second;
  const NameCounter counter{.text = AcquireForEver(base), .numbering = &numbers_->by_base[std::string(base)]};
  if (numbered_by_base_.contains(HashIgnoringCase(base))) {
    for (const Entry& entry : entries_) {
      const std::optional<NumberedText> split = entry.uses != 0 ? SplitNumber(entry.text) : std::nullopt;
      if (split && EqualsIgnoringCase(split->base, base)) counter.Reserve(split->number);
    }
  }
  NameCounter& added = counters_.emplace(base, counter).first->second;
  counters_by_hash_.emplace(HashIgnoringCase(base), &added);
  return added;
}

bool NameTable::MayBeCounted(std::string_view text) const {
  const std::optional<NumberedText> split = SplitNumber(text);
  if (!split) return false;
  const auto [first, last] = counters_by_hash_.equal_range(HashIgnoringCase(split->base));
  return std::any_of(first, last, [&](const auto& entry) { return split->number < entry.second->numbering->next; });
}

std::size_t NameTable::HashOf(Name name) const {
  return name.number == 0 ? HashIgnoringCase(Text(name.text)) : HashOfParts(Text(name.text), name.number);
}

std::string NameTable::ToString(Name name) const {
  std::string text = entries_[name.text].text;
  if (name.number != 0) text += '_' + std::to_string(name.number - 1);
  return text;
}

std::string NameTable::PathOf(const ObjectHeader& header) const {
  if (header.Has(kHasAliases)) {
    if (const std::string& fixed = aliases_.at(header.id).path; !fixed.empty()) return fixed;
  }
  const ObjectHeader* outer = NamedWithin(header);
  return outer == nullptr ? ToString(header.name) : PathOf(*outer) + '.' + ToString(header.name);
}

std::string NameTable::LabelOf(const ObjectHeader& header) const {
  if (header.Has(kHasAliases)) return aliases_.at(header.id).label;
  const ObjectHeader* outer = NamedWithin(header);
  std::string label = outer == nullptr ? std::string() : LabelOf(*outer);
  if (!label.empty()) label += '.' + ToString(header.name);
  return label;
}

void NameTable::SetLabel(ObjectHeader& header, std::string_view label) {
  aliases_[header.id].label = label;
  header.Set(kHasAliases);
}

void NameTable::FixPath(ObjectHeader& header, std::string path) {
  SetLabel(header, LabelOf(header));
  aliases_[header.id].path = std::move(path);
}

}  // namespace actorlife::detail
