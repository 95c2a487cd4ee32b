#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "game/crafting/crafting.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {

enum class Topic : uint8_t {
  monster,
  item,
  artifact,
  spell,
  god,
  formula,
  quest,
  map,
  region,
  list,
  source,  // Any other archetype that gives loot.
};

struct TopicWords {
  Topic topic;
  std::string_view folder;  // Of its pages. Its index is FOLDER.html.
  std::string_view one;
  std::string_view many;
  std::string_view blurb;
  std::string_view columns;  // Of its index: labels of the infobox, with commas between them.
};

std::span<const TopicWords> all_topics();
inline const TopicWords& words_for(Topic topic) { return all_topics()[static_cast<size_t>(topic)]; }

// Paths are from the top of the site.
struct Portrait {
  std::string icon;   // Empty if there is no picture.
  std::string strip;  // The frames side by side.
  std::string face;
  int width = 0;
  int height = 0;
  int frames = 1;
  double seconds_per_frame = 0;
};

// What one page is about.
struct Article {
  Topic topic = Topic::item;
  size_t number = 0;
  Record record;
  std::string key;  // Its name in the content.
  std::string title;
  bool has_namesake = false;  // Another of its topic has the same title.
  std::string slug;
  Portrait picture;
  std::map<std::string_view, std::vector<const Article*>> related;  // By heading.

  std::string path() const;
  bool is_archetype() const {
    return topic == Topic::source || (topic <= Topic::god && topic != Topic::artifact);
  }
};

inline constexpr std::string_view kMakingHeading = "How it is made";
inline constexpr std::string_view kListedHeading = "On these treasure lists";
inline constexpr std::string_view kSuitedHeading = "Items that it can be on";

// An article for everything that gets a page. A link is a pointer to one, and so cannot be dead.
class Wiki {
 public:
  // `left_out` are folders or files inside the layers.
  Wiki(const Snapshot& tree, std::vector<std::string> left_out);

  const Snapshot& tree() const { return tree_; }
  std::deque<Article>& articles() { return articles_; }
  const std::deque<Article>& articles() const { return articles_; }
  // By title.
  const std::vector<const Article*>& about(Topic topic) const {
    return by_topic_.at(static_cast<size_t>(topic));
  }
  // Each is null if that has no page.
  const Article* of(Record record) const;
  const Article* named(Kind kind, std::string_view name) const {
    return of(tree_.find(kind, name));
  }
  const Article* of_map(const File& map) const { return named(Kind::map, map.game_path()); }
  const Article* artifact_of(const EntryValues& entry) const;
  // Not even the name of a file that is left out is shown.
  bool is_left_out(const File& file) const;
  bool is_left_out(Record record) const { return record && is_left_out(*record.file); }
  const Crafting& crafting(const Article& formula) const { return craftings_.at(formula.number); }
  // Lists `other` under a heading of `page`, if there are both.
  void relate(const Article* page, std::string_view heading, const Article* other);

 private:
  using RecordKey = std::tuple<const File*, int>;

  const Article* add(Topic topic, Record record, std::string key, std::string title);
  void add_archetypes();
  void add_formulae();
  void add_world();

  const Snapshot& tree_;
  std::vector<std::string> left_out_;
  std::deque<Article> articles_;
  std::vector<std::vector<const Article*>> by_topic_;
  std::map<RecordKey, const Article*> by_record_;
  std::set<std::string> paths_;
  std::map<size_t, Crafting> craftings_;
};

}  // namespace arcsmith
