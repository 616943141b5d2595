#pragma once

#include "app/base/task.h"
#include "app/base/tr.h"
#include "app/cloud/queries.h"

#include <QSet>

namespace sk
{

/// Walks a listing page by page. After a failure, next() asks for the same page again.
template <class Item>
class Listing
{
public:
    using Fetch = std::function<Task<Result<Page<Item>>>(const QString& token)>;

    Listing() = default;
    explicit Listing(Fetch fetch, QString token = {}) : m_fetch(std::move(fetch)), m_token(std::move(token)) {}

    bool atEnd() const { return !m_fetch; }
    /// Where a later listing can take over.
    const QString& token() const { return m_token; }

    Task<Result<QList<Item>>> next()
    {
        auto page = co_await m_fetch(m_token);
        // Only the first page can say that there is nothing to list.
        if (failedWith(page, Fault::NotFound) && !m_token.isEmpty())
            co_return fail(Fault::Rejected,
                           Tr::tr("The listing broke off before its end. %1").arg(page.error().message));
        if (!page)
            co_return fail(page);
        if (m_seenTokens.contains(qHash(page->nextToken)))
            co_return fail(Fault::BadReply, Tr::tr("The service's listing goes round in a circle."));
        m_token = page->nextToken;
        m_seenTokens.insert(qHash(m_token));
        if (m_token.isEmpty())
            m_fetch = nullptr;
        co_return std::move(page->items);
    }

    /// Reads on until it has at least `wanted` items, or the listing ends.
    Task<Result<QList<Item>>> collect(qsizetype wanted = std::numeric_limits<qsizetype>::max())
    {
        QList<Item> items;
        while (!atEnd() && items.size() < wanted) {
            const auto page = co_await next();
            if (!page)
                co_return fail(page);
            items += *page;
        }
        co_return items;
    }

    /// Hands over every item as it arrives.
    Task<Result<>> forEach(std::function<void(const Item&)> use) const { return walk(*this, std::move(use)); }

private:
    static Task<Result<>> walk(Listing listing, std::function<void(const Item&)> use)
    {
        while (!listing.atEnd()) {
            const auto page = co_await listing.next();
            if (!page)
                co_return fail(page);
            std::ranges::for_each(*page, std::cref(use));
        }
        co_return {};
    }

    Fetch m_fetch;
    QString m_token;
    QSet<size_t> m_seenTokens;
};

} // namespace sk
