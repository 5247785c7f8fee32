#include "text.hpp"

#include <vector>

namespace wavesmith {

std::string escape(Text text) {
  constexpr Text HEX = "0123456789ABCDEF";
  std::string out;
  for (unsigned char byte : text) {
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\') {
      out += static_cast<char>(byte);
    } else {
      out += {'\\', HEX[byte >> 4], HEX[byte & 15]};
    }
  }
  return out;
}

std::string quote(Text text) { return join("'", escape(text.substr(0, 40)), "'"); }

bool is_utf8(Text text) {
  constexpr char32_t LEAST[] = {0, 0x80, 0x800, 0x10000};  // By the number of bytes that follow the first.
  for (std::size_t at = 0; at < text.size();) {
    char32_t point = static_cast<unsigned char>(text[at++]);
    if (point < 0x80) continue;
    if (point < 0xC0 || point >= 0xF8) return false;
    const std::size_t following = point >= 0xF0 ? 3 : point >= 0xE0 ? 2 : 1;
    if (text.size() - at < following) return false;
    point &= 0x3F >> following;
    for (char byte : text.substr(at, following)) {
      if ((byte & 0xC0) != 0x80) return false;
      point = point << 6 | (byte & 0x3F);
    }
    at += following;
    if (point < LEAST[following] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) return false;
  }
  return true;
}

std::size_t edit_distance(Text a, Text b) {
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j < row.size(); ++j) row[j] = j;
  for (char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t substituted = diagonal + (letter != b[j - 1]);
      diagonal = row[j];
      row[j] = std::min({substituted, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace wavesmith
