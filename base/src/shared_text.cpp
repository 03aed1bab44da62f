#include <actorlife/base/shared_text.hpp>

#include <ostream>

namespace actorlife {

SharedText::Shared* SharedText::Share(std::string_view text) {
  return text.empty() ? nullptr : new Shared{std::string(text)};
}

void SharedText::Release(Shared* shared) noexcept {
  if (--shared->copies == 0) delete shared;
}

std::ostream& operator<<(std::ostream& stream, const SharedText& text) { return stream << std::string_view(text); }

}  // namespace actorlife
