#pragma once

// What every rule needs. Each is in the file of its name here or in a subfolder, and has a row in
// rule_table.cpp.
#include "checks/core/findings.hpp"
#include "checks/core/landing.hpp"
#include "checks/core/list_entry.hpp"
#include "checks/core/number_uses.hpp"
#include "checks/core/rule.hpp"
#include "checks/core/survey.hpp"
#include "checks/core/surveyed_map.hpp"
