#include "unreal_source/read/blanking.hpp"

#include "unreal_source/syntax.hpp"

#include <actorlife/base/scan.hpp>

#include <algorithm>
#include <cstdint>

namespace actorlife::unreal_source {
namespace {

namespace scan = detail::scan;

constexpr std::size_t kNoPartner = SIZE_MAX;

struct Token {
  Extent extent{};
  std::size_t partner = kNoPartner;  ///< For a `(`, the index of its `)`.
};

void Blank(std::string& code, Extent extent) { std::fill(code.data() + extent.begin, code.data() + extent.end, ' '); }

/// The first pass. It blanks what the preprocessor would drop, and lists the tokens that are left.
class Tokenizer {
 public:
  Tokenizer(std::string_view text, Blanked& result) : text_(text), result_(result) {}

  std::vector<Token> Run() {
    while (at_ < text_.size()) TakeOne();
    return std::move(tokens_);
  }

 private:
  enum class Branch : std::uint8_t { Kept, Waiting, Dropped };

  [[nodiscard]] bool IsDropping() const { return !branches_.empty() && branches_.back() != Branch::Kept; }
  [[nodiscard]] std::size_t Find(std::string_view mark, std::size_t from) const {
    return std::min(text_.find(mark, from), text_.size());
  }
  [[nodiscard]] std::size_t FindPast(std::string_view mark, std::size_t from) const {
    return std::min(Find(mark, from) + mark.size(), text_.size());
  }

  void TakeOne() {
    const std::size_t begin = at_;
    const std::string_view rest = text_.substr(at_);
    if (static_cast<unsigned char>(rest.front()) <= ' ') {
      if (rest.front() == '\n' && (at_ == 0 || text_[at_ - 1] != '\\')) in_directive_ = false;
      if (rest.front() == '\n') starts_line_ = true;
      Blank(result_.code, {begin, ++at_});
      return;
    }
    if (rest.starts_with("//") || rest.starts_with("/*")) {
      at_ = rest[1] == '/' ? Find("\n", at_) : FindPast("*/", at_ + 2);
      result_.comments.push_back({begin, at_});
      Blank(result_.code, {begin, at_});
      return;
    }
    // A fence of Markdown comes with code that is pasted from a forum.
    if (starts_line_ && !in_directive_ && (rest.front() == '#' || rest.starts_with("```")))
      StartDirective(rest.substr(1));
    starts_line_ = false;
    at_ = EndOfToken(rest);
    if (in_directive_ || IsDropping()) {
      Blank(result_.code, {begin, at_});
    } else {
      Keep({begin, at_});
    }
  }

  [[nodiscard]] std::size_t EndOfToken(std::string_view rest) const {
    if (rest.front() == '"' || rest.front() == '\'') return EndOfQuote();
    const bool is_number = scan::IsDigit(rest.front());
    const std::string_view word = scan::TakeWhile(
        rest, [&](char letter) { return scan::IsWordCharacter(letter) || (is_number && letter == '\''); });
    if (rest.starts_with('"') && IsOneOf(word, "R LR uR UR u8R")) {
      constexpr std::size_t kLongestDelimiter = 16;
      const std::string_view delimiter = scan::BeforeFirst(rest.substr(1, kLongestDelimiter), "(");
      return FindPast(")" + std::string(delimiter) + '"', at_ + word.size() + 1);
    }
    return at_ + std::max<std::size_t>(word.size(), 1);
  }

  /// One that is never closed ends with its line.
  [[nodiscard]] std::size_t EndOfQuote() const {
    std::size_t end = at_ + 1;
    while (end < text_.size() && text_[end] != text_[at_] && text_[end] != '\n') end += text_[end] == '\\' ? 2U : 1U;
    return end < text_.size() && text_[end] != '\n' ? end + 1 : std::min(end, text_.size());
  }

