#pragma once

#include "findings.hpp"
#include "rule.hpp"
#include "survey.hpp"

// Each rule is in the file of its name under rules/, and listed in rule.cpp.
namespace arcsmith {

Rule bad_image_rule();
Rule bad_whitespace_rule();
Rule missing_final_newline_rule();
Rule non_ascii_rule();
Rule stray_line_rule();
Rule treasure_cycle_rule();
Rule unclosed_block_rule();
Rule unclosed_text_rule();
Rule unreadable_file_rule();

}  // namespace arcsmith
