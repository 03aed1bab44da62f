#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The pages of docs/ that are built into the program, cut into what can be looked up.
namespace actorlife::explain {

/// A paragraph, or an item of a list, as plain text on one line.
struct Paragraph {
  std::string marker{};  ///< Such as "1. " for an item. The lines after the first are indented as far.
  std::string text{};
  bool wraps = true;  ///< False for what must stay whole to be copied, such as an address.
};

enum class EntryKind : std::uint8_t {
  Rule,    ///< A section headed "### E3. The world ends".
  Code,    ///< A section headed "### `missing-super`".
  Word,    ///< A row of the table of words, or of bases.
  Unreal,  ///< A row of the table of Unreal's names, which its page is written from.
  Source,  ///< A row of the table of sources, named by the key that a rule cites in square brackets.
};

struct Entry {
  EntryKind kind{};
  std::vector<std::string> names{};
  std::string title{};
  std::vector<Paragraph> text{};
  std::vector<std::string> addresses{};  ///< Of the web pages that it links to.
  std::string_view page{};               ///< Its file in docs/.
};

/// In the manual's order.
[[nodiscard]] std::span<const Entry> AllEntries();
/// Null if there is none.
[[nodiscard]] const Entry* FindEntry(EntryKind kind, std::string_view name);

}  // namespace actorlife::explain
