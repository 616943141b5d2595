#include "app/jobs/job_cost.h"

#include "app/base/tr.h"

#include <cmath>

namespace sk
{

QMap<RequestClass, double> requestsPerEntry(const JobSpec& spec, bool isPlan)
{
    using enum RequestClass;
    const bool onlyScores = spec.stores.isEmpty() && !spec.orderedStores.isEmpty();
    QMap<RequestClass, double> cost;
    if (!onlyScores || !spec.keysDigest.isEmpty())
        cost[Read] =
            spec.kind == JobKind::Rollback || spec.kind == JobKind::Copy || spec.kind == JobKind::Undelete ? 2
                                                                                                           : 1;
    if (spec.keysDigest.isEmpty() && spec.kind != JobKind::Import && spec.kind != JobKind::Undo)
        cost[List] = onlyScores ? 1.0 / 100 : 1.0 / 256;
    // A deleted key's last value is found in its revisions, and so is what a delete removed.
    if (spec.kind == JobKind::Undelete || (spec.kind == JobKind::Delete && !isPlan))
        cost[List] += 1;
    if (spec.writes() && !isPlan)
        cost[spec.kind == JobKind::Delete ? Remove : Write] = 1;
    return cost;
}

double entriesPerMinute(Network& network, const JobSpec& spec, bool isPlan)
{
    const QMap<RequestClass, double> cost = requestsPerEntry(spec, isPlan);
    double rate = 1e9;
    for (const BudgetUsage& usage : network.usage().value_or(QList<BudgetUsage>())) {
        if (usage.budget.kind == StoreKind::Standard && cost.contains(usage.budget.requestClass))
            rate = std::min(rate, double(usage.loweredRate.value_or(usage.allowance.background())) /
                                      cost[usage.budget.requestClass]);
    }
    return rate;
}

QString describeCost(Network& network, const JobSpec& spec, bool isPlan, std::optional<qint64> entries)
{
    const auto count = double(entries.value_or(1000));
    const QMap<RequestClass, double> cost = requestsPerEntry(spec, isPlan);
    QStringList requests;
    for (const auto& [requestClass, each] : cost.asKeyValueRange())
        requests << Budget{StoreKind::Standard, requestClass}.describe() + ' ' +
                        describeCount(qint64(std::ceil(each * count)));
    // Climbing from a fifth of the allowance loses two fifths of the climb's length, or less in a short job.
    const double seconds = 60 * count / entriesPerMinute(network, spec, isPlan);
    const double climb = entries ? std::min(4 * seconds, 0.4 * double(rampLength / 1s)) : 0;
    const QString time = describe(std::chrono::seconds(qint64(std::ceil(std::min(seconds + climb, 1e9)))));
    return (entries
                ? Tr::tr("Entries: %1. Requests, at most: %2. At today's budget that takes about %3.")
                : Tr::tr("Requests for each %1 entries, at most: %2. At today's budget those take about %3."))
        .arg(describeCount(qint64(count)), requests.join(", "), time);
}

} // namespace sk
