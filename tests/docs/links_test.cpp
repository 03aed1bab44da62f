// Every link of the manual leads to a file, and to a heading if it names one.
#include <actorlife/base/text_file.hpp>

#include <gmock/gmock.h>

#include <cctype>
#include <cstddef>
#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife {
namespace {

struct MarkdownPage {
  std::set<std::string> anchors;
  std::vector<std::string> links;
};

/// The anchor that GitHub gives a heading.
std::string AnchorOf(std::string_view heading) {
  std::string anchor;
  for (const char letter : heading.substr(heading.find(' ') + 1)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == ' ') anchor += '-';
    if (std::isalnum(byte) != 0 || letter == '-' || letter == '_') anchor += static_cast<char>(std::tolower(byte));
  }
  return anchor;
}

MarkdownPage ScanPage(const std::string& text) {
  MarkdownPage page;
  std::istringstream lines(text);
  bool in_code = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) in_code = !in_code;
    if (in_code) continue;
    if (line.starts_with('#')) page.anchors.insert(AnchorOf(line));
    for (std::size_t at = line.find("]("); at != std::string::npos; at = line.find("](", at)) {
      at += 2;
      page.links.push_back(line.substr(at, line.find(')', at) - at));
    }
  }
  return page;
}

/// The links in `text` that lead nowhere, if it stands in `file`.
std::vector<std::string> FindBrokenLinks(const std::filesystem::path& file, const std::string& text) {
  std::vector<std::string> broken;
  for (const std::string& link : ScanPage(text).links) {
    if (link.starts_with("http")) continue;
    const std::size_t hash = link.find('#');
    const std::filesystem::path target = hash == 0 ? file : file.parent_path() / link.substr(0, hash);
    const bool resolves =
        std::filesystem::exists(target) &&
        (hash == std::string::npos || ScanPage(detail::ReadTextFile(target)).anchors.contains(link.substr(hash + 1)));
    if (!resolves) broken.push_back(link);
  }
  return broken;
}

TEST(ManualLinks, AMissingFileOrHeadingIsNoticed) {
  EXPECT_THAT(FindBrokenLinks(ACTORLIFE_SOURCE_DIR "/README.md",
                              "[a](docs/cpp.md#the-fixture) [b](docs/gone.md)\n[c](docs/cpp.md#gone) [d](#gone)"),
              testing::ElementsAre("docs/gone.md", "docs/cpp.md#gone", "#gone"));
}

TEST(ManualLinks, AllResolve) {
  const std::filesystem::path root = ACTORLIFE_SOURCE_DIR;
  std::vector<std::filesystem::path> files{root / "README.md", root / "CHANGELOG.md", root / "CONTRIBUTING.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root / "docs")) {
    if (entry.path().extension() == ".md") files.push_back(entry.path());
  }
  for (const std::filesystem::path& file : files) {
    EXPECT_THAT(FindBrokenLinks(file, detail::ReadTextFile(file)), testing::IsEmpty()) << file;
  }
}

}  // namespace
}  // namespace actorlife
