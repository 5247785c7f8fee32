// Reads the JSON of manifests.
#include <locale.h>
#include <stdlib.h>

#include "launch.hpp"

namespace wavesmith::launch {
namespace {

constexpr int max_depth = 64;

struct Reader {
  Text rest;

  [[noreturn]] void stop() const { refuse("this is not valid JSON, at ", quote(rest), "."); }

  bool take(Text token) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    if (!rest.starts_with(token)) return false;
    rest.remove_prefix(token.size());
    return true;
  }

  char next() {
    if (rest.empty()) stop();
    char first = rest.front();
    rest.remove_prefix(1);
    return first;
  }

  unsigned code_unit() {
    unsigned unit = 0;
    if (rest.size() < 4 || std::from_chars(rest.data(), rest.data() + 4, unit, 16).ptr != rest.data() + 4) stop();
    rest.remove_prefix(4);
    return unit;
  }

  void unicode(std::string& out) {
    unsigned point = code_unit();
    if (point >> 10 == 0x36 && rest.starts_with("\\u")) {
      rest.remove_prefix(2);
      point = 0x10000 + ((point & 0x3FF) << 10 | (code_unit() & 0x3FF));
    }
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    out += char((more ? 0xFF80 >> more : 0) | point >> 6 * more);
    while (more--) out += char(0x80 | (point >> 6 * more & 0x3F));
  }

  std::string string() {
    constexpr Text escapes = "\"\\/bfnrt", meanings = "\"\\/\b\f\n\r\t";
    std::string out;
    for (char c; (c = next()) != '"';) {
      if (c != '\\') out += c;
      else if ((c = next()) == 'u') unicode(out);
      else if (auto at = escapes.find(c); at != Text::npos) out += meanings[at];
      else stop();
    }
    return out;
  }

  void number(Json& json) {
    // Python writes Infinity and NaN, which strtod reads too.
    std::string digits(rest.substr(0, rest.find_first_not_of("+-.0123456789eEInfityNa")));
    const char* end = digits.data() + digits.size();
    auto [stopped, error] = std::from_chars(digits.data(), end, json.whole);
    json.kind = stopped == end && error == std::errc() ? Json::integer : Json::real;
    // The host may have set a locale whose decimal point is a comma.
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    char* read = nullptr;
    json.fraction = strtod_l(digits.c_str(), &read, plain);
    if (digits.empty() || read != end) stop();
    rest.remove_prefix(digits.size());
  }

  void members(Json& json, Text close, int depth) {
    if (take(close)) return;
    do {
      std::string key;
      if (json.kind == Json::object) {
        if (!take("\"")) stop();
        key = string();
        if (!take(":")) stop();
      }
      json.items.emplace_back(value(depth + 1)).key = std::move(key);
    } while (take(","));
    if (!take(close)) stop();
  }

  Json value(int depth) {
    if (depth > max_depth) refuse("this JSON is nested more than ", max_depth, " deep.");
    Json json;
    if (bool truth = take("true"); truth || take("false")) json.kind = Json::boolean, json.fraction = json.whole = truth;
    else if (take("\"")) json.kind = Json::string, json.text = string();
    else if (take("[")) json.kind = Json::array, members(json, "]", depth);
    else if (take("{")) json.kind = Json::object, members(json, "}", depth);
    else if (!take("null")) number(json);
    return json;
  }
};

}  // namespace

Json Json::parse(Text text) {
  Reader reader{text};
  Json json = reader.value(0);
  if (reader.take(""); !reader.rest.empty()) reader.stop();
  return json;
}

const Json* Json::find(Text name) const {
  for (const Json& item : items)
    if (item.key == name) return &item;
  return nullptr;
}

const Json& Json::operator[](Text name) const {
  if (const Json* found = find(name)) return *found;
  refuse("the field '", name, "' is missing.");
}

const std::vector<Json>& Json::list(Text name) const {
  static const std::vector<Json> none;
  const Json* found = find(name);
  if (found && found->kind != array) refuse("the field '", name, "' is not a list.");
  return found ? found->items : none;
}

Int Json::number() const {
  if (kind != integer && kind != boolean) refuse("the field ", quote(key), " is not an integer.");
  return whole;
}

Int Json::number(Text name, Int otherwise) const {
  const Json* found = find(name);
  return found ? found->number() : otherwise;
}

const std::string& Json::word() const {
  if (kind != string) refuse("the field ", quote(key), " is not a string.");
  return text;
}

bool Json::operator==(const Json& other) const {
  if ((kind == real && other.kind == integer) || (kind == integer && other.kind == real)) return fraction == other.fraction;
  if (kind != other.kind || items.size() != other.items.size()) return false;
  if (kind == real) return fraction == other.fraction;
  if (kind != object) return whole == other.whole && text == other.text && items == other.items;
  return std::all_of(items.begin(), items.end(), [&](const Json& item) {
    const Json* twin = other.find(item.key);
    return twin && item == *twin;
  });
}

}  // namespace wavesmith::launch
