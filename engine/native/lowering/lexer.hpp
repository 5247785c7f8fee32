// Cuts IR text into lines and tokens.
#pragma once

#include "text.hpp"

namespace wavesmith {

class Lexer {
 public:
  explicit Lexer(Text text) : unread_(text) {}

  // Of the last line that had a token.
  int line() const { return line_; }

  // Empty at the end of a line.
  Text peek() const { return token_; }

  // Moves to the next line that is not blank or a comment.
  bool next_line() {
    if (!token_.empty()) unexpected("the end of the line");
    while (!unread_.empty()) {
      rest_ = unread_.substr(0, unread_.find('\n'));
      unread_.remove_prefix(std::min(rest_.size() + 1, unread_.size()));
      ++lines_read_;
      if (rest_.size() > MAX_LINE_BYTES) fail(lines_read_, "a line is limited to ", MAX_LINE_BYTES, " bytes.");
      next();
      if (!token_.empty()) {
        line_ = lines_read_;
        return true;
      }
    }
    return false;
  }

  Text next() {
    const Text taken = token_;
    while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\t' || rest_[0] == '\r')) rest_.remove_prefix(1);
    token_ = rest_.substr(0, token_length());
    rest_.remove_prefix(token_.size());
    return taken;
  }

  bool accept(Text token) { return token_ == token && !next().empty(); }

  void expect(Text token) {
    if (!accept(token)) unexpected(quote(token));
  }

  Text take(bool fits, Text wanted) {
    if (!fits) unexpected(wanted);
    return next();
  }

  std::int64_t integer() {
    const Text digits = token_.substr(token_.starts_with('-'));
    const bool fits = !digits.empty() && digits.size() <= 19 && std::all_of(digits.begin(), digits.end(), is_digit);
    const Text written = take(fits, "an integer");
    std::int64_t value = 0;
    if (std::from_chars(written.data(), written.data() + written.size(), value).ec != std::errc()) {
      fail(line_, written, " does not fit in 64 bits.");
    }
    return value;
  }

  bool at_word() const { return !token_.empty() && (is_letter(token_[0]) || token_[0] == '_'); }
  bool at_name(char sigil) const { return token_.size() > 1 && token_[0] == sigil; }

  [[noreturn]] void unexpected(Text wanted) const {
    fail(line_, "expected ", wanted, ", not ", token_.empty() ? "the end of the line" : quote(token_), ".");
  }

 private:
  std::size_t token_length() const {
    if (rest_.empty() || rest_[0] == ';') return 0;
    if (rest_[0] == '"') {
      const std::size_t close = rest_.find('"', 1);
      return close == Text::npos ? 1 : close + 1;
    }
    const auto in_word = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == '-'; };
    std::size_t length = rest_[0] == '%' || rest_[0] == '@';
    while (length < rest_.size() && in_word(rest_[length])) ++length;
    return std::max<std::size_t>(length, 1);
  }

  Text unread_, rest_, token_;
  int lines_read_ = 0, line_ = 1;
};

}  // namespace wavesmith
