#pragma once

#include <string>

#include "json.hpp"
#include "migration.hpp"

namespace arcsmith {

// "blocks all; is set off by walk entering; slows walk by 3"
std::string movement_in_words(const Movement& movement);

// "12 objects in 9 files"
std::string migration_size_in_words(const Migration& migration);

// Members "flags", "objects" and "notes".
Json migration_json(const Migration& migration);

}  // namespace arcsmith