  void StartDirective(std::string_view rest) {
    in_directive_ = true;
    scan::SkipSpace(rest);
    const std::string_view directive = scan::TakeWord(rest);
    const Branch if_reached = IsOneOf(scan::TakeWord(rest), "0 false") ? Branch::Waiting : Branch::Kept;
    if (IsOneOf(directive, "if ifdef ifndef")) {
      result_.conditionals.push_back(at_);
      branches_.push_back(IsDropping() ? Branch::Dropped : if_reached);
    } else if (IsOneOf(directive, "elif else") && !branches_.empty()) {
      branches_.back() = branches_.back() == Branch::Waiting ? if_reached : Branch::Dropped;
    } else if (directive == "endif" && !branches_.empty()) {
      branches_.pop_back();
    }
  }

  void Keep(Extent extent) {
    if (text_[extent.begin] == '(') open_.push_back(tokens_.size());
    if (text_[extent.begin] == ')' && !open_.empty()) {
      tokens_[open_.back()].partner = tokens_.size();
      open_.pop_back();
    }
    tokens_.push_back({extent});
  }

  std::string_view text_;
  Blanked& result_;
  std::size_t at_ = 0;
  bool starts_line_ = true;
  bool in_directive_ = false;
  std::vector<Branch> branches_;
  std::vector<std::size_t> open_;
  std::vector<Token> tokens_;
};

/// The second pass. Among declarations no macro is wanted, and in a function's body one is an ordinary call.
class MacroBlanker {
 public:
  MacroBlanker(std::string_view text, std::vector<Token> tokens, Blanked& result)
      : text_(text), tokens_(std::move(tokens)), result_(result) {}

  void Run() {
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      std::size_t last = BlankUnparsableAt(index);
      if (last == kNoPartner) last = BlankMacroAt(index);
      if (last != kNoPartner) {
        index = last;
      } else {
        Follow(Spell(index));
      }
    }
  }

 private:
  [[nodiscard]] std::string_view Spell(std::size_t index) const {
    return index < tokens_.size() ? tokens_[index].extent.In(text_) : std::string_view();
  }
  [[nodiscard]] bool IsWord(std::size_t index) const {
    return index < tokens_.size() && scan::IsWordCharacter(Spell(index).front());
  }

  /// Blanks the C++ that the grammar lacks: a line's continuation, `__DATE__` behind a string, and the width of a
  /// bit-field that has a first value. Gives the last token that it has blanked, if any.
  std::size_t BlankUnparsableAt(std::size_t index) {
    const std::string_view word = Spell(index);
    if (word == "\\" || (word.starts_with("__") && Spell(index - 1).starts_with('"'))) return BlankTokens(index, index);
    const bool is_width = word == ":" && body_depth_ == 0 && scan::ToUnsigned(Spell(index + 1)).has_value();
    return is_width && IsOneOf(Spell(index + 2), "= {") ? BlankTokens(index, index + 1) : kNoPartner;
  }

  /// The same for a macro.
  std::size_t BlankMacroAt(std::size_t index) {
    if (!IsWord(index)) return kNoPartner;
    const std::string_view word = Spell(index);
    const bool is_declaring =
        word.starts_with("DECLARE_") || word.starts_with("DEFINE_") || word.starts_with("IMPLEMENT_");
    if (word == "if" && IsWord(index + 1) && Spell(index + 1).starts_with("ensure")) {
      Follow(word);
      return BlankTokens(index + 1, index + 1);  // The macro brings the brackets that `if` needs.
    }
    const bool asserts = IsOneOf(word, "check checkf checkSlow checkNoEntry verify verifyf");
    if (!LooksLikeMacro(word) && !is_declaring && !asserts && word != "IN") return kNoPartner;
    const std::size_t close = Spell(index + 1) == "(" ? tokens_[index + 1].partner : kNoPartner;
    if (close == kNoPartner) return IsDecoration(index) ? BlankTokens(index, index) : kNoPartner;
    if (word == "TEXT") {
      BlankTokens(close, close);
      return BlankTokens(index, index + 1);
    }
    if (body_depth_ > 0 && !word.starts_with("DECLARE_")) {
      if (Spell(close - 1) == ",") BlankTokens(close - 1, close - 1);
      // Such a macro brings its own braces, so games leave out the semicolon.
      if (starts_statement_ && (IsWord(close + 1) || Spell(close + 1) == "}")) EndStatementAfter(close);
      return kNoPartner;
    }
    return BlankDeclaringMacro(index, close);
  }

