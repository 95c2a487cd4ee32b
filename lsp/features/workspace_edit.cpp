#include "lsp/features/workspace_edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/diff.hpp"
#include "base/encoding.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

namespace {

// Whether it is one splice that may span lines or end inside a character. Those of `change_between`
// do, as they reach from the first differing byte to the last. With whole lines instead, the client
// keeps its cursor and marks.
bool is_coarse(const File& file, const Splices& splices) {
  const auto is_odd = [](char c) { return c == '\n' || static_cast<unsigned char>(c) >= 0x80; };
  return splices.size() == 1 && (std::ranges::any_of(splices.front().bytes, is_odd) ||
                                 std::ranges::any_of(file.text(splices.front().span), is_odd));
}

class EditWriter {
 public:
  EditWriter(const ServedContent& content, const ClientWishes& client)
      : content_(content), client_(client) {}

  Result<Json> run(const Change& change) && {
    for (const auto& [file, splices] : change.edits()) {
      if (const Result<> done = edit(*file, splices); !done) return done.error();
    }
    std::vector<FilePtr> created = change.created();
    for (const FilePtr& file : change.removed()) {
      if (const Result<> done = move_or_delete(*file, created); !done) return done.error();
    }
    for (const FilePtr& file : created) {
      if (const Result<> done = create(*file); !done) return done.error();
    }
    if (is_empty_) return Error{"it changes only line ends or a byte order mark"};
    const bool in_steps = client_.takes_document_changes || !client_.file_operations.empty();
    return std::move(Json::object().set(in_steps ? "documentChanges" : "changes",
                                        std::move(in_steps ? steps_ : by_uri_)));
  }

 private:
  Result<> edit(const File& file, Splices splices) {
    const Origin& origin = file.origin();
    const std::optional<int64_t> version = content_.version_of(origin);
    if (!version) {
      // The client will read it now, and places that have moved would spoil it.
      const Result<std::string> bytes = content_.disk().read(content_.tree()->disk_path(origin));
      if (!bytes || *bytes != file.bytes())
        return Error{fmt::format("{} has just changed on disk; try again", origin.path)};
    }
    // VS Code saves the files of a rename by itself.
    if (version ? content_.is_misread(file) : client_.assumes_utf8 && !is_utf8(file.bytes())) {
      return Error{
          fmt::format("{} is in Latin-1, which this editor would spoil; open it in that encoding "
                      "first, or use the command line",
                      origin.path)};
    }
    if (is_coarse(file, splices)) {
      const Result<std::string> after = apply_splices(file.bytes(), splices);
      if (!after) return after.error();
      splices = splices_of_runs(file.bytes(), *after);
    }
    places_ += std::ssize(splices);
    if (places_ > kMaxPlacesInEdit) {
      return Error{fmt::format("it changes more than {} places; the command line can do that",
                               with_thousands(kMaxPlacesInEdit))};
    }
    add_edits(origin, version ? Json(*version) : Json(), content_.text_of(file),
              std::move(splices));
    return {};
  }

  void add_edits(const Origin& origin, const Json& version, const ClientText& text,
                 Splices splices) {
    std::ranges::stable_sort(
        splices, {}, [](const Splice& each) { return std::pair(each.span.begin, each.span.end); });
    Json edits = Json::array();
    bool has_edits = false;
    for (const Splice& splice : splices) {
      std::optional<Json> one = text.edit_of(splice);
      if (one) edits.push(std::move(*one));
      has_edits = has_edits || one.has_value();
    }
    if (!has_edits) return;
    is_empty_ = false;
    const std::string uri = content_.uri_of(origin);
    by_uri_.set(uri, edits);
    steps_.push(Json::object()
                    .set("textDocument", Json::object().set("uri", uri).set("version", version))
                    .set("edits", std::move(edits)));
  }

  Result<> add_operation(std::string_view kind, const File& file, Json operation) {
    if (std::ranges::count(client_.file_operations, kind) == 0) {
      return Error{fmt::format("this editor cannot {} the file {}; the command line can", kind,
                               file.path())};
    }
    is_empty_ = false;
    steps_.push(operation.set("kind", kind));
    return {};
  }

  // In a Change, a move is one removed and one created file. This takes the latter from `created`.
  Result<> move_or_delete(const File& file, std::vector<FilePtr>& created) {
    const std::string uri = content_.uri_of(file.origin());
    const auto twin = std::ranges::find_if(created, [&](const FilePtr& each) {
      // The paths in a map, script or dialog may change as it moves.
      return each->format() == file.format() &&
             (each->bytes() == file.bytes() || !file.game_path().empty());
    });
    if (twin == created.end()) return add_operation("delete", file, Json::object().set("uri", uri));
    const FilePtr moved = std::move(*twin);
    created.erase(twin);
    if (moved->bytes() != file.bytes()) {
      if (Result<> done = edit(file, splices_of_runs(file.bytes(), moved->bytes())); !done)
        return done;
    }
    return add_operation(
        "rename", file,
        Json::object().set("oldUri", uri).set("newUri", content_.uri_of(moved->origin())));
  }

  Result<> create(const File& file) {
    if (file.format() == Format::image)
      return Error{
          fmt::format("no editor can write the image {}; the command line can", file.path())};
    Result<> done =
        add_operation("create", file, Json::object().set("uri", content_.uri_of(file.origin())));
    if (done) add_edits(file.origin(), Json(), ClientText("", {}), {{Span(), file.bytes()}});
    return done;
  }

  const ServedContent& content_;
  const ClientWishes& client_;
  // The same edits in the two forms that clients take.
  Json steps_ = Json::array();
  Json by_uri_ = Json::object();
  int64_t places_ = 0;
  bool is_empty_ = true;
};

}  // namespace

Result<Json> workspace_edit(const ServedContent& content, const ClientWishes& client,
                            const Change& change) {
  return EditWriter(content, client).run(change);
}

}  // namespace arcsmith
