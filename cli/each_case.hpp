#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "cases.hpp"
#include "wayout/workspace.hpp"

namespace wayout::cli {

/// Text on its way to standard output. A long one is passed on in pieces, so it need not fit in memory.
class Reply {
 public:
  explicit Reply(std::function<void(std::string_view)> pass_on) : pass_on_(std::move(pass_on)) {}

  Reply& operator<<(std::string_view more) {
    if (text_.size() + more.size() > kPiece) flush();
    text_ += more;
    return *this;
  }
  void flush() {
    pass_on_(text_);
    text_.clear();
  }
  std::string take() { return std::exchange(text_, {}); }

 private:
  static constexpr std::size_t kPiece = std::size_t{64} << 10;

  std::function<void(std::string_view)> pass_on_;
  std::string text_;
};

using CaseHandler = std::function<void(const Case&, Workspace&, Reply&)>;

/// Handles every case and prints the replies in input order. Up to `threads` cases are handled at once, or as
/// many as there are cores if it is 0, but threads start only once the work has proved large. If reading or
/// handling a case throws, the replies before it are printed first.
void for_each_case(CaseSource& source, int threads, const CaseHandler& handle);

/// Handles one case and prints its reply.
void handle_case(const CaseSource& source, const Case& only, const CaseHandler& handle);

}  // namespace wayout::cli
