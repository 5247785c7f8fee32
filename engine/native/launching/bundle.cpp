// Reads a bundle: an uncompressed ZIP file, whose index holds the SHA-256 of every other file.
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>
#include <memory>

#include "launch.hpp"

// archive.zig
extern "C" {
struct Bytes {
  const char* data;
  std::size_t size;
};
void archive_sha256(Bytes data, unsigned char digest[32]);
bool archive_members(Bytes zip, void* context, bool (*visit)(void* context, Bytes name, Bytes contents, bool compressed));
}

namespace wavesmith::launch {
namespace {

constexpr const char* misshapen = "it is truncated, or is not a bundle, or has bytes added.";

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

Bundle::Files members(Text zip) {
  struct Found {
    Bundle::Files files;
    std::exception_ptr error;
  } found;
  // An exception must not pass through Zig's frames.
  auto visit = [](void* context, Bytes name, Bytes contents, bool compressed) noexcept {
    auto& [files, error] = *static_cast<Found*>(context);
    try {
      if (compressed) refuse("it was altered: ", escape({name.data, name.size}), " is compressed.");
      if (!files.emplace(Text(name.data, name.size), Text(contents.data, contents.size)).second)
        refuse("it was altered: it holds two files of one name.");
    } catch (...) {
      error = std::current_exception();
    }
    return !error;
  };
  if (archive_members({zip.data(), zip.size()}, &found, visit)) return std::move(found.files);
  if (found.error) std::rethrow_exception(found.error);
  refuse(misshapen);
}

}  // namespace

std::string sha256(Text data) {
  unsigned char digest[32];
  archive_sha256({data.data(), data.size()}, digest);
  std::string hex;
  for (unsigned byte : digest)
    for (unsigned digit : {byte >> 4, byte & 15}) hex += "0123456789abcdef"[digit];
  return hex;
}

Bundle::Bundle(const char* path) : bytes(read_file(path)), files(members(bytes)) {
  auto found = files.find(INDEX);
  if (found == files.end()) refuse("it is not a bundle, or was altered: it has no ", INDEX, ".");
  const Digests digests = read_index(found->second);
  files.erase(found);
  for (const auto& [name, digest] : digests)
    if (sha256(read(name)) != digest) refuse("it was altered: ", escape(name), " does not match its checksum.");
  for (const auto& [name, contents] : files)
    if (!digests.contains(name)) refuse("it was altered: ", escape(name), " is not in its index.");
}

Text Bundle::read(Text name) const {
  auto found = files.find(name);
  if (found == files.end()) refuse("it was altered: ", escape(name), " is missing.");
  return found->second;
}

}  // namespace wavesmith::launch
