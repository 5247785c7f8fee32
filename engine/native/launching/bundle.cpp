// Reads a bundle: an uncompressed ZIP file, whose index holds the SHA-256 of every other file.
#include <bit>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <memory>

#include "launch.hpp"

namespace wavesmith::launch {
namespace {

using Word = std::uint32_t;

constexpr const char* misshapen = "it is truncated, or is not a bundle, or has bytes added.";

// FIPS 180-4 takes its constants from the fractions of the square and cube roots of the first primes.
struct Constants {
  std::array<Word, 8> initial;
  std::array<Word, 64> rounds;

  Constants() {
    auto fraction = [](double root) { return Word(std::ldexp(root - std::floor(root), 32)); };
    for (int found = 0, prime = 2; found < 64; ++prime) {
      int divisor = 2;
      while (prime % divisor) ++divisor;
      if (divisor < prime) continue;
      if (found < 8) initial[found] = fraction(std::sqrt(prime));
      rounds[found++] = fraction(std::cbrt(prime));
    }
  }
};

void compress(std::array<Word, 8>& state, const char* block, const Constants& constants) {
  using std::rotr;
  Word w[64];
  std::memcpy(w, block, 64);
  auto [a, b, c, d, e, f, g, h] = state;
  for (int i = 0; i < 64; ++i) {
    if (i < 16) {
      w[i] = __builtin_bswap32(w[i]);
    } else {
      Word x = w[i - 15], y = w[i - 2];
      w[i] = w[i - 16] + (rotr(x, 7) ^ rotr(x, 18) ^ x >> 3) + w[i - 7] + (rotr(y, 17) ^ rotr(y, 19) ^ y >> 10);
    }
    Word first = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) + constants.rounds[i] + w[i];
    Word second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g, g = f, f = e, e = d + first, d = c, c = b, b = a, a = first + second;
  }
  for (int i = 0; Word word : {a, b, c, d, e, f, g, h}) state[i++] += word;
}

std::string read_file(const char* path) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path, "rbe"), std::fclose);
  std::string bytes;
  char chunk[16384];
  while (std::size_t size = file ? std::fread(chunk, 1, sizeof chunk, file.get()) : 0) {
    // What is no ZIP file may have no end.
    if (bytes.empty() && !Text(chunk, size).starts_with("PK")) refuse(misshapen);
    bytes.append(chunk, size);
  }
  if (!file || std::ferror(file.get())) refuse("it cannot be read: ", std::strerror(errno), ".");
  return bytes;
}

Text slice(Text bytes, std::uint64_t at, std::uint64_t size) {
  if (at > bytes.size() || size > bytes.size() - at) refuse(misshapen);
  return bytes.substr(at, size);
}

std::uint64_t little(Text bytes, std::uint64_t at, int size) {
  std::uint64_t value = 0;
  std::memcpy(&value, slice(bytes, at, size).data(), size);
  return value;
}

// The offsets are those of PKWARE's APPNOTE, section 4.3.
std::map<Text, Text> members(Text zip) {
  std::uint64_t end = zip.size() - 22;
  if (slice(zip, end, 4) != "PK\5\6") refuse(misshapen);
  std::uint64_t count = little(zip, end + 10, 2), at = little(zip, end + 16, 4);
  if (end >= 76 && slice(zip, end - 76, 4) == "PK\6\6") {
    end -= 76;
    count = little(zip, end + 32, 8), at = little(zip, end + 48, 8);
  }
  std::map<Text, Text> files;
  while (count--) {
    if (slice(zip, at, 4) != "PK\1\2") refuse("it was altered: its directory is damaged.");
    Text name = slice(zip, at + 46, little(zip, at + 28, 2));
    if (little(zip, at + 10, 2)) refuse("it was altered: ", escape(name), " is compressed.");
    std::uint64_t local = little(zip, at + 42, 4);
    // Past 2 GiB, the offset moves to the ZIP64 field. No file of a bundle is itself that large.
    if (local == UINT32_MAX) local = little(zip, at + 46 + name.size() + 4, 8);
    Text data = slice(zip, local + 30 + little(zip, local + 26, 2) + little(zip, local + 28, 2), little(zip, at + 24, 4));
    if (!files.emplace(name, data).second) refuse("it was altered: it holds two files of one name.");
    at += 46 + name.size() + little(zip, at + 30, 2) + little(zip, at + 32, 2);
  }
  // Otherwise the last record is not this directory's, as when one bundle follows another.
  if (at != end) refuse(misshapen);
  return files;
}

}  // namespace

std::string sha256(Text data) {
  static const Constants constants;
  auto state = constants.initial;
  std::string tail = join(data.substr(data.size() / 64 * 64), "\x80"), digest;
  tail.resize((tail.size() + 8 + 63) / 64 * 64 - 8);
  for (int shift = 56; shift >= 0; shift -= 8) tail += char(std::uint64_t(data.size()) * 8 >> shift);
  for (Text part : {data, Text(tail)})
    for (std::size_t at = 0; at + 64 <= part.size(); at += 64) compress(state, part.data() + at, constants);
  for (Word word : state)
    for (int shift = 28; shift >= 0; shift -= 4) digest += "0123456789abcdef"[word >> shift & 15];
  return digest;
}

Bundle::Bundle(const char* path) : bytes(read_file(path)), files(members(bytes)) {
  auto found = files.find("bundle.json");
  if (found == files.end()) refuse("it is not a bundle, or was altered: it has no bundle.json.");
  Json index = Json::parse(found->second);
  files.erase(found);
  Int format = index["format"].number();
  if (format > newest_format)
    refuse("this bundle has format ", format, ", and this Wavesmith reads up to ", newest_format, ". Upgrade it.");
  if (format < 1) refuse("it was altered: bundle.json is not a bundle's index.");
  auto unlisted = files;
  for (const Json& file : index["files"].items) {
    if (sha256(read(file.key)) != file.word()) refuse("it was altered: ", escape(file.key), " does not match its checksum.");
    unlisted.erase(file.key);
  }
  if (!unlisted.empty()) refuse("it was altered: ", escape(unlisted.begin()->first), " is not in its index.");
}

Text Bundle::read(Text name) const {
  auto found = files.find(name);
  if (found == files.end()) refuse("it was altered: ", escape(name), " is missing.");
  return found->second;
}

}  // namespace wavesmith::launch
