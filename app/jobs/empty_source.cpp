#include "app/jobs/empty_source.h"

#include "app/base/tr.h"
#include "app/core/validation.h"

namespace sk
{

namespace
{

constexpr qsizetype mostLookedAt = 1000;

/// Deleted ones too: they show that the place is right, and that the work has been done.
Task<Result<QList<Address>>> someKeys(Client* client, KeyQuery query, qsizetype wanted)
{
    query.includeDeleted = true;
    Listing<Address> listing = client->keys(query);
    auto keys = co_await listing.collect(wanted);
    co_return failedWith(keys, Fault::NotFound) ? QList<Address>() : keys;
}

Task<Result<>> explainMissingStore(Client* client, QString store, QStringList leaderboards)
{
    const auto known = co_await client->current(wholeStore(store), Priority::User);
    if (known && known->exists())
        co_return {};

    Listing<Score> scores = client->scores({store});
    const auto top = co_await scores.collect(1);
    if (top && !top->isEmpty())
        co_return fail(Fault::NotFound,
                       Tr::tr("%1 is an ordered store, and there is no standard store of that name.")
                           .arg(printable(store)));

    Listing<StoreInfo> listing = client->stores({});
    const auto stores = co_await listing.collect(mostLookedAt);
    QStringList names = leaderboards;
    for (const StoreInfo& other : stores.value_or(QList<StoreInfo>()))
        names << other.name;
    co_return noSuchStore(store, names);
}

Task<Result<>> explainNothingIn(JobContext* job, QString store, QStringList leaderboards, JobCounts counts)
{
    const JobSpec& spec = job->spec;
    Client* client = &job->source;
    KeyQuery query{store, spec.scope};
    const auto inScope = co_await someKeys(client, query, 1);
    if (failedWith(inScope, Fault::Forbidden) && !spec.keysDigest.isEmpty()) // given keys need no listing
        co_return {};
    if (!inScope)
        co_return fail(inScope);

    if (inScope->isEmpty()) {
        query.scope.reset();
        const auto anywhere = co_await someKeys(client, query, mostLookedAt);
        if (!anywhere)
            co_return fail(anywhere);
        if (anywhere->isEmpty())
            co_return co_await explainMissingStore(client, store, leaderboards);

        QStringList scopes;
        for (const Address& key : *anywhere)
            scopes << key.scope;
        scopes.removeDuplicates();
        co_return fail(Fault::NotFound, Tr::tr("%1 has no keys in the scope “%2”. It has keys in: %3.")
                                            .arg(printable(store), printable(spec.scope.value_or(QString())),
                                                 printable(scopes.mid(0, 20).join(", "))));
    }

    if (!spec.prefix.isEmpty() && counts.total() == 0) {
        query.prefix = spec.prefix;
        const auto fitting = co_await someKeys(client, query, 1);
        if (!fitting || !fitting->isEmpty())
            co_return fitting.map([](const QList<Address>&) {});
        co_return fail(Fault::NotFound, Tr::tr("No key of %1 starts with “%2”. Letter case counts.")
                                            .arg(printable(store), printable(spec.prefix)));
    }
    co_return {};
}

/// Keys that are all "not there" are more likely of the wrong form than all dealt with.
Task<Result<>> checkKeysOnceExisted(JobContext* job)
{
    constexpr int mostAsked = 3;
    const auto items =
        sql::guarded([job] { return job->store.items(job->id, Verdict::Absent, {}, mostAsked); });
    if (!items)
        co_return fail(items);
    for (const JobItem& item : *items) {
        const auto newest = co_await job->source.newestRevision(item.address, Priority::User);
        if (!newest || *newest)
            co_return {};
    }
    co_return fail(
        Fault::NotFound,
        Tr::tr("None of these keys exists. The first is %1.").arg(items->first().address.describe()));
}

} // namespace

Task<Result<>> checkSourceWasFound(JobContext* job, QStringList leaderboards)
{
    const JobSpec& spec = job->spec;
    const auto counts = sql::guarded([job] { return job->store.find(job->id).value_or(JobState()).counts; });
    if (!counts)
        co_return fail(counts);

    for (const QString& store : spec.stores + spec.orderedStores) {
        const auto wasFound = sql::guarded([&] { return job->store.hasFound(job->id, store); });
        if (!wasFound)
            co_return fail(wasFound);
        if (*wasFound)
            continue;

        if (!spec.stores.contains(store) && spec.prefix.isEmpty() && spec.keysDigest.isEmpty())
            co_return noSuchStore(store, leaderboards);
        if (!spec.stores.contains(store))
            continue;
        if (auto explained = co_await explainNothingIn(job, store, leaderboards, *counts); !explained)
            co_return explained;
    }

    if (!spec.keysDigest.isEmpty() && counts->total() > 0 && (*counts)[Verdict::Absent] == counts->total())
        co_return co_await checkKeysOnceExisted(job);
    if (spec.kind == JobKind::Export && spec.stores.isEmpty() && counts->total() == 0 &&
        (spec.scope || !spec.prefix.isEmpty()))
        co_return fail(Fault::NotFound,
                       Tr::tr("No store has a key in that scope, with that prefix. Letter case counts."));
    co_return {};
}

} // namespace sk
