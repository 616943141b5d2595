#include "app/editing/draft_keeper.h"

#include <QUuid>

namespace sk
{

DraftKeeper::DraftKeeper(Document& document, Drafts& drafts, Clock& clock)
    : m_document(document), m_drafts(drafts), m_id(QUuid::createUuid().toString(QUuid::Id128))
{
    connect(&document, &Document::changed, this, [this, &clock] {
        const auto store = [this] {
            if (const auto stored = flush(); !stored)
                emit failed(stored.error());
        };
        // Writing a large draft can be felt, so it is done less often.
        const Duration delay = m_document.text().size() < 500'000 ? 400ms : 4s;
        if (!m_document.isModified())
            store();
        else if (!m_due)
            m_due = clock.after(delay, store);
    });
}

DraftKeeper::~DraftKeeper()
{
    if (m_due)
        flush();
}

void DraftKeeper::takeOver(const Draft& draft)
{
    m_id = draft.id;
    m_document.restore(draft);
    m_isStored = true;
}

Result<> DraftKeeper::flush()
{
    m_due.reset();
    const bool wasStored = std::exchange(m_isStored, m_document.isModified());
    if (m_isStored)
        return m_drafts.keep(m_document.toDraft(m_id));
    return wasStored ? m_drafts.discard(m_id) : Result<>();
}

} // namespace sk
