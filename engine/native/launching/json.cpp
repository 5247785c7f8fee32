// Reads manifests, a bundle's index and a caller's spec. A value that does not fit its field is refused.
#define JSON_NO_IO
#define JSON_HAS_FILESYSTEM 0
#define JSON_HAS_EXPERIMENTAL_FILESYSTEM 0
#include <cmath>
#include <nlohmann/json.hpp>

#include "launch.hpp"

namespace wavesmith::launch {
namespace {

using Json = nlohmann::json;

constexpr int max_depth = 64;
constexpr const char* not_finite = "not finite";

// Python writes Infinity and NaN, which JSON lacks, so each becomes an object. Limiting the depth here bounds every
// recursion over the result.
std::string standard(Text text) {
  std::string out;
  int depth = 0;
  for (bool quoted = false; !text.empty();) {
    Text token = text.substr(0, quoted && text[0] == '\\' ? 2 : 1);
    for (Text word : {"Infinity", "-Infinity", "NaN"})
      if (!quoted && text.starts_with(word)) token = word;
    if (token == "\"") quoted = !quoted;
    if (!quoted) depth += (token == "[" || token == "{") - (token == "]" || token == "}");
    if (depth > max_depth) refuse("this JSON is nested more than ", max_depth, " deep.");
    if (token.size() > 2) out += join("{\"", not_finite, "\":\"", token, "\"}");
    else out += token;
    text.remove_prefix(token.size());
  }
  return out;
}

Json parse(Text text) try {
  return Json::parse(standard(text));
} catch (const Json::exception& error) {
  Text said = error.what();
  refuse("this is not valid JSON: ", escape(said.substr(said.find(' ') + 1, 200)), ".");
}

void need(bool fits, Text key, Text what) {
  if (!fits) refuse("the field '", key, "' is not ", what, ".");
}

const Json& member(const Json& object, const char* key) {
  if (!object.contains(key)) refuse("the field '", key, "' is missing.");
  return object[key];
}

bool is_int(const Json& json) { return json.is_number_integer() && !(json.is_number_unsigned() && json.get<std::uint64_t>() >> 63); }

void check_choice(Text value, Text key, const Allowed& allowed) {
  if (!allowed.choices.empty() && !std::count(allowed.choices.begin(), allowed.choices.end(), value))
    refuse("the field '", key, "' cannot be ", quote(value), ".");
}

// 2.0 and 2 are one value.
void drop_points(Json& json) {
  if (json.is_structured())
    for (Json& item : json) drop_points(item);
  else if (double real = json.is_number_float() ? json.get<double>() : 0.5; real == std::trunc(real) && std::abs(real) < 0x1p63)
    json = Int(real);
}

// Reads the fields of one object. `take` has an overload for each type that a field can have.
struct Reader {
  const Json& object;

  void operator()(const char* key, auto& field, bool required, const Allowed& allowed = {}) const {
    if (required || object.contains(key)) take(member(object, key), field, key, allowed);
  }

  static void take(const Json& json, bool& out, Text key, const Allowed&) {
    need(json.is_boolean(), key, "true or false");
    out = json.get<bool>();
  }

  static void take(const Json& json, Int& out, Text key, const Allowed& allowed) {
    need(is_int(json), key, "an integer");
    if (out = json.get<Int>(); out < allowed.least || out > allowed.most) refuse("the field '", key, "' cannot be ", out, ".");
    check_choice(join(out), key, allowed);
  }

  static void take(const Json& json, std::string& out, Text key, const Allowed& allowed) {
    need(json.is_string(), key, "a string");
    check_choice(out = json.get_ref<const std::string&>(), key, allowed);
  }

