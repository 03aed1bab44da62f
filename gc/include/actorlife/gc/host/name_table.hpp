#pragma once

#include <actorlife/gc/detail/object_header.hpp>
#include <actorlife/gc/host/node_allocator.hpp>

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace actorlife::detail {

/// The numbers that have been given to the unnamed objects of one base.
struct Numbering {
  std::uint64_t next = 0;
  std::set<std::uint64_t> taken{};  // Numbers still to come that somebody spelt out, such as a placed `Cube_3`.
};

/// What is counted through a whole run, however many heaps take part in it.
struct RunNumbers {
  std::uint64_t last_id = 0;
  std::map<std::string, Numbering, std::less<>> by_base{};
};

/// Hands out `<Base>_0`, `<Base>_1` and so on through a whole run.
struct NameCounter {
  std::uint32_t text = 0;
  Numbering* numbering = nullptr;

  void Reserve(std::uint64_t number) const {
    if (number >= numbering->next) numbering->taken.insert(number);
  }
  Name Next() const {  // NOLINT(modernize-use-nodiscard): it counts.
    auto& [next, taken] = *numbering;
    while (!taken.empty() && *taken.begin() == next) {
      taken.erase(taken.begin());
      ++next;
    }
    constexpr std::uint64_t kTextMask = (std::uint64_t{1} << 26U) - 1;
    constexpr std::uint64_t kNumberMask = (std::uint64_t{1} << 38U) - 1;
    return {.text = text & kTextMask, .number = ++next & kNumberMask};
  }
};

/// A hash that is the same for texts that differ only in the case of ASCII letters.
[[nodiscard]] std::size_t HashIgnoringCase(std::string_view text);

/// The text of every name in a heap, stored once.
class NameTable {
 public:
  NameTable();

  /// Each call needs a Release.
  Name Acquire(std::string_view text);
  void Release(Name name) {
    // Testing the bit-field itself makes GCC put a copied name together in memory, and stall on reading it back.
    const std::uint64_t number = name.number;
    if (number == 0) ReleaseText(name.text);
  }
  /// Text that is never released, such as the name of a scope. Entry zero is the empty text.
  std::uint32_t AcquireForEver(std::string_view text) { return Acquire(text).text; }
  NameCounter& CounterFor(std::string_view base);
  /// From here on ids and names are counted together with the other table's. Call it before this one has counted any.
  void ShareNumbersOf(const NameTable& other) { numbers_ = other.numbers_; }
  [[nodiscard]] std::uint64_t& LastId() { return numbers_->last_id; }

  /// False if no counter has given a name with this spelling, in any letter case.
  [[nodiscard]] bool MayBeCounted(std::string_view text) const;

  /// HashIgnoringCase of the name as it is spelt, worked out with no allocation.
  [[nodiscard]] std::size_t HashOf(Name name) const;

  [[nodiscard]] std::string_view Text(std::uint32_t entry) const { return entries_[entry].text; }
  [[nodiscard]] std::string ToString(Name name) const;

  /// The name behind those of its outers, if it is a subobject.
  [[nodiscard]] std::string PathOf(const ObjectHeader& header) const;
  /// The path spelt with the outermost object's label, or nothing if that has none.
  [[nodiscard]] std::string LabelOf(const ObjectHeader& header) const;
  void SetLabel(ObjectHeader& header, std::string_view label);
  /// Remembers a subobject's path, for when its outer is freed or renamed first.
  void FixPath(ObjectHeader& header) { FixPath(header, PathOf(header)); }
  void FixPath(ObjectHeader& header, std::string path);
  /// Lets go of all that the object holds here.
  void Forget(const ObjectHeader& header) {
    Release(header.name);
    if (header.Has(kHasAliases)) aliases_.erase(header.id);
  }

 private:
  struct Entry {
    std::string text;
    std::size_t uses = 0;
  };
  struct Aliases {
    std::string path;
    std::string label;
  };
  struct HashOfText {
    std::size_t operator()(std::string_view text) const { return HashIgnoringCase(text); }
  };

  void ReleaseText(std::uint32_t entry);
  void ReserveNumber(std::string_view text);

  std::deque<Entry> entries_;  // A deque, because the index points into the texts.
  std::vector<std::uint32_t> free_entries_;
  NodePool nodes_;  // So that a warm table allocates nothing.
  PooledMap<std::unordered_map, std::string_view, std::uint32_t, HashOfText> index_{&nodes_};
  PooledMap<std::unordered_map, std::size_t, std::size_t> numbered_by_base_{&nodes_};  // How many texts like `Cube_3`.
  std::shared_ptr<RunNumbers> numbers_ = std::make_shared<RunNumbers>();
  std::map<std::string, NameCounter, std::less<>> counters_;
  std::unordered_multimap<std::size_t, NameCounter*> counters_by_hash_;
  std::unordered_map<std::uint64_t, Aliases> aliases_;  // By object id.
};

}  // namespace actorlife::detail
