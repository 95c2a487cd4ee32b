#pragma once

#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace arcsmith {

// A JSON value. It keeps nlohmann/json, which is slow to compile, in one file, and takes text of
// any encoding. Members stay in the order they were set.
class Json {
 public:
  Json();  // null
  Json(bool value);
  template <std::integral Integer>
  Json(Integer value) : Json() {
    set_integer(static_cast<int64_t>(value));
  }
  Json(double value);
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json object(size_t room = 8);  // Growing past that many members copies them all.
  static Json array();
  static Json array_of(const std::vector<std::string>& texts);
  static Json array_of_numbers(const std::vector<uint32_t>& numbers);
  static Result<Json> parse(std::string_view text);

  Json& set(std::string_view key, Json value);
  // For a key that is not there yet; `set` would search all the others.
  Json& add(std::string_view key, Json value);
  Json& push(Json value);

  bool is_null() const;
  bool is_true() const;
  bool is_object() const;
  // Null if there is no such member.
  Json get(std::string_view key) const;
  std::vector<std::string> keys() const;
  std::vector<Json> elements() const;
  std::optional<int64_t> integer() const;
  std::optional<double> number() const;
  std::optional<std::string> text() const;

  // On one line, in ASCII.
  std::string dump() const;
  // The same in pieces, for a value so large that a second copy would count.
  void dump(const std::function<void(std::string_view)>& write) const;

 private:
  void set_integer(int64_t value);

  std::unique_ptr<nlohmann::ordered_json> value_;
};

}  // namespace arcsmith
