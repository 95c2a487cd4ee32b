#include "cli/core/print_table.hpp"

#include "base/encoding.hpp"

namespace arcsmith {

bool wants_rows(const Arguments& arguments) {
  return arguments.wants("csv") || arguments.wants("tsv");
}

void print_rows(const Arguments& arguments, const Console& console, const Table& table,
                bool with_keys) {
  console.out.write(arguments.wants("tsv") ? table.tsv(with_keys) : table.csv(with_keys));
}

void print_table(const Arguments& arguments, const Console& console, const std::string& heading,
                 const Table& table, Json json, std::string_view key) {
  if (wants_rows(arguments)) return print_rows(arguments, console, table);
  if (!arguments.wants("text")) return console.out.line(json.set(key, table.json()).dump());
  print_heading(console, heading);
  console.out.write(table.empty() ? "  none\n" : table.text(console.out.style, "  "));
}

void print_heading(const Console& console, std::string_view heading) {
  console.out.line(console.out.style.bold(printable(heading)));
}

}  // namespace arcsmith
