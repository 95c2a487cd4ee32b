#include "game/balance/loot_values.hpp"

#include <algorithm>

namespace arcsmith {

Result<LootValues> mean_loot_values(const Snapshot& tree, std::span<const LootCase> cases,
                                    const Effort& effort) {
  // A sample holds far more than its mean, so only so many are kept at once.
  constexpr size_t kCasesAtOnce = 128;
  const size_t batches = (cases.size() + kCasesAtOnce - 1) / kCasesAtOnce;
  LootCompiler compiler(tree);
  LootValues values;
  for (size_t batch = 0; batch < batches; ++batch) {
    const size_t first = batch * kCasesAtOnce;
    const auto some = cases.subspan(first, std::min(kCasesAtOnce, cases.size() - first));
    const auto samples = simulate_each(compiler, some, effort.part(batch, batches));
    if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
    for (size_t i = 0; i < some.size(); ++i)
      values.emplace(some[i].name,
                     samples[i] ? Result<Estimate>(samples[i]->value) : samples[i].error());
  }
  return values;
}

}  // namespace arcsmith
