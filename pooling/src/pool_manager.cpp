#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/pooling/pool_manager.hpp>

#include <cmath>

namespace actorlife {

Pool& PoolManager::Add(const Class& type, const PoolOptions& options) {
  return Keep(std::make_unique<Pool>(engine_, type, options));
}

Pool& PoolManager::Keep(std::unique_ptr<Pool> pool) {
  Pool& kept = *pools_.emplace_back(std::move(pool));
  by_name_.emplace(kept.GetName(), &kept);
  return kept;
}

Pool* PoolManager::Find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

Pool& PoolManager::Get(std::string_view name) const {
  Pool* pool = Find(name);
  if (pool == nullptr) ThrowUnknown(name);
  return *pool;
}

Ref<Actor> PoolManager::AcquireAny(const std::vector<WeightedPool>& choices, const SpawnOptions& options) {
  // Every choice is checked, so that a misspelt name shows at once and not when its turn comes.
  double total = 0;
  for (const WeightedPool& choice : choices) {
    if (Find(choice.name) == nullptr) ThrowUnknown(choice.name);
    if (choice.weight < 0) throw Error(fmt::format("the weight of the pool '{}' is negative", choice.name));
    total += choice.weight;
  }
  if (!std::isfinite(total) || total == 0) throw Error("AcquireAny needs finite weights, and one above zero");

  double lot = random_.Between(0, total);
  const WeightedPool* picked = &choices.front();
  for (const WeightedPool& choice : choices) {
    if (choice.weight > 0 && lot >= 0) picked = &choice;
    lot -= choice.weight;
  }
  return Acquire(picked->name, options);
}

void PoolManager::ClearAll() {
  for (const std::unique_ptr<Pool>& pool : pools_) pool->Clear();
}

void PoolManager::ThrowUnknown(std::string_view name) const {
  if (Find(name) != nullptr) {
    throw Error(fmt::format("the pool '{}' was not made by Add<{}>, so get it by its name", name, name));
  }
  std::vector<std::string> names;
  names.reserve(pools_.size());
  for (const std::unique_ptr<Pool>& pool : pools_) names.push_back(pool->GetName());
  throw Error(fmt::format("there is no pool for '{}'.{}{}{}", name, detail::DidYouMean(name, names),
                          names.empty() ? " None has been added." : " The pools are: ", detail::Join(names, ", ")));
}

}  // namespace actorlife