  /// For a macro with arguments that stands outside any function.
  std::size_t BlankDeclaringMacro(std::size_t index, std::size_t close) {
    const std::string_view word = Spell(index);
    const bool annotates = IsOneOf(word, "UCLASS UPROPERTY UFUNCTION");
    if (annotates) result_.annotations.push_back({tokens_[index].extent.begin, tokens_[close].extent.end});
    // A class may be named in capitals too, and then this is its constructor.
    const bool has_body = word != "SLATE_BEGIN_ARGS" && IsOneOf(Spell(close + 1), "{ :");
    const bool declares = annotates || IsOneOf(word, "USTRUCT UENUM UINTERFACE UDELEGATE UPARAM UMETA PURE_VIRTUAL") ||
                          word.starts_with("UE_DEPRECATED") ||
                          (starts_statement_ && !has_body && scan::Contains(word, "_"));
    if (!declares) return kNoPartner;
    // Slate's list of arguments starts as a constructor does.
    const std::size_t last = BlankTokens(index, word == "SLATE_BEGIN_ARGS" ? EndOfSlateArguments(close) : close);
    if (word == "PURE_VIRTUAL" && Spell(close + 1) != ";") {
      result_.code[tokens_[index].extent.begin] = ';';
      Follow(";");
    }
    return last;
  }

  [[nodiscard]] bool IsDecoration(std::size_t index) const {
    const std::string_view word = Spell(index);
    if (IsOneOf(word, "IN OUT")) return IsWord(index + 1) || Spell(index + 1) == "*";
    if (word.ends_with("_API") || word.starts_with("PRAGMA_") || word.starts_with("FORCEINLINE")) return true;
    if (IsOneOf(word, "FORCENOINLINE UE_NODISCARD RESTRICT CONSTEXPR")) return true;
    const std::size_t next = index + 1 < tokens_.size() ? tokens_[index + 1].extent.begin : text_.size();
    const bool ends_line = scan::Contains(Extent{tokens_[index].extent.end, next}.In(text_), "\n");
    return body_depth_ == 0 && starts_statement_ && ends_line && scan::Contains(word, "_");
  }

  [[nodiscard]] std::size_t EndOfSlateArguments(std::size_t index) const {
    while (index + 1 < tokens_.size() && !Spell(index + 1).starts_with("SLATE_")) ++index;
    return index;
  }

  std::size_t BlankTokens(std::size_t first, std::size_t last) {
    Blank(result_.code, {tokens_[first].extent.begin, tokens_[last].extent.end});
    return last;
  }

  void EndStatementAfter(std::size_t index) {
    const std::size_t end = tokens_[index].extent.end;
    if (end < text_.size() && result_.code[end] == ' ') result_.code[end] = ';';
  }

  /// Keeps track of whether the next token is in a function's body, and whether it starts a statement.
  void Follow(std::string_view token) {
    if (IsOneOf(token, "class struct namespace enum extern")) opens_scope_ = true;
    if (token == "(" || token == "=") opens_scope_ = false;
    if (token == "{" && (body_depth_ > 0 || !opens_scope_)) ++body_depth_;
    if (token == "}" && body_depth_ > 0) --body_depth_;
    const bool ends = token == ";" || token == "{" || token == "}";
    if (ends) opens_scope_ = false;
    const bool ends_label = token == ":" && IsOneOf(previous_, "public protected private");
    starts_statement_ = ends || ends_label || (body_depth_ > 0 && (token == ")" || token == "else"));
    previous_ = token;
  }

  std::string_view text_;
  std::vector<Token> tokens_;
  Blanked& result_;
  std::string_view previous_;
  std::size_t body_depth_ = 0;
  bool opens_scope_ = false;
  bool starts_statement_ = true;
};

}  // namespace

Blanked BlankMacros(std::string_view text) {
  Blanked result{.code = std::string(text)};
  MacroBlanker(text, Tokenizer(text, result).Run(), result).Run();
  return result;
}

}  // namespace actorlife::unreal_source
