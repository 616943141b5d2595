#include "app/jobs/lister.h"

#include "app/saves/numbered_saves.h"

namespace sk
{

namespace
{

void keepListed(JobContext& job, const JobListing& listing, const Address& key)
{
    job.store.addItem(job.id,
                      {.address = key,
                       .verdict = listing.pass == JobListing::Pass::Live ? Verdict::Unchanged : Verdict::Todo});
}

void keepListed(JobContext& job, const JobListing& listing, const Score& score)
{
    const Address address{listing.store, job.spec.scope.value_or(defaultScope), score.key, StoreKind::Ordered};
    // The page was read a moment ago, perhaps before an erasure.
    const Instant readAt = job.source.network().serviceNow() - 1s;
    if (score.key.startsWith(job.spec.prefix) &&
        Erasures(job.writer.journal()).check(address, {address, readAt}))
        job.store.addItem(job.id, {.address = address, .position = score.value});
}

void keepListed(JobContext& job, const JobListing& /*listing*/, const StoreInfo& store)
{
    addStoreListing(job, store.name);
}

template <class Item>
Task<Result<>> walkPages(JobContext* job, JobListing* place, Listing<Item> pages,
                         std::function<void()> pageStored)
{
    const JobListing::Pass pass = place->pass;
    for (Task<Result<QList<Item>>> next = pages.next(); place->pass == pass && !job->isStopping;) {
        const auto page = co_await next;
        if (!page)
            co_return fail(page);
        const JobListing listed = *place;
        place->token = pages.token();
        if (pages.atEnd())
            place->pass = JobListing::Pass(int(pass) + 1);
        else
            next = pages.next(); // on its way while this page goes to disk
        const auto store = [&] {
            for (const Item& item : *page)
                keepListed(*job, listed, item);
            job->store.saveListing(*place);
        };
        if (auto stored = co_await job->group().commit(store); !stored)
            co_return stored;
        pageStored();
    }
    co_return {};
}

Task<Result<>> walkPass(JobContext* job, JobListing* place, const std::function<void()>& pageStored)
{
    const JobSpec& spec = job->spec;
    Client& client = job->source;
    if (place->kind == StoreKind::Whole)
        return walkPages(job, place, client.stores({}, Priority::Background, place->token), pageStored);
    if (place->kind == StoreKind::Ordered)
        return walkPages(job, place,
                         client.scores({place->store, spec.scope.value_or(defaultScope)}, Priority::Background,
                                       place->token),
                         pageStored);
    const bool withDeleted =
        place->pass == JobListing::Pass::Main && (spec.time || spec.kind == JobKind::Undelete);
    return walkPages(
        job, place,
        client.keys({place->store, spec.scope, spec.prefix, withDeleted}, Priority::Background, place->token),
        pageStored);
}

/// An ordered store that nobody named must not keep the rest from being exported.
bool isSkippable(const JobContext& job, const JobListing& listing, Fault fault)
{
    return listing.kind == StoreKind::Ordered && !job.spec.orderedStores.contains(listing.store) &&
           (fault == Fault::Forbidden || fault == Fault::NoRoute || fault == Fault::Rejected);
}

} // namespace

void addStoreListing(JobContext& job, const QString& store)
{
    // A listing does not mark its deleted keys, so the live ones are ruled out first, by listing them alone.
    const auto pass = job.spec.kind == JobKind::Undelete ? JobListing::Pass::Live : JobListing::Pass::Main;
    job.store.addListing(job.id, {.store = store, .pass = pass});
    if (job.spec.kind == JobKind::Export && mayHoldNumberedSaves(store))
        job.store.addListing(job.id, {.kind = StoreKind::Ordered, .store = store});
}

Task<Result<>> runListing(JobContext* job, JobListing listing, std::function<void()> pageStored)
{
    QString oldToken = listing.token;
    while (listing.pass != JobListing::Pass::Done && !job->isStopping) {
        auto walked = co_await walkPass(job, &listing, pageStored);
        if (failedWith(walked, Fault::Rejected) && !oldToken.isEmpty() && listing.token == oldToken) {
            listing.token =
                oldToken = {}; // it has expired; the keys that are known already are not added twice
            continue;
        }
        if (walked)
            continue;

        // Whether a store without entries was the right one is asked at the end.
        const bool isEmpty = failedWith(walked, Fault::NotFound) && listing.kind != StoreKind::Whole;
        if (!isEmpty && !isSkippable(*job, listing, walked.error().fault))
            co_return walked;
        listing.pass = JobListing::Pass::Done;
        co_return job->group().flush([&] {
            job->store.saveListing(listing);
            const bool isMereGuess = mayHoldNumberedSaves(listing.store) && !isNamedForPlayer(listing.store);
            if (!isEmpty && !isMereGuess)
                job->store.addItem(job->id, {.address = {listing.store, defaultScope, {}, listing.kind},
                                             .verdict = Verdict::Failed,
                                             .reason = walked.error().message});
        });
    }
    co_return {};
}

} // namespace sk
