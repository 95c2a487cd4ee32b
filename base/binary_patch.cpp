#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <bit>
#include <cstdint>

#include "base/diff.hpp"

namespace arcsmith {
namespace {

using Sha1 = std::array<uint32_t, 5>;
constexpr size_t kSha1Block = 64;

// Bytes past the end count as 0.
uint32_t big_endian_word(std::string_view bytes, size_t at) {
  uint32_t word = 0;
  for (size_t i = at; i < at + 4; ++i)
    word = word << 8U | (i < bytes.size() ? static_cast<uint8_t>(bytes[i]) : 0U);
  return word;
}

// FIPS 180-4, section 6.1.2.
void add_sha1_block(Sha1& hash, std::string_view block) {
  std::array<uint32_t, 80> w{};
  for (size_t t = 0; t < w.size(); ++t) {
    w[t] = t < 16 ? big_endian_word(block, 4 * t)
                  : std::rotl(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
  }
  Sha1 state = hash;
  for (size_t t = 0; t < w.size(); ++t) {
    const auto [a, b, c, d, e] = state;
    const std::array<uint32_t, 4> rounds = {
        ((b & c) | (~b & d)) + 0x5A827999U, (b ^ c ^ d) + 0x6ED9EBA1U,
        ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDCU, (b ^ c ^ d) + 0xCA62C1D6U};
    state = {std::rotl(a, 5) + rounds[t / 20] + e + w[t], a, std::rotl(b, 30), c, d};
  }
  for (size_t i = 0; i < hash.size(); ++i) hash[i] += state[i];
}

// The hash by which git makes sure that it replaces the right bytes.
std::string blob_id(std::optional<std::string_view> bytes) {
  if (!bytes) return fmt::format("{:040}", 0);
  std::string message = fmt::format("blob {}{}{}", bytes->size(), '\0', *bytes);
  const uint64_t bits = message.size() * 8;
  message += '\x80';
  message.resize((message.size() + 8 + kSha1Block - 1) / kSha1Block * kSha1Block);
  for (size_t i = 0; i < 8; ++i)
    message[message.size() - 1 - i] = static_cast<char>(bits >> (8 * i));
  Sha1 hash = {0x67452301U, 0xEFCDAB89U, 0x98BADCFEU, 0x10325476U, 0xC3D2E1F0U};
  for (size_t at = 0; at < message.size(); at += kSha1Block)
    add_sha1_block(hash, std::string_view(message).substr(at, kSha1Block));
  std::string id;
  for (const uint32_t word : hash) id += fmt::format("{:08x}", word);
  return id;
}

// A letter for the count of bytes, and five digits for every four of them.
std::string base85_line(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
  std::string line(1, kDigits[kDigits.find('A') + bytes.size() - 1]);
  for (size_t at = 0; at < bytes.size(); at += 4) {
    const uint32_t word = big_endian_word(bytes, at);
    for (uint32_t place = 85U * 85 * 85 * 85; place > 0; place /= 85)
      line += kDigits[word / place % 85];
  }
  return line + '\n';
}

std::string literal_hunk(std::string_view bytes) {
  constexpr size_t kBytesInLine = 52;
  const auto plain_size = static_cast<uLong>(bytes.size());
  uLongf size = compressBound(plain_size);
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), plain_size);
  packed.resize(size);
  std::string hunk = fmt::format("literal {}\n", bytes.size());
  for (size_t at = 0; at < packed.size(); at += kBytesInLine)
    hunk += base85_line(std::string_view(packed).substr(at, kBytesInLine));
  return hunk + '\n';
}

}  // namespace

std::string binary_patch(std::optional<std::string_view> before,
                         std::optional<std::string_view> after) {
  // The second hunk is for `git apply --reverse`.
  return fmt::format("index {}..{}\nGIT binary patch\n{}{}", blob_id(before), blob_id(after),
                     literal_hunk(after.value_or("")), literal_hunk(before.value_or("")));
}

}  // namespace arcsmith
