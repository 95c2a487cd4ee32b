#include <algorithm>
#include <set>
#include <utility>

#include "base/encoding.hpp"
#include "checks/safe_fixes.hpp"
#include "edits/migrate/object_migration.hpp"
#include "lsp/features/diagnostics.hpp"
#include "lsp/features/features.hpp"
#include "lsp/features/workspace_edit.hpp"
#include "search/text_place.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kFixAllKind = "source.fixAll.arcsmith";
// It must not be a kind of "source.fixAll", which clients run on each save.
constexpr std::string_view kFixEverywhereKind = "source.arcsmith.fixEverywhere";

bool is_kind_wanted(const FileRequest& request, std::string_view kind) {
  const std::vector<Json> only = request.params.get("context").get("only").elements();
  return only.empty() || std::ranges::any_of(only, [&](const Json& each) {
           const std::string start = each.text().value_or("");
           return start.empty() || kind == start || kind.starts_with(start + ".");
         });
}

Json code_action(std::string_view title, std::string_view kind) {
  return Json::object().set("title", printable(title)).set("kind", kind);
}

// Adds the fixes of the findings that start on the chosen lines.
void add_quick_fixes(const FileRequest& request, Json& actions) {
  const std::string& bytes = request.file.bytes();
  const Span chosen = request.span();
  const uint32_t first = line_at(bytes, chosen.begin).whole.begin;
  const uint32_t last = line_at(bytes, chosen.end).whole.end;
  const Span lines{first > kByteOrderMark.size() ? first : 0,
                   last + (last == bytes.size() ? 1 : 0)};
  std::set<std::string> offered;  // One fix may answer several findings.
  for (const Diagnostic* each : request.content.findings_in(request.file, lines)) {
    if (!each->fix) continue;
    const Result<Json> edit = workspace_edit(request.content, request.client, each->fix->change);
    if (!edit || !offered.insert(edit->dump()).second) continue;
    actions.push(
        code_action(each->fix->change.label() + (each->fix->safe ? "" : " (a guess)"), "quickfix")
            .set("diagnostics", Json::array().push(protocol_diagnostic(request.text, bytes, *each)))
            .set("isPreferred", each->fix->safe)
            .set("edit", *edit));
  }
}

void add_migration(const FileRequest& request, Json& actions) {
  const Span start = request.span().start();
  const FilePtr excerpt = excerpt_around(request.file, start);
  const Record object = object_around(*excerpt, start.begin);
  const Result<Change> change = object ? migrate_object(request.content.tree(), object) : Change();
  if (!change) return;
  if (const Result<Json> edit = workspace_edit(request.content, request.client, *change))
    actions.push(code_action(change->label(), "refactor.rewrite").set("edit", *edit));
}

bool has_usable_safe_fix(const FileRequest& request, const Diagnostic& finding, bool everywhere) {
  if (!has_safe_fix(finding) || (!everywhere && finding.origin != request.file.origin()))
    return false;
  // Line ends are the client's to change.
  return std::ranges::any_of(finding.fix->change.edits(), [](const Change::Edit& edit) {
    const std::string_view old = edit.file->text(edit.splices.front().span);
    return old != kByteOrderMark && !old.starts_with('\r');
  });
}

Result<Json> edit_of_safe_fixes(const FileRequest& request, bool everywhere) {
  const LiveCheck& check = request.content.check();
  if (!check.has_result()) return Error{"the content has not been checked yet"};
  Checker checker = check.checker();
  const Result<SafeFixes> fixes =
      make_safe_fixes(request.content.tree(), [&](const Snapshot& tree) {
        std::vector<Diagnostic> found = checker.check(tree, *check.headers());
        std::erase_if(found, [&](const Diagnostic& each) {
          return !has_usable_safe_fix(request, each, everywhere);
        });
        return found;
      });
  if (!fixes) return fixes.error();
  if (fixes->change.empty()) return Error{"nothing is left to fix"};
  return workspace_edit(request.content, request.client, fixes->change);
}

// It takes several checks, so a client that can ask for the edit later gets none yet.
void add_safe_fixes(const FileRequest& request, bool everywhere, Json& actions) {
  const std::string_view kind = everywhere ? kFixEverywhereKind : kFixAllKind;
  const auto is_taken = [&](const Diagnostic& each) {
    return has_usable_safe_fix(request, each, everywhere);
  };
  if (!is_kind_wanted(request, kind) ||
      std::ranges::none_of(request.content.check().all(), is_taken))
    return;
  Json action = code_action(
      everywhere ? "Make all safe fixes in all files" : "Make all safe fixes in this file", kind);
  if (request.client.resolves_edits) {
    actions.push(
        action.set("data", Json::object().set("textDocument", request.params.get("textDocument"))));
  } else if (!everywhere && !is_automatic_request(request.params)) {
    if (const Result<Json> edit = edit_of_safe_fixes(request, false))
      actions.push(action.set("edit", *edit));
  }
}

}  // namespace

bool is_automatic_request(const Json& params) {
  // Both CodeActionTriggerKind.Automatic and CompletionTriggerKind.TriggerCharacter.
  constexpr int kAutomatic = 2;
  const Json context = params.get("context");
  // A save counts as automatic too, but names the kinds that it wants.
  return context.get("triggerKind").integer() == kAutomatic &&
         context.get("only").elements().empty();
}

Result<Json> answer_code_actions(const FileRequest& request) {
  Json actions = Json::array();
  if (is_kind_wanted(request, "quickfix")) add_quick_fixes(request, actions);
  if (is_kind_wanted(request, "refactor.rewrite")) add_migration(request, actions);
  for (const bool everywhere : {false, true}) add_safe_fixes(request, everywhere, actions);
  if (request.client.takes_action_literals) return actions;
  Json commands = Json::array();
  for (const Json& action : actions.elements()) {
    commands.push(Json::object()
                      .set("title", action.get("title"))
                      .set("command", kApplyEditCommand)
                      .set("arguments", Json::array().push(action.get("edit"))));
  }
  return commands;
}

Result<Json> answer_resolve_action(const FileRequest& request) {
  Result<Json> edit =
      edit_of_safe_fixes(request, request.params.get("kind").text() == kFixEverywhereKind);
  if (!edit) return edit;
  Json action = request.params;
  action.set("edit", std::move(*edit));
  return action;
}

}  // namespace arcsmith
