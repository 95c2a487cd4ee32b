#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "report/words/json.hpp"

// What the files of --batch share: a case in JSON on each line.
namespace arcsmith {

struct BatchLine {
  int number = 0;
  Result<Json> json;

  // To print back with its answer.
  Json asked() const { return json && json->is_object() ? *json : Json::object(); }
};

// Every line that is not blank. `path` is for messages.
Result<std::vector<BatchLine>> batch_lines(std::string_view bytes, std::string_view path);

// `usual` if there is no such key.
Result<int64_t> case_number(const Json& line, std::string_view key, int64_t usual, int64_t least,
                            int64_t most);
// Refuses a key that is not known, or is null. `which_keys` is said where no key is close.
Result<> check_case_keys(const Json& line, const std::vector<std::string_view>& known,
                         std::string_view which_keys);

}  // namespace arcsmith