  static void take(const Json& json, Number& out, Text key, const Allowed&) {
    if (json.contains(not_finite)) {
      const Json& word = json[not_finite];
      out.real = word == "Infinity" ? INFINITY : word == "-Infinity" ? -INFINITY : NAN;
      return;
    }
    need(json.is_number() || json.is_boolean(), key, "a number");
    out.real = json.is_boolean() ? json.get<bool>() : json.get<double>();
    if (is_int(json) || json.is_boolean()) out.whole = json.is_boolean() ? json.get<bool>() : json.get<Int>();
  }

  static void take(const Json& json, Expression& out, Text key, const Allowed&) {
    if (json.is_number()) return take(json, out.number, key, {});
    need(json.is_string() || (json.is_array() && json.size() == 3), key, "an expression");
    take(json.is_string() ? json : json[0], out.name, key, {});
    need(!out.name.empty(), key, "an expression");
    if (json.is_array()) {
      out.term = Term(std::find(std::begin(OPERATORS), std::end(OPERATORS), out.name) - OPERATORS);
      if (out.term == Term::number) refuse("there is no operator ", quote(out.name), ".");
      for (std::size_t side : {1, 2}) take(json[side], out.operands.emplace_back(), key, {});
      return;
    }
    const char* end = out.name.data() + out.name.size();
    out.term = out.name[0] == '$' && std::from_chars(out.name.c_str() + 1, end, out.number).ptr == end ? Term::shared : Term::name;
  }

  static void take(const Json& json, Spec& out, Text key, const Allowed&) {
    need(json.is_object(), key, "an object");
    for (auto [name, value] : json.get_ref<const Json::object_t&>()) drop_points(value), out[name] = value.dump();
  }

  static void take(const Json& json, ByName<Int>& out, Text key, const Allowed& allowed) {
    need(json.is_object(), key, "an object");
    for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) take(value, out[name], key, allowed);
  }

  template <class Item>
  static void take(const Json& json, std::vector<Item>& out, Text key, const Allowed& allowed) {
    need(json.is_array(), key, "a list");
    for (const Json& item : json) take(item, out.emplace_back(), key, allowed);
  }

  template <class Item>
  static void take(const Json& json, std::optional<Item>& out, Text key, const Allowed& allowed) {
    if (!json.is_null()) take(json, *(out = Item{}), key, allowed);
  }

  template <class... Records>
  static void take(const Json& json, std::variant<Records...>& out, Text key, const Allowed&) {
    std::string kind;
    take(member(json, "kind"), kind, "kind", {.choices = {Records::kind...}});
    ((kind == Records::kind ? take(json, out.template emplace<Records>(), key, {}) : void()), ...);
  }

  template <class Record>
    requires requires(Record record, const Reader& reader) { record.fields(reader); }
  static void take(const Json& json, Record& out, Text key, const Allowed&) {
    need(json.is_object(), key, "an object");
    out.fields(Reader{json});
  }
};

void check_format(const Json& json, Text what, Int newest) {
  Int format = 0;
  Reader{json}("format", format, true, {.least = 1});
  if (format > newest) refuse("this ", what, " has format ", format, ", and this Wavesmith reads up to ", newest, ". Upgrade it.");
}

}  // namespace

BuiltInterface read_manifest(Text text) {
  Json json = parse(text);
  check_format(json, "manifest", MANIFEST_FORMAT);
  BuiltInterface built;
  built.fields(Reader{json});
  return built;
}

Digests read_index(Text text) {
  Json json = parse(text);
  check_format(json, "bundle", BUNDLE_FORMAT);
  need(member(json, "files").is_object(), "files", "an object");
  Digests digests;
  for (const auto& [name, digest] : json["files"].get_ref<const Json::object_t&>()) Reader::take(digest, digests[name], "files", {});
  return digests;
}

Spec read_spec(Text text) {
  Json json = parse(text);
  if (!json.is_object() || json.contains(not_finite)) refuse("the spec must be a JSON object.");
  Spec spec;
  Reader::take(json, spec, "spec", {});
  return spec;
}

}  // namespace wavesmith::launch
