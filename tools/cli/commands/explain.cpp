#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "explain/look_up.hpp"
#include "report/detail/terminal.hpp"

#include <actorlife/base/text.hpp>

#include <ostream>

namespace actorlife::cli {
namespace {

struct ExplainRequest {
  std::vector<std::string> words{};  ///< Together they are one term, such as "default object".
};

constexpr std::size_t kArticleWidth = 79;

void WriteParagraph(std::ostream& stream, const explain::Paragraph& paragraph) {
  const std::vector<std::string> lines = paragraph.wraps
                                             ? report::WrapText(paragraph.text, kArticleWidth - paragraph.marker.size())
                                             : std::vector{paragraph.text};
  std::string indent = paragraph.marker;
  for (const std::string& line : lines) {
    stream << indent << line << '\n';
    indent.assign(indent.size(), ' ');
  }
}

void WriteArticle(const Console& console, const explain::Article& article) {
  console.out << report::Styled(article.title, report::Style::Bold, console.colour) << '\n';
  bool in_list = false;
  for (const explain::Paragraph& paragraph : article.text) {
    // The items of one list stand together, and an empty paragraph only parts two lists.
    const bool is_item = !paragraph.marker.empty();
    if (is_item || !paragraph.text.empty()) {
      if (!is_item || !in_list) console.out << '\n';
      WriteParagraph(console.out, paragraph);
    }
    in_list = is_item;
  }
}

ExitStatus Execute(const ExplainRequest& request, const Console& console) {
  const std::vector<explain::Article> articles =
      request.words.empty() ? explain::ListWords() : explain::LookUp(detail::Join(request.words, " "));
  for (const explain::Article& article : articles) {
    if (&article != &articles.front()) console.out << '\n';
    WriteArticle(console, article);
  }
  if (request.words.empty()) Say(console.out, "\n`actorlife explain WORD` says what one of these means.");
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineExplain() {
  CommandBuilder command("explain", "Say what an event, a rule, a code, a word or a name from Unreal means",
                         "  actorlife explain                            list what can be asked\n"
                         "  actorlife explain EndPlay\n"
                         "  actorlife explain E3\n"
                         "  actorlife explain missing-super\n"
                         "  actorlife explain UPROPERTY\n"
                         "  actorlife explain default object");
  auto& request = command.Executes<ExplainRequest>(Execute);
  command.Texts("WORD", "", request.words, "What to explain, in any letter case").Repeated();
  return command.Finish();
}

}  // namespace actorlife::cli
