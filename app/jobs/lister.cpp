#include "app/jobs/lister.h"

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
    if (score.key.startsWith(job.spec.prefix))
        job.store.addItem(job.id, {.address = {listing.store, job.spec.scope.value_or(defaultScope), score.key,
                                               StoreKind::Ordered},
                                   .position = score.value});
}

void keepListed(JobContext& job, const JobListing& /*listing*/, const StoreInfo& store)
{
    job.store.addListing(job.id, {.store = store.name});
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

} // namespace

Task<Result<>> runListing(JobContext* job, JobListing listing, std::function<void()> pageStored)
{
    QString oldToken = listing.token;
    while (listing.pass != JobListing::Pass::Done && !job->isStopping) {
        auto walked = co_await walkPass(job, &listing, pageStored);
        if (failedWith(walked, Fault::Rejected) && !oldToken.isEmpty() && listing.token == oldToken) {
            listing.token =
                oldToken = {}; // it has expired; the keys that are known already are not added twice
        } else if (failedWith(walked, Fault::NotFound) && listing.kind == StoreKind::Standard &&
                   job->spec.stores.isEmpty()) {
            listing.pass = JobListing::Pass::Done; // the store was listed, and has no entries
            co_return job->group().flush([&] { job->store.saveListing(listing); });
        } else if (!walked) {
            co_return walked;
        }
    }
    co_return {};
}

} // namespace sk
